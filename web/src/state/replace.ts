// Putting one text in place of another. The one that goes is always kept: as a draft of its own, or as an earlier
// version within this draft.
import type { Example } from "./examples";
import { change, changeFile, undo } from "./history";
import { isSameFile } from "./likeness";
import { dismissNews, type NoticeAction, tell, warn } from "./notice";
import { type Doc, difference, isSameDoc } from "./text";
import { arrivals, distinct, exampleOf, isAddress, isBlank, isExample, isUsersOwn, versionOf } from "./versions";
import { isEmbedded, tab } from "./view";
import {
  assign,
  file,
  fromExample,
  isSameOrigin,
  isSameWorkspace,
  newFile,
  newId,
  newWorkspace,
  type SiteFile,
  urls,
  type Version,
  type Workspace,
  workspace,
} from "./workspace";

/** The file's earlier versions once `next` takes the place of `replaced`. */
const earlierAfter = ({ earlier }: SiteFile, replaced: Doc, next: Doc) =>
  distinct([...earlier, versionOf(replaced)], next);

/** A key or two over all of the text is as likely a slip as the start of a file. */
const isSlight = ({ text }: Doc) => text.trim().length <= 2 || isAddress({ text });

/** Has the work saved although it has no changes. A link's file has no other copy once its address is gone. */
function keepWork(): void {
  const now = workspace.peek();
  if (now.identity.isBorrowed && isUsersOwn(now.file.doc)) assign({ file: { ...now.file } });
}

/** Where a file came from, as far as that is known. */
type Provenance = Partial<Pick<SiteFile, "name" | "origin" | "status" | "platform">>;

/** The typed URLs, less those that came with an example. */
function ownUrls({ file, urls }: Workspace): string {
  const example = exampleOf(file);
  if (!example) return urls;
  const given = example.urls.split("\n");
  return urls
    .split("\n")
    .filter((url) => !given.includes(url))
    .join("\n");
}

/** Swaps the file in the editor for that of another of the work's hosts, if there is one. */
export function withHostInEditor({ file, hosts }: Workspace, origin: string): Pick<Workspace, "file" | "hosts"> {
  const wanted = hosts.others.find((other) => isSameOrigin(other.origin, origin));
  if (!wanted) return { file, hosts };
  return { file: wanted, hosts: { ...hosts, others: hosts.others.map((other) => (other === wanted ? file : other)) } };
}

/** Among several hosts, a file takes the place of its own host's, or else of the one in the editor. */
function withFileAmongHosts(now: Workspace, doc: Doc, from: Provenance): Partial<Workspace> | undefined {
  const { file: before, hosts } = withHostInEditor(now, from.origin ?? "");
  if (hosts.others.length === 0 || (from.origin && !isSameOrigin(from.origin, before.origin))) return undefined;
  const earlier = earlierAfter(before, before.doc, doc);
  const old = before.keepsOld ? { old: before.old, keepsOld: true } : {};
  return { hosts, file: { ...newFile(doc), ...from, ...old, origin: before.origin, earlier, previous: before.doc } };
}

/** The workspace after a file has arrived in it. The URLs and crawlers in hand are what it is to be tested with. */
function withFile(now: Workspace, doc: Doc, from: Provenance): Partial<Workspace> {
  const before = now.file;
  const next = { ...newFile(doc), ...from };
  if (before.keepsOld) Object.assign(next, { old: before.old, keepsOld: true });
  if (isUsersOwn(before.doc) && !isSameDoc(before.doc, doc)) next.previous = before.doc;

  const identity = { id: newId(), isBorrowed: isSlight(doc) && !from.origin && !from.name };
  const areBothPlaced = Boolean(before.origin && from.origin);
  if (areBothPlaced && before.origin !== from.origin) {
    return newWorkspace(next, { identity, urls: ownUrls(now), agents: now.agents });
  }
  const inSameDraft = { ...next, earlier: earlierAfter(before, before.doc, doc) };
  if (isExample(before.doc)) return { file: inSameDraft, pins: [], urls: ownUrls(now) };
  if (!isUsersOwn(before.doc)) return { file: inSameDraft };
  if (areBothPlaced || isSameDoc(before.doc, doc) || isSameFile(before.doc, doc, before.origin)) {
    return {
      urls: ownUrls(now),
      file: {
        ...inSameDraft,
        origin: from.origin ?? before.origin,
        name: from.name ?? before.name,
        platform: before.platform,
      },
    };
  }
  return { identity, file: next, pins: [], urls: ownUrls(now) };
}

