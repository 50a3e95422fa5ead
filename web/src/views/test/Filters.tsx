import type { Table } from "../../engine/types";
import { downloadTable } from "../../files/csv";
import { complain } from "../../state/notice";
import { ALL_ROWS, query, refine } from "../../state/view";
import { useBusy } from "../../ui/busy";
import { capital, count, number, readable } from "../../ui/format";
import { Select, VERBATIM } from "../../ui/parts";

const SHOW: [string, string][] = [
  ["", "All"],
  ["blocked", "Blocked for any"],
  ["allowed", "Allowed for all"],
  ["mixed", "Crawlers differ"],
  ["none", "No verdict"],
];

function ExportButton() {
  const [isBusy, run] = useBusy();
  const save = () => run(() => downloadTable().catch(complain));
  return (
    <button type="button" aria-busy={isBusy} onClick={save}>
      {isBusy ? "Exporting…" : "Export CSV"}
    </button>
  );
}

/** Search, filter and sort for a long list. A short one gets them only while one of them hides rows. */
export function Filters({ table, whole }: { table: Table; whole: boolean }) {
  const { search, show, sort, reversed, rule, folder, column } = query.value;
  const isFiltered = Boolean(search || show || rule || folder);
  if (!whole && !isFiltered) return null;
  const sorts: [string, string][] = [
    ["", "As listed"],
    ["verdict", "Blocked first"],
    ["url", "URL, A to Z"],
    ["-url", "URL, Z to A"],
  ];
  const weight = capital(table.weightName);
  if (weight) sorts.push(["weight", `${weight}, most first`], ["-weight", `${weight}, least first`]);
  if (table.hasHits) sorts.push(["hits", "Crawler hits, most first"]);
  return (
    <div class="row filters">
      <input
        type="search"
        aria-label="Search URLs"
        placeholder="Search URLs"
        {...VERBATIM}
        value={search}
        onInput={(event) => refine({ search: event.currentTarget.value })}
      />
      <Select label="Show" value={show} options={SHOW} onChange={(show) => refine({ show })} />
      <Select
        label="Sort"
        value={(reversed ? "-" : "") + sort}
        options={sorts}
        onChange={(by) => refine({ sort: by.replace("-", ""), reversed: by.startsWith("-") })}
      />
      <ExportButton />
      <p class="muted">
        {isFiltered && `${number(table.matching)} of `}
        {count(table.total, "URL")}
        {(rule || folder) && (
          <>
            , for <code>{rule || readable(folder)}</code>
          </>
        )}{" "}
        {isFiltered && (
          <button type="button" class="link" onClick={() => refine({ ...ALL_ROWS, sort, reversed, column })}>
            Show all
          </button>
        )}
      </p>
    </div>
  );
}
