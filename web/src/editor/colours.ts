// Syntax colours. The engine reads the lines in view; nothing here knows the syntax.
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";
import { quick } from "../state/engines";
import { rangeField, rangeOf } from "./follow";

/** Colour stops this far into a line. */
const MAX_COLUMNS = 2000;

const tokens = rangeField(Decoration.none);

const colourer = ViewPlugin.define((view) => {
  let running = false;
  let gone = false;

  async function colour(): Promise<void> {
    if (running) return;
    running = true;
    await null; // Lets the verdicts for this key be asked for first.
    await null;
    const [{ doc }, viewport] = [view.state, view.viewport];
    const first = doc.lineAt(viewport.from).number;
    const lines = Array.from(doc.iterLines(first, doc.lineAt(viewport.to).number + 1), (l) => l.slice(0, MAX_COLUMNS));
    const found = await quick.call("tokens", { text: lines.join("\n") }).catch(() => undefined);
    running = false;
    if (gone || !found) return;
    if (doc !== view.state.doc || viewport.from !== view.viewport.from || viewport.to !== view.viewport.to)
      return colour();
    const ranges = found.flatMap((token) => {
      const { from, to } = rangeOf(doc, { ...token, line: first + token.line - 1 });
      return from < to ? Decoration.mark({ class: `token-${token.kind}` }).range(from, to) : [];
    });
    tokens.set(view, Decoration.set(ranges));
  }

  void colour();
  return {
    update: (update) => (update.docChanged || update.viewportChanged) && colour(),
    destroy() {
      gone = true;
    },
  };
});

export const colours = [tokens.field, EditorView.decorations.from(tokens.field), colourer];
