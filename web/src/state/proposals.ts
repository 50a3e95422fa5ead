// Edits that the engine proposes, and the user's say over them.
import { signal } from "@preact/signals";
import type { EditChange, Plan } from "../engine/types";
import type { Fix } from "../public";
import { workshop } from "./engines";
import { complain, tell } from "./notice";
import { rewrite, startNewFile, undoAction } from "./replace";
import { serving } from "./results";
import { applyEdits, type Doc } from "./text";
import { isExample } from "./versions";
import { dialog } from "./view";
import { doc, fileBytes } from "./workspace";

export interface Proposal extends Plan {
  /** The document that it was worked out for. */
  base: Doc;
  /** Whether it takes the place of that document, and was made from nothing. */
  startsFile?: boolean;
  /** What it achieves, which the preview leads with. */
  result?: { summary: string; isHarmless: boolean; warnings: string[] };
}

/** The text that a proposal changes. */
export const startOf = ({ base, startsFile }: Proposal): Doc => (startsFile ? { text: "" } : base);

/** The edit that waits for the user's yes. */
export const proposal = signal<Proposal | undefined>(undefined);

/** The last edit that was made. */
let accepted: Proposal | undefined;

export function accept(offer: Proposal): void {
  const { base, text, title } = offer;
  dialog.value = undefined; // The one that asked for it may be waiting behind the preview.
  proposal.value = undefined;
  if (base === doc.peek()) {
    accepted = offer;
    if (offer.startsFile) startNewFile({ text }, {});
    else rewrite({ text });
    tell(`Done: ${title}`, undoAction());
    return;
  }
  const isRepeat = accepted?.base === base && accepted.text === text;
  if (!isRepeat) complain("The file has changed since you asked for this edit, so the edit was not made. Try again.");
}

/** A safe fix is made at once. Any other first shows what it would change. */
export function offerFix({ title, safe, edits }: Fix, base: Doc): void {
  const offer = { title, text: applyEdits(base.text, edits), notes: [], followers: [], base };
  if (safe) accept(offer);
  else proposal.value = offer;
}

/** Asks the engine for an edit, and shows it first unless `atOnce` says that it holds no surprise. */
export async function propose(change: EditChange, atOnce: (plan: Plan) => boolean = () => false): Promise<void> {
  const base = doc.peek();
  // A recipe is asked for a real site, so an example's rules must not come along.
  const startsFile = change.kind === "recipe" && isExample(base);
  const input = startsFile ? new Uint8Array() : fileBytes.peek();
  const offer = { ...(await workshop.call("edit", { ...serving.peek(), change }, [input])), base, startsFile };
  if (startsFile) offer.notes.unshift("This starts a new file. The example's lines are left out.");
  if (offer.text === base.text) tell(offer.notes.join(" "));
  else if (atOnce(offer)) accept(offer);
  else proposal.value = offer;
}
