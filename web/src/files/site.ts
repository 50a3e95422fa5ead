// "Load from site". No request leaves the machine except on a click.
import { MAX_FILE_BYTES } from "../api/validate";
import { readUpTo } from "../engine/bytes";
import { workshop } from "../state/engines";
import { replaceFile } from "../state/replace";
import { docOf } from "../state/text";
import { TOO_LARGE } from "../state/typing";
import { describeAnswer, lastVisit } from "../state/visit";
import { askDoor, type Fetched, findDoor, type Variant } from "./door";

const TIMEOUT_MS = 15_000;

/** Returns undefined if the browser could not, or may not, read the file. */
async function fetchInBrowser(url: string, cancelled: AbortSignal): Promise<Fetched | undefined> {
  let response: Response;
  let body: Uint8Array<ArrayBuffer> | undefined;
  try {
    const signal = AbortSignal.any([cancelled, AbortSignal.timeout(TIMEOUT_MS)]);
    response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store", signal });
    body = response.body ? await readUpTo(response.body, MAX_FILE_BYTES) : new Uint8Array();
  } catch {
    return undefined;
  }
  if (!body) throw new Error(TOO_LARGE);
  const hops = [...(response.redirected ? [{ url, status: 0 }] : []), { url: response.url, status: response.status }];
  const headers = Array.from(response.headers, (header) => header.join(": ")).join("\n");
  return { answer: { hops, headers, isCut: false }, body };
}

function variantNotes(variants: Variant[]): string[] {
  const others = variants.filter(({ status, isSame }) => status > 0 && !isSame);
  return others.map(({ origin, status }) =>
    status === 200
      ? `${origin} serves a different file, which governs its own URLs.`
      : `${origin}/robots.txt answers with status ${status}, so its URLs do not get these rules.`,
  );
}

/** Fetches an origin's file. Returns undefined if the browser could not, or may not, read it. */
export async function fetchRobots(origin: string, cancelled: AbortSignal) {
  const url = `${origin}/robots.txt`;
  const fetching = (await findDoor()) ? askDoor({ kind: "robots", url }, cancelled) : fetchInBrowser(url, cancelled);
  const [fetched] = await Promise.all([fetching, workshop.start()]);
  if (!fetched) return undefined;
  const { status, hasBody, notes } = await describeAnswer(fetched.answer, fetched.body);
  cancelled.throwIfAborted();
  // An error page is not the file, and crawlers do not read it.
  const loaded = docOf(hasBody ? fetched.body : new Uint8Array());
  return { loaded, status, notes: [...notes, ...variantNotes(fetched.variants ?? [])] };
}

/** Puts an origin's file in the editor, and reports whether it could. */
export async function loadFromSite(origin: string, cancelled: AbortSignal): Promise<boolean> {
  const visit = await fetchRobots(origin, cancelled);
  if (!visit) return false;
  replaceFile(visit.loaded, `Loaded ${origin}/robots.txt, status ${visit.status}.`, { origin, status: visit.status });
  lastVisit.value = visit;
  return true;
}
