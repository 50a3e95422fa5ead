// The stored form of a workspace, shared by drafts and links. docs/storage.md describes it. Every later release must
// open what this writes.
import { FIRST_EXAMPLE } from "../state/examples";
import { type Doc, docOf } from "../state/text";
import type { Pin, Workspace } from "../state/workspace";
import { fromBase64, toBase64 } from "./bytes";

export const VERSION = 1;

/** Each crawler is a column, and more than this would not fit any screen. */
export const MAX_AGENTS = 30;
export const MAX_PINS = 200;

export class NewerVersionError extends Error {}

const storedDoc = ({ text, raw }: Doc) => (raw ? { base64: toBase64(raw) } : { text });

export function serialize({ doc, baseline, ...rest }: Workspace): string {
  const isEdited = baseline.text !== doc.text || baseline.raw !== doc.raw;
  return JSON.stringify({
    version: VERSION,
    file: storedDoc(doc),
    old: isEdited ? storedDoc(baseline) : undefined,
    ...rest,
  });
}

function checked<T>(value: unknown, fallback: T | undefined, isValid: (value: T) => boolean): T {
  const found = (value ?? fallback) as T;
  if (found === undefined || !isValid(found)) throw new TypeError("a field is missing, or of the wrong type");
  return found;
}

const isText = (value: unknown) => typeof value === "string";
const isPin = (pin: Pin) => isText(pin.url) && isText(pin.agent) && ["allowed", "disallowed"].includes(pin.outcome);

function parseDoc({ text, base64 }: { text?: unknown; base64?: string }): Doc {
  return base64 === undefined ? { text: checked<string>(text, undefined, isText) } : docOf(fromBase64(base64));
}

/** Throws if the text is not a stored workspace. Fields that it does not know are ignored. */
export function parse(json: string): Workspace {
  const stored = JSON.parse(json);
  if (checked<number>(stored.version, undefined, Number.isInteger) > VERSION) throw new NewerVersionError();
  const doc = parseDoc(stored.file);
  return {
    doc,
    baseline: stored.old ? parseDoc(stored.old) : doc,
    keepsOld: stored.keepsOld === true,
    fileName: checked(stored.fileName, "", isText),
    urls: checked(stored.urls, "", isText),
    agents: [
      ...new Set(
        checked(stored.agents, FIRST_EXAMPLE.agents, (list) => list.length <= MAX_AGENTS && list.every(isText)),
      ),
    ],
    site: checked(stored.site, "", isText),
    status: checked(stored.status, 200, Number.isInteger),
    pins: checked<Pin[]>(stored.pins, [], (list) => list.length <= MAX_PINS && list.every(isPin)),
  };
}
