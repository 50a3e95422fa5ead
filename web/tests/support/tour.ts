import { expect, type Lab, sample } from "./lab";

/** Goes through every view and dialog, empty and full, with `text` wherever a user's text can go. */
export async function tour(lab: Lab, text: string, look: (where: string) => Promise<void>): Promise<void> {
  const { page, view, dialog } = lab;
  const lookAtDialog = async (where: string, shown: string) => {
    await expect(dialog).toContainText(shown);
    await look(where);
    await page.keyboard.press("Escape");
  };
  await look("first visit");
  await lab.open({
    [`${text}.txt`]: `User-agent: *\nDisalow: /a\nDisallow: /${text}\nDisallow: /b/*\nSitemap: ${text}\n\nUser-agent: ${text}\nDisallow: /\n`,
  });
  await lab.urls.fill(`/a\n/${text}\n${text}\nhttps://a.example/\nhttps://b.example/`);
  for (const name of [text, "GTPBot"]) {
    await page.getByLabel("Add a crawler").fill(name);
    await page.keyboard.press("Enter");
  }
  await expect(view).toContainText("Did you mean GPTBot?");
  await lab.button("Pin this verdict").click();
  await lab.button("Allow this").click();
  await look("verdicts");
  await lab.button("Allow this page").click();
  await expect(dialog.locator(".cm-editor")).toBeVisible();
  await expect(dialog).toContainText("of meaning");
  await look("proposal");
  await lab.button("Apply").click();

  for (const [tab, shown] of [
    ["Problems", "Misspelt field"],
    ["Crawlers", "AI training"],
    ["Page", "Give a page"],
    ["Log", "Drop an access log"],
    ["Compare", "of meaning"],
  ] as const) {
    await lab.tab(tab);
    await expect(view).toContainText(shown);
    if (tab === "Compare") await lab.button("Show text diff").click();
    await look(tab);
  }
  await lab.tab("Page");
  await page.getByLabel("Page URL").fill("https://a.example/b/c");
  await page
    .getByLabel("Page HTML")
    .fill(
      `${text}<meta name=robots content=noindex><script src="https://cdn.example/a.js"></script><img src=/b/a.png>`,
    );
  await expect(view).toContainText("never seen");
  await look("page");
  await lab.tab("Log");
  await lab.choose("Open an access log", {
    [text]: `${sample("access.log")}${text}\n::1 - - [] "GET /b/${text} HTTP/1.1" 200 1 "-" "${text}bot"`,
  });
  await expect(view).toContainText("not in the catalogue");
  await look("log");
  await lab.tab("Test URLs");
  const rows = Array.from({ length: 300 }, (_, i) => `https://example.com/b/${i}${text}\t${i}\n`).join("");
  await lab.choose(/Import/, {
    [text]: `${text}\nURL\tClicks\n${rows}`,
    "index.xml": sample("sitemap-index.xml"),
    "bad.csv": "\0",
  });
  await expect(view).toContainText("301 blocked"); // One is the log's.
  await look("import");

  await lab.button("Recipes").click();
  await lookAtDialog("recipes", "Block a folder");
  await lab.send("Embed");
  await expect(page.frameLocator("dialog iframe").locator(".embed")).toBeVisible();
  await lookAtDialog("embed", "Iframe snippet");
  await lab.begin("Load from site…");
  await lookAtDialog("load from site", "bookmarks bar");
  await lab.begin("New file…");
  await lookAtDialog("new file", "Shopify");
  await lab.button("Tools").click();
  await lab.button("How to publish…").click();
  await lookAtDialog("publish", "top folder");
  await lab.button("Drafts").click();
  await lookAtDialog("drafts", "Open this draft");
  await lab.visit((await lab.share()).replace("#", "?again#"));
  await look("link");
  await lab.open({ "robots.txt": Buffer.from(`# ${text} \xE9`, "latin1") });
  await lab.button("Convert to UTF-8").click();
  await lookAtDialog("convert", "é");
}