/** The workspace just after the user deleted all of the text, which is often the first half of a paste. */
let emptied: Workspace | undefined;

/** Puts a file in place of this one. `news` starts the notice of it, and is "" for a paste. */
export function replaceFile(doc: Doc, news: string, from: Provenance = {}): void {
  if (emptied && isSameWorkspace(emptied, workspace.peek())) undo();
  if (!isSlight(doc)) arrivals.add(doc);
  keepWork();
  dismissNews();
  const before = workspace.peek();
  change(withFileAmongHosts(before, doc, from) ?? withFile(before, doc, from));
  const after = workspace.peek();
  const isNewDraft = after.identity !== before.identity;
  emptied = isNewDraft && isBlank(doc) && after.identity.isBorrowed ? after : undefined;

  const { previous } = after.file;
  if (isEmbedded.peek() || (!news && (!previous || !doc.text.includes("\n")))) return;
  const kept = previous ? "The previous file is kept under Drafts." : "";
  const compare = previous ? [{ label: "Compare with the previous file", run: () => compareWith(previous) }] : [];
  const say = after.file.status === 200 ? tell : warn;
  say(`${news} ${kept}`.trim(), ...compare, undoAction());
}

/** Starts work on a new site, with nothing from the work in hand except its crawlers. */
export function startNewFile(doc: Doc, from: Provenance): void {
  const { agents, file: before } = workspace.peek();
  keepWork();
  change(newWorkspace({ ...newFile(doc), ...from }, { identity: { id: newId(), isBorrowed: false }, agents }));
  tell(
    `Here is your new file.${isUsersOwn(before.doc) ? " The previous one is kept under Drafts." : ""}`,
    undoAction(),
  );
}

export function openExample(example: Example): void {
  const isKept = isUsersOwn(file.peek().doc);
  keepWork();
  change(fromExample(example));
  tell(`Opened the example “${example.title}”.${isKept ? " Your file is kept under Drafts." : ""}`, undoAction());
}

/** Takes back the change that was just made, unless the file has changed again. */
export function undoAction(): NoticeAction {
  const made = file.peek();
  return { label: "Undo", run: () => file.peek() === made && undo() };
}

/** Changes the text by an edit of ours. If little of it is left, it is kept as an earlier version. */
export function rewrite(doc: Doc): void {
  const before = file.peek();
  const isMostlyKept = !before.doc.raw && 2 * doc.text.length > before.doc.text.length && isSameFile(before.doc, doc);
  if (isMostlyKept) changeFile({ doc });
  else changeFile({ doc, earlier: earlierAfter(before, before.doc, doc) });
}

/** Puts an earlier version in use again. */
export function restoreVersion({ doc, isUrls }: Version): void {
  const before = file.peek();
  if (isUrls) replaceUrls(doc.text);
  else changeFile({ doc, earlier: earlierAfter(before, before.doc, doc), previous: before.doc });
}

function replaceUrls(text: string): void {
  const before = file.peek();
  const earlier = distinct([...before.earlier, versionOf({ text: urls.peek() }, true)], { text });
  assign({ urls: text, file: { ...before, earlier } });
}

/** Changes the typed URLs. A list that loses most of its lines at one stroke is kept as an earlier version. */
export function editUrls(text: string): void {
  const before = urls.peek();
  const { from, to } = difference(before, text);
  const removed = before.slice(from, to).trim();
  if (removed.includes("\n") && 2 * removed.length > before.length) replaceUrls(text);
  else urls.value = text;
}

/** Gives Compare another old side. One that the user gave before is kept as an earlier version. */
export function replaceOld(old: Doc, keepsOld = true): void {
  const before = file.peek();
  const earlier = before.keepsOld ? earlierAfter(before, before.old, before.doc) : before.earlier;
  changeFile({ old, keepsOld, earlier });
}

export function compareWith(previous: Doc): void {
  replaceOld(previous, false);
  tab.value = "compare";
}
