import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { ALL, expect, Lab, sample, test } from "./support/lab";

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

test("version 1 drafts open whole, are all kept, and are moved only once", async ({ lab, page, site, context }) => {
  await page.evaluate((json) => {
    for (let i = 0; i < 20; i++) {
      localStorage.setItem(`robotslab:draft:17980000000${10 + i}-a`, `{"version":1,"file":{"text":"# ${i}"}}`);
    }
    localStorage.setItem("robotslab:draft:1799000000000-abcdef", json);
  }, fixture("v1-draft.json"));
  const upgraded = await new Lab(await context.newPage()).visit(site.url);
  await expectFixture(upgraded);
  await expectFixture(await upgraded.reload());
  expect(await lab.drafts()).toHaveLength(21);
});

test("a tab of version 1 comes back with its own draft, even one that had left the list", async ({ page, site }) => {
  await page.goto(`${site.url}guide.html`);
  await page.evaluate((json) => {
    sessionStorage.setItem("robotslab:own", json);
    sessionStorage.setItem("robotslab:own:key", "robotslab:draft:1799000000000-abcdef");
    localStorage.setItem("robotslab:draft:1799000000001-newer", '{"version":1,"file":{"text":"# newer"}}');
  }, fixture("v1-draft.json"));
  const lab = await new Lab(page).visit(site.url);
  await expectFixture(lab);
  expect(await lab.drafts()).toHaveLength(2);
});

test("a stored audit opens whole: its export, map, log and second host", async ({ lab, page, site, context }) => {
  await lab.drafts(); // This makes the database.
  await page.evaluate(
    async ({ draft, parts }) => {
      const opening = indexedDB.open("robotslab");
      await new Promise((done) => opening.addEventListener("success", done));
      const writing = opening.result.transaction(["drafts", "parts"], "readwrite");
      writing.objectStore("drafts").put(draft);
      for (const [id, base64] of Object.entries<string>(parts)) {
        writing.objectStore("parts").put(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer, id);
      }
      await new Promise((done) => writing.addEventListener("complete", done));
    },
    JSON.parse(fixture("v1-audit.json")),
  );
  const { view } = await new Lab(await context.newPage()).visit(site.url);
  await expect(view.locator(".chain").first()).toContainText(
    /1,200 clicks.*new\.example\/private\/café Blocked line 2/,
  );
  await expect(view.getByRole("row", { name: "/a?sort=new" }).locator(".numeric")).toHaveText(["30", "7"]);
});

test("a damaged draft is named, and what was saved of it can be downloaded", async ({ page, site }) => {
  const cut = '{"version":1,"file":{"text":"# my only co';
  await page.goto(`${site.url}guide.html`);
  await page.evaluate((json) => {
    localStorage.setItem("robotslab:draft:2-a", json);
    localStorage.setItem("robotslab:draft:1-a", '{"version":1,"file":{"text":"# older"}}');
  }, cut);
  const lab = await new Lab(page).visit(site.url);
  await expect(lab.notice).toContainText("Your last draft is damaged");
  await lab.holds("# older");
  await lab.draft("is damaged");
  expect((await lab.download("Download what was saved")).toString()).toBe(cut);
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

test("a link tells both sides what it leaves out, and the sender keeps it all", async ({ lab, context }) => {
  const urls = Array.from({ length: 1500 }, (_, i) => `/${createHash("md5").update(String(i)).digest("hex")}`);
  await lab.urls.fill(urls.join("\n"));
  const link = await lab.share();
  expect(link.length).toBeLessThan(16_100);
  const [, leftOut = ""] = /the last (\d+) URLs were left out/.exec((await lab.notice.textContent()) ?? "") ?? [];
  await expect((await lab.reload()).urls).toHaveValue(urls.join("\n"));

  const reader = await new Lab(await context.newPage()).visit(link);
  await expect(reader.notice).toContainText(`its last ${leftOut} URLs were left out`);
  await expect(reader.urls).toHaveValue(urls.slice(0, -Number(leftOut)).join("\n"));
  expect(await reader.drafts()).toHaveLength(1);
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

test("full storage is reported, nothing is lost, and freeing space saves again", async ({
  lab,
  page,
  site,
  context,
}) => {
  const noise = (seed: string) =>
    Array.from({ length: 9000 }, (_, i) => `# ${createHash("sha512").update(`${seed}${i}`).digest("base64")}\n`).join(
      "",
    );
  const session = await context.newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1_300_000 });
  await lab.open({ "first.txt": noise("a") });
  await lab.drafts();
  await lab.open({ "second.txt": noise("b") });
  // The first file alone sometimes fills the storage, so the warning does not show that the second is open.
  await lab.holds(noise("b"));
  await expect(page.getByText("storage is full")).toBeVisible();
  await (await lab.reload()).holds(noise("b"));

  await (await lab.draft(noise("a").slice(0, 40))).getByRole("button", { name: "Delete this draft" }).click();
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin });
  await expect(page.getByText("storage is full")).toHaveCount(0);
  const next = await new Lab(await context.newPage()).visit(site.url);
  await next.holds(noise("b"));
  expect(await next.drafts()).toHaveLength(1);
});

