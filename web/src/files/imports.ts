import { batch } from "@preact/signals";
import type { Choice } from "../engine/types";
import { complain } from "../state/notice";
import { type Imported, imported, source } from "../state/results";
import { readIntoEngine } from "../state/task";
import { ALL_ROWS, picked, refine, tab } from "../state/view";

export function showUrls(which: typeof source.value): void {
  batch(() => {
    source.value = which;
    picked.value = undefined;
    refine(ALL_ROWS);
  });
}

/** Reads the files anew. The list in use stays until the new one is ready. */
async function load(files: Imported["files"], added: number): Promise<void> {
  const params = { files: files.map(({ file, choice }) => ({ name: file.name, choice })) };
  const result = await readIntoEngine(
    "readUrls",
    files.map(({ file }) => file),
    params,
  );
  if (!result) return;
  const fresh = result.report.slice(files.length - added);
  // A file with columns to choose from stays, so that the user can point at the right one.
  if (fresh[0] && fresh.every((report) => report.error && !report.error.includes("no URLs"))) {
    result.engine.close();
    return complain(`“${fresh[0].name}” cannot be read: ${fresh[0].error}`);
  }
  const old = imported.peek();
  batch(() => {
    imported.value = { engine: result.engine, files, reports: result.report };
    showUrls("imported");
  });
  old?.engine.close();
}

/** Merges files into the list. One with the name and size of an earlier file takes its place. */
export function importFiles(added: File[]): Promise<void> {
  const isKept = ({ file }: { file: File }) => !added.some((one) => one.name === file.name && one.size === file.size);
  tab.value = "test";
  return load(
    [...(imported.peek()?.files.filter(isKept) ?? []), ...added.map((file) => ({ file, choice: {} }))],
    added.length,
  );
}

export function choose(index: number, choice: Choice): Promise<void> {
  return load(imported.peek()?.files.map((one, i) => (i === index ? { ...one, choice } : one)) ?? [], 0);
}

export async function removeFile(index: number): Promise<void> {
  const old = imported.peek();
  if (old && old.files.length > 1)
    return load(
      old.files.filter((_, i) => i !== index),
      0,
    );
  batch(() => {
    imported.value = undefined;
    showUrls("typed");
  });
  old?.engine.close();
}
