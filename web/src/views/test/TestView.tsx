import { activeImport, shownTable, tableError } from "../../state/results";
import { Pending } from "../../ui/parts";
import { CrawlerPicker } from "./CrawlerPicker";
import { Explanation } from "./Explanation";
import { Filters } from "./Filters";
import { Pins } from "./Pins";
import { Serving } from "./Serving";
import { Totals } from "./Totals";
import { UrlSource } from "./UrlSource";
import { VerdictActions } from "./VerdictActions";
import { VerdictTable } from "./VerdictTable";

/** A shorter typed list can be taken in at a glance, without totals or filters. */
const LONG_LIST = 10;

function Results() {
  const [value, error] = [shownTable.value, tableError.value];
  if (!value) return <Pending error={error}>Starting the engine…</Pending>;
  if (value.total === 0 && activeImport.value) return null;
  if (value.total === 0) return <p class="empty">Type a URL or a path above to see who may crawl it.</p>;
  if (value.columns.length === 0) return <p class="empty">Add a crawler above.</p>;
  const isLong = value.total > LONG_LIST || activeImport.value !== undefined;
  return (
    <>
      {isLong && <Totals table={value} />}
      <Filters table={value} whole={isLong} />
      <VerdictTable table={value} />
      <Explanation Actions={VerdictActions} />
    </>
  );
}

export function TestView() {
  return (
    <>
      <CrawlerPicker />
      <UrlSource />
      <Serving />
      <Results />
      <Pins />
    </>
  );
}
