import { ALL, expect, test } from "./support/lab";

test("job 3: a change is reviewed, with clicks, and copied into a ticket", async ({ lab, page }) => {
  await lab.choose(/Import/, { "Pages.csv": "Page,Clicks\n/old/a,5\n/shop/a,70\n/shop/b,30\n" });
  await expect(lab.view).toContainText("3 URLs");
  await lab.tab("Compare");
  await expect(lab.view).toContainText("Nothing to compare yet");
  await lab.append("# only a comment");
  await expect(lab.view).toContainText("The same for every crawler and URL");
  await page.getByLabel("Old file").fill(`${ALL}Disallow: /old/\n`);
  await lab.paste(`${ALL}Disallow: /shop/\n`);
  await expect(lab.view).toContainText("2 changes of meaning");
  await expect(lab.view.locator(".changes li").first()).toContainText(
    "now blocked by line 2. In your list: 2 URLs, 100 clicks",
  );
  await expect(lab.view).toContainText("Newly opened for Googlebot, bingbot and GPTBot: 1 URL, 5 clicks");
  await lab.button("Show text diff").click();
  await expect(page.locator(".cm-deletedChunk")).toHaveText("Disallow: /old/");
  await lab.button("Copy as Markdown").click();
  await expect.poll(() => lab.clipboard()).toContain("  - New line 2: `Disallow: /shop/`");
});

test("a guided edit shows what else changes, and Compare then has it", async ({ lab }) => {
  await lab.start(`${ALL}Disallow: /a\n`, "/docs/a.pdf\n/docs/b.html");
  await lab.button("Block this").click();
  await lab.button("Block the folder /docs/").click();
  await expect(lab.dialog).toContainText("Newly blocked for Googlebot: 2 URLs");
  await lab.button("Apply").click();
  await lab.shows("disallowed disallowed");
  await lab.tab("Compare");
  await expect(lab.view).toContainText("1 change of meaning");
});

test("a recipe adds to the file, and Tidy proves that it changes nothing", async ({ lab, page }) => {
  await lab.paste("user-agent:*\nDisallow: /tmp/old # why\n");
  await lab.button("Recipes").click();
  await page.getByLabel("Folder", { exact: true }).pressSequentially("/\n");
  await expect(lab.dialog).toContainText("That is the whole site");
  await page.getByLabel("Folder", { exact: true }).pressSequentially("tmp\n");
  await lab.button("Apply").click();
  await lab.button("Tools").click();
  await lab.button("Tidy…").click();
  await expect(lab.dialog).toContainText("Proven: no verdict changes");
  await lab.button("Apply").click();
  await lab.holds(`${ALL}# why\nDisallow: /tmp/\n`);
});

test("a broken pin shows while typing, and travels with the link", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /checkout\n`, "/checkout");
  await lab.shows("disallowed");
  await expect(page.getByRole("region", { name: "Why" })).toContainText("Disallow: /checkout");
  await lab.button("Pin this verdict").click();
  await lab.append("Allow: /checkout");
  await expect(lab.button(/1 pin broken/)).toContainText("It is now allowed by line 3");
  const link = await lab.share();
  await page.evaluate(() => localStorage.clear());
  await lab.visit(link.replace("#", "?new#"));
  await expect(page.getByRole("region", { name: "Pins" })).toContainText("Broken");
  await lab.tab("Compare");
  await expect(page.getByLabel("Old file")).toHaveValue(`${ALL}Disallow: /checkout\n`);
});

test("a preview leads with the pins that break and the user's own URLs", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /a\n`, "/docs/a.pdf");
  await expect(page.getByRole("region", { name: "Why" })).toContainText("/docs/a.pdf");
  await lab.button("Pin this verdict").click();
  await lab.button("Block this").click();
  await lab.button("Block all .pdf files").click();
  await expect(lab.dialog).toContainText(/This breaks 1 pin.*Newly blocked for Googlebot: 1 URL.*For example/s);
});

test("a double click makes an edit once, and says nothing else", async ({ lab }) => {
  await lab.paste(`${ALL}Disallow: /a/*\nDisallow: /b\nDisallow: /b\n`);
  await lab.tab("Problems");
  await lab.button("Fix all safe").dblclick();
  await lab.holds(`${ALL}Disallow: /a/\nDisallow: /b\n`);
  await expect(lab.notice).toContainText("Done");
  await lab.tab("Crawlers");
  const blocks = await lab.switchOf("GPTBot");
  await blocks.dblclick({ delay: 200 });
  await expect(blocks).toBeChecked();
  await expect(lab.notice).toContainText("Done: Block GPTBot");
});

test("Compare shows a lost sitemap and a longer delay, though no verdict changes", async ({ lab, page }) => {
  await lab.tab("Compare");
  await page.getByLabel("Old file").fill(`${ALL}Crawl-delay: 1\nDisallow: /a\nSitemap: https://example.com/s.xml\n`);
  await lab.paste(`${ALL}Crawl-delay: 600\nDisallow: /a\n`);
  await expect(lab.view).toContainText("No verdict changes, but Crawl-delay and Sitemap lines differ.");
  await expect(lab.view.locator(".changes li")).toHaveText([
    /^Crawl-delay is changed\.Old: 1New: 600For Googlebot, bingbot/,
    "Sitemap is removed.Old: https://example.com/s.xml",
  ]);
});

test("cancelling a recipe's preview comes back to what was typed", async ({ lab }) => {
  await lab.paste(`${ALL}Disallow: /a\n`);
  await lab.button("Recipes").click();
  const field = lab.dialog.getByRole("textbox").first();
  await field.fill("/private/");
  await field.press("Enter");
  await lab.button("Cancel").click();
  await expect(field).toHaveValue("/private/");
  await expect(lab.button(/^Preview/)).toBeFocused();
  await field.press("Enter");
  await lab.button("Apply").click();
  await expect(lab.dialog).toBeHidden();
  await lab.holds(`${ALL}Disallow: /a\nDisallow: /private/\n`);
});
