import { signal } from "@preact/signals";
import { complain } from "../state/notice";
import { tab } from "../state/view";

export const pageUrl = signal("");
export const pageHtml = signal("");
export const pageHeaders = signal("");

const MAX_PAGE_BYTES = 15 * 1024 * 1024;

export async function openPage([file]: File[]): Promise<void> {
  if (!file) return;
  if (file.size > MAX_PAGE_BYTES) return complain(`“${file.name}” is larger than the limit of 15 MB for a page.`);
  tab.value = "page";
  pageHtml.value = await file.text();
}
