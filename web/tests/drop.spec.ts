import { rmSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { ALL, expect, sample, test } from "./support/lab";

const rows = (count: number) => Array.from({ length: count }, (_, i) => `/page/${i}\n`).join("");

for (const target of [".editor", "#view"]) {
  test(`each file of a drop on ${target} goes where it belongs, whatever its name`, async ({ lab, page }) => {
    await lab.drop(target, {
      "a.txt": sample("sitemap.xml"),
      "b.txt": sample("access.log"),
      "c.txt": `${ALL}Disallow: /cart/\n`,
      "d.txt": "<!doctype html><meta name=robots content=noindex>",
    });
    await expect(lab.view).toContainText("1 blocked, 6 allowed"); // The log adds /robots.txt to the sitemap's pages.
    await lab.holds(`${ALL}Disallow: /cart/\n`);
    await lab.tab("Log");
    await expect(lab.view).toContainText("b.txt");
    await lab.tab("Page");
    await expect(page.getByLabel("Page HTML")).toHaveValue(/noindex/);
  });
}

test("a second file or a Remove during a read waits its turn, and a namesake is another file", async ({ lab }) => {
  await lab.choose(/Import/, { "first.txt": "/first\n" });
  await expect(lab.button("Remove first.txt")).toBeVisible();
  await lab.choose("Add files", { "list.txt": rows(300_000) });
  await lab.button("Remove first.txt").click();
  for (const url of ["/a", "/b", "/a"]) await lab.choose("Add files", { "same.txt": url });
  await expect(lab.view.locator(".progress")).toBeHidden();
  await expect(lab.view).toContainText("300,002 URLs");
  await lab.button("3 imported files").click();
  await expect(lab.view.getByRole("button", { name: /^Remove .*txt/ })).toHaveCount(3);
});

test("a file that has gone from the disk stays in the list", async ({ lab, page }, { outputDir }) => {
  const path = `${outputDir}/gone.txt`;
  await mkdir(outputDir, { recursive: true });
  writeFileSync(path, "/gone\n");
  await page.locator("#view input[type=file]").setInputFiles(path);
  await expect(lab.button("Remove gone.txt")).toBeVisible();
  rmSync(path);
  await lab.choose("Add files", { "more.txt": "/more\n" });
  await expect(page.getByRole("rowheader")).toHaveText(["/gone", "/more"]);
});

test("a filter follows its rule when the rule moves to another line", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /a\nDisallow: /b\n`, "");
  await lab.choose(/Import/, { "list.txt": "/a\n/b\n/c\n" });
  await page.locator(".losses button", { hasText: "/b" }).click();
  await lab.editor.press("ControlOrMeta+Home");
  await page.keyboard.type("# moved\n");
  await expect(page.locator(".losses [aria-pressed=true]")).toContainText("line 4");
  await expect(page.getByRole("rowheader")).toHaveText(["/b"]);
  expect((await lab.download("Export CSV")).toString()).toContain('"/b",Blocked,4');
});

test("a list whose name starts with robots does not replace the file", async ({ lab, page }) => {
  await lab.start(`${ALL}Disallow: /a\n`, "");
  await lab.drop("#view", { "robots-blocked-urls.txt": "/a\n/b\n" });
  await expect(page.getByRole("rowheader")).toHaveText(["/a", "/b"]);
  await lab.holds(`${ALL}Disallow: /a\n`);
  await lab.drop("#view", { "robots-old.txt": "# Nothing yet\n" });
  await expect(lab.editor).toContainText("Nothing yet");
  await lab.drop("#view", { "robots (1).txt": "/private/\n" });
  await expect(lab.editor).toContainText("/private/");
});
