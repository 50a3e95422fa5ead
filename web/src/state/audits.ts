// A page and a log, held against the file.
import { computed } from "@preact/signals";
import type { Channel } from "../engine/channel";
import { workshop } from "./engines";
import { heldLogs } from "./held";
import { live } from "./live";
import { serving } from "./results";
import { bytesOf, isSameDoc } from "./text";
import { agents, doc, fileBytes, oldDoc, type PageInput, page } from "./workspace";

const TYPING_PAUSE_MS = 200;

export const isPageGiven = ({ url, headers, html }: PageInput) => url.trim() !== "" && (html || headers) !== "";

async function read(engine: Channel, { url, headers, html }: PageInput) {
  return { url, page: await engine.call("readPage", { url, headers }, [new TextEncoder().encode(html)]) };
}

export const pageContent = live(() => {
  const given = page.value;
  return isPageGiven(given) ? () => read(workshop, given) : undefined;
}, TYPING_PAUSE_MS);

/** What the Page view holds, as parameters of another audit; undefined if it cannot be read. */
export async function pageReadBy(engine: Channel) {
  const given = page.peek();
  return isPageGiven(given) ? read(engine, given).catch(() => undefined) : {};
}

export const pageAudit = live(() => {
  const content = pageContent.value.value;
  if (!content) return undefined;
  const params = { ...serving.value, ...content, agents: agents.value };
  const file = fileBytes.value;
  return async () => ({ page: content.page, ...(await workshop.call("page", params, [file])) });
});

const oldBytes = computed(() => bytesOf(oldDoc.value));

/** The file and, if it has been edited, the file as it was opened, which is the one that crawlers saw. */
const versions = computed(() =>
  isSameDoc(doc.value, oldDoc.value) ? [fileBytes.value] : [fileBytes.value, oldBytes.value],
);

export const logAudit = live(() => {
  const engine = heldLogs.value;
  const [params, files] = [serving.value, versions.value];
  return engine && (() => engine.call("log", params, files));
}, TYPING_PAUSE_MS);

export async function logAsCsv(): Promise<Uint8Array<ArrayBuffer>> {
  const engine = heldLogs.peek();
  if (!engine) throw new Error("No log is open.");
  return (await engine.exchange("logCsv", serving.peek(), versions.peek())).output;
}
