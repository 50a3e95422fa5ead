// Several hosts, each with its file. One of the files is in the editor.
import { computed, effect } from "@preact/signals";
import { change } from "./history";
import { tell } from "./notice";
import { undoAction, withHostInEditor } from "./replace";
import { activeImport, governedSite, shownTable } from "./results";
import type { Doc } from "./text";
import { isUsersOwn } from "./versions";
import { assign, file, hosts, identity, newFile, workspace } from "./workspace";

/** As site.MaxSites, less the file in the editor. */
export const MAX_OTHER_HOSTS = 49;

/** The list's hosts that have no file yet, the commonest first. */
export const missingHosts = computed(() => shownTable.value?.sites.filter(({ hasFile }) => !hasFile) ?? []);

export function addHost(origin: string, doc: Doc, status: number): void {
  const [own, { others, pathsOn }] = [governedSite.peek(), hosts.peek()];
  if (others.length >= MAX_OTHER_HOSTS) throw new Error(`There can be at most ${MAX_OTHER_HOSTS + 1} hosts.`);
  const added = { ...newFile(doc), origin, status };
  change({ file: { ...file.peek(), origin: own }, hosts: { others: [...others, added], pathsOn: pathsOn || own } });
  tell(`Added the file of ${origin}.`, undoAction());
}

export const showHost = (origin: string) => change(withHostInEditor(workspace.peek(), origin));

/** Removes the file in the editor, unless it is the first host's, and shows that one. */
export function removeHost(): void {
  const { origin } = file.peek();
  const { file: first, hosts: all } = withHostInEditor(workspace.peek(), hosts.peek().pathsOn);
  const others = all.others.filter((other) => other.origin !== origin);
  change({ file: first, hosts: { others, pathsOn: others.length > 0 ? all.pathsOn : "" } });
  tell(`Deleted the file of ${origin}.`, undoAction());
}

/**
 * From now on, a file that was taken for one host's stays so when an import brings more URLs of another, unless its
 * Sitemap line names that one.
 */
export function keepFileOnItsHost(): void {
  let taken = { id: "", old: file.peek().old, site: "" };
  effect(() => {
    const table = shownTable.value;
    const [before, now] = [taken, file.peek()];
    taken = { id: identity.peek().id, old: now.old, site: table?.site ?? "" };
    const isSameWork = before.id === taken.id && before.old === now.old && isUsersOwn(now.doc);
    const [from, to] = [before.site, taken.site].map((wanted) => table?.sites.find(({ origin }) => origin === wanted));
    const hasMoved = from !== undefined && from !== to;
    const isNowNamed = to?.isNamed && !from?.isNamed;
    if (isSameWork && hasMoved && !isNowNamed && !now.origin && activeImport.peek()) {
      assign({ file: { ...now, origin: before.site } });
    }
  });
}
