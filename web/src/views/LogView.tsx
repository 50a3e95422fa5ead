import type { CrawlerHits, LogAudit } from "../engine/types";
import { openLogs } from "../files/log";
import { download } from "../files/open";
import { logAsCsv, logAudit } from "../state/audits";
import { complain } from "../state/notice";
import { logs } from "../state/workspace";
import { FileButton } from "../ui/files";
import { count, list, number, sum } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/parts";
import { Crawler } from "./log/Crawler";
import { LogFiles } from "./log/LogFiles";
import { showWaste } from "./waste/WasteSection";

type Group = "blocked" | "saved" | "refused" | "robotsFailed" | "notJudged";

const MAX_NAMED = 4;

/** A group over all crawlers: its hits, and the names of those that have any. */
function totalOf(crawlers: CrawlerHits[], group: Group) {
  const having = crawlers.filter((one) => one[group].count > 0).sort((a, b) => b[group].count - a[group].count);
  const names = having.slice(0, MAX_NAMED).map(({ name }) => name);
  if (having.length > MAX_NAMED) names.push(`${number(having.length - MAX_NAMED)} more`);
  return { hits: sum(having.map((one) => one[group].count)), crawlers: having.length, who: list(names) };
}

function Findings({ site, crawlers }: LogAudit) {
  const failed = totalOf(crawlers, "robotsFailed");
  const refused = totalOf(crawlers, "refused");
  const saved = totalOf(crawlers, "saved");
  const notJudged = totalOf(crawlers, "notJudged");
  return (
    <>
      {failed.hits > 0 && (
        <p class="callout error">
          <Icon name="alert" />
          <span>
            <b>The robots.txt answered with a server error (5xx)</b> {count(failed.hits, "time")}, to {failed.who}.
            While it does, crawlers may treat the whole site as blocked.
          </span>
        </p>
      )}
      {refused.hits > 0 && (
        <p class="callout warning">
          <Icon name="alert" />
          <span>
            <b>
              The file allows {refused.who}, but the server refused {count(refused.hits, "request")}
            </b>{" "}
            (403 or 429). If you did not mean that, check your firewall, CDN and rate limits.
          </span>
        </p>
      )}
      {saved.hits > 0 && (
        <p class="callout allowed">
          <Icon name="check" />
          <span>
            <b>Your edit would save {count(saved.hits, "hit")}</b> from {saved.who}. The file as you opened it allowed
            them.
          </span>
        </p>
      )}
      {notJudged.hits > 0 && (
        <p class="callout">
          <Icon name="dash" />
          <span>
            Not judged: {count(notJudged.hits, "hit")}{" "}
            {site ? `outside ${site}, which this file covers` : "on URLs that are not valid"}.
          </span>
        </p>
      )}
    </>
  );
}

const saveCsv = async () => download("robots-log.csv", await logAsCsv(), "text/csv");

function Result({ audit }: { audit: LogAudit }) {
  const { crawlers } = audit;
  if (crawlers.length === 0) return <p class="empty">No request in these logs came from a crawler.</p>;
  return (
    <>
      <div class="row spread">
        <h2 class="headline">
          {number(totalOf(crawlers, "blocked").crawlers)} of {count(crawlers.length, "crawler")} requested blocked paths
        </h2>
        <div class="row">
          <button type="button" class="small" onClick={showWaste}>
            Find crawl waste
          </button>
          <button type="button" class="small" onClick={() => saveCsv().catch(complain)}>
            Export CSV
          </button>
        </div>
      </div>
      <Findings {...audit} />
      <ul class="stack">
        {crawlers.map((hits) => (
          <Crawler key={hits.name} hits={hits} />
        ))}
      </ul>
      <p class="muted">
        Anyone can fake a crawler's name, and a hit may be older than the rule that blocks it. Check the dates and the
        IP addresses before you act.
      </p>
    </>
  );
}

export function LogView() {
  const { value, error } = logAudit.value;
  if (logs.value.length === 0) {
    return (
      <div class="empty stack">
        <h2 class="headline">Which crawlers ignore your rules?</h2>
        <p>
          Drop an access log here, or several, plain or gzipped: from Apache, nginx, Caddy, IIS, Cloudflare, Vercel,
          Google Cloud or AWS. They are read in your browser and not uploaded.
        </p>
        <FileButton class="primary" multiple open={openLogs}>
          <Icon name="upload" />
          Open an access log
        </FileButton>
      </div>
    );
  }
  return (
    <>
      <LogFiles logs={logs.value} />
      {value ? <Result audit={value} /> : <Pending error={error} />}
    </>
  );
}
