// What the file says whatever the URL: its problems, and whom it lets in.
import { computed, signal } from "@preact/signals";
import type { Channel } from "../engine/channel";
import type { Input } from "../engine/protocol";
import type { Methods } from "../engine/types";
import type { Finding } from "../public";
import { background, workshop } from "./engines";
import { live } from "./live";
import { governedSite, listIn, shownTable, tableError } from "./results";
import type { Doc } from "./text";
import { doc, fileBytes, fileName, hosts, site, status } from "./workspace";

/** Half a word is not yet a mistake. */
const TYPING_PAUSE_MS = 150;

/** The second engine starts after the first verdict, so that the two do not compete for a slow processor. */
const started = computed(() => shownTable.value !== undefined || tableError.value !== undefined);

function findings(engine: Channel, method: "lint" | "lintUrls", params: Methods["lint"]["params"], ...more: Input[]) {
  if (!started.value) return undefined;
  const [base, file] = [doc.value, fileBytes.value];
  return async () => (await engine.call(method, params, [file, ...more])).findings.map((one) => ({ ...one, base }));
}

const fileFindings = live(() => {
  return findings(background, "lint", { fileName: fileName.value, site: governedSite.value });
}, TYPING_PAUSE_MS);

// These share an engine with the table of an imported list, so they wait longer to let it go first.
const urlFindings = live(() => {
  const [engine, typed] = listIn(background);
  return findings(engine, "lintUrls", { site: site.value, pathsOn: hosts.value.pathsOn }, typed);
}, 4 * TYPING_PAUSE_MS);

/** The order of findings: these two cost visitors now, and the rest go by severity. */
const RANKS = ["blocked-pages-have-clicks", "closed-to-search", "error", "warning", "info"];

const rankOf = ({ code, severity }: Finding) => RANKS.indexOf(RANKS.includes(code) ? code : severity);

export interface Problem extends Finding {
  /** The document that it was found in. */
  base: Doc;
  /** Whether it is about the text as it is now. */
  fresh: boolean;
}

/** All findings, worst first; undefined until the file has been checked. */
export const problems = computed((): Problem[] | undefined => {
  const [own, ofUrls] = [fileFindings.value, urlFindings.value];
  if (!own.value) return undefined;
  return [
    ...own.value.map((finding) => ({ ...finding, fresh: own.fresh })),
    ...(ofUrls.value ?? []).map((finding) => ({ ...finding, fresh: ofUrls.fresh })),
  ].sort((a, b) => rankOf(a) - rankOf(b));
});

/** Whether an imported list has yet to be checked against the text as it is now. */
export const checkingUrls = computed(() => {
  const { fresh, error } = urlFindings.value;
  return listIn(background)[0] !== background && !fresh && !error;
});

export const lintError = computed(() => fileFindings.value.error);

export const overview = live(() => {
  const [params, file] = [{ status: status.value }, fileBytes.value];
  return started.value ? () => background.call("overview", params, [file]) : undefined;
}, TYPING_PAUSE_MS);

/** What the user looks for under Crawlers. */
export const crawlerSearch = signal("");

export const otherNames = live(() => {
  const [params, file] = [{ status: status.value, search: crawlerSearch.value.trim() }, fileBytes.value];
  return () => workshop.call("otherNames", params, [file]);
}, TYPING_PAUSE_MS);
