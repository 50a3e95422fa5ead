import { useEffect } from "preact/hooks";
import { checkingUrls, lintError, type Problem, problems } from "../state/analysis";
import { expectEdit } from "../state/engines";
import { showHost } from "../state/hosts";
import { complain } from "../state/notice";
import { otherProblems } from "../state/otherProblems";
import { offerFix, propose } from "../state/proposals";
import { dialog } from "../state/view";
import { doc, hosts } from "../state/workspace";
import { capital, count, readable } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Badge, LineLink, Pending } from "../ui/parts";

/** How many of a finding's repeats get a link. */
const LINKED_PLACES = 6;

function Finding({ problem }: { problem: Problem }) {
  const { severity, title, message, example, places, marks, fixes, base } = problem;
  const linked = marks.slice(0, LINKED_PLACES);
  return (
    <li class={`card finding ${severity}`}>
      <div class="row">
        <Badge tone={severity} icon={severity === "info" ? "info" : "alert"}>
          {severity === "info" ? "Hint" : capital(severity)}
        </Badge>
        <h3>{title}</h3>
        {linked.map(({ line }) => (
          <LineLink key={line} line={line} />
        ))}
        {places > linked.length && <span class="muted">and {count(places - linked.length, "more place")}</span>}
      </div>
      <p>{message}</p>
      {example && !message.includes(example) && (
        <p class="muted">
          For example: <code>{readable(example)}</code>
        </p>
      )}
      {fixes.length > 0 && (
        <div class="row">
          {fixes.map((fix) => (
            <button type="button" key={fix.title} onClick={() => offerFix(fix, base)}>
              {fix.title}
              {fix.safe ? <span class="tag">safe</span> : "…"}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

function Findings({ list }: { list: Problem[] }) {
  return (
    <ul class="stack">
      {list.map((problem, i) => (
        <Finding key={i} problem={problem} />
      ))}
    </ul>
  );
}

function Headline({ serious }: { serious: Problem[] }) {
  const errors = serious.filter((problem) => problem.severity === "error").length;
  if (serious.length > 0) return <>{`${count(errors, "error")}, ${count(serious.length - errors, "warning")}`}</>;
  if (checkingUrls.value) return <>Checking your URLs…</>;
  return (
    <>
      <Icon name="check" />
      No errors or warnings{hosts.value.others.length > 0 && " in this host's file"}
    </>
  );
}

function OtherHosts() {
  return (
    <>
      {otherProblems.value.value?.map(({ origin, serious }) => (
        <p class="callout warning" key={origin}>
          <Icon name="alert" />
          <span>
            The file of {origin} has {count(serious.length, "problem")}: <b>{serious[0]?.title}</b>
            {serious.length > 1 && ", and more"}.
          </span>
          <button type="button" class="small" onClick={() => showHost(origin)}>
            Open that file
          </button>
        </p>
      ))}
    </>
  );
}

/** Safe fixes are made at once, unless the file gets so much shorter that the user would wonder. */
const MAX_UNSEEN_LINES = 10;

const linesIn = (text: string) => text.split("\n").length;

const fixAll = () =>
  propose({ kind: "fix-safe" }, ({ text }) => linesIn(doc.peek().text) - linesIn(text) <= MAX_UNSEEN_LINES).catch(
    complain,
  );

export function ProblemsView() {
  useEffect(expectEdit, []);
  const list = problems.value;
  if (!list) return <Pending error={lintError.value}>Checking the file…</Pending>;
  const serious = list.filter((problem) => problem.severity !== "info");
  const hints = list.filter((problem) => problem.severity === "info");
  return (
    <>
      <div class="row spread">
        <h2 class="headline">
          <Headline serious={serious} />
        </h2>
        <div class="row">
          <button type="button" onClick={() => (dialog.value = "report")}>
            Export…
          </button>
          {list.some((problem) => problem.fixes[0]?.safe) && (
            <button
              type="button"
              data-once
              title="Makes the fixes that are proven not to change what the file means"
              onClick={fixAll}
            >
              Fix all safe
            </button>
          )}
        </div>
      </div>
      <OtherHosts />
      {list.length === 0 && (
        <p class="muted">Every line does what it says. Import your site's URLs under Test URLs for further checks.</p>
      )}
      {serious.length > 0 && <Findings list={serious} />}
      {serious[0] && (
        <small>
          To keep a line as it is, end it with a comment that names the check, such as{" "}
          <code># robotslab-ignore {serious[0].code}</code>.
        </small>
      )}
      {hints.length > 0 && (
        <details class="hints">
          <summary>
            <b>{count(hints.length, "hint")}</b> <span class="muted">on style and other small things</span>
          </summary>
          <Findings list={hints} />
        </details>
      )}
    </>
  );
}
