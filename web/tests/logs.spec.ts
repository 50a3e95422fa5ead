import { gzipSync } from "node:zlib";
import { ALL, expect, test } from "./support/lab";

const cloudflare = (path: string, status: number, agent: string) =>
  `${JSON.stringify({
    ClientIP: "203.0.113.9",
    ClientRequestHost: "example.com",
    ClientRequestURI: path,
    ClientRequestUserAgent: agent,
    EdgeResponseStatus: status,
    EdgeStartTimestamp: "2026-12-02T10:00:00Z",
  })}\n`;

const combined = (path: string) =>
  `203.0.113.9 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 1 "-" "Googlebot/2.1"\n`;

const EDGE =
  cloudflare("/cart/", 200, "Googlebot/2.1") +
  cloudflare("/robots.txt", 503, "Googlebot/2.1") +
  cloudflare("/blog/", 403, "GPTBot/1.2");

test.beforeEach(async ({ lab }) => {
  await lab.start(`${ALL}Disallow: /cart/\n`, "");
  await lab.tab("Log");
});

test("logs add up, each once, and each can be removed", async ({ lab }) => {
  await lab.drop("#view", { "edge.json": EDGE, "access.log": combined("/cart/"), "access.log.1": "" });
  await expect(lab.notice).toContainText("Empty, so skipped: “access.log.1”");
  await expect(lab.view).toContainText(/\/cart\/2 hits, 1\s*–\s*2 Dec 2026/);

  await lab.choose("Add logs", { "copy.gz": gzipSync(EDGE), "notes.txt": "Hello", "b.log": combined("/cart/b") });
  await expect(lab.notice).toContainText(/“notes.txt” cannot be read.*not counted twice: “copy.gz”/);
  await expect(lab.view).toContainText("3 of 4 hits on blocked paths");

  await lab.reload();
  await lab.tab("Log");
  await lab.button("Remove edge.json").click();
  await expect(lab.view).toContainText("2 of 2 hits on blocked paths");
  await lab.button("Remove all").click();
  await expect(lab.view).toContainText("Drop an access log");
});

test("a log that has grown takes the place of its shorter copy", async ({ lab }) => {
  await lab.drop("#view", { "access.log": combined("/cart/").repeat(600) });
  await lab.drop("#view", { "access.log.1": combined("/cart/").repeat(700) });
  await expect(lab.view).toContainText("700 of 700 hits");
  await expect(lab.notice).toContainText("Replaced by a longer copy of the same log: “access.log”");
});

test("refusals, a failing robots.txt and an edit's saving are named, and exported", async ({ lab }) => {
  await lab.drop("#view", { "edge.json": EDGE });
  await expect(lab.view).toContainText("The robots.txt answered with a server error (5xx) 1 time, to Googlebot");
  await expect(lab.view).toContainText("The file allows GPTBot, but the server refused 1 request");
  await expect(lab.view).toContainText("Status 403: 1 hit");

  await lab.append("Disallow: /blog/");
  await expect(lab.view).toContainText("Your edit would save 1 hit from GPTBot");
  await expect(lab.view).toContainText("1 of 2 crawlers requested blocked paths");
  const rows = (await lab.download("Export CSV")).toString().trim().split("\r\n");
  expect(rows.slice(1)).toEqual([
    '"https://example.com/cart/","Googlebot",200,1,2026-12-02,2026-12-02,Blocked,2,Requested although blocked',
    '"https://example.com/robots.txt","Googlebot",503,1,2026-12-02,2026-12-02,Allowed,,The robots.txt failed',
    '"https://example.com/blog/","GPTBot",403,1,2026-12-02,2026-12-02,Blocked,3,Blocked only by the edit',
  ]);
});

test("Page finds a blocked file after an SVG and thousands of others", async ({ lab, page }) => {
  const images = Array.from({ length: 2500 }, (_, i) => `<img src="/${i}.png">`).join("");
  await lab.drop("#view", { "a.html": `<html><svg><title/></svg>${images}<script src="..\\cart\\é(1).js"></script>` });
  await page.getByLabel("Page URL").fill("https://müller.de/50%-off/");
  await expect(lab.view).toContainText("The page needs 2,501 files, and 1 is blocked");
  await expect(page.getByRole("region", { name: "Files that the page needs" }).locator("code").first()).toContainText(
    "/cart/é(1).js",
  );
});
