// The entry of index.html.
import { effect } from "@preact/signals";
import { shownTable } from "../state/results";
import { keepOffline } from "./offline";
import { startApp } from "./start";

void startApp();

/** The rest of the site downloads last, once the engine and the coloured editor have had the connection. */
const OFFLINE_DELAY_MS = 500;
let asked = false;
effect(() => {
  if (asked || !shownTable.value) return;
  asked = true;
  setTimeout(keepOffline, OFFLINE_DELAY_MS);
});
