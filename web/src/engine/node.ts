import type { Runtime } from "./channel";

/** The name is put together at run time, so that a bundler for browsers leaves the import alone. */
const builtin = <T>(name: string): Promise<T> => import(`node:${name}`);

export function nodeRuntime(root: URL): Runtime {
  return {
    async readModule(name) {
      const { readFile } = await builtin<typeof import("node:fs/promises")>("fs/promises");
      return new Uint8Array(await readFile(new URL(MODULE_PATHS[name], root))).buffer;
    },

    async startWorker(receive) {
      const { Worker } = await builtin<typeof import("node:worker_threads")>("worker_threads");
      // Without the caller's flags, such as --input-type, the script stays CommonJS.
      const script = `const port = require("node:worker_threads").parentPort;${WORKER_SOURCE}`;
      const worker = new Worker(script, { eval: true, execArgv: [] });
      worker.on("message", receive);
      worker.on("error", (error) => receive({ kind: "died", message: error.message }));
      worker.on("exit", () => receive({ kind: "died", message: "its worker ended" }));
      return {
        post: (message, transfer) => worker.postMessage(message, transfer),
        hold: (busy) => (busy ? worker.ref() : worker.unref()),
        terminate: () => void worker.terminate(),
      };
    },
  };
}
