import { ALL, expect, test } from "./support/lab";

const CLICKS =
  "Top pages,Clicks\nhttps://shop.test/shoes/red,1200\nhttps://shop.test/cart/,0\nhttps://shop.test/,300\n";
const LOG = '1.2.3.4 - - [02/Dec/2026:10:00:00 +0000] "GET /cart/ HTTP/1.1" 200 5 "-" "Googlebot/2.1"\n';

test("a report ranks by clicks, says what the edits fix, and stands alone", async ({ lab, page, context }) => {
  await lab.start(`${ALL}Disallow: tmp/<img/src=x>\nDisallow: /cart/\nDisallow: /shoes/\n`, "");
  await lab.choose(/Import/, { "<b>pages.csv": CLICKS });
  await expect(lab.view).toContainText("2 blocked");
  await lab.tab("Log");
  await lab.drop("#view", { "access.log": LOG.repeat(3) });
  await expect(lab.view).toContainText("Googlebot");
  await lab.append("Allow: /shoes/red\n");

  await lab.button("Report").click();
  await expect(lab.dialog).toContainText("1 imported file, with clicks");
  const html = (await lab.download("Download HTML")).toString();
  const markdown = (await lab.download("Download Markdown")).toString();
  await page.getByLabel("Report on").selectOption("editor");
  const ofEditor = (await lab.download("Download Markdown")).toString();

  const report = await context.newPage();
  const requests: string[] = [];
  report.on("request", (request) => requests.push(request.url()));
  await report.setContent(html);
  await expect(report).toHaveTitle("robots.txt report for shop.test");
  await expect(report.locator(".card").first()).toContainText("At stake: 1 page with 1,200 clicks");
  await expect(report.locator(".card").first()).toContainText("Fixed in the proposed file");
  await expect(report.locator("script, img, b, a, link")).toHaveCount(0);
  expect(requests).toEqual([]);
  for (const text of [
    "The file keeps Google from 1 page with 1,200 clicks",
    "3 requests from 1 crawler",
    "+ Allow: /shoes/red",
    "<b>pages.csv",
    "access.log",
  ]) {
    await expect(report.locator("main")).toContainText(text);
    expect(markdown).toContain(text);
  }
  expect(ofEditor).not.toContain("proposed");
  expect(ofEditor).not.toContain("keeps Google from");
});

test("a report tells of a redirect to a blocked page", async ({ lab }) => {
  const map = "/shoes/red /cart/red 301\n";
  await lab.drop("#view", { "robots.txt": `${ALL}Disallow: /cart/\n`, "Pages.csv": CLICKS, _redirects: map });
  await expect(lab.view).toContainText("cannot follow 1 of 1");
  await lab.button("Report").click();
  const markdown = (await lab.download("Download Markdown")).toString();
  expect(markdown).toContain("Google cannot follow 1 of 1 redirect, from pages with 1,200 clicks");
});

test("Problems leads to the report, and so does one menu on a phone", async ({ lab, page }) => {
  await lab.tab("Problems");
  await lab.button("Export…").click();
  expect((await lab.download("Download Markdown")).toString()).toContain("No server log");
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 360, height: 740 });
  await lab.button("More").click();
  await lab.button("Report").click();
  await expect(lab.dialog).toContainText("The URLs that you typed");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
