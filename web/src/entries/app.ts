// The entry of index.html.
import { afterFirstVerdict } from "../state/results";
import { keepOffline } from "./offline";
import { startApp } from "./start";

void startApp();

/** The rest of the site downloads last, once the engine, the views and the coloured editor have had the connection. */
const OFFLINE_DELAY_MS = 500;
afterFirstVerdict(() => setTimeout(keepOffline, OFFLINE_DELAY_MS));
