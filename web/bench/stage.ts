// The browser that the benchmarks run in.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import type { Robots } from "../src/public";
import { launchOptions } from "../tests/support/browser";
import { serve } from "../tests/support/server";

declare global {
  /** The JavaScript API, in a page from `apiPage`. */
  var robots: Robots;
  /** The most wasm memory that the page's workers have had at one time, in bytes. */
  var peakMemory: number;
}

export const host = await serve({ gzip: true });
export const browser = await chromium.launch(launchOptions);
export const scratch = mkdtempSync(join(tmpdir(), "robotslab-bench-"));

export async function closeStage(): Promise<void> {
  await Promise.all([browser.close(), host.stop()]);
  rmSync(scratch, { recursive: true });
}

export function saved(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

function watchMemory(): void {
  const sizes = new Map<Worker, number>();
  globalThis.peakMemory = 0;
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (data.memoryBytes) sizes.set(this, data.memoryBytes);
        globalThis.peakMemory = Math.max(
          peakMemory,
          [...sizes.values()].reduce((sum, size) => sum + size, 0),
        );
      });
    }

    override terminate(): void {
      sizes.delete(this);
      super.terminate();
    }
  };
}

export async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watchMemory);
  return page;
}

export async function apiPage(): Promise<Page> {
  host.replies["api.html"] = {
    body: '<script type="module">globalThis.robots = await (await import("./robots.js")).load()</script>',
  };
  const page = await newPage();
  await page.goto(`${host.url}api.html`);
  await page.waitForFunction("globalThis.robots");
  return page;
}

export const memoryOf = (page: Page) => page.evaluate(() => peakMemory);
