import type { RedirectChain, RedirectStep } from "../../engine/types";
import { showHost } from "../../state/hosts";
import { showLine } from "../../state/view";
import { count, number, readable } from "../../ui/format";
import { LineLink, OutcomeBadge } from "../../ui/parts";
import { KINDS } from "./kinds";

function OtherLine({ site, line }: { site: string; line: number }) {
  const show = () => {
    showHost(site);
    showLine(line);
  };
  return (
    <button type="button" class="link" onClick={show}>
      {`line ${number(line)} of ${site}`}
    </button>
  );
}

function Step({ step, before }: { step: RedirectStep; before?: RedirectStep }) {
  const { url, hop, outcome, line, site } = step;
  const between = before ? hop - before.hop - 1 : 0;
  const hasLine = outcome === "disallowed" && line > 0;
  return (
    <li>
      {before && <span class="muted">{between > 0 ? `→ ${count(between, "more URL")} → ` : "→ "}</span>}
      <code>{readable(url)}</code> {outcome !== "allowed" && <OutcomeBadge outcome={outcome} />}{" "}
      {hasLine && (site ? <OtherLine site={site} line={line} /> : <LineLink line={line} />)}
    </li>
  );
}

export function ChainRow({ chain, weightName }: { chain: RedirectChain; weightName: string }) {
  const { name, meaning } = KINDS[chain.kind];
  return (
    <li class="chain">
      <p>
        <b>{name}.</b> <span class="muted">{meaning}</span>
      </p>
      {weightName && <b class="weight">{`${number(chain.weight)} ${weightName}`}</b>}
      <ol>
        {chain.steps.map((step, i) => (
          <Step key={step.hop} step={step} before={chain.steps[i - 1]} />
        ))}
      </ol>
    </li>
  );
}
