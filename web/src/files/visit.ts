// What the bookmarklet brings besides the file: how it was served, the page, and the sitemaps.

import { fromBase64, readUpTo } from "../engine/bytes";
import { bytesOf } from "../state/text";
import { describeAnswer, lastVisit } from "../state/visit";
import { doc, identity } from "../state/workspace";
import { count } from "../ui/format";
import type { LinkedVisit } from "./bookmarklet";
import { importFiles } from "./imports";
import { changePage, MAX_PAGE_BYTES } from "./page";

async function unpackPage({ url, headers, body, charset }: NonNullable<LinkedVisit["page"]>) {
  const unzipped = new Blob([fromBase64(body)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await readUpTo(unzipped, MAX_PAGE_BYTES);
  return bytes && { url: String(url), headers: String(headers), html: new TextDecoder(charset).decode(bytes) };
}

/** Call it as soon as the link's file is open. */
export async function receiveVisit({ answer, errorPage, page, sitemaps, missed }: LinkedVisit): Promise<void> {
  const [loaded, { id }] = [doc.peek(), identity.peek()];
  const body = errorPage ? new TextEncoder().encode(errorPage) : bytesOf(loaded);
  const [{ notes }, unpacked] = await Promise.all([describeAnswer(answer, body), page && unpackPage(page)]);
  if (identity.peek().id !== id) return;
  if (unpacked) changePage(unpacked);
  else notes.push("The page that you were on could not be read without cookies, or was too large, so Page is empty.");
  if (missed > 0) {
    notes.push(
      `${count(missed, "sitemap")} could not be brought: on another origin, unreadable, too slow, or past the limit of a link.`,
    );
  }
  lastVisit.value = { loaded, notes };
  if (sitemaps.length > 0) await importFiles(sitemaps.map(({ url, body }) => new File([fromBase64(body)], url)));
}
