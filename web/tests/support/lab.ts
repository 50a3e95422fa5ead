// The playground as a user finds their way around it: by roles and names.
import { readFileSync } from "node:fs";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { type Host, serve } from "./server";

export const ALL = "User-agent: *\n";

export const sample = (name: string) => readFileSync(`../internal/readers/testdata/${name}`);

export type Files = Record<string, string | Buffer>;

export class Playground {
  constructor(readonly scope: Page | FrameLocator | Locator) {}

  get editor() {
    return this.scope.getByRole("textbox", { name: "robots.txt", exact: true });
  }

  get urls() {
    return this.scope.getByRole("textbox", { name: "URLs to test" });
  }

  get verdicts() {
    return this.scope.locator("[data-outcome]");
  }

  button(name: string | RegExp) {
    return this.scope.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  async ready(): Promise<this> {
    await expect(this.scope.locator(".editor .cm-editor")).toBeVisible();
    return this;
  }

  /** Waits for the verdicts, row by row. */
  async shows(outcomes: string): Promise<void> {
    const shown = () => this.verdicts.evaluateAll((cells) => cells.map((cell) => cell.dataset.outcome).join(" "));
    await expect.poll(shown).toBe(outcomes);
  }
}

export class Lab extends Playground {
  constructor(readonly page: Page) {
    super(page);
  }

  get view() {
    return this.page.getByRole("tabpanel");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get notice() {
    return this.page.locator(".toast");
  }

  async visit(url: string): Promise<this> {
    await this.page.goto(url);
    return this.ready();
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Pastes over all of the file. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+v");
  }

  async append(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+End");
    await this.page.keyboard.type(text);
  }

  /** Sets up a file and URLs for Googlebot alone. */
  async start(text: string, urls: string): Promise<void> {
    await this.paste(text);
    await this.urls.fill(urls);
    for (const name of ["bingbot", "GPTBot"]) await this.button(`Remove ${name}`).click();
  }

  /** Picks one of the header's ways to start. */
  async begin(way: string): Promise<void> {
    await this.button("New or open").click();
    await this.button(way).click();
  }

  async open(files: Files): Promise<void> {
    await this.button("New or open").click();
    await this.choose("Open a file…", files);
  }

  /** Finds a crawler under Crawlers, and returns its switch. */
  async switchOf(name: string): Promise<Locator> {
    await this.page.getByLabel("Find a crawler").fill(name);
    return this.page.getByRole("switch", { name: `Block ${name}`, exact: true });
  }

  async setStatus(status: string): Promise<void> {
    await this.button("Tools").click();
    await this.page.getByLabel("Served with status").selectOption(status);
    await this.page.keyboard.press("Escape");
  }

  async choose(button: string | RegExp, files: Files): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles(
      Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })),
    );
  }

  async drop(target: string, files: Files): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const { name, bytes } of entries) transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, data]) => ({ name, bytes: [...Buffer.from(data)] })),
    );
    await this.page.locator(target).dispatchEvent("drop", { dataTransfer });
  }

  async download(button = "Download"): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFileSync(await download.path());
  }

  /** Waits for the file, as Download gives it. */
  async holds(text: string): Promise<void> {
    await expect.poll(async () => (await this.download()).toString()).toBe(text);
  }

  /** The drafts that the dialog lists, each as its name and the start of its text. Opening it saves the tab's work. */
  async drafts(): Promise<string[]> {
    await this.button("Drafts").click();
    await expect(this.dialog.locator(".draft, .empty").first()).toBeVisible();
    const listed = await this.dialog
      .locator(".draft")
      .evaluateAll((cards) =>
        cards.map((card) => `${card.querySelector("input")?.value}: ${card.querySelector(".excerpt")?.textContent}`),
      );
    await this.page.keyboard.press("Escape");
    return listed;
  }

  /** Opens the dialog, and finds the draft that holds a text. */
  async draft(text: string): Promise<Locator> {
    await this.button("Drafts").click();
    return this.dialog.locator(".draft").filter({ hasText: text });
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.ready();
  }

  /** Clicks Share, Embed or Report, which on a narrow phone are under one menu. */
  async send(way: string): Promise<void> {
    if (await this.button("More").isVisible()) await this.button("More").click();
    await this.button(way).click();
  }

  async share(): Promise<string> {
    await this.send("Share");
    await expect(this.notice).toContainText("Link copied");
    return this.page.url();
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** `site` hosts the playground, `other` is a second origin, and `lab` is the playground once it has loaded. */
export const test = base.extend<{ site: Host; other: Host; lab: Lab }>({
  site: async ({ page: _ }, use) => {
    const host = await serve();
    await use(host);
    await host.stop();
  },
  other: async ({ page: _ }, use) => {
    const host = await serve({ root: "none", folder: "/", cors: false });
    await use(host);
    await host.stop();
  },
  lab: async ({ page, site }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(await new Lab(page).visit(site.url));
    expect(errors).toEqual([]);
  },
});

export { expect };
