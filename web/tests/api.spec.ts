// The built module under Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import type { Robots } from "../src/public";
import { ALL, sample } from "./support/lab";
import { DIST } from "./support/server";

let robots: Robots;
test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  robots = await (await import(pathToFileURL(join(DIST, "robots.js")).href)).load();
});
test.afterAll(() => robots.close());

const jsonLines = (path: string) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("check and checkMany agree with the crawler cases", async () => {
  for (const { why, robots: robotsTxt, agent, url, expected } of jsonLines("../robots/bots/testdata/crawlers.jsonl")) {
    const { verdicts } = await robots.check({ robotsTxt, urls: [url], agents: [agent] });
    const { outcomes, lines } = await robots.checkMany({ robotsTxt, urls: [url], agent });
    expect([verdicts[0]?.outcome, outcomes[0], lines[0]], why).toEqual([
      expected,
      Number(expected === "allowed"),
      verdicts[0]?.line,
    ]);
  }
});

test("verdicts come by URL, then by agent, across slices", async () => {
  const urls = Array.from(
    { length: 20_000 },
    (_, i) => ["/a🤖", "/b", "\uD800 x", "http://other.example/"][i % 4] as string,
  );
  const question = { robotsTxt: `${ALL}Disallow: /a`, urls, site: "https://example.com" };
  const { verdicts } = await robots.check({ ...question, agents: ["Googlebot", "AdsBot-Google"] });
  const last = "disallowed allowed allowed allowed invalid-url invalid-url other-site other-site";
  expect(
    verdicts
      .slice(-8)
      .map((verdict) => verdict.outcome)
      .join(" "),
  ).toBe(last);
  const { outcomes } = await robots.checkMany({ ...question, agent: "Googlebot" });
  expect([...outcomes]).toEqual(urls.map((_, i) => [0, 1, 2, 2][i % 4]));
});

test("a fix's offsets are UTF-16, for text and for bytes", async () => {
  const text = `\uFEFF# 🤖\r\n${ALL}Disalow: /a # 🤖\r\n`;
  for (const robotsTxt of [text, new TextEncoder().encode(text)]) {
    const edit = (await robots.lint({ robotsTxt })).findings[0]?.fixes[0]?.edits[0];
    expect([text.slice(edit?.from, edit?.to), edit?.insert]).toEqual(["Disalow", "Disallow"]);
  }
});

test("suggest, compare and importUrls", async () => {
  expect(await robots.suggest({ name: "GTPBot" })).toEqual({ known: false, suggestion: "GPTBot" });
  const [before, after] = [`${ALL}Disallow: /a`, `${ALL}Disallow: /*.pdf$`];
  const { outcome, changes } = await robots.compare({ before, after });
  expect(outcome).toBe("different");
  for (const change of changes) {
    const { verdicts } = await robots.check({ robotsTxt: after, urls: [change.url], agents: change.agents });
    expect(new Set(verdicts.map((verdict) => verdict.outcome))).toEqual(new Set([change.after]));
  }
  const { urls } = await robots.importUrls({ name: "a.xlsx", bytes: sample("search-console-performance.xlsx") });
  expect(urls).toEqual(sample("expected-urls.txt").toString().trim().split("\n"));
});

test("bad input rejects with its cause, and the next call works", async () => {
  const good = { robotsTxt: "", urls: ["/"], agents: ["a"] };
  const calls: [() => Promise<unknown>, string][] = [
    [() => robots.check(undefined as never), "takes an object"],
    [() => robots.check({ ...good, urls: [1 as never] }), "urls[0]"],
    [() => robots.check({ ...good, agents: [" "] }), "name is empty"],
    [() => robots.check({ ...good, dialect: "x" as never }), "unknown dialect"],
    [() => robots.check({ ...good, status: 99 }), "status 99"],
    [() => robots.check({ ...good, site: "/" }), "not a site"],
    [() => robots.checkMany({ ...good, agent: "a", urls: new Array(2_000_001).fill("/") }), "2,000,000"],
    [() => robots.lint({ robotsTxt: "#".repeat(10 * 1024 * 1024 + 1) }), "10 MB"],
    [() => robots.importUrls({ name: "i.xml", bytes: sample("sitemap-index.xml") }), "sitemap-2.xml.gz"],
    [
      () => robots.importUrls({ name: "a.zip", bytes: sample("search-console-indexing.zip").subarray(0, 99) }),
      "damaged",
    ],
  ];
  for (const [call, cause] of calls) await expect(call()).rejects.toThrow(cause);
  const atTheLimit = ["/".padEnd(16 * 1024, "a"), "/".padEnd(16 * 1024 + 1, "a")];
  const { outcomes } = await robots.checkMany({
    robotsTxt: "#".repeat(10 * 1024 * 1024),
    urls: atTheLimit,
    agent: "a",
  });
  expect([...outcomes]).toEqual([1, 2]);
});
