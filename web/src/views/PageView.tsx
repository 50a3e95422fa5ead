import type { PageAudit, PageFiles } from "../engine/types";
import { door } from "../files/door";
import { changePage, fetchPage, openPage } from "../files/page";
import { isPageGiven, pageAudit, pageContent } from "../state/audits";
import { complain } from "../state/notice";
import { propose } from "../state/proposals";
import { type PageInput, page } from "../state/workspace";
import { useBusy } from "../ui/busy";
import { FileButton } from "../ui/files";
import { capital, count, list, number, readable } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Pending, VERBATIM, VerdictCell } from "../ui/parts";
import { Sheet } from "../ui/Sheet";
import { TextBox } from "../ui/TextBox";
import { ServerCheck } from "./ServerCheck";
import { CrawlerPicker } from "./test/CrawlerPicker";

const bind = (field: keyof PageInput) => ({
  ...VERBATIM,
  value: page.value[field],
  onInput: ({ currentTarget }: { currentTarget: { value: string } }) => changePage({ [field]: currentTarget.value }),
});

const isWhole = (url: string) => !url.trim().startsWith("/");

/** Crawlers with the same conclusion share one, which names the first of them. */
function Conclusion({ audits: [first, ...others] }: { audits: PageAudit[] }) {
  if (!first) return null;
  const { name, conclusion, trouble, outcome, line } = first;
  const allow = () =>
    propose({ kind: "page", action: "allow", agent: name, url: page.peek().url.trim() }).catch(complain);
  return (
    <p class={trouble ? "callout error" : "callout"}>
      <Icon name={trouble ? "alert" : "info"} />
      <span>
        {conclusion} {others.length > 0 && `The same is true for ${list(others.map((other) => other.name))}.`}
      </span>
      {trouble && outcome === "disallowed" && line > 0 && (
        <button type="button" class="small" onClick={allow}>
          Allow this page…
        </button>
      )}
    </p>
  );
}

/** "noindex and follow in the robots meta tag" */
function rulesOf({ directives }: PageAudit): string {
  const bySource = [...Map.groupBy(directives, ({ source }) => source)];
  return bySource.map(([source, found]) => `${list(found.map(({ rule }) => rule))} in ${source}`).join("; ");
}

function Conclusions({ audits }: { audits: PageAudit[] }) {
  const alike = Map.groupBy(audits, ({ name, conclusion }) => conclusion.replaceAll(name, ""));
  return (
    <>
      {Array.from(alike, ([key, group]) => (
        <Conclusion key={key} audits={group} />
      ))}
      <Sheet label="What each crawler is told" titles={["Crawler", "Crawl", "The page says", "From"]}>
        {audits.map((audit) => (
          <tr key={audit.name}>
            <th scope="row">{audit.name}</th>
            <VerdictCell outcome={audit.outcome} line={audit.line} />
            <td>
              {audit.index ? "index" : <b>noindex</b>}, {audit.follow ? "follow" : <b>nofollow</b>}
            </td>
            <td class="muted wide">{rulesOf(audit) || "No tag or header"}</td>
          </tr>
        ))}
      </Sheet>
    </>
  );
}

function Files({ files: { total, blocked, listed }, audits }: { files: PageFiles; audits: PageAudit[] }) {
  if (total === 0) return <p class="muted">The page names no stylesheet, script, font or image.</p>;
  return (
    <div class="field">
      <h3>
        The page needs {count(total, "file")}, and {blocked === 0 ? "none" : number(blocked)}{" "}
        {blocked > 1 ? "are" : "is"} blocked
      </h3>
      {listed.length < total && (
        <p class="muted">All were checked. The table lists {number(listed.length)}, the blocked ones first.</p>
      )}
      <Sheet label="Files that the page needs" titles={["File", ...audits.map(({ name }) => name)]}>
        {listed.map(({ kind, url, late, cells }) => (
          <tr key={url}>
            <th scope="row">
              <code>{readable(url)}</code>{" "}
              <small>
                {capital(kind)}
                {late && ", past the 2 MB that Googlebot reads"}
              </small>
            </th>
            {cells.map((cell, i) => (
              <VerdictCell key={i} {...cell} />
            ))}
          </tr>
        ))}
      </Sheet>
    </div>
  );
}

function Result() {
  const { value, error } = pageAudit.value;
  const { url } = page.value;
  if (!isPageGiven(page.value)) {
    return (
      <p class="empty">
        Give a page's URL and its HTML to see whether it can be crawled and indexed. The HTML is only read: nothing in
        it is shown, run or fetched.
      </p>
    );
  }
  if (!value) return <Pending error={pageContent.value.error ?? error}>Reading the page…</Pending>;
  return (
    <>
      {value.page.redirected && (
        <p class="callout warning">
          <Icon name="alert" />
          <span>
            The headers show a redirect. Its own headers were left out. Check that the page URL is the one it ends at.
          </span>
        </p>
      )}
      <Conclusions audits={value.audits} />
      {!value.site && value.page.resources.some((resource) => !resource.url.startsWith("/")) && (
        <p class="muted">
          The page's site is not known, so files on every host are judged by this robots.txt. Give the page's whole URL
          to leave out other sites.
        </p>
      )}
      <Files {...value} />
      {door.value.value && isWhole(url) && <ServerCheck key={url} url={url} audits={value.audits} />}
    </>
  );
}

function Address() {
  const [isFetching, run] = useBusy();
  const canFetch = door.value.value === true;
  const load = () => run(() => fetchPage(page.peek().url).catch(complain));
  return (
    <div class="field">
      <label for="page-url">Page URL</label>
      <div class="row joined">
        <input id="page-url" type="text" inputMode="url" placeholder="https://example.com/page" {...bind("url")} />
        {canFetch && (
          <button type="button" disabled={!page.value.url.trim()} onClick={load}>
            {isFetching ? "Fetching…" : "Fetch the page"}
          </button>
        )}
      </div>
    </div>
  );
}

function Form() {
  return (
    <>
      <Address />
      <div class="field">
        <div class="row spread">
          <label for="html">Page HTML</label>
          <FileButton class="small" open={openPage}>
            <Icon name="upload" />
            Open an HTML file
          </FileButton>
        </div>
        <TextBox
          id="html"
          rows={4}
          placeholder="Paste the page's source, or drop its file here"
          text={page.value.html}
          onText={(html) => changePage({ html })}
        />
      </div>
      <label class="field">
        Response headers (optional)
        <textarea rows={2} wrap="off" placeholder="X-Robots-Tag: noindex" {...bind("headers")} />
      </label>
    </>
  );
}

export function PageView() {
  return (
    <>
      <CrawlerPicker />
      <Form />
      <Result />
    </>
  );
}
