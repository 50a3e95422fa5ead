import type { RedirectAudit, RedirectTotal } from "../../engine/types";
import { FAULTS, listing, listKind, redirectAudit } from "../../state/redirects";
import { governedSite } from "../../state/results";
import { file, hosts, imports } from "../../state/workspace";
import { count, number, sum } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/parts";
import { ChainRow } from "./ChainRow";
import { KINDS } from "./kinds";
import { OldSite } from "./OldSite";

const MORE_CHAINS = 100;

const urlsOf = (totals: RedirectTotal[]) => sum(totals.map(({ urls }) => urls));

/** The rows of the maps that gave no redirect although they may be one. */
const unreadRows = () => sum(imports.value.map(({ report }) => report.unchecked ?? 0));

function Verdict({ audit }: { audit: RedirectAudit }) {
  const { crawler, totals, weightName } = audit;
  const all = count(urlsOf(totals), "redirect");
  const faults = totals.filter(({ kind }) => FAULTS.includes(kind));
  if (urlsOf(faults) > 0) {
    const weight = sum(faults.map((total) => total.weight));
    const stake = weightName && ` Their old URLs have ${number(weight)} ${weightName}.`;
    return (
      <p class="callout error">
        <Icon name="ban" />
        <span>{`${crawler} cannot follow ${number(urlsOf(faults))} of ${all}.${stake}`}</span>
      </p>
    );
  }
  const unjudged = urlsOf(totals.filter(({ kind }) => kind === "unjudged"));
  const isWhole = unjudged === 0 && unreadRows() === 0;
  const words =
    unjudged > 0
      ? `${number(unjudged)} of ${all} could not be fully checked for ${crawler}.`
      : `${crawler} can follow every redirect${isWhole ? "" : " that was read"} (${number(urlsOf(totals))}).`;
  return (
    <p class={`callout ${isWhole ? "allowed" : "warning"}`}>
      <Icon name={isWhole ? "check" : "alert"} />
      <span>{words}</span>
    </p>
  );
}

function KindFilter({ audit }: { audit: RedirectAudit }) {
  const chosen = listing.value.kind;
  const shown = audit.totals.filter(({ kind, urls }) => urls > 0 || kind === chosen);
  return (
    <div class="row">
      {shown.map(({ kind, urls, weight }) => (
        <button
          type="button"
          class="small"
          key={kind}
          aria-pressed={kind === chosen}
          onClick={() => listKind(kind === chosen ? undefined : kind)}
        >
          {`${KINDS[kind].name}: ${number(urls)}`}
          {audit.weightName && <span class="muted">{` (${number(weight)} ${audit.weightName})`}</span>}
        </button>
      ))}
    </div>
  );
}

/** What the totals leave out. */
function Gaps({ audit }: { audit: RedirectAudit }) {
  const { uncovered, overridden, weightName } = audit;
  const isOldSiteUnnamed = uncovered.some(({ origin }) => !origin);
  const isSiteGuessed = governedSite.value !== "" && !file.value.origin && uncovered.length === 0;
  // An export would have shown where the old URLs are.
  const asksForOldSite = hosts.value.others.length === 0 && (isOldSiteUnnamed || (isSiteGuessed && !weightName));
  const notes = [
    isSiteGuessed && `The file, and any path without a host, are taken to be on ${governedSite.value}.`,
    isOldSiteUnnamed && "The map does not name its old site, whose robots.txt may block the old URLs.",
    unreadRows() > 0 && `Not checked: ${count(unreadRows(), "rule")} with a pattern, a condition or a mistake.`,
    overridden > 0 && `Left out: ${count(overridden, "redirect")} from a URL that an earlier one sends elsewhere.`,
    !weightName && "Add a Search Console export to rank the redirects by clicks.",
  ];
  return (
    <>
      {notes.filter(Boolean).map((note, i) => (
        <p class="muted" key={i}>
          {note}
        </p>
      ))}
      {asksForOldSite && <OldSite />}
    </>
  );
}

function Chains({ audit }: { audit: RedirectAudit }) {
  const { chains, matching, weightName } = audit;
  if (chains.length === 0) return null;
  const rest = matching - chains.length;
  const showMore = () => (listing.value = { ...listing.value, limit: chains.length + MORE_CHAINS });
  return (
    <ul class="chains">
      {chains.map((chain, i) => (
        <ChainRow key={i} chain={chain} weightName={weightName} />
      ))}
      {rest > 0 && (
        <li>
          <button type="button" class="link" onClick={showMore}>
            {rest > MORE_CHAINS ? `Show ${MORE_CHAINS} more of ${number(rest)}` : `Show ${number(rest)} more`}
          </button>
        </li>
      )}
    </ul>
  );
}

export function Findings() {
  const { value, error } = redirectAudit.value;
  if (!value) return <Pending error={error}>Following the redirects…</Pending>;
  return (
    <>
      <Verdict audit={value} />
      <KindFilter audit={value} />
      <Chains audit={value} />
      <Gaps audit={value} />
    </>
  );
}
