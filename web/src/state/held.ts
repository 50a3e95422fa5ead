// The engines that hold what was imported. Each has a worker to itself, so that typing never waits for it.
import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { Channel } from "../engine/channel";
import { runtime } from "./engines";
import { type ImportedFile, type ImportedLog, imports, logs, type Packed } from "./workspace";

/** Files as the engine takes them: an empty input stands between the lists and the logs. */
export function inputsOf(lists: Packed[], logs: Packed[]) {
  const dataOf = ({ data }: Packed) => data;
  return [...lists.map(dataOf), new Uint8Array(), ...logs.map(dataOf)];
}

/** The readers' module with files loaded, for an audit. Its worker starts with the first question. */
export function holdFiles(lists: ImportedFile[], logs: ImportedLog[]): Channel {
  const inputs = Promise.resolve(inputsOf(lists, logs));
  return new Channel(runtime, "readers", { prepare: { method: "loadFiles", inputs } });
}

/** An engine that is no longer needed gives its memory back. It starts again if an undo needs it. */
export function closeWhenReplaced(held: ReadonlySignal<Channel | undefined>): () => void {
  return effect(() => {
    const engine = held.value;
    return () => engine?.close();
  });
}

const lists = new WeakMap<ImportedFile[], { engine: Channel; joined: ImportedLog[] }>();
const sums = new WeakMap<ImportedLog[], Channel>();

/** Whoever waits for an engine hears why its input did not come. */
const IGNORE = () => {};

/** The list has the logs' URLs too. Its files may still be being read, so that the engine can start meanwhile. */
export function holdList(reading: Promise<ImportedFile[]>): Channel {
  const joined = logs.peek();
  const inputs = reading.then((files) => inputsOf(files, joined));
  const engine = new Channel(runtime, "engine", { prepare: { method: "loadUrls", inputs } });
  reading.then((files) => lists.set(files, { engine, joined }), IGNORE);
  return engine;
}

export function holdLogs(reading: Promise<ImportedLog[]>): Channel {
  const inputs = reading.then((read) => inputsOf([], read));
  const engine = new Channel(runtime, "readers", { prepare: { method: "loadLog", inputs } });
  reading.then((read) => sums.set(read, engine), IGNORE);
  return engine;
}

export const heldList = computed(() => {
  const [files, read] = [imports.value, logs.value];
  if (files.length + read.length === 0) return undefined;
  const held = lists.get(files);
  return held?.joined === read ? held.engine : holdList(Promise.resolve(files));
});

export const heldLogs = computed(() => {
  const read = logs.value;
  if (read.length === 0) return undefined;
  return sums.get(read) ?? holdLogs(Promise.resolve(read));
});

closeWhenReplaced(heldList);
closeWhenReplaced(heldLogs);
