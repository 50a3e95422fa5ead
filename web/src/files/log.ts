import { signal } from "@preact/signals";
import type { Channel } from "../engine/channel";
import type { LogCounts } from "../engine/types";
import { readIntoEngine } from "../state/task";
import { tab } from "../state/view";

export const log = signal<{ engine: Channel; report: LogCounts; names: string[] } | undefined>(undefined);

export function closeLog(next?: typeof log.value): void {
  const old = log.peek();
  log.value = next;
  old?.engine.close();
}

export async function openLogs(files: File[]): Promise<void> {
  tab.value = "log";
  const names = files.map((file) => file.name);
  const result = await readIntoEngine("readLog", files, { files: names.map((name) => ({ name })) });
  if (result) closeLog({ ...result, names });
}
