import { useEffect, useRef } from "preact/hooks";
import type { URLGroups } from "../../engine/types";
import { complain } from "../../state/notice";
import {
  grouping,
  groupSearch,
  groups,
  holdWaste,
  losesClicks,
  proposeCut,
  ticked,
  untickAll,
} from "../../state/waste";
import { useBusy } from "../../ui/busy";
import { count, list, number } from "../../ui/format";
import { Pending, Select, VERBATIM } from "../../ui/parts";
import { GroupTable } from "./GroupTable";

function Summary({ groups: { total, hasHits, clicksName, site, leftOut } }: { groups: URLGroups }) {
  const sums = [count(total.urls, "URL")];
  if (hasHits) sums.push(count(total.hits, "crawler hit"));
  if (clicksName) sums.push(`${number(total.clicks)} ${clicksName}`);
  return (
    <p>
      <b>{list(sums)}</b>
      {site && ` on ${site}`}. {leftOut > 0 && `Left out: ${count(leftOut, "URL")} that this file does not cover. `}
      {!hasHits && "Open an access log in the Log tab to see what crawlers request. "}
      {!clicksName && "Import a Search Console export to see which URLs earn clicks."}
    </p>
  );
}

function Actions({ clicksName }: { clicksName: string }) {
  const [isBusy, run] = useBusy();
  const chosen = Object.entries(ticked.value).filter(([, names]) => names.length > 0);
  const propose = () => run(() => proposeCut().catch(complain));
  if (chosen.length === 0) return <p class="muted">Tick the rows to block. You see the result before any change.</p>;
  return (
    <div class="row">
      <button type="button" class="primary" aria-busy={isBusy} onClick={propose}>
        {isBusy ? "Working…" : `Block ${list(chosen.map(([by, names]) => count(names.length, by)))}…`}
      </button>
      <button type="button" onClick={untickAll}>
        Untick all
      </button>
      {clicksName && (
        <label class="row">
          <input
            type="checkbox"
            checked={losesClicks.value}
            onChange={({ currentTarget }) => (losesClicks.value = currentTarget.checked)}
          />
          Also block URLs that have {clicksName}
        </label>
      )}
    </div>
  );
}

function Groups({ groups, agent }: { groups: URLGroups; agent: string }) {
  const { by, listed, more, hasHits, clicksName } = groups;
  if (listed.length === 0) {
    return <p class="empty">{groupSearch.value ? `No ${by} matches.` : `None of these URLs has a ${by}.`}</p>;
  }
  return (
    <>
      <GroupTable groups={groups} />
      <small class="muted">
        The most {hasHits ? "hits" : "URLs"} {clicksName && `for the fewest ${clicksName} `}come first. A URL can be in
        several rows. The share of blocked URLs is for {agent}.{" "}
        {more > 0 && `Search to find ${count(more, `more ${by}`)}.`}
      </small>
    </>
  );
}

export function WasteView() {
  const { value, error } = groups.value;
  const box = useRef<HTMLDivElement>(null);
  const hasCome = value !== undefined;
  useEffect(holdWaste, []);
  useEffect(() => {
    box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [hasCome]);
  return (
    <div class="stack" ref={box}>
      {value && <Summary groups={value} />}
      <div class="row filters">
        <Select
          label="Group all URLs by"
          value={grouping.value}
          options={[
            ["parameter", "Parameter"],
            ["folder", "Folder"],
          ]}
          onChange={(by) => (grouping.value = by)}
        />
        <input
          type="search"
          aria-label={`Find a ${grouping.value}`}
          placeholder={`Find a ${grouping.value}`}
          value={groupSearch.value}
          onInput={({ currentTarget }) => (groupSearch.value = currentTarget.value)}
          {...VERBATIM}
        />
      </div>
      {value ? <Groups groups={value} agent={value.agent} /> : <Pending error={error}>Grouping the URLs…</Pending>}
      {value && <Actions clicksName={value.clicksName} />}
    </div>
  );
}
