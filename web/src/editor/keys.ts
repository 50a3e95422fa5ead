import { redo, undo } from "../state/history";

/** Sends an editor's undo and redo, by key or by menu, to the document's history. Returns whether it did. */
export function handleHistory(event: KeyboardEvent | InputEvent): boolean {
  let action = "";
  if (!(event instanceof KeyboardEvent)) {
    action = event.inputType;
  } else if ((event.ctrlKey || event.metaKey) && !event.altKey) {
    // On a layout without Latin letters, the key's place stands in for its letter.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (key === "Z") action = event.shiftKey ? "historyRedo" : "historyUndo";
    if (key === "Y" && event.ctrlKey) action = "historyRedo";
  }
  if (action !== "historyUndo" && action !== "historyRedo") return false;
  event.preventDefault();
  (action === "historyUndo" ? undo : redo)();
  return true;
}
