// Everything that the user has put in. Results are derived from it.
import { batch, computed, signal } from "@preact/signals";
import type { ImportReport, LogReport } from "../engine/types";
import { type Example, FIRST_EXAMPLE } from "./examples";
import { bytesOf, type Doc, viewOf } from "./text";

export interface Pin {
  url: string;
  agent: string;
  outcome: "allowed" | "disallowed";
}

/** A text that another took the place of. */
export interface Version {
  doc: Doc;
  replacedAt: number;
  /** Whether it is a list of URLs, rather than a robots.txt. */
  isUrls: boolean;
}

/** A robots.txt, with all that is true of that file and not of the next. */
export interface SiteFile {
  doc: Doc;
  /** The old side of Compare: the file as it was opened or pasted. */
  old: Doc;
  /** Whether the user gave that old side, so that the next file must not replace it. */
  keepsOld: boolean;
  /** The name of the file that was opened, or "". */
  name: string;
  /** The origin that the file governs, or "" to take the commonest of the URLs. */
  origin: string;
  status: number;
  /** The id of the platform that the user named, or "". */
  platform: string;
  /** Oldest first. */
  earlier: Version[];
  /** The user's file that this one replaced, to offer a comparison with. It is not stored. */
  previous?: Doc;
}

/** The files of a list's other hosts. The one in the editor is not among them. */
export interface Hosts {
  others: SiteFile[];
  /** The origin of bare paths, which stay there whichever file is in the editor. It is "" without others. */
  pathsOn: string;
}

/** Origins without a scheme are https ones. */
export const isSameOrigin = (a: string, b: string) => a.replace("https://", "") === b.replace("https://", "");

/** What was read from a file, packed for the engine. It never changes, so drafts share it by its id. */
export interface Packed {
  id: string;
  data: Blob;
}

export interface ImportedFile extends Packed {
  report: ImportReport;
  /** The file itself, to read other columns from. It is not stored. */
  file?: File;
}

export interface ImportedLog extends Packed {
  report: LogReport;
}

export interface PageInput {
  url: string;
  html: string;
  headers: string;
}

/** Tells one piece of work from another, for as long as it exists. */
export interface Identity {
  id: string;
  /** Whether it needs no draft until it changes, as an example or a link does. It is false once there is a draft. */
  isBorrowed: boolean;
}

/** One piece of work. A draft holds all of it, and a share link a part. */
export interface Workspace {
  identity: Identity;
  file: SiteFile;
  hosts: Hosts;
  urls: string;
  agents: string[];
  pins: Pin[];
  imports: ImportedFile[];
  /** Which URLs the table shows. */
  source: "typed" | "imported";
  logs: ImportedLog[];
  page: PageInput;
}

/** Not randomUUID, which a page served over plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

export function newFile(doc: Doc): SiteFile {
  return { doc, old: doc, keepsOld: false, name: "", origin: "", status: 200, platform: "", earlier: [] };
}

/** Work that is not yet the user's own. */
export function newWorkspace(file: SiteFile, more: Partial<Workspace> = {}): Workspace {
  return {
    identity: { id: newId(), isBorrowed: true },
    file,
    hosts: { others: [], pathsOn: "" },
    urls: "",
    agents: FIRST_EXAMPLE.agents,
    pins: [],
    imports: [],
    source: "typed",
    logs: [],
    page: { url: "", html: "", headers: "" },
    ...more,
  };
}

export const fromExample = ({ text, urls, agents }: Example) => newWorkspace(newFile({ text }), { urls, agents });

const first = fromExample(FIRST_EXAMPLE);

export const identity = signal(first.identity);
export const file = signal(first.file);
export const hosts = signal(first.hosts);
export const urls = signal(first.urls);
export const agents = signal(first.agents);
export const pins = signal(first.pins);
export const imports = signal(first.imports);
export const source = signal(first.source);
export const logs = signal(first.logs);
export const page = signal(first.page);

const fields = { identity, file, hosts, urls, agents, pins, imports, source, logs, page };
const FIELD_NAMES = Object.keys(fields) as (keyof Workspace)[];

export const workspace = computed<Workspace>(() => ({
  identity: identity.value,
  file: file.value,
  hosts: hosts.value,
  urls: urls.value,
  agents: agents.value,
  pins: pins.value,
  imports: imports.value,
  source: source.value,
  logs: logs.value,
  page: page.value,
}));

export const isSameWorkspace = (a: Workspace, b: Workspace) => FIELD_NAMES.every((name) => a[name] === b[name]);

/** Sets some fields at once, with no undo step; see history.ts for those. */
export function assign(changes: Partial<Workspace>): void {
  batch(() => {
    for (const [name, value] of Object.entries(changes)) fields[name as keyof Workspace].value = value;
  });
}

// Parts of the file, for those that need not hear of changes to the rest.
export const doc = computed(() => file.value.doc);
export const oldDoc = computed(() => file.value.old);
export const fileName = computed(() => file.value.name);
export const site = computed(() => file.value.origin);
export const status = computed(() => file.value.status);

export const fileBytes = computed(() => bytesOf(doc.value));
export const viewText = computed(() => viewOf(doc.value.text));
export const urlBytes = computed(() => new TextEncoder().encode(urls.value));
