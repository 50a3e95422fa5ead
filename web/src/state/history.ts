// Changes to the document, and their undoing. The history is kept here rather than in an editor, so that it holds
// exact bytes, covers Open and the examples, and is shared by both editors.
import { computed, signal } from "@preact/signals";
import { MAX_FILE_BYTES } from "../api/validate";
import type { Edit } from "../public";
import { complain } from "./notice";
import { applyViewEdits, type Doc } from "./text";
import { assign, baseline, doc, keepsOld, type Workspace, workspace } from "./workspace";

/** The fields that a change touched, as they were before it. */
type Step = Partial<Workspace>;

/** Keys this close together are one step. */
const TYPING_PAUSE_MS = 700;
const MAX_STEPS = 200;
/** Older steps go once the history holds this many characters, but the last few always stay. */
const MAX_CHARACTERS = 20_000_000;
const MIN_STEPS = 5;

export const TOO_LARGE =
  "That is larger than the limit of 10 MB for a robots.txt. Crawlers read only the first 500 KiB.";

const past = signal<Step[]>([]);
const future = signal<Step[]>([]);
let lastKey = Number.NEGATIVE_INFINITY;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

function currentOf(step: Step): Step {
  const now = workspace.peek();
  return Object.fromEntries(Object.keys(step).map((key) => [key, now[key as keyof Workspace]]));
}

/** Makes a change as one undo step. */
export function change(changes: Step): void {
  const steps = [...past.peek().slice(1 - MAX_STEPS), currentOf(changes)];
  let characters = steps.reduce((sum, step) => sum + (step.doc?.text.length ?? 0), 0);
  while (steps.length > MIN_STEPS && characters > MAX_CHARACTERS) characters -= steps.shift()?.doc?.text.length ?? 0;
  past.value = steps;
  future.value = [];
  lastKey = Number.NEGATIVE_INFINITY;
  assign(changes);
}

/** Puts another file in place of this one, which also makes it the old side of Compare, unless the user gave one. */
export function replaceFile(next: Doc, more: Step = {}): void {
  change({ doc: next, baseline: keepsOld.peek() ? baseline.peek() : next, fileName: "", status: 200, ...more });
}

/** Makes an editor's edits, and returns false if they were refused. `whole` is whether all the text was selected. */
export function type(edits: readonly Edit[], whole: boolean): boolean {
  const text = applyViewEdits(doc.peek().text, edits);
  // A character is at most three bytes, so most texts need no encoding to be known small enough.
  if (text.length * 3 > MAX_FILE_BYTES && new Blob([text]).size > MAX_FILE_BYTES) {
    complain(TOO_LARGE);
    return false;
  }
  const isKey = edits.every((edit) => edit.insert.length <= 2 && edit.to - edit.from <= 2);
  if (whole && !isKey && text.trim().includes("\n")) {
    replaceFile({ text });
  } else if (isKey && performance.now() - lastKey < TYPING_PAUSE_MS) {
    doc.value = { text };
  } else {
    change({ doc: { text } });
  }
  if (isKey) lastKey = performance.now();
  return true;
}

function travel(from: typeof past, to: typeof past): void {
  const step = from.peek().at(-1);
  if (!step) return;
  from.value = from.peek().slice(0, -1);
  to.value = [...to.peek(), currentOf(step)];
  lastKey = Number.NEGATIVE_INFINITY;
  assign(step);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
