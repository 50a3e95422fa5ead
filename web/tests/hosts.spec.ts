import { ALL, expect, test } from "./support/lab";

test("each host has its file, through a switch, a paste, a reload and a link", async ({ lab, page }) => {
  await lab.paste(`${ALL}Disallow: /a\n`);
  for (const name of ["bingbot", "GPTBot"]) await lab.button(`Remove ${name}`).click();
  await lab.urls.fill("https://one.test/a");
  await lab.shows("disallowed");
  await expect(page.getByLabel("File of")).toHaveCount(0);
  await lab.urls.fill(
    "/a\nhttps://one.test/b\nhttps://one.test/c\nhttps://two.test/a\nhttps://two.test/b\nhttps://one.test/d",
  );
  await lab.button("Pin this verdict").click();
  await lab.button("Add its file").click();
  await lab.dialog.getByLabel("Or paste its file").fill(`# two\n${ALL}Disallow: /b\n`);
  await lab.button("Add this file").click();
  const verdicts = "disallowed allowed allowed allowed disallowed allowed";
  await lab.shows(verdicts);

  await page.locator(".verdict").nth(3).click();
  await expect(page.locator(".why")).toContainText(/two\.test.*Pin this verdict/);
  await page.locator(".verdict").nth(4).click();
  await expect(page.locator(".why")).toContainText(/two\.test\/robots\.txt.*\(line 2\).*Disallow: \/b line 3/);
  await lab.button("Edit that file").click();
  await lab.holds(`# two\n${ALL}Disallow: /b\n`);
  await lab.shows(verdicts);
  await expect(page.locator(".pins li")).toHaveText([/^Holds/]);

  await lab.paste(`${ALL}Disallow: /\n`);
  const closed = "disallowed allowed allowed disallowed disallowed allowed";
  await lab.shows(closed);
  await lab.drafts();
  await page.reload();
  await lab.shows(closed);
  await lab.visit((await lab.share()).replace("#", "?again#"));
  await lab.shows(closed);
  await lab.button("Delete this host's file").click();
  await lab.shows("disallowed allowed allowed other-site other-site allowed");
});

test("an import does not move the file to another host", async ({ lab, page }) => {
  await lab.paste(`${ALL}Disallow: /a\n`);
  await lab.choose(/Import/, { "one.txt": "https://one.test/a\n" });
  await expect(lab.view).toContainText("1 blocked");
  await lab.choose("Add files", { "two.txt": "https://two.test/a\nhttps://two.test/b\n" });
  await expect(page.getByText(/No file here covers 2 URLs on https:..two/)).toBeVisible();
});

test("each host's pins are exported for its own file", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /a\n`, "https://one.test/a\nhttps://one.test/b\nhttps://two.test/a");
  await lab.button("Add its file").click();
  await lab.button("It has no file").click();
  const [ofOne, ofTwo] = [["blocked GPTBot /a", "allowed GPTBot https://one.test/b"], ["allowed GPTBot two.test/a"]];
  await lab.button("Tools").click();
  await lab.choose("Import pins…", { "robots.pins": [...ofOne, ...ofTwo].join("\n") });
  await expect(page.locator(".pins li")).toHaveText([/^Holds/, /^Holds/, /^Holds/]);
  const exported = async () => (await lab.download("Export pins")).toString().match(/^\w.*/gm);
  expect(await exported()).toEqual(ofOne);
  await expect(lab.notice).toContainText("Exported 2 pins of https://one.test");
  await page.getByLabel("File of").selectOption("https://two.test");
  expect(await exported()).toEqual(ofTwo);
});

test("a file is for the site that its Sitemap names, and the other's problems show", async ({ lab, page }) => {
  const urls = "https://old.test/a\nhttps://old.test/b\nhttps://new.test/a";
  await lab.start(`${ALL}Disallow: /a\n\nSitemap: https://new.test/sitemap.xml\n`, urls);
  await lab.shows("other-site other-site disallowed");
  await expect(page.getByLabel("The editor's file is for")).toHaveValue("https://new.test");
  await lab.button("Add its file").click();
  await lab.dialog.getByLabel("Or paste its file").fill(`${ALL}Disallow: /\n`);
  await lab.button("Add this file").click();
  await lab.tab("Problems");
  await expect(lab.view).toContainText("The file of https://old.test has 1 problem: Closed to search engines");
  await lab.button("Open that file").click();
  await expect(lab.view).toContainText("0 errors, 1 warning");
});

test("the Sitemap's site gets the file, whichever export came first", async ({ lab }) => {
  await lab.paste(`${ALL}Disallow: /a\n\nSitemap: https://new.test/sitemap.xml\n`);
  await lab.choose(/Import/, { "old.txt": "https://old.test/a\nhttps://old.test/b\n" });
  await expect(lab.view).toContainText("1 blocked");
  await lab.choose("Add files", { "new.txt": "https://new.test/a\n" });
  await expect(lab.view).toContainText("No file here covers 2 URLs on https://old.test");
});
