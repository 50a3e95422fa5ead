// From the first visit to a published file.
import { ALL, expect, Lab, sample, test } from "./support/lab";

const WORDPRESS = `${ALL}Disallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\n`;

test("New file leads to a download, and says where it goes", async ({ lab, page }) => {
  await lab.begin("New file…");
  await page.getByLabel("Your site's address").fill("not an address");
  await lab.button("Create the file").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("not a site");
  await page.getByLabel("Your site's address").fill("My-Blog.org/about");
  await expect(lab.dialog.getByRole("alert")).toBeHidden();
  await page.getByLabel("built with").selectOption("wordpress");
  await lab.button("Create the file").click();
  await expect(lab.urls).toHaveValue("");
  await lab.button("Try some URLs from your rules").click();
  await expect(lab.urls).toHaveValue("/\n/wp-admin/\n/wp-admin/admin-ajax.php");
  await lab.holds(`${WORDPRESS}\nSitemap: https://my-blog.org/wp-sitemap.xml\n`);
  await expect(page.getByRole("status").filter({ hasText: "Downloaded" })).toContainText("SEO plugin");
});

test("the example gets into no recipe, download or list of URLs", async ({ lab }) => {
  await lab.append("# mine");
  await lab.button("Download").click();
  await expect(lab.dialog).toContainText("Disallow: /shop/");
  await lab.button("Close").click();
  await lab.urls.fill("/shop/red-shoes\n/mine");
  await lab.paste("# my own\n");
  await expect(lab.urls).toHaveValue("/mine");

  await lab.begin("A shop");
  await lab.button("Recipes").click();
  await lab.button("Preview: Add the WordPress rules").click();
  await lab.button("Apply").click();
  await lab.holds(WORDPRESS);
  await expect(lab.urls).toHaveValue("");
});

test("an address in the editor offers to load that site", async ({ lab, other, page }) => {
  other.replies["robots.txt"] = { body: WORDPRESS, cors: true };
  await lab.paste(`${other.url}about`);
  await expect(lab.button("Load that site's file")).toBeVisible();
  await expect(page.getByText("Open to search engines")).toBeHidden();
  expect(other.requests).toEqual([]);
  await lab.button("Load that site's file").click();
  await expect(lab.dialog).toBeHidden();
  await lab.holds(WORDPRESS);
  expect(await lab.drafts()).toHaveLength(1);
});

test("a CDN's block is folded, and is not downloaded", async ({ lab, page }) => {
  const preamble = "# As a condition of accessing this website, you agree\n\n";
  const block = `# BEGIN Cloudflare Managed content\n${ALL}Allow: /\n# END Cloudflare Managed Content\n\n`;
  await lab.paste(preamble + block + WORDPRESS);
  await expect(lab.button("Show 6 lines that your CDN adds")).toBeVisible();
  await expect(lab.editor).not.toContainText("Cloudflare");
  await lab.holds(WORDPRESS);
  await expect(page.getByText("without the lines that your CDN adds")).toBeVisible();
  await lab.button("Show 6 lines that your CDN adds").click();
  await expect(lab.editor).toContainText("As a condition");
});

test("robots.ts holds the user's text as text, or says why it cannot", async ({ lab, page }) => {
  const odd = '/a"]});throw/1;//\\`\u2028';
  await lab.paste(`${ALL}Crawl-delay: 2\nDisallow: ${odd}x\nAllow: /b\nSitemap: https://a.example/s.xml\n`);
  await lab.button("Tools").click();
  await lab.button("How to publish…").click();
  await page.getByLabel("built with").selectOption("nextjs");
  const source = (await lab.download("Download robots.ts")).toString();
  const script = source.replace(/^import .*/, "").replace(": MetadataRoute.Robots", "");
  const { default: robots } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  expect(robots()).toEqual({
    rules: [{ userAgent: ["*"], allow: ["/b"], disallow: [`${odd}x`], crawlDelay: 2 }],
    sitemap: ["https://a.example/s.xml"],
  });
  await lab.button("Close").click();
  await lab.append("Clean-param: a\n");
  await lab.button("Tools").click();
  await lab.button("How to publish…").click();
  await lab.button("Download robots.ts").click();
  await expect(lab.dialog).toContainText("no place for “Clean-param” on line 6");
});

test("after two imports the answer is in view, and a new crawler too", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await lab.paste(`${ALL}Disallow: /cart/\n`);
  const rows = Array.from({ length: 500 }, (_, i) => `https://example.com/cart/${i},1\n`).join("");
  await lab.choose(/Import/, { "a.csv": `URL,Clicks\n${rows}`, "b.csv": sample("screaming-frog.csv") });
  await expect(page.getByRole("rowheader").first()).toContainText("/cart/0");
  for (const name of ["ClaudeBot", "YandexBot", "Applebot"]) {
    await page.getByLabel("Add a crawler").pressSequentially(`${name}\n`);
  }
  await expect(page.getByRole("columnheader", { name: "Applebot" })).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByRole("rowheader").nth(3)).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".why h3")).toBeInViewport();

  const editorWidth = async () => (await page.locator(".file-pane").boundingBox())?.width ?? 0;
  const before = await editorWidth();
  await page.getByRole("separator").hover();
  await page.mouse.down();
  await page.mouse.move(700, 400);
  await page.mouse.up();
  expect(await editorWidth()).toBeGreaterThan(before + 100);
});

test("half a name is no crawler, a removed one passes the focus on, and an error goes with its cause", async ({
  lab,
  page,
}) => {
  await page.getByLabel("Add a crawler").pressSequentially("Goo");
  await lab.button("Remove bingbot").click();
  await expect(lab.button("Remove GPTBot")).toBeFocused();
  await expect(page.locator(".chip")).toHaveCount(2);
  await lab.choose(/Import/, { "a.xls": Buffer.from([0xd0, 0xcf, 0x11, 0xe0]) });
  await expect(lab.notice).toContainText("cannot be read");
  await lab.choose(/Import/, { "a.txt": "/a" });
  await expect(lab.notice).toBeHidden();
});

test("the example is still known after a blank line, or with another old side", async ({ lab, page }) => {
  await page.locator(".cm-content").press("Enter");
  await lab.tab("Compare");
  await page.getByLabel("Old file").fill(`${ALL}Disallow: /old/\n`);
  await lab.button("Download").click();
  await expect(lab.dialog).toContainText("Disallow: /shop/");
});

test("a dialog that cannot be fetched says so", async ({ page, site }) => {
  await page.route(/later-\w+\.js/, (route) => route.fulfill({ status: 503 }));
  const lab = await new Lab(page).visit(site.url);
  await lab.send("Report");
  await expect(lab.notice).toContainText("could not be fetched");
});
