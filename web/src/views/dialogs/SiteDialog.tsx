import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { bookmarklet } from "../../files/bookmarklet";
import { door } from "../../files/door";
import { loadFromSite } from "../../files/site";
import { originOf } from "../../state/lookups";
import { sentence } from "../../state/notice";
import { pastedAddress } from "../../state/outline";
import { replaceFile } from "../../state/replace";
import { urls } from "../../state/workspace";
import { Dialog } from "../../ui/Dialog";
import { VERBATIM } from "../../ui/parts";

type Step = { kind: "idle" | "loading" } | { kind: "invalid"; message: string } | { kind: "refused"; origin: string };

function PasteInstead({ origin, onDone }: { origin: string; onDone(): void }) {
  const text = useSignal("");
  const use = () => {
    replaceFile({ text: text.peek() }, `This is now the file of ${origin}.`, { origin });
    onDone();
  };
  return (
    <>
      <p class="callout warning" role="alert">
        The browser could not read that file. Most sites do not let other pages read it (CORS); the site may also be
        down, or redirect elsewhere.
      </p>
      <label class="field">
        <span>
          Open{" "}
          <a href={`${origin}/robots.txt`} target="_blank" rel="noreferrer">
            {origin}/robots.txt
          </a>{" "}
          in a tab, copy all of it, and paste it here
        </span>
        <textarea rows={5} wrap="off" {...VERBATIM} onInput={(event) => (text.value = event.currentTarget.value)} />
      </label>
      <div class="row">
        <button type="button" class="primary" disabled={!text.value} onClick={use}>
          Use this file
        </button>
      </div>
    </>
  );
}

/** Someone who gives a page's URL wants its verdict, so it goes first among the typed URLs. */
function testPageOf(address: string): void {
  const path = address.replace(/^([a-z]+:\/\/)?[^/?#]*/i, "");
  if (["", "/", "/robots.txt"].includes(path)) return;
  const others = urls
    .peek()
    .split("\n")
    .filter((url) => url.trim() !== address);
  urls.value = [address, ...others].join("\n").trimEnd();
}

function Bookmarklet() {
  return (
    <section class="card" aria-label="Bookmarklet">
      <h3>Any site, in one click</h3>
      <p>
        Drag{" "}
        <a href={bookmarklet(location.href.split("#")[0] ?? "")} onClick={(event) => event.preventDefault()}>
          Check robots.txt
        </a>{" "}
        to your bookmarks bar, and click it on any page of a site.
      </p>
      <small>
        It asks that site for its robots.txt, that page and its sitemaps, with no cookies, and opens them here.
      </small>
    </section>
  );
}

/** For an address in the editor, which the user has already asked to load. */
export const PastedSiteDialog = ({ onClose }: { onClose(): void }) => (
  <SiteDialog onClose={onClose} given={pastedAddress.peek()} />
);

export function SiteDialog({ onClose, given = "" }: { onClose(): void; given?: string }) {
  const [address, step] = [useSignal(given), useSignal<Step>({ kind: "idle" })];
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  function finish(): void {
    testPageOf(address.peek().trim());
    onClose();
  }

  async function load(): Promise<void> {
    if (step.peek().kind === "loading") return;
    step.value = { kind: "loading" };
    try {
      const origin = await originOf(address.peek());
      if (await loadFromSite(origin, closing.signal)) finish();
      else step.value = { kind: "refused", origin };
    } catch (error) {
      step.value = { kind: "invalid", message: sentence(error) };
    }
  }

  useEffect(() => {
    if (given) void load();
  }, []);

  const now = step.value;
  return (
    <Dialog title="Load from site" onClose={onClose}>
      {!SINGLE_FILE && !door.value.value && <Bookmarklet />}
      <div class="field">
        <label for="site">Domain, or any page's URL</label>
        <div class="row joined">
          <input
            id="site"
            type="text"
            inputMode="url"
            placeholder="example.com"
            data-first
            {...VERBATIM}
            value={address.value}
            onInput={(event) => {
              address.value = event.currentTarget.value;
              if (now.kind === "invalid") step.value = { kind: "idle" };
            }}
            onKeyDown={(event) => event.key === "Enter" && load()}
          />
          <button type="button" class="primary" onClick={load}>
            {now.kind === "loading" ? "Loading…" : "Load"}
          </button>
        </div>
        <p class="muted">
          {door.value.value
            ? "This machine asks that site for its /robots.txt, with and without www, by http and by https."
            : "Your browser asks that site for its /robots.txt, which few sites allow."}{" "}
          No cookies are sent, and no server of ours is in between.
        </p>
      </div>
      {now.kind === "invalid" && (
        <p class="callout error" role="alert">
          {now.message}
        </p>
      )}
      {now.kind === "refused" && <PasteInstead origin={now.origin} onDone={finish} />}
    </Dialog>
  );
}
