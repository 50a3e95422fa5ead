// What the text in the editor is, and the forms that it can be published in.
import { computed } from "@preact/signals";
import type { NewFileParams, TemplateParams } from "../engine/types";
import { readable } from "../ui/format";
import { background, quick, workshop } from "./engines";
import { live } from "./live";
import { shownTable } from "./results";
import { exampleOf } from "./versions";
import { doc, file, fileBytes, urls } from "./workspace";

const TYPING_PAUSE_MS = 200;

/** Nothing is asked before the first verdict, so that the engines do not compete for a slow processor. */
const hasStarted = computed(() => shownTable.value !== undefined);

export const outline = live(() => {
  const bytes = fileBytes.value;
  return hasStarted.value ? () => background.call("outline", {}, [bytes]) : undefined;
}, TYPING_PAUSE_MS);

/** The site whose address the editor holds in place of a file, or "". */
export const pastedAddress = computed(() => outline.value.value?.address ?? "");

/** Fills the list with URLs drawn from the rules as they are now, since the outline can be a pause behind. */
export async function takeUrlsFromRules(): Promise<void> {
  const fresh = await quick.call("outline", {}, [fileBytes.peek()]);
  if (urls.peek().trim() === "") urls.value = fresh.urls.map(readable).join("\n");
}

export const platforms = live(() => () => quick.call("platforms", {}));

/** The platform that the user named for a new file, or else the one that wrote it. */
export const platformId = computed(() => file.value.platform || (outline.value.value?.platform ?? "other"));

export const newFileFor = (params: Partial<NewFileParams>) => workshop.call("newFile", params);

export type Form = "text" | TemplateParams["form"];

/** The owner's lines of the file, in one of the forms that platforms take. */
export async function publishable(form: Form): Promise<Uint8Array<ArrayBuffer>> {
  const inputs = [fileBytes.peek()];
  const reply =
    form === "text" ? quick.exchange("ownLines", {}, inputs) : workshop.exchange("template", { form }, inputs);
  return (await reply).output;
}

/** The lines of the example that this file began as, which are still in it and would do harm on a real site. */
export const exampleLines = computed(() => {
  const example = exampleOf(file.value);
  if (!example) return [];
  const present = new Set(doc.value.text.split(/\r?\n/));
  return [...new Set(example.text.split("\n"))].filter(
    (line) => present.has(line) && /^(?!#|User-agent: \*)\S/.test(line),
  );
});
