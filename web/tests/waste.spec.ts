import { ALL, expect, type Lab, test } from "./support/lab";

const hits = (path: string, times: number) =>
  `203.0.113.9 - - [01/Dec/2026:10:00:00 +0000] "GET ${path} HTTP/1.1" 200 1 "-" "Googlebot/2.1"\n`.repeat(times);

const LOG =
  hits("/shop/?sort=price", 1200) +
  hits("/shop/caf%C3%A9?sort=new", 7) +
  hits("/blog/?page=2", 40) +
  hits("/cart/?add=1", 5) +
  hits("/js/app.js?v=3", 2);

const CLICKS = `Top pages,Clicks,Impressions
https://example.com/shop/café?sort=new,30,90
https://example.com/blog/?page=2,100,900
`;

const row = (lab: Lab, name: string) => lab.view.getByRole("row").filter({ has: lab.page.getByLabel(`Block ${name}`) });

test.beforeEach(async ({ lab }) => {
  await lab.start(`${ALL}Disallow: /cart/\n`, "");
  await expect(lab.view).not.toContainText("Crawl waste");
  await lab.tab("Log");
  await lab.drop("#view", { "access.log": LOG });
  await lab.button("Find crawl waste").click();
});

test("hits meet clicks, and a cut keeps the page that earns them", async ({ lab }) => {
  await lab.drop("#view", { "Pages.csv": CLICKS });
  await expect(lab.view).toContainText("5 URLs, 1,254 crawler hits and 130 clicks");
  await expect(row(lab, "?sort=").getByRole("cell")).toHaveText(["1,207", "30", "2", "None"]);
  await lab.page.getByLabel("Block ?sort=").check();

  await lab.page.getByLabel("Also block URLs that have clicks").check();
  await lab.button("Block 1 parameter…").click();
  await expect(lab.dialog).toContainText("1,207 hits saved, 30 clicks lost");
  await lab.button("Cancel").click();

  await lab.page.getByLabel("Also block URLs that have clicks").uncheck();
  await lab.button("Block 1 parameter…").click();
  await expect(lab.dialog).toContainText("1,200 hits saved, 0 clicks lost");
  await lab.button("Apply").click();
  await lab.holds(`${ALL}Disallow: /cart/\nDisallow: /*?sort=\nDisallow: /*&sort=\nAllow: /shop/caf%C3%A9?sort=new$\n`);
  await expect(row(lab, "?sort=")).toContainText("50% of URLs1,200 hits");
});

test("a log's URLs join the table and its CSV, with hits beside clicks, and leave with the log", async ({ lab }) => {
  const rows = lab.page.getByRole("table", { name: "Verdicts" }).locator("tbody tr");
  await expect(rows).toHaveCount(5);
  await lab.drop("#view", { "Pages.csv": CLICKS });
  await expect(lab.page.getByRole("table", { name: "Verdicts" })).toContainText("Clicks");
  await lab.page.getByRole("combobox", { name: "Sort" }).selectOption("hits");
  await expect(rows.locator(".numeric")).toHaveText(["0", "1,200", "100", "40", "30", "7", "0", "5", "0", "2"]);
  const csv = (await lab.download("Export CSV")).toString();
  expect(csv).toContain('"URL","clicks","crawler hits","Googlebot"');
  expect(csv).toContain('"/cart/?add=1",0,5,Blocked,2,');

  await (await lab.reload()).tab("Test URLs");
  await expect(rows).toHaveCount(5);
  await lab.tab("Log");
  await lab.button(/^Remove/).click();
  await lab.tab("Test URLs");
  await expect(rows.locator(".numeric")).toHaveText(["30", "100"]);
});

test("a log alone cannot tell the cost, and blocked scripts are named", async ({ lab }) => {
  await lab.page.getByLabel("Group all URLs by").selectOption("folder");
  await expect(row(lab, "/cart/")).toContainText("100% of URLs");
  await lab.page.getByLabel("Find a folder").fill("js");
  await expect(row(lab, "/cart/")).toBeHidden();
  await lab.page.getByLabel("Block /js/").check();
  await lab.button("Block 1 folder…").click();
  await expect(lab.dialog).toContainText(/2 hits saved.*cannot know/);
  await expect(lab.dialog).toContainText("1 file of scripts or styles: “/js/app.js?v=3”");
});
