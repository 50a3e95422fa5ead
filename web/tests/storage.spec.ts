import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { ALL, expect, Lab, test } from "./support/lab";

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, "utf8").trim();
const fragment = (json: string) => `#v1.${deflateSync(json).toString("base64url")}`;

async function expectFixture(lab: Lab): Promise<void> {
  await lab.shows("disallowed allowed other-site other-site");
  await lab.holds("\uFEFFUser-agent: *\r\nDisallow: /café # 🤖\r\n");
  await expect(lab.view).toContainText("/café stays blocked for Googlebot");
  await lab.tab("Compare");
  await expect(lab.page.getByLabel("Old file")).toHaveValue("# caf\uFFFD\n");
}

test("a version 1 link opens whole", async ({ page, site }) => {
  await expectFixture(await new Lab(page).visit(site.url + fixture("v1-link.txt")));
});

test("a version 1 draft opens whole", async ({ page, site }) => {
  await page.addInitScript(
    (json) => localStorage.setItem("robotslab:draft:1799000000000-abcdef", json),
    fixture("v1-draft.json"),
  );
  await expectFixture(await new Lab(page).visit(site.url));
});

test("a link goes to the clipboard, and leaves the reader's draft alone", async ({ lab, site, context }) => {
  await lab.start("# theirs\n", "/theirs");
  const link = await lab.share();
  expect(await lab.clipboard()).toBe(link);
  await lab.paste("# mine\n# too\n");
  await expect(lab.page).toHaveURL(site.url);
  await lab.page.close({ runBeforeUnload: true });

  const reader = await new Lab(await context.newPage()).visit(link);
  await reader.holds("# theirs\n");
  await (await new Lab(await context.newPage()).visit(site.url)).holds("# mine\n# too\n");
  await reader.append("#");
  await reader.button("Drafts").click();
  await reader.dialog.getByRole("listitem").filter({ hasText: "# mine" }).getByText("Open this draft").click();
  await reader.holds("# mine\n# too\n");
});

test("a link says what it leaves out", async ({ lab }) => {
  await lab.urls.fill(
    Array.from({ length: 2000 }, (_, i) => `/${createHash("md5").update(String(i)).digest("hex")}`).join("\n"),
  );
  expect((await lab.share()).length).toBeLessThan(16_100);
  await expect(lab.notice).toContainText(/the last [\d,]+ URLs were left out/);
});

test("a bad link gets a clear message, and the text stays", async ({ lab, page }) => {
  await lab.paste("# mine\n");
  const links: [string, string][] = [
    [fixture("v1-link.txt").slice(0, -9), "cut off or damaged"],
    ["#v2.abc", "newer"],
    [fragment('{"version":1,"file":{"text":1}}'), "cut off or damaged"],
    [fragment(JSON.stringify({ version: 1, file: { text: "#".repeat(11 * 1024 * 1024) } })), "limit of 10 MB"],
  ];
  for (const [hash, message] of links) {
    await page.evaluate((to) => location.assign(to), hash);
    await expect(lab.notice).toContainText(message);
  }
  await lab.holds("# mine\n");
});

test("two tabs keep their own work", async ({ lab, site, context }) => {
  await lab.paste("# one\n");
  const second = await new Lab(await context.newPage()).visit(site.url);
  await second.paste("# two\n");
  for (const [tab, text] of [
    [lab, "# one\n"],
    [second, "# two\n"],
  ] as const) {
    await tab.page.reload();
    await tab.holds(text);
  }
});

test("full storage is reported, and the page goes on", async ({ lab, page }) => {
  await lab.choose("Open", { "robots.txt": `${ALL}Disallow: /\n${"# padding\n".repeat(700_000)}` });
  await expect(page.getByText("storage is full")).toBeVisible();
  await lab.urls.fill("/");
  await lab.shows("disallowed disallowed disallowed");
});
