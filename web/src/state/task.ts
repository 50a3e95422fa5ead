// Long work: one piece at a time, with progress, and cancelled by ending its workers.
import { signal } from "@preact/signals";
import { Channel, ClosedError } from "../engine/channel";
import type { Files, Methods } from "../engine/types";
import { newReaders, runtime } from "./engines";
import { complain } from "./notice";

interface Task {
  label: string;
  /** From 0 to 1. */
  progress: number;
  cancel(): void;
}

export const task = signal<Task | undefined>(undefined);

/** Runs work whose channels end if it is cancelled. It resolves to undefined then, or after reporting a failure. */
async function runTask<T>(
  label: string,
  work: (own: (channel: Channel) => Channel, report: (progress: number) => void) => Promise<T>,
): Promise<T | undefined> {
  const channels: Channel[] = [];
  const cancel = () => {
    for (const channel of channels) channel.close();
  };
  const isCurrent = () => task.peek()?.cancel === cancel;
  task.peek()?.cancel();
  task.value = { label, progress: 0, cancel };
  try {
    return await work(
      (channel) => channels[channels.push(channel) - 1] as Channel,
      (progress) => {
        if (isCurrent()) task.value = { label, progress, cancel };
      },
    );
  } catch (error) {
    cancel();
    if (!(error instanceof ClosedError)) complain(error);
    return undefined;
  } finally {
    if (isCurrent()) task.value = undefined;
  }
}

const LOADERS = { readUrls: "loadUrls", readLog: "loadLog" } as const;
/** The share of the bar that reading takes; loading the engine is the rest. */
const READING = 0.85;

/** Reads files, and starts an engine of their own that holds what was read. */
export function readIntoEngine<M extends keyof typeof LOADERS>(method: M, files: File[], params: Files) {
  const label = `Reading ${files.length === 1 ? files[0]?.name : `${files.length} files`}`;
  const size = files.reduce((sum, file) => sum + file.size, 1);
  return runTask(label, async (own, report) => {
    const readers = own(newReaders());
    const onProgress = (bytes: number) => report(READING * Math.min(1, bytes / size));
    const reading = readers.exchange(method, params as Methods[M]["params"], files, { onProgress });
    const input = reading.then(({ output }) => new Blob([output])).finally(() => readers.close());
    // The engine starts while the files are read.
    const engine = own(new Channel(runtime, "engine", { prepare: { method: LOADERS[method], input } }));
    const [{ value }] = await Promise.all([reading, input, engine.start()]);
    return { engine, report: value };
  });
}
