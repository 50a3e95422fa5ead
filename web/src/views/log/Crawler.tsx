import type { CrawlerHits, HitGroup, StatusHits } from "../../engine/types";
import { count, number, readable } from "../../ui/format";
import { Badge, LineLink } from "../../ui/parts";

const DAY_MS = 24 * 60 * 60 * 1000;
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** "3 hits, 1–2 Dec 2026" */
function hitsAndDays({ count: hits, first, last }: CrawlerHits["all"]): string {
  return count(hits, "hit") + (first > 0 ? `, ${dates.formatRange(first * DAY_MS, last * DAY_MS)}` : "");
}

function Status({ status, count: hits }: StatusHits) {
  return (
    <span class="tag">
      <b>{status ? `Status ${status}` : "No status"}</b>: {count(hits, "hit")}
    </span>
  );
}

function Group({ title, group, hasLines = false }: { title: string; group: HitGroup; hasLines?: boolean }) {
  if (group.count === 0) return null;
  const unlisted = group.urls - group.examples.length;
  return (
    <div>
      <b>{title}</b> <span class="muted">({count(group.count, "hit")})</span>
      <ul class="moved">
        {group.examples.map((example) => (
          <li key={example.url}>
            <code>{readable(example.url)}</code>
            <span class="muted">
              {hitsAndDays(example)} {hasLines && example.line > 0 && <LineLink line={example.line} />}
            </span>
          </li>
        ))}
      </ul>
      {unlisted > 0 && <p class="muted">The export has {count(unlisted, "more URL")}.</p>}
    </div>
  );
}

export function Crawler({ hits }: { hits: CrawlerHits }) {
  const { name, operator, catalogued, flag, all, statuses, blocked, notJudged } = hits;
  const judged = all.count - notJudged.count;
  return (
    <li class="card">
      <div class="row spread">
        <h3>
          {name} <span class="muted">{operator}</span> {flag && <span class="tag">{flag}</span>}
          {!catalogued && <span class="tag">not in the catalogue</span>}
        </h3>
        {judged > 0 && (
          <Badge tone={blocked.count > 0 ? "disallowed" : "allowed"} icon={blocked.count > 0 ? "ban" : "check"}>
            {number(blocked.count)} of {count(judged, "hit")} on blocked paths
          </Badge>
        )}
      </div>
      <p class="row">
        <span class="muted">
          {hitsAndDays(all)}
          {notJudged.count > 0 && ` (${number(notJudged.count)} not judged)`}
        </span>
        {statuses.map((one) => (
          <Status key={one.status} {...one} />
        ))}
      </p>
      <Group title="Requested although blocked" group={blocked} hasLines />
      <Group title="The robots.txt failed" group={hits.robotsFailed} />
      <Group title="Allowed, but refused by the server" group={hits.refused} />
      <Group title="Your edit would save" group={hits.saved} hasLines />
    </li>
  );
}
