// The imported redirect maps, as the crawler of the table's chosen column meets them.
import { computed, effect, signal } from "@preact/signals";
import type { RedirectKind } from "../engine/types";
import { closeWhenReplaced, holdFiles } from "./held";
import { live } from "./live";
import { focusedAgent, serving } from "./results";
import { fileBytes, imports, logs } from "./workspace";

export const FAULTS: RedirectKind[] = ["loop", "source", "hop", "target", "long"];

const FIRST_CHAINS = 5;

/** Which chains are listed: those of one kind, or else all faults. */
export const listing = signal<{ kind?: RedirectKind; limit: number }>({ limit: FIRST_CHAINS });

export function listKind(kind?: RedirectKind): void {
  listing.value = { kind, limit: FIRST_CHAINS };
}

/** It holds the other imports and the logs too, for their clicks and for the URLs under a prefix. */
const heldMaps = computed(() => {
  const hasMap = imports.value.some(({ report }) => report.redirects);
  return hasMap ? holdFiles(imports.value, logs.value) : undefined;
});

closeWhenReplaced(heldMaps);

// A choice that was made on other maps does not carry over.
effect(() => {
  heldMaps.value;
  listKind();
});

export const redirectAudit = live(() => {
  const [engine, agent] = [heldMaps.value, focusedAgent.value];
  if (!engine || !agent) return undefined;
  const { kind, limit } = listing.value;
  const params = { ...serving.value, agent, kinds: kind ? [kind] : FAULTS, limit };
  const file = fileBytes.value;
  return () => engine.call("redirects", params, [file]);
});
