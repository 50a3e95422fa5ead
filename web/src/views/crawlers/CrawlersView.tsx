import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Action, CrawlerAccess, PurposeGroup } from "../../engine/types";
import { crawlerSearch, otherNames, overview } from "../../state/analysis";
import { expectEdit } from "../../state/engines";
import { complain } from "../../state/notice";
import { propose } from "../../state/proposals";
import { capital, count, number } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Pending, VERBATIM } from "../../ui/parts";
import { Choices } from "./Choices";
import { CrawlerRow } from "./CrawlerRow";

interface ListProps {
  title: string;
  tally: string;
  crawlers: CrawlerAccess[];
  isSearchEngines?: boolean;
  children?: ComponentChildren;
}

/** Some crawlers under a heading that opens them. A search opens every list that it finds something in. */
function List({ title, tally, crawlers, isSearchEngines = false, children }: ListProps) {
  const chosen = useSignal(false);
  const isSearching = crawlerSearch.value.trim() !== "";
  const isOpen = chosen.value || isSearching;
  if (crawlers.length === 0) return null;
  return (
    <section class="field" aria-label={title}>
      <button
        type="button"
        class="quiet disclosure purpose"
        aria-expanded={isOpen}
        disabled={isSearching}
        onClick={() => (chosen.value = !isOpen)}
      >
        <Icon name="down" />
        <b>{title}</b>
        <span class="muted">{tally}</span>
      </button>
      {isOpen && (
        <ul class="crawlers">
          {crawlers.map((crawler) => (
            <CrawlerRow key={crawler.agent} crawler={crawler} isSearch={isSearchEngines} />
          ))}
        </ul>
      )}
      {isOpen && children}
    </section>
  );
}

function isFound({ name, operator }: CrawlerAccess): boolean {
  return `${name} ${operator}`.toLowerCase().includes(crawlerSearch.value.trim().toLowerCase());
}

function Purpose({ id, title, crawlers, blocked, counted }: PurposeGroup) {
  // Search engines are blocked together only by the choice above, which says what that costs.
  const actions: Action[] = id === "search" ? ["allow"] : ["allow", "block"];
  return (
    <List
      title={title}
      tally={`${blocked} of ${counted} blocked`}
      crawlers={crawlers.filter(isFound)}
      isSearchEngines={id === "search"}
    >
      {crawlerSearch.value.trim() === "" && (
        <div class="row">
          {actions.map((action) => (
            <button
              type="button"
              class="small"
              key={action}
              aria-label={`${capital(action)} all: ${title}`}
              onClick={() => propose({ kind: "switch", action, purpose: id }).catch(complain)}
            >
              {capital(action)} all
            </button>
          ))}
        </div>
      )}
    </List>
  );
}

export function CrawlersView() {
  useEffect(expectEdit, []);
  const { value, error } = overview.value;
  if (!value) return <Pending error={error} />;
  const { total, crawlers: others } = otherNames.value.value ?? { total: 0, crawlers: [] };
  const findsAny = total > 0 || value.purposes.some(({ crawlers }) => crawlers.some(isFound));
  return (
    <>
      <h2 class="headline">{value.summary}</h2>
      <Choices choices={value.choices} />
      <div class="row spread">
        <h3>Each crawler</h3>
        <input
          type="search"
          aria-label="Find a crawler"
          placeholder="Crawler or company"
          value={crawlerSearch}
          {...VERBATIM}
          onInput={(event) => (crawlerSearch.value = event.currentTarget.value)}
        />
      </div>
      <div class="purposes">
        {value.purposes.map((purpose) => (
          <Purpose key={purpose.id} {...purpose} />
        ))}
        <List title="Other names in this file" tally={count(total, "name")} crawlers={others}>
          {total > others.length && <p class="muted">Search to find the other {number(total - others.length)}.</p>}
        </List>
        {!findsAny && <p class="empty">No crawler in the catalogue or in this file has that name.</p>}
      </div>
      <p class="muted">
        A robots.txt is a request, and some crawlers ignore it. The facts here are as of {value.factsDate}.
      </p>
    </>
  );
}
