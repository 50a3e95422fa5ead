// The share link in the address bar.
import { effect } from "@preact/signals";
import { receiveVisit } from "../files/visit";
import { complain, tell } from "../state/notice";
import { dialog } from "../state/view";
import { isSameWorkspace, type Workspace, workspace } from "../state/workspace";
import { isOnlyHere } from "../ui/address";
import { copy } from "../ui/clipboard";
import { count } from "../ui/format";
import { openDraft, switchTo } from "./drafts";
import { fromFragment, isLink, type LeftOut, linkInUse, toFragment } from "./link";
import { current, rememberTab, unsavedWork } from "./saver";

/** The state that the link in the address bar stands for. */
let linked: Workspace | undefined;

const bareAddress = () => location.href.split("#")[0] ?? "";

/** Notes that the address bar's link stands for the work as it is now. */
export function keepLink(hash: string): void {
  linked = workspace.peek();
  linkInUse.value = hash;
  rememberTab();
}

export function followAddress(): void {
  addEventListener("hashchange", openLink);
  effect(() => {
    const now = workspace.value;
    if (!linked || isSameWorkspace(now, linked)) return;
    // A reload must bring back the edits, not the link that they began from.
    linked = undefined;
    linkInUse.value = undefined;
    history.replaceState(null, "", bareAddress());
  });
}

function notesForReader({ urls, imports }: LeftOut): string[] {
  const notes = [];
  if (urls > 0) notes.push(`The sender's list was too long for a link: its last ${count(urls, "URL")} were left out.`);
  if (imports) notes.push("The sender also imported URLs from files, which a link does not hold.");
  return notes;
}

export async function openLink(): Promise<void> {
  const { hash } = location;
  if (!isLink(hash)) return;
  try {
    const { shared, leftOut, visit } = await fromFragment(hash);
    const own = current();
    const hasDraft = own.follows.length > 0 || unsavedWork().includes(own);
    linked = undefined;
    switchTo(shared);
    keepLink(hash);
    const notes = notesForReader(leftOut);
    if (hasDraft) notes.push("Your own draft is kept.");
    const back = hasDraft ? [{ label: "Back to my draft", run: () => openDraft(own.id).catch(complain) }] : [];
    if (notes.length > 0) tell(["Opened a shared link.", ...notes].join(" "), ...back);
    if (visit) receiveVisit(visit).catch(complain);
  } catch (error) {
    complain(error);
  }
}

export async function share(): Promise<void> {
  const shared = workspace.peek();
  const packing = toFragment(shared);
  // Safari lets a page write to the clipboard only before the click's first await.
  const copying = copy(packing.then(({ hash }) => bareAddress() + hash));
  const { hash, leftOut } = await packing;
  if (shared === workspace.peek()) {
    history.replaceState(null, "", bareAddress() + hash);
    keepLink(hash);
  }
  const notes = [(await copying) ? "Link copied. It holds the file itself." : "The link is in the address bar."];
  if (isOnlyHere()) notes.push("It opens only on this computer, where robotslab runs. Send others a report.");
  if (leftOut.urls > 0) {
    notes.push(`The list is too long for a link: the last ${count(leftOut.urls, "URL")} were left out.`);
  }
  if (leftOut.imports) notes.push("Imported URLs were left out; send those files along, or a report.");
  const offers =
    leftOut.imports || isOnlyHere() ? [{ label: "Make a report", run: () => (dialog.value = "report") }] : [];
  tell(notes.join(" "), ...offers);
}
