// Everything that the user has put in. Results are derived from it, in results.ts.
import { batch, computed, signal } from "@preact/signals";
import { FIRST_EXAMPLE } from "./examples";
import { bytesOf, type Doc, viewOf } from "./text";

export interface Pin {
  url: string;
  agent: string;
  outcome: "allowed" | "disallowed";
}

/** What a draft or a share link holds. */
export interface Workspace {
  doc: Doc;
  /** The old side of Compare: the file as it was opened or pasted. */
  baseline: Doc;
  /** Whether the user gave that old side, so that the next file must not replace it. */
  keepsOld: boolean;
  /** The name of the file that was opened, or "". */
  fileName: string;
  urls: string;
  agents: string[];
  /** The origin that the file governs, or "" to take the commonest of the URLs. */
  site: string;
  status: number;
  pins: Pin[];
}

export const doc = signal<Doc>({ text: FIRST_EXAMPLE.text });
export const baseline = signal(doc.value);
export const keepsOld = signal(false);
export const fileName = signal("");
export const urls = signal(FIRST_EXAMPLE.urls);
export const agents = signal(FIRST_EXAMPLE.agents);
export const site = signal("");
export const status = signal(200);
export const pins = signal<Pin[]>([]);

export const fileBytes = computed(() => bytesOf(doc.value));
export const viewText = computed(() => viewOf(doc.value.text));
export const urlBytes = computed(() => new TextEncoder().encode(urls.value));

const fields = { doc, baseline, keepsOld, fileName, urls, agents, site, status, pins };

export const workspace = computed<Workspace>(() => ({
  doc: doc.value,
  baseline: baseline.value,
  keepsOld: keepsOld.value,
  fileName: fileName.value,
  urls: urls.value,
  agents: agents.value,
  site: site.value,
  status: status.value,
  pins: pins.value,
}));

/** Sets some fields at once, with no undo step; see history.ts for those. */
export function assign(changes: Partial<Workspace>): void {
  batch(() => {
    for (const [key, value] of Object.entries(changes)) fields[key as keyof Workspace].value = value;
  });
}
