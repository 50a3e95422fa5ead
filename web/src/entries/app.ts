// The entry of index.html.
import { effect } from "@preact/signals";
import { shownTable } from "../state/results";
import { keepOffline } from "./offline";
import { startApp } from "./start";

void startApp();

// The rest of the site downloads once the engine is here.
let asked = false;
effect(() => {
  if (asked || !shownTable.value) return;
  asked = true;
  keepOffline();
});
