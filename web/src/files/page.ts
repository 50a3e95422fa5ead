import { complain, sentence, tell } from "../state/notice";
import { tab } from "../state/view";
import { describeAnswer } from "../state/visit";
import { type PageInput, page } from "../state/workspace";
import { askDoor, isSuccess, statusOf } from "./door";

export const MAX_PAGE_BYTES = 15 * 1024 * 1024;

export function changePage(changes: Partial<PageInput>): void {
  page.value = { ...page.peek(), ...changes };
}

export async function openPage([file]: File[]): Promise<void> {
  if (!file) return;
  if (file.size > MAX_PAGE_BYTES) return complain(`“${file.name}” is larger than the limit of 15 MB for a page.`);
  tab.value = "page";
  changePage({ html: await file.text() });
}

/** Fetches the page with its headers, through the command. */
export async function fetchPage(url: string): Promise<void> {
  const before = page.peek();
  const fetched = await askDoor({ kind: "page", url });
  if (page.peek() !== before) throw new Error("Page was changed meanwhile, so the fetched page was not used.");
  if (!isSuccess(fetched)) throw new Error(`That page answered with status ${statusOf(fetched)}, so it was not read.`);
  const { hops, headers } = fetched.answer;
  const last = hops.at(-1)?.url ?? url;
  page.value = { url: last, headers, html: new TextDecoder().decode(fetched.body) };
  const news = hops.length > 1 ? `It redirects to ${last}, which was fetched.` : "Fetched the page and its headers.";
  tell(news, { label: "Undo", run: () => (page.value = before) });
}

export interface ServerAnswer {
  /** The status, or why there was none. */
  text: string;
  isRefusal: boolean;
}

/** Asks for a page under a crawler's name or, for "", under our own. */
export async function askAs(url: string, crawler: string): Promise<ServerAnswer> {
  try {
    const fetched = await askDoor({ kind: "page", url, crawler });
    const { isChallenge } = await describeAnswer(fetched.answer, fetched.body.slice(0, 64 * 1024));
    const target = fetched.answer.hops.slice(1).at(-1);
    const redirect = target ? `, after a redirect to ${target.url}` : "";
    return {
      text: `${statusOf(fetched)}${isChallenge ? ", a challenge page" : ""}${redirect}`,
      isRefusal: isChallenge || !isSuccess(fetched),
    };
  } catch (error) {
    return { text: sentence(error), isRefusal: true };
  }
}
