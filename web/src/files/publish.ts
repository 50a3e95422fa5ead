// Downloading the file, to put it on a site.
import { signal } from "@preact/signals";
import { loadFailure } from "../state/engines";
import { exampleLines, type Form, publishable } from "../state/outline";
import type { Doc } from "../state/text";
import { dialog } from "../state/view";
import { doc, fileBytes } from "../state/workspace";
import { download } from "./open";

export const FILE_NAMES = { text: "robots.txt", liquid: "robots.txt.liquid", next: "robots.ts" };

/** The text that was last downloaded, and whether a CDN's lines were left out of it. */
export const downloaded = signal<{ doc: Doc; isShorter: boolean } | undefined>(undefined);

/** Without an engine the user still gets their text, whole. */
async function ownBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const whole = fileBytes.peek();
  const mayHaveBlock = /#\s*begin/i.test(doc.peek().text) && !loadFailure.peek();
  return mayHaveBlock ? publishable("text").catch(() => whole) : whole;
}

export async function downloadAs(form: Form): Promise<void> {
  const [now, size] = [doc.peek(), fileBytes.peek().length];
  const bytes = form === "text" ? await ownBytes() : await publishable(form);
  download(FILE_NAMES[form], bytes, "text/plain");
  if (form === "text") downloaded.value = { doc: now, isShorter: bytes.length < size };
}

/** An example's rules are never published without a question. */
export async function downloadFile(): Promise<void> {
  if (exampleLines.peek().length > 0) dialog.value = "example";
  else await downloadAs("text");
}
