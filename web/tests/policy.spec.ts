import { ALL, expect, test } from "./support/lab";

test("a choice writes the groups and the signal once, and the verdict explains it", async ({ lab, page }) => {
  await lab.paste(`${ALL}Disallow: /a/\n\nUser-agent: bingbot\nDisallow: /b/\n\nUser-agent: MyOwnBot\nDisallow: /a/\n`);
  await lab.urls.fill("/page");
  await lab.tab("Crawlers");
  const training = page.getByRole("region", { name: "Choice: AI training" });
  await expect(training).toContainText(/Allowed.*All \d+ crawlers may come in\./);
  await expect(page.getByRole("switch")).toHaveCount(0);

  await lab.button("Block AI training").click();
  await lab.button("Apply").click();
  await expect(training).toContainText(
    /Blocked.*All \d+ crawlers are blocked\. A signal line in the file forbids this use\./,
  );
  await expect(page.getByRole("region", { name: "Choice: Search" })).toContainText("Allowed");
  await lab.button("Block AI training").click();
  await expect(lab.notice).toContainText("nothing to change");

  await (await lab.switchOf("GPTBot")).click();
  await expect(training).toContainText(/Mixed.*\d+ of \d+ crawlers are blocked/);
  for (const [name, standing] of [
    ["bingbot", "Restricted more than *"],
    ["DuckDuckBot", "Open, like everyone else"],
    ["MyOwnBot", "Open, like everyone else"],
  ] as const) {
    await expect(page.getByRole("listitem").filter({ has: await lab.switchOf(name) })).toContainText(standing);
  }

  await lab.tab("Test URLs");
  await expect(page.locator(".why")).toContainText("Search: not stated. AI answers: not stated. AI training: no.");
});

test("New file asks the same question", async ({ lab, page }) => {
  await lab.begin("New file…");
  await lab.dialog.getByLabel("AI training").selectOption("Block");
  await lab.button("Create the file").click();
  await expect(page.locator(".cm-content")).toContainText(/User-agent: \*Content-Signal: ai-train=no.*GPTBot/);
});
