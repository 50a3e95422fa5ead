// Downloading a report, to hand to a client.
import { computed } from "@preact/signals";
import type { Channel } from "../engine/channel";
import type { ReportParams } from "../engine/types";
import { pageReadBy } from "../state/audits";
import { inputsOf } from "../state/held";
import { activeImport, serving } from "../state/results";
import { bytesOf, type Doc } from "../state/text";
import { fileBytes, fileName, imports, logs, urlBytes } from "../state/workspace";
import { sum } from "../ui/format";
import { download } from "./open";

const FORMS = { html: { ending: "html", type: "text/html" }, markdown: { ending: "md", type: "text/markdown" } };

/** A report is about the imports if the table shows them, and else about the typed URLs. */
export const reportedLists = computed(() => (activeImport.value ? imports.value : []));

/** The findings are for `current`. Where the editor's text differs from that, it is the proposed file. */
export async function downloadReport(readers: Channel, form: ReportParams["form"], name: string, current: Doc) {
  const shown = await pageReadBy(readers);
  if (!shown) throw new Error("The page in the Page tab cannot be read. Correct it or clear it, and try again.");
  const [lists, read] = [reportedLists.peek(), logs.peek()];
  const params = {
    ...serving.peek(),
    ...shown,
    form,
    name,
    date: new Date().toLocaleDateString("en-GB", { dateStyle: "long" }),
    fileName: fileName.peek(),
    lists: lists.filter(({ report }) => !report.error).map(({ report }) => report.name),
    skippedRedirects: sum(lists.map(({ report }) => report.unchecked ?? 0)),
    logs: read.map(({ report }) => report.name),
  };
  const inputs = [fileBytes.peek(), bytesOf(current), urlBytes.peek(), ...inputsOf(lists, read)];
  const { output } = await readers.exchange("report", params, inputs);
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  download(`${["robots-report", ...words].join("-")}.${FORMS[form].ending}`, output, FORMS[form].type);
}
