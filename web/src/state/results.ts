// The verdicts for the URLs in the table.
import { computed, effect, untracked } from "@preact/signals";
import { toBase64 } from "../engine/bytes";
import type { Channel } from "../engine/channel";
import type { TableParams } from "../engine/types";
import { quick, robots } from "./engines";
import { heldList } from "./held";
import { live } from "./live";
import { bytesOf } from "./text";
import { firstRow, groupBy, picked, query } from "./view";
import { agents, fileBytes, hosts, isSameOrigin, pins, site, source, status, urlBytes } from "./workspace";

/** Up to this many rows are all in the page. A longer table shows WINDOW_ROWS at a time. */
export const PLAIN_ROWS = 200;
export const WINDOW_ROWS = 12;

/** The imported list, while the table shows it. */
export const activeImport = computed(() => (source.value === "imported" ? heldList.value : undefined));

/** Where to ask about the URLs in the table, given the engine to use for typed ones, and their input for that call. */
export function listIn(engine: Channel): [engine: Channel, typed: Uint8Array] {
  return activeImport.value ? [activeImport.value, new Uint8Array()] : [engine, urlBytes.value];
}

/** The other hosts, as the engine takes them. */
export const otherHosts = computed(() => {
  const { others, pathsOn } = hosts.value;
  const otherSites = others.map(({ origin, doc, status }) => ({
    site: origin,
    base64: toBase64(bytesOf(doc)),
    status,
  }));
  return { otherSites, pathsOn };
});

const focusedColumn = computed(() => Math.max(0, Math.min(query.value.column, agents.value.length - 1)));

export const tableParams = computed(
  (): Partial<TableParams> => ({
    agents: agents.value,
    site: site.value,
    status: status.value,
    ...otherHosts.value,
    query: { ...query.value, column: focusedColumn.value },
    offset: firstRow.value,
    limit: WINDOW_ROWS,
    wholeUpTo: PLAIN_ROWS,
    groupBy: groupBy.value,
  }),
);

export const table = live(() => {
  const [engine, typed] = listIn(quick);
  const [params, file] = [tableParams.value, fileBytes.value];
  return () => engine.call("table", params, [file, typed]);
});

/** The last table alone, for views that need not be drawn again when it merely goes stale. */
export const shownTable = computed(() => table.value.value);
export const tableError = computed(() => table.value.error);

/** Runs work once, when the engine has first answered. Until then, the connection is the engine's. */
export function afterFirstVerdict(work: () => unknown): void {
  let isDone = false;
  effect(() => {
    if (isDone || !shownTable.value) return;
    isDone = true;
    untracked(work);
  });
}

/** The origin that the file is taken to govern, or "" while no URL names one. */
export const governedSite = computed(() => site.value || (shownTable.value?.site ?? ""));

/** Where the file is served and how. Every question that is not about the list itself must pass this. */
export const serving = computed(() => ({ site: governedSite.value, status: status.value, ...otherHosts.value }));

/** The crawler that the table's filters and the audits under it are about. */
export const focusedAgent = computed(() => agents.value[focusedColumn.value]);

/** The verdict to explain: the one picked, as long as it is there, or else the first. */
export const selection = computed(() => {
  const shown = shownTable.value;
  const pick = picked.value;
  if (pick && agents.value.includes(pick.agent)) {
    const row = shown?.rows.find((one) => one.index === pick.index);
    // A row that has scrolled out of a long table stays picked.
    if (row || (shown && shown.matching > PLAIN_ROWS)) return { ...pick, url: row?.url ?? pick.url };
  }
  const [row, column] = [shown?.rows[0], shown?.columns[0]];
  return row && column ? { index: row.index, url: row.url, agent: column.agent } : undefined;
});

export const selectedUrl = computed(() => selection.value?.url);
const selectedAgent = computed(() => selection.value?.agent);

export const explanation = live(() => {
  const [url, agent] = [selectedUrl.value, selectedAgent.value];
  if (url === undefined || agent === undefined) return undefined;
  const { others } = hosts.value;
  const own = { robotsTxt: fileBytes.value, site: governedSite.value, status: status.value };
  const otherSites = others.map(({ origin, doc, status }) => ({ robotsTxt: bytesOf(doc), site: origin, status }));
  const asked = { urls: [url], agents: [agent] };
  return async () => {
    const { verdicts, crawlers } = await robots.check({ ...own, otherSites, ...asked });
    const [verdict] = verdicts;
    if (!verdict) return undefined;
    // Which groups the crawler follows is a matter of the file that governs the URL.
    const governing = otherSites.find(({ site }) => isSameOrigin(site, verdict.site));
    const [crawler] = governing ? (await robots.check({ ...governing, ...asked })).crawlers : crawlers;
    return crawler && { url, verdict, crawler };
  };
});

export const pinStates = live(() => {
  const params = { pins: pins.value, ...serving.value };
  if (params.pins.length === 0) return undefined;
  const file = fileBytes.value;
  return () => quick.call("pins", params, [file]);
});
