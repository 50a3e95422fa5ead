// Exporting the table. A worker of its own writes the parts, so that no edit comes between them.
import { newReaders } from "../state/engines";
import { holdFiles } from "../state/held";
import { activeImport, tableParams } from "../state/results";
import { fileBytes, imports, logs, urlBytes } from "../state/workspace";
import { download } from "./open";

/** Saves the rows that pass the filters, as they are now. Neither the worker nor this thread holds them whole. */
export async function downloadTable(): Promise<void> {
  const readers = activeImport.peek() ? holdFiles(imports.peek(), logs.peek()) : newReaders();
  const [params, inputs] = [tableParams.peek(), [fileBytes.peek(), urlBytes.peek()]];
  try {
    const exchange = await readers.pinWorker();
    const first = await exchange("csv", params, inputs);
    const rest = Array.from({ length: first.value - 1 }, async (_, i) => {
      const { output } = await exchange("csv", { ...params, part: i + 1, sameTable: true }, []);
      return new Blob([output]);
    });
    download("robots-verdicts.csv", new Blob([first.output, ...(await Promise.all(rest))]), "text/csv");
  } finally {
    readers.close();
  }
}
