import { gzipSync } from "node:zlib";
import { ALL, expect, sample, test } from "./support/lab";

const pages = (count: number) =>
  `Top pages,Clicks\n${Array.from({ length: count }, (_, i) => `https://example.com/${i % 4 ? "blog" : "cart"}/${i},2\n`).join("")}`;

test("job 2: exports are merged, ranked by clicks lost, and saved", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /cart/\n`, "");
  await lab.choose(/Import/, {
    "api.csv": `${pages(40_000)}http://example.com/x,1\n`,
    "es.zip": sample("search-console-performance-es.zip"),
  });
  await expect(lab.view).toContainText("10,001 blocked (20,150 clicks), 30,005 allowed, 1 not covered");
  await expect(page.locator(".rule-counts")).toHaveText("10,001");
  await lab.append("Disallow: /shoes");
  await expect(page.locator(".losses button")).toHaveText([/\/cart\/.*20,150 clicks/, /\/shoes.*2 URLs, 930 clicks/]);

  await page.locator(".verdicts").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.getByRole("rowheader").last()).toHaveText("https://example.com/cart/");
  await expect(lab.verdicts).toHaveCount(12);
  await page.getByLabel("Search URLs").fill("SHOES");
  await page.getByLabel("Sort").selectOption("-weight");
  await expect(page.getByRole("rowheader").first()).toContainText("sort=price");
  expect((await lab.download("Export CSV")).toString().split("\r\n")).toEqual([
    '\uFEFF"URL","clicks","Googlebot","Googlebot line","Googlebot rule"',
    '"https://example.com/shoes?sort=price&page=2",420,Blocked,3,"Disallow: /shoes"',
    '"https://example.com/shoes/red",510,Blocked,3,"Disallow: /shoes"',
    "",
  ]);
});

test("the columns that were chosen can be changed", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /new\n`, "");
  await lab.drop("#view", { "pages.csv": "Crawl\nURL;Canonical\n/old;/new\n" });
  await page.getByText("1 URL, 1 row skipped").click();
  await expect(lab.view).toContainText("1 row skipped: a title, header or total");
  await lab.shows("allowed");
  await page.getByLabel("URL column").selectOption({ label: "Canonical" });
  await lab.shows("disallowed");
});

test("job 6: a sitemap's blocked entries, and a blocked sitemap", async ({ lab }) => {
  await lab.start(`${ALL}Disallow: /sho\nDisallow: /*.gz\nSitemap: https://example.com/sitemap-1.xml.gz\n`, "");
  await lab.drop("#view", { "index.xml": sample("sitemap-index.xml") });
  await expect(lab.view.getByRole("link")).toHaveCount(2);
  await lab.drop("#view", { "sitemap-1.xml.gz": sample("sitemap.xml.gz") });
  await lab.shows("allowed disallowed disallowed allowed allowed allowed");
  await lab.tab("Problems");
  for (const text of ["blocks 2 URLs of the sitemap", "The sitemap is blocked", "also blocks longer words"])
    await expect(lab.view).toContainText(text);
});

test("job 7: a Disallow hides a noindex", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /old/\nDisallow: /*.js\n`, "");
  await lab.tab("Page");
  await page.getByLabel("Page URL").fill("example.com/old/a");
  await lab.drop("#view", { "a.html": '<script src="/app.js"></script><img src="../a.png">' });
  await expect(lab.view).toContainText("needs 2 files, and 1 is blocked");
  await page.getByLabel("Response headers").fill("X-Robots-Tag: googlebot: noindex");
  await expect(lab.view).toContainText(/noindex in the X-Robots-Tag header is never seen.*which line 2 blocks/);
  await lab.send("Report");
  expect((await lab.download("Download Markdown")).toString()).toContain("is never seen");
  await page.keyboard.press("Escape");
  await lab.button("Allow this page…").click();
  await lab.button("Apply").click();
  await expect(lab.view).toContainText("may crawl this page and follow its links");
});

test("job 8: a log shows who requested blocked paths", async ({ lab }) => {
  await lab.paste(`${ALL}Disallow: /cart/\n`);
  await lab.drop(".editor", { "access.log.gz": gzipSync(sample("access.log")) });
  await expect(lab.view.getByRole("listitem").first()).toContainText(
    /Googlebot.*1 of 2 hits on blocked paths.*\/cart\/1 hit, 1 Dec 2026/,
  );
  await expect(lab.view).toContainText("fake a crawler's name");
  await lab.append("Disallow: /shoes");
  await expect(lab.view).toContainText("Your edit would save 2 hits");
});

test("a refused or cancelled import leaves the list as it was", async ({ lab, page }) => {
  await lab.choose(/Import/, { "a.txt": "/a\n/b\n" });
  await expect(lab.verdicts).toHaveCount(6);
  await lab.choose("Add files", { "bomb.gz": gzipSync(Buffer.alloc(300 * 1024 * 1024, "/a\n")) });
  await expect(lab.notice).toContainText("limit of 256 MB");
  await lab.choose("Add files", { "large.csv": pages(1_000_000) });
  await lab.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await lab.paste(`${ALL}Disallow: /b\n`);
  await lab.shows("allowed allowed allowed disallowed disallowed disallowed");
});

test("one page is one row however it is spelt, and is shown and found decoded", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /café/\n`, "");
  await lab.choose(/Import/, {
    "console.csv": "Page,Clicks\nhttps://example.com/caf%C3%A9/,7\nhttps://example.com/a,1\n",
    "analytics.csv": "Page,Clicks\n/café/#menu,5\n",
  });
  await expect(lab.view).toContainText("1 blocked (7 clicks), 1 allowed");
  await page.getByLabel("Search URLs").fill("café");
  await expect(page.getByRole("rowheader")).toHaveText(["https://example.com/café/"]);
  await expect(page.locator(".why mark")).toHaveText("/café/");
});

test("pins, Page and Log take the site and the status from the table", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /*.css\n`, "https://b.example/x");
  await expect(page.getByRole("region", { name: "Why" })).toContainText("/x");
  await lab.button("Pin this verdict").click();
  await lab.urls.fill("https://a.example/1\nhttps://a.example/2\nhttps://b.example/x");
  await expect(page.getByRole("region", { name: "Pins" })).toContainText("Broken");
  await lab.tab("Page");
  await page.getByLabel("Page URL").fill("/page");
  const sheets = ["a", "b"].map((host) => `<link rel=stylesheet href="https://${host}.example/s.css">`);
  await page.getByLabel("Page HTML").fill(sheets.join(""));
  await lab.shows("allowed disallowed other-site");

  await lab.tab("Test URLs");
  await lab.setStatus("503");
  await expect(lab.button(/^(Allow|Block) this/)).toBeHidden();
  const hit = (host: string) => `${host}.example:443 ::1 - - [] "GET / HTTP/1.1" 200 1 "-" "Googlebot/2.1"\n`;
  await lab.drop(".editor", { "access.log": hit("a") + hit("b") });
  await expect(lab.view).toContainText("1 of 1 hit on blocked paths");
  await expect(lab.view).toContainText("Not judged: 1 hit outside https://a.example");
});
