import type { Doubt, ImportReport } from "../../engine/types";
import { count, sum } from "../../ui/format";

/** What may make the results wrong or incomplete. */
export function warningOf({ skipped, members }: ImportReport): string {
  const damaged = sum(skipped.map((skip) => (skip.damaged ? skip.rows : 0)));
  const failed = members.filter((member) => member.failed).length;
  const read = members.filter((member) => !member.skipped);
  const isOpen = (doubt?: Doubt, chosen?: boolean) => Number(doubt !== undefined && chosen === undefined);
  const guesses = sum(read.map((m) => isOpen(m.split, m.choice.split) + isOpen(m.decimals, m.choice.decimals)));
  const mayBeMap = read.some((m) => m.map?.taken === false && m.choice.map === undefined && m.columns.length <= 3);
  const notes = sum(read.map((member) => member.notes.length));
  return [
    damaged > 0 && `${count(damaged, "row")} could not be read.`,
    failed > 0 && `${count(failed, "part")} could not be read.`,
    guesses > 0 && `It can be read in two ways: check ${count(guesses, "choice")}.`,
    mayBeMap && "If it is a redirect map, choose that here.",
    notes > 0 && "Some numbers are missing or unsure.",
  ]
    .filter(Boolean)
    .join(" ");
}
