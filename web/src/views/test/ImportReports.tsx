import type { ImportReport } from "../../engine/types";
import { choose, removeFile } from "../../files/imports";
import { count } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { Select } from "../../ui/parts";

const numbered = (names: string[]) => names.map((name, i): [number, string] => [i, name]);

function Choices({ report, index }: { report: ImportReport; index: number }) {
  const { tables, table, columns, urlColumn, weightColumn } = report;
  return (
    <div class="row">
      {tables.length > 1 && (
        <Select label="Table" value={table} options={numbered(tables)} onChange={(table) => choose(index, { table })} />
      )}
      {columns.length > 1 && (
        <>
          <Select
            label="URL column"
            value={urlColumn}
            options={numbered(columns)}
            onChange={(urlColumn) => choose(index, { table, urlColumn, weightColumn })}
          />
          <Select
            label="Rank by"
            value={weightColumn}
            options={[[-1, "Nothing"], ...numbered(columns)]}
            onChange={(weightColumn) => choose(index, { table, urlColumn, weightColumn })}
          />
        </>
      )}
    </div>
  );
}

function Parts({ parts }: { parts: string[] }) {
  return (
    <>
      <p>
        This is a sitemap index, which lists no pages. Download its {count(parts.length, "part")} and add them here:
      </p>
      <ul class="parts">
        {parts.map((part) => (
          <li key={part}>
            {/^https?:\/\//i.test(part) ? (
              <a href={part} target="_blank" rel="noreferrer">
                {part}
              </a>
            ) : (
              part
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ImportReports({ reports }: { reports: ImportReport[] }) {
  return (
    <>
      <ul class="reports">
        {reports.map((report, index) => (
          <li class="card" key={index}>
            <div class="row spread">
              <p>
                <b>{report.name}</b>{" "}
                <span class="muted">
                  {count(report.urls, "URL")}
                  {report.repeats > 0 && `, ${count(report.repeats, "repeat")} merged`}
                </span>
              </p>
              <IconButton icon="close" label={`Remove ${report.name}`} onClick={() => removeFile(index)} />
            </div>
            {report.error && <p class="callout error">This file was not used: {report.error}.</p>}
            {report.parts.length > 0 && <Parts parts={report.parts} />}
            {(report.tables.length > 1 || report.columns.length > 1) && <Choices report={report} index={index} />}
            {report.skipped.map(({ reason, rows, example }) => (
              <p class="muted" key={reason}>
                {count(rows, "row")} skipped: {reason}, such as <code>{example}</code>
              </p>
            ))}
            {report.note && <p class="muted">{report.note}</p>}
          </li>
        ))}
      </ul>
      {reports.length > 1 && (
        <p class="muted">The files are merged. A URL that is in several keeps its highest number.</p>
      )}
    </>
  );
}
