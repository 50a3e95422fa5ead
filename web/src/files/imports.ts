import { batch } from "@preact/signals";
import type { Choice } from "../engine/types";
import { newReaders } from "../state/engines";
import { holdList } from "../state/held";
import { runTask, type TaskTools } from "../state/task";
import { showAllRows, tab } from "../state/view";
import { type ImportedFile, imports, logs, newId, source, type Workspace } from "../state/workspace";
import { progressOf, readingLabel } from "./reading";

export function showUrls(which: Workspace["source"]): void {
  batch(() => {
    source.value = which;
    showAllRows();
  });
}

/** Gives the list's files, from those that it has and those that were just read. */
type Update = (now: ImportedFile[], read: ImportedFile[]) => Promise<ImportedFile[]> | ImportedFile[];

/** What a source of files can use while the list is being updated. */
export interface Reading extends Pick<TaskTools, "report" | "signal"> {
  read(file: File, choices?: Choice[], onProgress?: (bytes: number) => void): Promise<ImportedFile>;
}

type Source = (reading: Reading) => Promise<ImportedFile[]>;

function fromDisk(files: File[], choices: Choice[] = []): Source {
  return async ({ read, report }) => {
    const done: ImportedFile[] = [];
    let bytesDone = 0;
    for (const file of files) {
      await checkUnchanged(file);
      done.push(await read(file, choices, (bytes) => report(progressOf(bytesDone + bytes, files))));
      bytesDone += file.size;
    }
    return done;
  };
}

/** Reads files and updates the list. The list in use stays until the new one is ready. */
function updateList(label: string, source: Source, update: Update): Promise<void> {
  return runTask(label, async ({ own, report, signal }) => {
    const before = imports.peek();
    const readers = own(newReaders());
    const read: Reading["read"] = async (file, choices = [], onProgress) => {
      const params = { files: [{ name: file.name, choices }] };
      const { value, output } = await readers.exchange("readUrls", params, [file], { onProgress });
      return { id: newId(), data: new Blob([output]), report: value, file };
    };
    async function readAll(): Promise<ImportedFile[]> {
      const files = await source({ read, report, signal });
      readers.close();
      return update(before, files);
    }
    const reading = readAll();
    const engine = own(holdList(reading));
    const [after] = await Promise.all([reading, engine.start()]);
    if (imports.peek() !== before) throw new Error("Other work was opened meanwhile, so the list was not changed.");
    const isEmpty = after.length + logs.peek().length === 0;
    if (isEmpty) engine.close();
    batch(() => {
      imports.value = after;
      showUrls(isEmpty ? "typed" : "imported");
    });
  });
}

async function isSameImport(a: ImportedFile, b: ImportedFile): Promise<boolean> {
  if (a.report.name !== b.report.name || a.data.size !== b.data.size) return false;
  const ofA = new Uint8Array(await a.data.arrayBuffer());
  const ofB = new Uint8Array(await b.data.arrayBuffer());
  return ofA.every((byte, i) => byte === ofB[i]);
}

/** A file with columns to choose from stays, so that the user can point at the right one. */
function refuseIfUnreadable(read: ImportedFile[]): void {
  const isRefused = ({ report }: ImportedFile) => report.error && report.errorCode !== "no-urls";
  if (!read.every(isRefused)) return;
  const causes = read.map(({ report }) => `“${report.name}” cannot be read: ${report.error}`);
  if (causes.length > 0) throw new Error(causes.join(". "));
}

/** A browser lets a page read a file only as it was when it was chosen. */
async function checkUnchanged(file: File): Promise<void> {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch (cause) {
    throw new Error(`“${file.name}” was changed, moved or deleted. Add it again.`, { cause });
  }
}

/** Merges files into the list. A file that is there already, with the same name and URLs, is not added twice. */
export function importFrom(label: string, source: Source): Promise<void> {
  tab.value = "test";
  return updateList(label, source, async (now, read) => {
    refuseIfUnreadable(read);
    const kept: ImportedFile[] = [];
    for (const old of now) {
      const repeats = await Promise.all(read.map((one) => isSameImport(old, one)));
      if (!repeats.includes(true)) kept.push(old);
    }
    return [...kept, ...read];
  });
}

export const importFiles = (added: File[]) => importFrom(readingLabel(added), fromDisk(added));

/** Reads a file of the list again, with a change to how one of its tables is read. */
export async function choose({ file, report }: ImportedFile, member: number, change: Choice): Promise<void> {
  if (!file) return;
  const choices = report.members.map(({ choice }, i) => (i === member ? { ...choice, ...change } : choice));
  await updateList(readingLabel([file]), fromDisk([file], choices), (now, read) => {
    refuseIfUnreadable(read);
    return now.flatMap((one) => (one.file === file ? read : one));
  });
}

export function removeFile(removed: ImportedFile): Promise<void> {
  return updateList("Updating the list", fromDisk([]), (now) => now.filter((one) => one !== removed));
}
