// The imported lists and the logs together, grouped to show where crawling is wasted.
import { batch, computed, effect, signal } from "@preact/signals";
import type { URLGroups } from "../engine/types";
import { pageReadBy } from "./audits";
import { closeWhenReplaced, holdFiles } from "./held";
import { live } from "./live";
import { tell } from "./notice";
import { proposal } from "./proposals";
import { focusedAgent, serving } from "./results";
import { doc, fileBytes, imports, logs } from "./workspace";

export type Grouping = URLGroups["by"];

const TYPING_PAUSE_MS = 200;
const UNREAD_PAGE = "The page in the Page tab cannot be read, so its noindex and its files were not checked.";
const NONE: Record<Grouping, string[]> = { parameter: [], folder: [] };

export const grouping = signal<Grouping>("parameter");
export const groupSearch = signal("");
/** The names of the groups to block. */
export const ticked = signal(NONE);
/** Whether the user has said that URLs with clicks may be blocked too. */
export const losesClicks = signal(false);

export function tick(by: Grouping, name: string, isOn: boolean): void {
  const others = ticked.value[by].filter((other) => other !== name);
  ticked.value = { ...ticked.value, [by]: isOn ? [...others, name] : others };
}

export function untickAll(): void {
  batch(() => {
    ticked.value = NONE;
    losesClicks.value = false;
  });
}

const held = computed(() => holdFiles(imports.value, logs.value));

// Choices that were made on other data do not carry over.
effect(() => {
  held.value;
  untickAll();
});

/** Keeps the worker until the returned function is called, which gives its memory back. */
export const holdWaste = () => closeWhenReplaced(held);

export const groups = live(() => {
  const [engine, file] = [held.value, fileBytes.value];
  const agent = focusedAgent.value ?? "Googlebot";
  const params = { ...serving.value, agent, by: grouping.value, search: groupSearch.value };
  return async () => ({ ...(await engine.call("waste", params, [file])), agent });
}, TYPING_PAUSE_MS);

/** Asks for the rules that block the ticked groups, and shows them with their result. */
export async function proposeCut(): Promise<void> {
  const [engine, base, file, where] = [held.peek(), doc.peek(), fileBytes.peek(), serving.peek()];
  const cut = { parameters: ticked.peek().parameter, folders: ticked.peek().folder, loseClicks: losesClicks.peek() };
  const shown = await pageReadBy(engine);
  const { plan, saving } = await engine.call("cutWaste", { ...where, ...shown, cut }, [file]);
  if (plan.text === base.text) return tell(plan.notes.join(" "));
  const isHarmless = saving.clicksName !== "" && saving.clicksLost === 0;
  const warnings = shown ? saving.warnings : [...saving.warnings, UNREAD_PAGE];
  proposal.value = { ...plan, base, result: { summary: saving.summary, isHarmless, warnings } };
}
