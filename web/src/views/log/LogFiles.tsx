import { useSignal } from "@preact/signals";
import type { LogReport } from "../../engine/types";
import { openLogs, removeLogs } from "../../files/log";
import type { ImportedLog } from "../../state/workspace";
import { FileButton } from "../../ui/files";
import { count, list, number, sum } from "../../ui/format";
import { Icon, IconButton } from "../../ui/Icon";

type Counted = "crawlers" | "others" | "headers" | "noRequest" | "repeats" | "unreadable";

const SKIPPED: [Counted, string][] = [
  ["headers", "of headers"],
  ["noRequest", "without a request"],
  ["repeats", "about a request already counted"],
  ["unreadable", "that could not be read"],
];

/** What became of every line. */
function outcomeOf(reports: LogReport[]): string {
  const total = (field: Counted) => sum(reports.map((report) => report[field]));
  const skipped = SKIPPED.filter(([field]) => total(field) > 0).map(
    ([field, reason]) => `${count(total(field), "line")} ${reason}`,
  );
  const read = `${count(total("crawlers"), "hit")} by crawlers, ${number(total("others"))} by browsers and others.`;
  return skipped.length > 0 ? `${read} Skipped: ${list(skipped)}.` : read;
}

function LogFile({ log }: { log: ImportedLog }) {
  const { name, format, example } = log.report;
  return (
    <div class="log-file">
      <div>
        <b>{name}</b> {format && <span class="tag">{format}</span>}
        <p class="muted">
          {outcomeOf([log.report])}
          {example && (
            <>
              {" "}
              The first such line: <code>{example}</code>
            </>
          )}
        </p>
      </div>
      <IconButton icon="close" label={`Remove ${name}`} onClick={() => removeLogs([log])} />
    </div>
  );
}

/** A CDN writes a file every few minutes, so a longer list is folded away. */
const MAX_UNFOLDED = 3;

export function LogFiles({ logs }: { logs: ImportedLog[] }) {
  const isOpen = useSignal(false);
  const isLong = logs.length > MAX_UNFOLDED;
  return (
    <div class="card">
      {isLong && (
        <div>
          <b>{count(logs.length, "log")}</b>
          <p class="muted">{outcomeOf(logs.map((log) => log.report))}</p>
        </div>
      )}
      {(!isLong || isOpen.value) && logs.map((log) => <LogFile key={log.id} log={log} />)}
      <div class="row">
        <FileButton class="small" multiple open={openLogs}>
          <Icon name="upload" />
          Add logs
        </FileButton>
        {isLong && (
          <button type="button" class="small" onClick={() => (isOpen.value = !isOpen.value)}>
            {isOpen.value ? "Hide the files" : "Show the files"}
          </button>
        )}
        {logs.length > 1 && (
          <button type="button" class="small" onClick={() => removeLogs(logs)}>
            Remove all
          </button>
        )}
      </div>
    </div>
  );
}