test("imports, a log and a page come back, and no line of the log is stored", async ({ lab, page, site, context }) => {
  await lab.start(`${ALL}Disallow: /cart/\n`, "");
  await lab.choose(/Import/, { "a.csv": "URL,Clicks\n/cart/a,7\n", "b.csv": "URL,Views\n/b,2\n" });
  await lab.tab("Log");
  await lab.choose("Open an access log", { "access.log": `${sample("access.log")}203.0.113.9 another format\n` });
  await expect(lab.view).toContainText("203.0.113.9");
  await lab.tab("Page");
  await page.getByLabel("Page URL").fill("/cart/x");
  await page.getByLabel("Page HTML").fill("<meta name=robots content=noindex>");
  await lab.reload();

  for (const tab of [lab, await new Lab(await context.newPage()).visit(site.url)]) {
    await expect(tab.view).toContainText("2 blocked (7 clicks), 4 allowed");
    await expect(tab.view).toContainText("Its figures for views are left out");
    await tab.tab("Log");
    await expect(tab.view).toContainText("1 of 2 hits on blocked paths");
    await tab.tab("Page");
    await expect(tab.view).toContainText("never seen");
  }
  const { origins } = await context.storageState({ indexedDB: true });
  expect(JSON.stringify(origins)).toContain("/cart/x");
  expect(JSON.stringify(origins)).not.toContain("203.0.113.9");
  await lab.tab("Test URLs");
  await lab.button(/^2 imported files/).click();
  await lab.button("Remove a.csv").click();
  await expect(lab.view).toContainText("1 blocked (0 views), 4 allowed");
});

test("the next file takes no site, status, BOM or line end from the last", async ({ lab, other, page }) => {
  other.replies["robots.txt"] = { body: "", status: 404, cors: true };
  await lab.start("\n", "https://shop.example/a");
  await lab.begin("Load from site…");
  await page.getByLabel("Domain").fill(other.url);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Served with status 404, so crawlers do not read these rules")).toBeVisible();
  await lab.shows("other-site");
  await lab.paste(`${ALL}Disallow: /a\n`);
  await lab.shows("disallowed");

  await lab.open({ "robots.txt": "\uFEFF# windows\r\n# file\r\n" });
  await lab.holds("\uFEFF# windows\r\n# file\r\n");
  await lab.paste("# plain\n# text\n");
  await lab.holds("# plain\n# text\n");
});

test("a newer version keeps the URLs and pins, and can be compared with the previous file", async ({ lab, page }) => {
  const rules = `${ALL}Disallow: /a\nDisallow: /b\n`;
  await lab.start(rules, "/c");
  await lab.shows("allowed");
  await expect(page.getByRole("region", { name: "Why" })).toContainText("/c");
  await lab.button("Pin this verdict").click();
  await lab.editor.press("ControlOrMeta+a");
  await lab.editor.press("Delete");
  await lab.paste(`${rules}Disallow: /c\n`);
  await expect(lab.button(/1 pin broken/)).toBeVisible();
  await lab.button("Compare with the previous file").click();
  await expect(lab.view).toContainText("1 change of meaning");

  const draft = await (await lab.reload()).draft("Disallow");
  await draft.getByText("1 earlier version").click();
  await draft.getByRole("button", { name: "Open this version" }).click();
  await lab.holds(rules);
  expect(await lab.drafts()).toHaveLength(1);
});

test("what an undo, Compare or the URL box replaces is kept, and a file opened twice is one draft", async ({
  lab,
  page,
}) => {
  for (const name of ["a", "b", "a"]) await lab.open({ [`${name}.txt`]: `# file ${name}\n` });
  await lab.holds("# file a\n");
  expect(await lab.drafts()).toEqual(["a.txt: # file a\n", "b.txt: # file b\n"]);
  await lab.paste("# file a\n# newer\n");
  await lab.button("Undo").click();
  for (const list of ["/one\n/two", "/three"]) await lab.urls.fill(list);
  await lab.tab("Compare");
  for (const month of ["January", "February"]) await page.getByLabel("Old file").fill(`# old\n# ${month}`);
  const draft = await (await lab.reload()).draft("# file a");
  await expect(draft.locator("details .excerpt")).toHaveText(["# old\n# January", "/one\n/two", "# file a\n# newer"]);
});

test("a link's file is kept when another takes its place", async ({ page, site }) => {
  const lab = await new Lab(page).visit(site.url + fragment('{"version":1,"file":{"text":"# shared"}}'));
  await lab.holds("# shared");
  await lab.paste("# mine\n");
  expect((await (await lab.reload()).drafts()).sort()).toEqual(["Untitled: # mine\n", "Untitled: # shared"]);
});

test("work that only the journal has room for is listed in another tab", async ({ page, site, context }) => {
  await context.addInitScript(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const lab = await new Lab(page).visit(site.url);
  for (const text of ["# first\n", "# second\n"]) await lab.paste(text);
  await page.goto("about:blank");
  const next = await new Lab(await context.newPage()).visit(site.url);
  expect((await next.drafts()).sort()).toEqual(["Untitled: # first\n", "Untitled: # second\n"]);
  await expect(next.page.getByText("storage is full")).toBeVisible();
});
