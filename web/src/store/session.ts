// Ties the workspace to the draft and to the address bar.
import { effect, signal } from "@preact/signals";
import { change } from "../state/history";
import { complain, tell } from "../state/notice";
import { activeImport } from "../state/results";
import { assign, type Workspace, workspace } from "../state/workspace";
import { copy } from "../ui/clipboard";
import { count } from "../ui/format";
import { keepDraft, restoreDraft, saveDraft, startNewDraft } from "./drafts";
import { fromFragment, isLink, toFragment } from "./link";

const SAVE_PAUSE_MS = 300;

/** Why the draft is not being saved, or "". */
export const storageProblem = signal("");

/** The example that a first visit opens on. */
const untouched = workspace.peek();
/** The workspace that needs no saving: it is stored already, or is a link's that the user has not touched. */
let settled: Workspace | undefined;
/** The workspace that the link in the address bar stands for. */
let linked: Workspace | undefined;

function withStorage<T>(use: () => T): T | undefined {
  try {
    const result = use();
    storageProblem.value = "";
    return result;
  } catch (error) {
    const cause =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "is full" : "is turned off here";
    storageProblem.value = `Your draft is not being saved: this browser's storage ${cause}. Download the file to keep it.`;
    return undefined;
  }
}

export function save(): void {
  const now = workspace.peek();
  if (now !== settled) withStorage(() => saveDraft(now));
  settled = now;
}

/** Puts other work in place of the user's, which stays among the drafts and is one undo away. */
export function switchTo(next: Workspace): void {
  save();
  startNewDraft();
  change(next);
}

async function openLink(): Promise<void> {
  if (!isLink(location.hash)) return;
  try {
    const [shared, own] = [await fromFragment(location.hash), workspace.peek()];
    linked = undefined;
    switchTo(shared);
    settled = linked = workspace.peek();
    if (own !== untouched)
      tell("Opened a shared link. Your own draft is kept.", { label: "Back to my draft", run: () => switchTo(own) });
  } catch (error) {
    complain(error);
  }
}

/** Restores the draft, opens a link, and saves from then on. `typed` is what the user wrote before scripts ran. */
export async function startSession(typed: Partial<Workspace>): Promise<void> {
  assign(withStorage(restoreDraft) ?? {});
  settled = workspace.peek();
  if (Object.keys(typed).length > 0) switchTo({ ...settled, ...typed });

  let timer: ReturnType<typeof setTimeout>;
  effect(() => {
    const now = workspace.value;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_PAUSE_MS);
    // A reload must bring back the edits, not the link that they began from.
    if (!linked || now === linked) return;
    linked = undefined;
    history.replaceState(null, "", location.href.split("#")[0]);
  });
  const leave = () => {
    save();
    if (!storageProblem.peek()) withStorage(() => keepDraft(workspace.peek()));
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
  addEventListener("hashchange", openLink);
  await openLink();
}

export async function share(): Promise<void> {
  const shared = workspace.peek();
  const { hash, leftOut } = await toFragment(shared);
  const link = location.href.split("#")[0] + hash;
  if (shared === workspace.peek()) {
    history.replaceState(null, "", link);
    linked = shared;
  }
  const notes = [(await copy(link)) ? "Link copied. It holds the file itself." : "The link is in the address bar."];
  if (leftOut > 0) notes.push(`The list is too long for a link: the last ${count(leftOut, "URL")} were left out.`);
  if (activeImport.peek()) notes.push("Imported URLs were left out; send those files along.");
  tell(notes.join(" "));
}
