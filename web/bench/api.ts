import type { Page } from "@playwright/test";
import { corpus, exportCsv, fullSize, generatedFile, lines, unknownNames, urlsFor, wildcardFile } from "./inputs";
import { figure, median, megabytes, ms, percentile, table } from "./report";
import { apiPage, memoryOf } from "./stage";

type Call = [method: "check" | "checkMany" | "lint" | "suggest" | "compare" | "importUrls", question: object];

/** Returns the time of each call, and what the last one came to. */
function timed(page: Page, calls: Call[]) {
  return page.evaluate(async (json) => {
    const result = { times: [] as number[], outcomes: [] as string[] };
    for (const [method, question] of JSON.parse(json) as Call[]) {
      const given =
        "csv" in question ? { name: "a.csv", bytes: new TextEncoder().encode(String(question.csv)) } : question;
      const start = performance.now();
      const answer = await robots[method](given as never).catch((error: Error) => ({
        outcome: `refused: ${error.message.slice(0, 60)}`,
      }));
      result.times.push(performance.now() - start);
      result.outcomes.push("outcome" in answer ? answer.outcome : "answered");
    }
    return result;
  }, JSON.stringify(calls));
}

const FEATURES: Record<string, (scale: number, run: number) => Call> = {
  "check: 100 URLs, 5 crawlers": (scale, run) => {
    const robotsTxt = generatedFile(100, run);
    return [
      "check",
      {
        robotsTxt,
        urls: urlsFor(robotsTxt, 100 * scale),
        agents: ["Googlebot", "bingbot", "YandexBot", "GPTBot", "AcmeBot"],
      },
    ];
  },
  "checkMany: 100,000 URLs": (scale, run) => {
    const robotsTxt = generatedFile(100, run);
    return ["checkMany", { robotsTxt, urls: urlsFor(robotsTxt, 100_000 * scale), agent: "GPTBot" }];
  },
  "lint: 1,000 rules": (scale, run) => ["lint", { robotsTxt: generatedFile(1000 * scale, run) }],
  "compare: 1,000 rules, one added": (scale, run) => {
    const before = generatedFile(1000 * scale, run);
    return ["compare", { before, after: `${before}Disallow: /*.pdf$\n` }];
  },
  "suggest: 10 letters": (scale, run) => ["suggest", { name: `Gogglebot${run}`.repeat(scale) }],
  "importUrls: 100,000 rows": (scale) => ["importUrls", { csv: exportCsv("", 100_000 * scale, 3) }],
};

export async function api(): Promise<void> {
  const row = table(
    "The JavaScript API in Chromium",
    "Call",
    "Time",
    "Wasm memory",
    "Ten times the input",
    "Wasm memory",
  );
  for (const [name, call] of Object.entries(FEATURES)) {
    const cells: string[] = [];
    for (const scale of [1, 10]) {
      const page = await apiPage();
      const times: number[] = [];
      for (const run of [1, 2, 3]) times.push(...(await timed(page, [call(scale, run)])).times);
      cells.push(ms(median(times)), megabytes(await memoryOf(page)));
      await page.close();
    }
    row(name, ...cells);
  }
}

export async function deletions(): Promise<void> {
  const row = table(
    "compare, with one rule deleted (ten a file)",
    "Files",
    "Comparisons",
    "Undecided",
    "p95",
    "Slowest",
  );
  const files = corpus.length > 0 ? corpus : [10, 100, 1000, 10_000].map((rules) => ({ text: generatedFile(rules) }));
  const [page, all] = [await apiPage(), { times: [] as number[], outcomes: [] as string[] }];
  for (const { text } of files) {
    const rules = [...text.matchAll(/^[ \t]*(dis)?allow[ \t]*:.*/gim)];
    const chosen = rules.filter((_, i) => i % Math.ceil(rules.length / 10) === 0);
    const { times, outcomes } = await timed(
      page,
      chosen.map((rule) => [
        "compare",
        { before: text, after: text.slice(0, rule.index) + text.slice(rule.index + rule[0].length) },
      ]),
    );
    all.times.push(...times);
    all.outcomes.push(...outcomes);
  }
  const undecided = all.outcomes.filter((outcome) => outcome !== "same" && outcome !== "different").length;
  row(
    figure(files.length),
    figure(all.times.length),
    figure(undecided),
    ms(percentile(all.times, 0.95)),
    ms(percentile(all.times, 1)),
  );
  await page.close();
}

const ALL = "User-agent: *\n";

export async function stress(): Promise<void> {
  const row = table(
    "Hard inputs, each in a new engine",
    "Input",
    "lint",
    "check, a 16 KiB URL",
    "compare, with a rule added",
    "Wasm memory",
  );
  const files = {
    "500 KiB of ordinary rules": fullSize(generatedFile(20_000)),
    "500 KiB of wildcards": wildcardFile(1),
    "wildcards that nearly match the URL": fullSize(ALL + lines(20_000, (i) => `Disallow: /*aaaa*aaaa*a${i}`)),
    "10,000 unknown names": unknownNames(10_000),
    "20,000 groups": fullSize(lines(20_000, (i) => `User-agent:b${i}\nAllow:/`)),
    "20,000 groups for *": fullSize(lines(20_000, (i) => `${ALL}Allow:/${i}`)),
    "10,000 names in a group of 10,000 rules":
      lines(10_000, (i) => `User-agent: b${i}`) + lines(10_000, (i) => `Disallow: /${i}/`),
    "5,000 names, each in a large group and in its own":
      lines(5000, (i) => `User-agent: b${i}`) +
      lines(5000, (i) => `Disallow: /${i}/`) +
      lines(5000, (i) => `User-agent: b${i}\nAllow: /${i}/a`),
    "an error on each of 40,000 lines": fullSize(ALL + lines(50_000, (i) => `Disalow ${i}`)),
    "one rule, 40,000 times": fullSize(ALL + lines(50_000, () => "Disallow:/a*")),
    "500,000 empty lines": "\n".repeat(500_000),
    "one line of 10 MB": `${ALL}Disallow: /`.padEnd(10 * 1024 * 1024 - 30, "a*"),
    "10 MB of binary": Array.from({ length: 5_000_000 }, (_, i) => String.fromCharCode((i * i) % 251)).join(""),
  };
  for (const [name, robotsTxt] of Object.entries(files)) {
    const page = await apiPage();
    const { times, outcomes } = await timed(page, [
      ["lint", { robotsTxt }],
      ["check", { robotsTxt, urls: ["/".padEnd(16 * 1024, "a")], agents: ["Googlebot"] }],
      ["compare", { before: robotsTxt, after: `${ALL}Allow: /*a*b\n${robotsTxt}` }],
    ]);
    row(
      name,
      ...times.map((time, i) => ms(time) + (outcomes[i] === "answered" ? "" : `, ${outcomes[i]}`)),
      megabytes(await memoryOf(page)),
    );
    await page.close();
  }
  const page = await apiPage();
  const { times, outcomes } = await timed(page, [["compare", { before: wildcardFile(1), after: wildcardFile(2) }]]);
  row(
    "two unrelated 500 KiB files of wildcards",
    "",
    "",
    `${ms(times[0] ?? 0)}, ${outcomes[0]}`,
    megabytes(await memoryOf(page)),
  );
  await page.close();
}
