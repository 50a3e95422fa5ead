// The entry of guide.html.
import { keepOffline } from "./offline";

addEventListener("load", keepOffline);
