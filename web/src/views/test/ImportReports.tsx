import type { Choice, Doubt, ImportReport, Member } from "../../engine/types";
import { choose, removeFile } from "../../files/imports";
import { shownTable } from "../../state/results";
import { type ImportedFile, imports, logs } from "../../state/workspace";
import { count, sum } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { Select } from "../../ui/parts";
import { warningOf } from "./warnings";

/** Reads a table again in another way. It is missing once the file is gone, as in a restored draft. */
type Change = ((choice: Choice) => void) | undefined;

const numbered = (names: string[]) => names.map((name, i): [number, string] => [i, name]);

function Reading({ doubt, onChange }: { doubt: Doubt; onChange?: (taken: boolean) => void }) {
  const label = `“${doubt.example}” is read as`;
  if (!onChange) return <p class="muted">{`${label} ${doubt.taken ? doubt.ifTrue : doubt.ifFalse}.`}</p>;
  const options = numbered([doubt.ifFalse, doubt.ifTrue]);
  return <Select label={label} value={Number(doubt.taken)} options={options} onChange={(i) => onChange(i === 1)} />;
}

function Columns({ member, change }: { member: Member; change: Change }) {
  const { columns, urlColumn, weightColumn } = member;
  if (columns.length < 2) return null;
  if (!change) {
    const ranking = weightColumn >= 0 ? `, ranked by “${columns[weightColumn]}”` : "";
    return (
      <p class="muted">
        Read from the column “{columns[urlColumn]}”{ranking}. To choose other columns, add the file again.
      </p>
    );
  }
  return (
    <div class="row">
      <Select
        label="URL column"
        value={urlColumn}
        options={numbered(columns)}
        onChange={(urlColumn) => change({ urlColumn })}
      />
      <Select
        label="Rank by"
        value={weightColumn}
        options={[[-1, "Nothing"], ...numbered(columns)]}
        onChange={(weightColumn) => change({ weightColumn })}
      />
    </div>
  );
}

function Table({ member, change }: { member: Member; change: Change }) {
  // Columns that were chosen for one way to cut the lines mean nothing for the other.
  const changeSplit = (split: boolean) => change?.({ split, urlColumn: undefined, weightColumn: undefined });
  return (
    <>
      {member.split && <Reading doubt={member.split} onChange={change && changeSplit} />}
      {member.map && <Reading doubt={member.map} onChange={change && ((map) => change({ map }))} />}
      <Columns member={member} change={change} />
      {member.decimals && <Reading doubt={member.decimals} onChange={change && ((decimals) => change({ decimals }))} />}
      {member.notes.map((note) => (
        <p class="muted" key={note}>
          {note}
        </p>
      ))}
    </>
  );
}

/** A file of an archive, or a sheet. */
function Inner({ member, change }: { member: Member; change: Change }) {
  const isRead = !member.skipped;
  return (
    <li>
      <p>
        {member.name} <span class="muted">{isRead ? "was read." : `was skipped: ${member.skipped}.`}</span>{" "}
        {change && member.columns.length > 0 && (
          <button type="button" class="link" onClick={() => change({ read: !isRead })}>
            {isRead ? "Leave it out" : "Read it"}
          </button>
        )}
      </p>
      {isRead && <Table member={member} change={change} />}
    </li>
  );
}

/** An index may list 50,000. */
const SHOWN_PARTS = 1000;

function Parts({ parts }: { parts: string[] }) {
  return (
    <>
      <p>
        A sitemap index lists no pages. It has {count(parts.length, "part")} to download and add here
        {parts.length > SHOWN_PARTS && `; the first ${count(SHOWN_PARTS, "part")} are shown`}:
      </p>
      <ul class="parts">
        {parts.slice(0, SHOWN_PARTS).map((part) => (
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

function Details({ imported }: { imported: ImportedFile }) {
  const { report, file } = imported;
  const { members, rows, urls, repeats, redirects, skipped } = report;
  const changeOf = (i: number): Change => file && ((choice) => choose(imported, i, choice));
  return (
    <div class="details">
      {report.parts.length > 0 && <Parts parts={report.parts} />}
      {urls > 0 && (
        <p class="muted">
          {count(rows, "row")} gave {redirects && `${count(redirects, "redirect")} and `}
          {count(urls, "URL")}
          {repeats > 0 && `, with ${count(repeats, "repeat")} merged`}.
        </p>
      )}
      {skipped.map(({ reason, rows, example }) => (
        <p class="muted" key={reason}>
          {count(rows, "row")} skipped: {reason}
          {example && ", such as "}
          {example && <code>{example}</code>}
        </p>
      ))}
      {members.length === 1 && members[0] && <Table member={members[0]} change={changeOf(0)} />}
      {members.length > 1 && (
        <ul class="members">
          {members.map((member, i) => (
            <Inner key={i} member={member} change={changeOf(i)} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** What the closed card says: the URLs, and how much there is to see inside. */
function summaryOf({ urls, skipped, members }: ImportReport): string {
  const rows = sum(skipped.map((skip) => skip.rows));
  const parts = members.length > 1 ? members.filter((member) => member.skipped).length : 0;
  const left = [rows > 0 && count(rows, "row"), parts > 0 && count(parts, "part")].filter(Boolean);
  return count(urls, "URL") + (left.length > 0 ? `, ${left.join(" and ")} skipped` : "");
}

function Report({ imported, mergeNote }: { imported: ImportedFile; mergeNote?: string }) {
  const { report } = imported;
  const warning = report.error ? "" : warningOf(report);
  return (
    <li class="card">
      <div class="row spread">
        <details open={report.urls === 0 || undefined}>
          <summary>
            <b title={report.name}>{report.name}</b> <span class="muted">{summaryOf(report)}</span>
            {warning && <span class="warning">{warning}</span>}
          </summary>
          <Details imported={imported} />
        </details>
        <IconButton icon="close" label={`Remove ${report.name}`} onClick={() => removeFile(imported)} />
      </div>
      {report.error && (
        <p class="callout error">
          This file was not used: {report.error}.
          {report.errorCode === "no-urls" &&
            /quer/i.test(report.name) &&
            " From Search Console, add Pages.csv or the whole zip."}
        </p>
      )}
      {mergeNote && <p class="muted">{mergeNote}</p>}
    </li>
  );
}

export function ImportReports() {
  const [files, notes] = [imports.value, shownTable.value?.notes ?? []];
  return (
    <>
      <ul class="reports">
        {files.map((imported, i) => (
          <Report key={i} imported={imported} mergeNote={notes[i]} />
        ))}
      </ul>
      {files.length > 1 && (
        <p class="muted">The files are merged. A URL that is in several keeps its highest count of clicks or views.</p>
      )}
      {logs.value.length > 0 && (
        <p class="muted">The URLs that crawlers requested are in the list, with their hits. The logs are under Log.</p>
      )}
    </>
  );
}
