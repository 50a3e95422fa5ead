// What is measured. All of it is seeded.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const WORDS =
  "shoes blue news 2024 article product category guide best how-to en-us women sale review about images photo item list page".split(
    " ",
  );

function random(seed: number) {
  let state = seed;
  const pick = (n: number) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % n;
  };
  return { pick, word: () => WORDS[pick(WORDS.length)] };
}

export const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");

/** Half are aimed at the file's own rules, half are ordinary pages, and nearly all are distinct. */
export function urlsFor(robotsTxt: string, count: number, seed = 1): string[] {
  const { pick, word } = random(seed);
  const patterns = [...robotsTxt.matchAll(/^\s*(?:dis)?allow:\s*(\/[!"$-~]*)\s*$/gim)].map((match) => match[1] ?? "");
  return Array.from({ length: count }, (_, i) => {
    if (patterns.length === 0 || pick(2) === 0) {
      const query = pick(4) === 0 ? `?${word()}=${pick(99)}` : "";
      return `https://example.com/${word()}/${word()}-${word()}-${word()}-${i}${query}`;
    }
    const pattern = patterns[pick(patterns.length)] ?? "";
    const path = pattern.replace(/\$$/, "").replaceAll("*", () => `${word()}-${pick(999)}`);
    return `https://example.com${path}${pattern.endsWith("$") ? "" : `${word()}-${i}`}`;
  });
}

/** One group, with one rule in five a wildcard and one in eight an Allow. */
export function generatedFile(rules: number, seed = 1): string {
  const { pick, word } = random(seed);
  const path = (i: number) => (pick(5) === 0 ? `/*/${word()}${i}*${word()}=` : `/${word()}/${word()}-${i}/`);
  return `User-agent: *\n${lines(rules, (i) => `${pick(8) === 0 ? "Allow" : "Disallow"}: ${path(i)}`)}`;
}

const MAX_SIZE = 500 * 1024;

/** Cuts a file to whole lines, a little under 500 KiB. */
export const fullSize = (text: string) => text.slice(0, text.lastIndexOf("\n", MAX_SIZE - 200) + 1);

export function wildcardFile(seed: number): string {
  const { pick, word } = random(seed);
  return fullSize(
    `User-agent: *\n${lines(20_000, () => `${pick(2) ? "Allow" : "Disallow"}: /*${word()}*${word()}*${pick(99)}*${word()}`)}`,
  );
}

export function unknownNames(count: number): string {
  const { pick } = random(3);
  return lines(
    count,
    () =>
      `User-agent: ${Array.from({ length: 4 + pick(8) }, () => String.fromCharCode(97 + pick(26))).join("")}bot\nDisallow: /`,
  );
}

export function exportCsv(robotsTxt: string, rows: number, columns: number): string {
  const more = (cell: (i: number) => string) => Array.from({ length: columns - 3 }, (_, i) => `,${cell(i)}`).join("");
  const filler = more((i) => (i % 8 ? String(i * 37) : '"Shoes, red and blue"'));
  const urls = urlsFor(robotsTxt, rows, 7).map((url, i) => (url.includes(",") ? `https://example.com/${i}` : url));
  return `Top pages,Clicks,Impressions${more((i) => `Metric ${i}`)}\n${lines(rows, (i) => `${urls[i]},${i % 97},${i}${filler}`)}`;
}

const AGENTS = [
  "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
  "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)",
  "Mozilla/5.0 (X11; Linux x86_64; rv:143.0) Gecko/20100101 Firefox/143.0",
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/141.0.0.0 Safari/537.36",
];

/** Half of its lines are crawlers', over 20,000 URLs. */
export function accessLog(robotsTxt: string, count: number): string {
  const [paths, { pick }] = [
    urlsFor(robotsTxt, 20_000).map((url) => url.slice("https://example.com".length)),
    random(5),
  ];
  const time = (i: number) => `${10 + Math.floor((20 * i) / count)}/Dec/2026:10:00:${10 + (i % 50)} +0000`;
  return lines(
    count,
    (i) =>
      `192.0.2.${pick(255)} - - [${time(i)}] "GET ${paths[pick(paths.length)]} HTTP/1.1" 200 ${pick(99_999)} "-" "${AGENTS[pick(4)]}"`,
  );
}

const corpusFolder = process.env.ROBOTS_CASES && join(process.env.ROBOTS_CASES, "corpus");

/** The real files under ROBOTS_CASES, if it is set. */
export const corpus = corpusFolder
  ? readdirSync(corpusFolder).map((name) => ({ name, text: readFileSync(join(corpusFolder, name), "utf8") }))
  : [];

/** Five real files, or else generated ones with as many rules. */
export const fiveFiles = Object.entries({
  "www.nytimes.com": 15,
  "www.amazon.com": 124,
  "en.wikipedia.org": 418,
  "www.etsy.com": 1034,
  "www.runescape.com": 4997,
}).map(
  ([site, rules]) =>
    corpus.find(({ name }) => name === `${site}.txt`) ?? {
      name: `generated, ${rules} rules`,
      text: generatedFile(rules),
    },
);
