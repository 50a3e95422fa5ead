import { ALL, expect, test } from "./support/lab";

const SITE = "https://shop.example";
const MAP = "/old/a /a\n/b /private/b\n/c /old/c\n/old/c /d\n/x /y\n/y /x\n/e /f\n/news/* /blog/:splat\n";
const CLICKS = `Top pages,Clicks\n${SITE}/b,900\n${SITE}/old/a,40\n${SITE}/c,7\n${SITE}/e,5000\n`;

test("a map is checked with the clicks of another import, follows edits, and survives a reload", async ({
  lab,
  page,
}) => {
  const section = page.getByRole("region", { name: "Redirects" });
  await lab.drop("#view", { "robots.txt": `${ALL}Disallow: /old/\nDisallow: /private/\n`, "Pages.csv": CLICKS });
  await expect(lab.button("Remove Pages.csv")).toBeVisible();
  await expect(section).toBeHidden();

  await lab.drop(".editor", { _redirects: MAP });
  const verdict = "Googlebot cannot follow 6 of 7 redirects. Their old URLs have 947 clicks.";
  await expect(section).toContainText(verdict);
  await expect(section.locator(".chain")).toContainText([
    /New URL blocked.*900 clicks.*\/private\/b Blocked line 3/,
    /Old URL blocked.*40 clicks/,
    /Blocked on the way.*7 clicks/,
    /Loop/,
    /Loop/,
  ]);
  await expect(section).toContainText("Not checked: 1 rule with a pattern");
  await section.getByRole("button", { name: /^Followed: 1/ }).click();
  await expect(section.locator(".chain")).toContainText([/5,000 clicks/]);

  await lab.reload();
  await expect(section).toContainText(verdict);
  await lab.paste(ALL);
  await expect(section).toContainText("cannot follow 2 of 7");
  await lab.button(/2 imported files/).click();
  await lab.button("Remove _redirects").click();
  await expect(section).toBeHidden();
});

test("a map that names only the new host says so, and an export then names the old one", async ({ lab, page }) => {
  const section = page.getByRole("region", { name: "Redirects" });
  const map = "/b https://new.example/private/b 301\n/c https://new.example/d 301\n";
  await lab.drop("#view", { "robots.txt": `${ALL}Disallow: /private/\n`, _redirects: map });
  await expect(section).toContainText("are taken to be on https://new.example");

  await lab.drop("#view", { "Pages.csv": CLICKS });
  await expect(section).toContainText("Their old URLs have 900 clicks");
  await expect(lab.view).toContainText(`No file here covers 4 URLs on ${SITE}`);
});

test("a target on a site without a file is no all-clear, and is judged once that file is added", async ({
  lab,
  page,
}) => {
  const rules = `<IfModule mod_alias.c>\nAllow from all\nRedirect 301 /a https://new.example/b\n</IfModule>\n`;
  await lab.drop(".editor", { "Pages.csv": CLICKS, ".htaccess": rules });
  const section = page.getByRole("region", { name: "Redirects" });
  await expect(section).toContainText("1 of 1 redirect could not be fully checked");
  await expect(lab.view).toContainText("No file here covers 1 URL on https://new.example");

  await lab.button("Add its file").click();
  await lab.dialog.getByLabel("Or paste its file").fill(`${ALL}Disallow: /b\n`);
  await lab.button("Add this file").click();
  await expect(section.locator(".chain")).toContainText([/New URL blocked.*new\.example\/b Blocked line 2/]);
  await section.getByRole("button", { name: "line 2 of https://new.example" }).click();
  await lab.holds(`${ALL}Disallow: /b\n`);
});

test("the old site can be named where no URL names it", async ({ lab, page }) => {
  const map = "/a https://new.example/a 301\n/b https://new.example/b 301\n";
  await lab.drop("#view", { "robots.txt": `${ALL}Disallow: /a\n`, _redirects: map });
  await page.getByLabel("old site that has moved").fill("old.example");
  await lab.button("Use this site").click();
  await expect(page.locator(".chain")).toContainText([/Old URL blocked/]);
});
