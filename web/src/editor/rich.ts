// CodeMirror as a view of the document.
import { standardKeymap } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Edit } from "../public";
import { difference } from "../state/text";
import { type } from "../state/typing";
import { cursorLine, reveal } from "../state/view";
import { doc, viewText } from "../state/workspace";
import { colours } from "./colours";
import { decidingLine, ruleCounts } from "./deciding";
import { handleHistory } from "./keys";

/** Loads what the full playground adds to the editor, and an embed does without. */
export type Aids = () => Promise<Extension>;

/** Marks a change that came from the document, and so must not go back to it. */
const fromDocument = Annotation.define<true>();

/** Puts the editor in parent, with the focus if it is given a selection. Returns a function that removes it. */
export function mountRichEditor(parent: HTMLElement, selection?: { from: number; to: number }, aids?: Aids) {
  const [readOnly, extras] = [new Compartment(), new Compartment()];
  let shown = viewText.peek();
  let typing = false;

  const view = new EditorView({
    parent,
    doc: shown,
    selection: selection && { anchor: selection.from, head: selection.to },
    extensions: [
      extras.of([]),
      lineNumbers(),
      EditorView.lineWrapping,
      scrollAlone,
      ruleCounts,
      colours,
      decidingLine,
      placeholder("Paste a robots.txt here"),
      keymap.of(standardKeymap),
      readOnly.of([]),
      EditorView.contentAttributes.of({ "aria-label": "robots.txt", tabindex: "0" }),
      // The page opens a dropped file whole, where CodeMirror would insert its text.
      EditorView.domEventHandlers({
        keydown: handleHistory,
        beforeinput: handleHistory,
        drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
      }),
      EditorView.updateListener.of(({ view, state }) => {
        cursorLine.value = view.hasFocus ? state.doc.lineAt(state.selection.main.head).number : 0;
      }),
    ],
    dispatchTransactions(transactions, view) {
      view.update(transactions);
      for (const { changes, startState, docChanged } of transactions.filter((one) => !one.annotation(fromDocument))) {
        if (!docChanged) continue;
        const edits: Edit[] = [];
        changes.iterChanges((from, to, _from, _to, text) => edits.push({ from, to, insert: text.toString() }));
        typing = true;
        type(edits, startState.selection.main);
        typing = false;
        // The lengths differ if the edit was refused, or joined a lone CR and a LF into one line end.
        shown = viewText.peek().length === view.state.doc.length ? viewText.peek() : view.state.doc.toString();
        show(viewText.peek());
        // A file that was pasted whole is read from its start.
        if (edits[0]?.insert.length === view.state.doc.length && view.state.doc.lines > 1) scrollWithin(view, 0);
      }
    },
  });

  function show(text: string): void {
    if (typing || text === shown) return;
    const change = difference(shown, text);
    const replaced = change.insert.length > text.length / 2;
    shown = text;
    view.dispatch({
      changes: change,
      selection: { anchor: replaced ? 0 : change.from + change.insert.length },
      scrollIntoView: view.hasFocus,
      annotations: fromDocument.of(true),
    });
    if (!view.hasFocus) scrollWithin(view, replaced ? 0 : change.from);
  }

  let revealed = reveal.peek();
  const stops = [
    effect(() => show(viewText.value)),
    effect(() => {
      const locked = doc.value.raw !== undefined;
      if (locked !== view.state.readOnly)
        view.dispatch({ effects: readOnly.reconfigure(EditorState.readOnly.of(locked)) });
    }),
    effect(() => {
      const request = reveal.value;
      if (!request || request === revealed || request.line < 1 || request.line > view.state.doc.lines) return;
      revealed = request;
      const { from, to } = view.state.doc.line(request.line);
      if (!request.focus) return scrollWithin(view, from);
      view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
      view.focus();
    }),
  ];

  if (selection) view.focus();
  aids?.().then(
    (extension) => view.dispatch({ effects: extras.reconfigure(extension) }),
    () => {}, // The editor works without them.
  );
  return () => {
    for (const stop of stops) stop();
    view.destroy();
    cursorLine.value = 0;
  };
}

/** Brings a position into view. Only CodeMirror knows where it is, once it has measured the wrapped lines there. */
function scrollWithin(view: EditorView, position: number): void {
  view.dispatch({ effects: EditorView.scrollIntoView(position, { y: "center" }) });
}

/** Does that by scrolling the editor alone. CodeMirror would also pull the page away from what the user is reading. */
const scrollAlone = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const { top, bottom } = view.lineBlockAt(head);
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 3;
  return true;
});
