import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ALL, expect, type Lab, test } from "./support/lab";
import type { Host } from "./support/server";

const FILE = `${ALL.replace("\n", "\r\n")}Disallow: /page\r\n`;

async function load(lab: Lab, address: string): Promise<void> {
  await lab.begin("Load from site…");
  await lab.page.getByLabel("Domain").fill(address);
  await lab.page.keyboard.press("Enter");
}

test("a site's file loads with its status, on a click only", async ({ lab, other, page }) => {
  other.replies["robots.txt"] = { body: FILE, cors: true };
  await load(lab, `${other.url}any/page?x`);
  await lab.holds(FILE);
  await expect(lab.urls).toHaveValue(`${other.url}any/page?x`);
  other.replies["robots.txt"] = { body: "<html>", status: 503, cors: true };
  await load(lab, other.url);
  await expect(page.getByText("Served with status 503, so crawlers")).toBeVisible();
  await expect(page.locator(".toast.warning")).toContainText("status 503");
  await lab.visit((await lab.share()).replace("#", "?again#"));
  expect(other.requests).toEqual(["robots.txt", "robots.txt"]);
});

test("where CORS forbids it, the file can be pasted", async ({ lab, other }) => {
  other.replies["robots.txt"] = { body: FILE };
  await load(lab, other.url);
  await expect(lab.dialog.getByRole("link").last()).toHaveAttribute("href", `${other.url}robots.txt`);
  await lab.dialog.getByLabel("paste it here").fill("# pasted");
  await lab.button("Use this file").click();
  await lab.holds("# pasted");
});

async function bookmarkOf(lab: Lab): Promise<string> {
  await lab.begin("Load from site…");
  return (await lab.dialog.getByRole("link").getAttribute("href")) ?? "";
}

async function useBookmark({ page }: Lab, bookmark: string, on: string): Promise<void> {
  await page.goto(on);
  await page.evaluate((href) => location.assign(href), bookmark);
  await page.waitForURL(/folder/);
}

/** A site whose file has moved, with an index of three sitemaps, of which one is gzipped and one is missing. */
function wholeSite({ url }: Host): Host["replies"] {
  const list = (kind: string, item: string, paths: string[]) =>
    `<${kind}>${paths.map((path) => `<${item}><loc>${url}${path}</loc></${item}>`).join("")}</${kind}>`;
  return {
    "robots.txt": { body: "", status: 301, headers: { Location: "/rules.html" } },
    "rules.html": { body: `${ALL}Disallow: /private/\nSitemap: ${url}index.xml\n` },
    "index.xml": { body: list("sitemapindex", "sitemap", ["a.xml", "b.xml.gz", "gone.xml", "index.xml"]) },
    "a.xml": { body: list("urlset", "url", ["one", "private/two"]) },
    "b.xml.gz": { body: gzipSync(list("urlset", "url", ["three"])) },
    "page.html": { body: "<p>A page", headers: { "X-Robots-Tag": "noindex" }, refuses: "GPTBot" },
  };
}

test("the bookmarklet brings the file, how it was served, the page and the sitemaps", async ({ lab, other, page }) => {
  other.replies = wholeSite(other);
  await useBookmark(lab, await bookmarkOf(lab), `${other.url}page.html`);
  await expect(page.locator(".file-pane")).toContainText(
    /redirects to \S+rules\.html.*“text\/html”.*1 sitemap could not/,
  );
  await expect(page.getByRole("rowheader")).toHaveText([/one$/, /two$/, /three$/]);
  await lab.tab("Page");
  await expect(lab.view).toContainText("noindex in");
  await expect(lab.button("Fetch the page")).toHaveCount(0);
});

test("the bookmarklet judges any status, and names a firewall", async ({ lab, other, page }) => {
  const bookmark = await bookmarkOf(lab);
  for (const status of [404, 429, 503]) {
    other.replies = { "robots.txt": { body: "<title>Just a moment...</title>", status }, "page.html": { body: "<p>" } };
    await useBookmark(lab, bookmark, `${other.url}page.html`);
    await expect(page.locator(".file-pane")).toContainText(new RegExp(`status ${status}.*challenge page`));
  }
});

test("the bookmarklet gives no verdict without a whole answer", async ({ lab, other, page }) => {
  const bookmark = await bookmarkOf(lab);
  const loop = { body: "", status: 302, headers: { Location: "/robots.txt" } };
  const broken = { body: FILE, headers: { "Content-Encoding": "gzip" } };
  for (const reply of [loop, broken, { body: randomBytes(1_000_000) }]) {
    other.replies = { "robots.txt": reply, "page.html": { body: "<p>" } };
    await page.goto(`${other.url}page.html`);
    const alerted = page.waitForEvent("dialog");
    await page.evaluate((href) => location.assign(href), bookmark);
    expect((await alerted).message()).toContain("could not read");
    await (await alerted).dismiss();
  }
});

