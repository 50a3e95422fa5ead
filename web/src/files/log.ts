import { batch } from "@preact/signals";
import type { LogReport } from "../engine/types";
import { newReaders } from "../state/engines";
import { holdLogs } from "../state/held";
import { complain, sentence, tell } from "../state/notice";
import { runTask } from "../state/task";
import { tab } from "../state/view";
import { type ImportedLog, imports, logs, newId, source, urls } from "../state/workspace";
import { count, list } from "../ui/format";
import { showUrls } from "./imports";
import { progressOf, readingLabel } from "./reading";

type Update = (now: ImportedLog[], read: ImportedLog[]) => ImportedLog[];

/** Reads files and updates the logs. Those in use stay until the new ones are ready. */
function updateLogs(files: File[], update: Update): Promise<void> {
  return runTask(files.length > 0 ? readingLabel(files) : "Adding up the logs", async ({ own, report }) => {
    const before = logs.peek();
    const readers = own(newReaders());
    async function readAll(): Promise<ImportedLog[]> {
      const read: ImportedLog[] = [];
      let bytesDone = 0;
      for (const file of files) {
        const onProgress = (bytes: number) => report(progressOf(bytesDone + bytes, files));
        const params = { files: [{ name: file.name }] };
        const { value, output } = await readers.exchange("readLog", params, [file], { onProgress });
        read.push({ id: newId(), data: new Blob([output]), report: value });
        bytesDone += file.size;
      }
      readers.close();
      return update(before, read);
    }
    const reading = readAll();
    const engine = own(holdLogs(reading));
    const [after] = await Promise.all([reading, engine.start()]);
    if (logs.peek() !== before) throw new Error("Other work was opened meanwhile, so the logs were not changed.");
    if (after.length === 0) engine.close();
    batch(() => {
      logs.value = after;
      // Typed URLs stay in the table, since the user may be working on them. The other list gets new rows.
      if (after.length + imports.peek().length === 0) showUrls("typed");
      else if (source.peek() === "imported" || urls.peek().trim() === "") showUrls("imported");
    });
  });
}

const MAX_NAMED = 3;

/** A sentence about some files, or "" for none. */
function saying(what: string, reports: LogReport[]): string {
  const names = reports.slice(0, MAX_NAMED).map(({ name }) => `“${name}”`);
  if (reports.length > MAX_NAMED) names.push(count(reports.length - MAX_NAMED, "more file"));
  return names.length > 0 ? `${what}: ${list(names)}.` : "";
}

/** Adds what can be added, and says what became of the rest. Of two copies of a log, the longer counts. */
function addLogs(now: ImportedLog[], read: ImportedLog[]): ImportedLog[] {
  const kept = new Map(now.map((log) => [log.report.fingerprint, log]));
  const failed: LogReport[] = [];
  const empty: LogReport[] = [];
  const repeated: LogReport[] = [];
  const replaced: LogReport[] = [];
  for (const log of read) {
    const { report } = log;
    const twin = kept.get(report.fingerprint)?.report;
    if (report.error) failed.push(report);
    else if (report.lines === report.headers) empty.push(report);
    else if (twin && twin.lines >= report.lines) repeated.push(report);
    else {
      if (twin) replaced.push(twin);
      kept.set(report.fingerprint, log);
    }
  }
  const news = [
    failed[0] ? sentence(failed[0].error) : "",
    saying("These cannot be read either", failed.slice(1)),
    saying("Empty, so skipped", empty),
    saying("Open already, so not counted twice", repeated),
    saying("Replaced by a longer copy of the same log", replaced),
  ].filter(Boolean);
  if (failed.length > 0) complain(news.join(" "));
  else if (news.length > 0) tell(news.join(" "));
  return [...kept.values()];
}

export function openLogs(files: File[]): Promise<void> {
  tab.value = "log";
  return updateLogs(files, addLogs);
}

export function removeLogs(removed: ImportedLog[]): Promise<void> {
  return updateLogs([], (now) => now.filter((log) => !removed.includes(log)));
}
