import { ALL, expect, Lab, test } from "./support/lab";

test("job 1: a verdict follows the keys and explains itself", async ({ lab, page }) => {
  await lab.start(
    `${ALL}Crawl-delay: 5\nDisallow: /shop\nSitemap: https://example.com/a.xml\n`,
    "/shop/red\n\n example.com/shop/sale/café \nnot a url",
  );
  await lab.shows("disallowed disallowed invalid-url");
  await lab.append("Allow: /*/sale");
  await lab.shows("disallowed allowed invalid-url");
  const why = page.getByRole("region", { name: "Why" });
  await expect(why).toContainText("can still be indexed");
  await lab.verdicts.nth(1).click();
  await expect(why).toContainText("follows * (line 1)");
  await expect(why).toContainText("Line 5 (7 characters) beats line 3 (5 characters)");
  await expect(why).toContainText("Crawl-delay of 5 s (line 2), which it ignores");
  await expect(why.locator("mark")).toHaveText(["/", "/sale"]);
  await expect(page.locator(".deciding")).toHaveText("Allow: /*/sale");
  await expect(page.locator(".token-wildcard")).toHaveText("*");
  await expect(lab.view).toContainText("https://example.com/a.xml");
  await expect(page.locator("[aria-live=polite].unseen")).toContainText(/allowed/);
});

test("the file governs one site, and its status counts", async ({ lab, page }) => {
  await lab.start("", "https://a.example/1\nhttps://a.example/2\nhttp://a.example/3");
  await lab.shows("allowed allowed other-site");
  await page.getByLabel("The editor's file is for").selectOption("http://a.example");
  await lab.setStatus("503");
  await lab.shows("other-site other-site disallowed");
});

test("the picker takes a User-Agent string and fixes a typo", async ({ lab, page }) => {
  await lab.start("User-agent: ClaudeBot\nUser-agent: bingbot\nDisallow: /", "/");
  for (const name of ["Mozilla/5.0 (compatible; bingbot/2.0)", "CluadeBot"]) {
    await page.getByLabel("Add a crawler").pressSequentially(`${name}\n`);
  }
  await lab.shows("allowed disallowed allowed");
  await lab.button("Use ClaudeBot").click();
  await lab.shows("allowed disallowed disallowed");
});

test("bytes survive opening, editing, a reload and Download, in both editors", async ({ lab, page }) => {
  const text = "\uFEFFUser-agent: *\r\nDisallow: /a\r# é\n\r\n";
  await lab.open({ "robots.txt": text });
  await lab.holds(text);
  await lab.append("#1\n");
  await lab.button("Tools").click();
  await lab.button("Use a plain text box").click();
  await lab.append("#2\n");
  await page.reload();
  await lab.holds(`${text}#1\r\n#2\r\n`);
});

test("a file that is not UTF-8 is kept as bytes until it is converted", async ({ lab, page }) => {
  const bytes = Buffer.from(`\uFEFF${ALL}Disallow: /a\n`, "utf16le");
  await lab.start("", "/a");
  await lab.drop(".editor", { "robots.txt": bytes });
  await expect(page.getByText("read-only")).toBeVisible();
  await lab.append("x");
  await lab.shows("allowed");
  await page.reload();
  expect(await (await lab.ready()).download()).toEqual(bytes);
  await lab.button("Convert to UTF-8").click();
  await expect(lab.dialog).toContainText("Disallow: /a");
  await lab.button("Convert").click();
  await lab.shows("disallowed");
});

test("replacing the text can be undone, and too large a file is refused", async ({ lab }) => {
  await lab.start("# mine\n", "/mine");
  await lab.button("New or open").click();
  await lab.button("WordPress").click();
  await lab.editor.press("ControlOrMeta+z");
  await expect(lab.urls).toHaveValue("/mine");
  await lab.open({ "robots.txt": "#".repeat(10 * 1024 * 1024 + 1) });
  await expect(lab.notice).toContainText("limit of 10 MB");
  await lab.holds("# mine\n");
});

test("the editor completes names and says who a crawler is", async ({ lab, page }) => {
  await lab.paste("# start\n");
  for (const [typed, offered] of [
    ["us", "User-agent"],
    ["gptb", "GPTBot"],
  ] as const) {
    await lab.append(typed);
    await page.getByRole("option", { name: offered }).click();
  }
  await lab.holds("# start\nUser-agent: GPTBot");
  await page.locator(".token-name").hover();
  await expect(page.locator(".who")).toContainText("OpenAI");
});

test("text that is typed before the scripts arrive is kept", async ({ page, site }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/app-*.js", (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  const lab = new Lab(page);
  await lab.editor.fill(`${ALL}Disallow: /early`);
  await lab.urls.fill("/early");
  release();
  await lab.shows("disallowed disallowed disallowed");
  await lab.holds(`${ALL}Disallow: /early`);
});

test("an engine that cannot load says why, and a retry works", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site.url);
  const lab = new Lab(page);
  await expect(page.getByRole("alert")).toContainText("503");
  await lab.urls.fill("/about");
  await page.unrouteAll();
  await lab.button("Retry").click();
  await lab.shows("allowed allowed disallowed");
});

test("workers that die are replaced, and no text is lost", async ({ lab, page }) => {
  await lab.start(ALL, "/a");
  await lab.shows("allowed");
  for (const worker of page.workers()) await worker.evaluate(() => setTimeout(() => self.close()));
  await lab.append("Disalow: /a");
  await lab.shows("disallowed");
  await expect(page.getByRole("tab", { name: "Problems 1" })).toBeVisible();
});

test("a binary file of megabytes is named as such, and can be undone", async ({ lab, page }) => {
  await lab.paste("# mine\n");
  await lab.open({ "robots.txt": Buffer.from(Uint8Array.from({ length: 9_000_000 }, (_, i) => i * i)) });
  await expect(lab.button(/Not a plain text file/)).toBeVisible();
  await lab.tab("Compare");
  await expect(page.getByLabel("Old file")).toHaveAttribute("placeholder", /too long to show/);
  await expect(lab.view).toContainText("Nothing to compare yet");
  await lab.button("Undo").click();
  await lab.holds("# mine\n");
});

test("a long file opens at its top, and a verdict brings its line into view among wrapped ones", async ({
  lab,
  page,
}) => {
  const rules = Array.from(
    { length: 900 },
    (_, i) => `Disallow: /${i}/${i % 3 ? "" : ` # ${"word ".repeat(i % 70)}`}\n`,
  );
  await lab.start(ALL + rules.join(""), "/700/\n/200/\n/899/");
  const lineOf = (text: string) => page.locator(".cm-line", { hasText: text });
  await expect(lineOf("User-agent")).toBeInViewport();
  await lab.shows("disallowed disallowed disallowed");
  for (const [row, folder] of ["/700/", "/200/", "/899/"].entries()) {
    await lab.verdicts.nth(row).click();
    await expect(lineOf(folder)).toBeInViewport({ ratio: 0.9 });
  }
});