test("the bookmarklet knows an index by its root, and a page's encoding", async ({ lab, other, page }) => {
  const entry = (tag: string, path: string) => `<${tag}><loc>${other.url}${path}</loc></${tag}>`;
  const index = `<sitemapindex><!-- ${entry("sitemap", "old.xml")} -->${entry("sitemap", "a.xml")}</sitemapindex>`;
  other.replies = {
    "robots.txt": { body: `Sitemap: ${other.url}index.xml` },
    "index.xml": { body: `<?xml version="1.0"?><!--${" ".repeat(5000)}-->${index}` },
    "a.xml": { body: `<urlset>${entry("url", "about-sitemapindex")}</urlset>` },
    "page.html": {
      body: Buffer.from("<img src=/café.png>", "latin1"),
      headers: { "Content-Type": "text/html; charset=iso-8859-1" },
    },
  };
  await useBookmark(lab, await bookmarkOf(lab), `${other.url}page.html`);
  await expect(page.getByRole("rowheader")).toHaveText([/about-sitemapindex$/]);
  expect(other.requests.filter((path) => /old|about/.test(path))).toEqual([]);
  await lab.tab("Page");
  await expect(page.getByLabel("Page HTML")).toHaveValue(/café/);
});

test("the bookmarklet brings the start of a huge file", async ({ lab, other, page }) => {
  other.replies = { "robots.txt": { body: FILE + `#${"-".repeat(999)}\n`.repeat(9000) }, "page.html": { body: "<p>" } };
  await useBookmark(lab, await bookmarkOf(lab), `${other.url}page.html`);
  await expect(page.locator(".file-pane")).toContainText("Only the start");
  await lab.shows("disallowed disallowed disallowed");
});

test("sitemaps that hang share one wait in the bookmarklet", async ({ lab, other, page }) => {
  const names = Array.from({ length: 5 }, (_, i) => `${i}.xml`);
  for (const name of names) other.replies[name] = { body: "", after: new Promise(() => undefined) };
  other.replies["robots.txt"] = { body: names.map((name) => `Sitemap: ${other.url}${name}\n`).join("") };
  other.replies["page.html"] = { body: "<p>" };
  const bookmark = await bookmarkOf(lab);
  await page.addInitScript(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms / 15);
  });
  await useBookmark(lab, bookmark, `${other.url}page.html`);
  await expect(page.locator(".file-pane")).toContainText("5 sitemaps could not");
  expect(other.requests.filter((path) => names.includes(path))).toEqual(["0.xml"]);
});

test("served by the command, the page loads any site, its sitemaps and a page", async ({ lab, other, page }) => {
  test.slow();
  other.replies = wholeSite(other);
  const binary = test.info().outputPath("robotslab");
  execFileSync("go", ["build", "-o", binary, "."], { cwd: ".." });
  const server = spawn(binary, ["-addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    await lab.visit(/http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "");
    await load(lab, other.url);
    await expect(page.locator(".file-pane")).toContainText(/rules\.html \(by a 301\).*governs/);
    expect(other.requests).toEqual(["robots.txt", "rules.html"]);
    await lab.button(/^Load the sitemaps/).click();
    await expect(page.getByRole("rowheader")).toHaveText([/one$/, /two$/, /three$/]);
    await expect(lab.notice).toContainText(`${other.url}gone.xml answered with status 404`);
    await expect(lab.button(/^Load the sitemaps/)).toHaveCount(0);
    await load(lab, other.url);
    await expect(lab.button(/^Load the sitemaps/)).toBeVisible();

    await lab.tab("Page");
    await page.getByLabel("Page URL").fill(`${other.url}page.html`);
    await lab.button("Fetch the page").click();
    await expect(lab.view).toContainText("noindex in");
    await lab.button("Fetch it under each crawler's name").click();
    const rows = page.getByRole("region", { name: "What the server answers" }).getByRole("row");
    await expect(rows).toHaveText([
      /Crawler/,
      /200\s*$/,
      /200\s*$/,
      /GPTBot.*403\s*The server refuses what the file allows/,
    ]);

    // A slow answer does not replace what was typed meanwhile.
    const typed = page.waitForFunction(() => document.querySelector<HTMLTextAreaElement>("#html")?.value === "<p>Mine");
    other.replies.slow = { body: "", status: 302, headers: { Location: "/page.html" }, after: typed };
    await page.getByLabel("Page URL").fill(`${other.url}slow`);
    await lab.button("Fetch the page").click();
    await page.getByLabel("Page HTML").fill("<p>Mine");
    await expect(lab.notice).toContainText("changed meanwhile");
    await expect(page.getByLabel("Page HTML")).toHaveValue("<p>Mine");
    await lab.button("Fetch it under each crawler's name").click();
    await expect(rows.nth(1)).toContainText(`200, after a redirect to ${other.url}page.html`);

    // Another origin's page cannot make it fetch.
    const address = page.url();
    await page.goto(`${other.url}page.html`);
    other.requests.length = 0;
    const body = JSON.stringify({ kind: "robots", url: other.url });
    await page.evaluate(
      ([url, body]) => fetch(`${url}fetch`, { method: "POST", mode: "no-cors", body }).catch(String),
      [address, body],
    );
    expect(other.requests).not.toContain("robots.txt");
  } finally {
    server.kill();
  }
});

test("pins go out as a file, and come back", async ({ lab, page }) => {
  await lab.paste(`${ALL}Disallow: /a\n`);
  await lab.button("Tools").click();
  await lab.choose("Import pins…", { "robots.pins": 'blocked GPTBot /a\nallowed "Screaming Frog SEO Spider" /a\n' });
  await expect(page.locator(".pins li")).toHaveText([/^Holds/, /^Broken/]);
  const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Export pins").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    'blocked GPTBot /a\nallowed "Screaming Frog SEO Spider" /a\n',
  );
});
