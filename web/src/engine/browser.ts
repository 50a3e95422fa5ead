import type { ModuleName, Runtime } from "./channel";

const fetched = new Map<string, Promise<ArrayBuffer>>();

/** Fetches a module once, as plain bytes, so the type that the host sends for .wasm does not matter. */
export function fetchModule(name: ModuleName, root: URL | string): Promise<ArrayBuffer> {
  const url = new URL(MODULE_PATHS[name], root).href;
  const bytes = fetched.get(url) ?? download(url);
  fetched.set(url, bytes);
  bytes.catch(() => fetched.delete(url));
  return bytes;
}

async function download(url: string): Promise<ArrayBuffer> {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off.");
  const response = await fetch(url).catch(() => {
    throw new Error("its download failed. Check the connection.");
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}.`);
  const bytes = await response.arrayBuffer();
  // A captive portal or a catch-all route answers 200 with a page, which a retry must not be given again.
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new Error(`${url} is not WebAssembly.`);
  return bytes;
}

let workerUrl: string | undefined;

export const startWebWorker: Runtime["startWorker"] = async (receive) => {
  workerUrl ??= URL.createObjectURL(new Blob(["const port = self;", WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = (event) => receive({ kind: "died", message: event.message || "its worker could not run." });
  return {
    post: (message, transfer) => worker.postMessage(message, transfer),
    hold() {},
    terminate: () => worker.terminate(),
  };
};
