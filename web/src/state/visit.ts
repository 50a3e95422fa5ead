// How the file in hand was served, if it was loaded from its site.
import { computed, signal } from "@preact/signals";
import type { Answer } from "../engine/types";
import { workshop } from "./engines";
import type { Doc } from "./text";
import { file } from "./workspace";

/** What was learnt when a file was loaded, beyond its text and status. */
interface Visit {
  /** The file as it came. */
  loaded: Doc;
  notes: string[];
  hasLoadedSitemaps?: boolean;
}

export const lastVisit = signal<Visit | undefined>(undefined);

/** The notes on how the file in hand was served. */
export const visitNotes = computed(() => {
  const { old, doc } = file.value;
  const visit = lastVisit.value;
  return visit && [old, doc].includes(visit.loaded) ? visit.notes : [];
});

export const describeAnswer = (answer: Answer, body: Uint8Array<ArrayBuffer>) =>
  workshop.call("served", answer, [body]);
