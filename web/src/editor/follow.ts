import { type Extension, type RangeSet, type RangeValue, StateEffect, StateField, type Text } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Mark } from "../public";

/** Runs `act` for each value that `read` gives from signals, outside any editor update. */
export function follow<T>(read: () => T, act: (view: EditorView, value: T) => void): Extension {
  return ViewPlugin.define((view) => {
    let turn = 0;
    const stop = effect(() => {
      const [value, mine] = [read(), ++turn];
      queueMicrotask(() => mine === turn && act(view, value));
    });
    return {
      destroy() {
        turn++;
        stop();
      },
    };
  });
}

/** A set of ranges that moves with the text until the engine's next answer replaces it. */
export function rangeField<T extends RangeValue>(empty: RangeSet<T>) {
  const replace = StateEffect.define<RangeSet<T>>();
  const field = StateField.define<RangeSet<T>>({
    create: () => empty,
    update: (ranges, { effects, changes }) => effects.find((one) => one.is(replace))?.value ?? ranges.map(changes),
  });
  return { field, set: (view: EditorView, ranges: RangeSet<T>) => view.dispatch({ effects: replace.of(ranges) }) };
}

/** The offsets of a mark, kept within its line. */
export function rangeOf(text: Text, mark: Mark): { from: number; to: number } {
  const line = text.line(Math.max(1, Math.min(mark.line, text.lines)));
  return { from: Math.min(line.from + mark.from, line.to), to: Math.min(line.from + mark.to, line.to) };
}
