// Drafts in the browser's storage. Each page load writes under a key of its own, so no tab overwrites another's work;
// sessionStorage remembers which draft is this tab's.
import type { Workspace } from "../state/workspace";
import { parse, serialize } from "./format";

const PREFIX = "robotslab:draft:";
const OWN = "robotslab:own";
/** The oldest go when there are more. */
export const MAX_DRAFTS = 20;

export interface Draft {
  key: string;
  savedAt: number;
  workspace: Workspace;
}

/** Newest first. A key holds the time of its draft's last save. */
function keys(): string[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .reverse();
}

function read(key: string, json: string | null): Draft[] {
  try {
    return [{ key, savedAt: Number.parseInt(key.slice(PREFIX.length), 10), workspace: parse(json ?? "") }];
  } catch {
    return []; // It stays in storage, where a release that can read it will find it.
  }
}

/** Throws where storage is forbidden, as do the functions below. */
export const listDrafts = () => keys().flatMap((key) => read(key, localStorage.getItem(key)));

export const deleteDraft = (key: string) => localStorage.removeItem(key);

/** The key of this tab's last save, which the next replaces. */
let ownKey: string | undefined;

/** Returns this tab's draft, or else the newest of any tab. */
export function restoreDraft(): Workspace | undefined {
  const key = sessionStorage.getItem(`${OWN}:key`);
  const [own] = key ? read(key, sessionStorage.getItem(OWN)) : [];
  ownKey = own?.key;
  return (own ?? listDrafts()[0])?.workspace;
}

/** Leaves the last save in the list, and makes the next one a new draft. */
export function startNewDraft(): void {
  ownKey = undefined;
}

export function saveDraft(workspace: Workspace): void {
  const [json, old] = [serialize(workspace), ownKey];
  const key = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  sessionStorage.setItem(OWN, json);
  sessionStorage.setItem(`${OWN}:key`, key);
  // Writing over the old save first lets a large draft change without room for two, and keeps it if there is no room.
  if (old) {
    localStorage.setItem(old, json);
    deleteDraft(old);
  }
  localStorage.setItem(key, json);
  ownKey = key;
  for (const stale of keys().slice(MAX_DRAFTS)) deleteDraft(stale);
}

/** Saves again if this tab's draft has left the list, as it does when a duplicate of the tab takes it over. */
export function keepDraft(workspace: Workspace): void {
  if (ownKey && localStorage.getItem(ownKey) === null) saveDraft(workspace);
}
