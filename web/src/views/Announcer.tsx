import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Table } from "../engine/types";
import { table } from "../state/results";
import { count, number } from "../ui/format";
import { OUTCOMES } from "../ui/parts";

/** Verdicts flicker while a word is half typed, so only what lasts this long is spoken. */
const PAUSE_MS = 900;

const totals = ({ columns }: Table) =>
  columns
    .map(({ name, blocked, allowed }) => `${name}: ${number(blocked.urls)} blocked, ${number(allowed.urls)} allowed.`)
    .join(" ");

function news(before: Table, after: Table): string {
  const changes = after.rows.flatMap((row, i) =>
    row.cells.flatMap(({ outcome }, c) => {
      const [old, name] = [before.rows[i], after.columns[c]?.name];
      const isChanged = old?.url === row.url && before.columns[c]?.name === name && old.cells[c]?.outcome !== outcome;
      return isChanged ? `${row.url} is now ${OUTCOMES[outcome].word.toLowerCase()} for ${name}.` : [];
    }),
  );
  if (changes.length > 1) return `${changes[0]} ${count(changes.length - 1, "more verdict")} changed.`;
  return changes[0] ?? (totals(before) === totals(after) ? "" : totals(after));
}

/** Tells screen readers which verdicts changed. */
export function Announcer() {
  const [text, last] = [useSignal(""), useRef<Table | undefined>(undefined)];
  useSignalEffect(() => {
    const { value, fresh } = table.value;
    if (!value || !fresh) return;
    last.current ??= value;
    const timer = setTimeout(() => {
      text.value = news(last.current ?? value, value) || text.peek();
      last.current = value;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <p class="unseen" aria-live="polite">
      {text}
    </p>
  );
}
