import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Row, Table } from "../../engine/types";
import { PLAIN_ROWS, selection, WINDOW_ROWS } from "../../state/results";
import { cursorLine, firstRow, picked, pointedLine, reveal } from "../../state/view";
import { capital, number, readable } from "../../ui/format";
import { OUTCOMES } from "../../ui/parts";

/** As in styles/table.css. */
const ROW_PX = 40;
/** Browsers cannot scroll through much more, so a longer list scrolls faster instead. */
const MAX_HEIGHT_PX = 8_000_000;

type CellProps = Row["cells"][number] & {
  index: number;
  url: string;
  agent: string;
  isPicked: boolean;
  isTabStop: boolean;
};

function Cell({ outcome, line, disputed, index, url, agent, isPicked, isTabStop }: CellProps) {
  const pick = () => {
    picked.value = { index, url, agent };
    reveal.value = { line, focus: false };
  };
  return (
    <td>
      <button
        type="button"
        class={`verdict ${outcome}${line > 0 && line === cursorLine.value ? " at-cursor" : ""}`}
        data-outcome={outcome}
        aria-pressed={isPicked}
        tabIndex={isTabStop ? 0 : -1}
        onClick={pick}
        onPointerEnter={() => (pointedLine.value = line)}
        onPointerLeave={() => (pointedLine.value = 0)}
      >
        <b>{OUTCOMES[outcome].word}</b>{" "}
        <small>
          {line > 0 && `line ${line}`}
          {disputed && <span title="Parsers disagree on this URL"> disputed</span>}
        </small>
      </button>
    </td>
  );
}

interface RowProps {
  row: Row;
  place: number;
  site: string;
  agents: string[];
  hasWeight: boolean;
  hasHits: boolean;
  /** The crawler whose cell is picked, and the one whose cell Tab stops at, if they are in this row. */
  picked?: string;
  tabStop?: string;
}

/** Each key brings a whole new table, in which few rows differ. Only those are drawn again. */
function TableRow(props: RowProps) {
  const { row, place, site, agents, hasWeight, hasHits, picked, tabStop } = props;
  return useMemo(
    () => (
      <tr aria-rowindex={place}>
        <th scope="row" title={row.url}>
          <Address url={row.url} site={site} />
        </th>
        {hasWeight && <td class="numeric">{number(row.weight)}</td>}
        {hasHits && <td class="numeric">{number(row.hits)}</td>}
        {row.cells.map((cell, c) => {
          const agent = agents[c] ?? "";
          return (
            <Cell
              key={agent}
              {...cell}
              index={row.index}
              url={row.url}
              agent={agent}
              isPicked={agent === picked}
              isTabStop={agent === tabStop}
            />
          );
        })}
      </tr>
    ),
    [JSON.stringify(props)],
  );
}

/** A long table keeps a window of rows still, and asks the engine for other rows as its box scrolls. */
export function VerdictTable({ table }: { table: Table }) {
  const { rows, columns, matching, offset, weightName, hasHits } = table;
  const box = useRef<HTMLDivElement>(null);
  const lastRow = matching > PLAIN_ROWS ? matching - WINDOW_ROWS : 0;
  const rowInView = (element: HTMLElement) =>
    Math.round((lastRow * element.scrollTop) / Math.max(1, element.scrollHeight - element.clientHeight));
  const { index, agent } = selection.value ?? {};
  const tabRow = rows.find((row) => row.index === index) ?? rows[0];

  const wanted = firstRow.value;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || lastRow === 0 || rowInView(element) === wanted) return;
    element.scrollTop = (wanted / lastRow) * (element.scrollHeight - element.clientHeight);
  }, [wanted]);
  const agents = columns.map((column) => column.agent);
  const agentsBefore = useRef(agents);
  useLayoutEffect(() => {
    // Crawlers that were just added are the last columns.
    const before = agentsBefore.current;
    const wereAdded = agents.length > before.length && before.every((name, i) => name === agents[i]);
    if (wereAdded) box.current?.scrollTo({ left: box.current.scrollWidth });
    agentsBefore.current = agents;
  }, [agents.join("\n")]);
  useSignalEffect(() => () => {
    pointedLine.value = 0;
  });

  // The cell with the focus stays where it is when the window moves, and then stands for another row.
  useLayoutEffect(() => {
    if (box.current?.querySelector(".verdict:focus-visible")) (document.activeElement as HTMLElement).click();
  }, [offset]);

  function move(event: KeyboardEvent): void {
    const step = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -WINDOW_ROWS,
      PageDown: WINDOW_ROWS,
      ArrowLeft: 0,
      ArrowRight: 0,
    }[event.key];
    const cells = [...(box.current?.querySelectorAll<HTMLElement>(".verdict") ?? [])];
    if (step === undefined) return;
    event.preventDefault();
    const next =
      cells[
        cells.indexOf(event.target as HTMLElement) + (step * columns.length || (event.key === "ArrowLeft" ? -1 : 1))
      ];
    if (!next) firstRow.value = Math.max(0, Math.min(offset + step, lastRow));
    next?.focus();
    next?.click();
  }

  if (matching === 0) return <p class="empty">No URL passes these filters.</p>;
  return (
    <div
      class={lastRow > 0 ? "verdicts windowed" : "verdicts"}
      ref={box}
      onScroll={({ currentTarget }) => {
        // Where a pixel is several rows, a scroll that only caught up with the keyboard must not move the window.
        const rowsPerPixel = matching / MAX_HEIGHT_PX;
        if (Math.abs(rowInView(currentTarget) - firstRow.peek()) > 2 * rowsPerPixel || currentTarget.scrollTop === 0)
          firstRow.value = rowInView(currentTarget);
      }}
    >
      <div style={{ height: lastRow > 0 ? `${Math.min((matching + 1) * ROW_PX, MAX_HEIGHT_PX)}px` : undefined }}>
        <table aria-label="Verdicts" aria-rowcount={matching + 1} onKeyDown={move}>
          <thead>
            <tr aria-rowindex={1}>
              <th scope="col">URL</th>
              {weightName && (
                <th scope="col" class="numeric">
                  {capital(weightName)}
                </th>
              )}
              {hasHits && (
                <th scope="col" class="numeric" title="Requests from all crawlers in your logs">
                  Hits
                </th>
              )}
              {columns.map(({ agent, name, flag, caveat }) => (
                <th scope="col" key={agent} title={caveat || name}>
                  {name} {flag && <small>{flag}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <TableRow
                key={i}
                row={row}
                place={offset + i + 2}
                site={table.site}
                agents={agents}
                hasWeight={weightName !== ""}
                hasHits={hasHits}
                picked={row.index === index ? agent : undefined}
                tabStop={row === tabRow ? agent : undefined}
              />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** The site's own origin is the same on every row, so it gives way first when there is little room. */
function Address({ url, site }: { url: string; site: string }) {
  const origin = site && url.startsWith(`${site}/`) ? site : "";
  return (
    <span class="address">
      <span>{origin}</span>
      <span>{readable(url.slice(origin.length))}</span>
    </span>
  );
}
