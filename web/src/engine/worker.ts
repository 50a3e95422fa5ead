// Runs one Go module. It is a classic script, since a module worker fails in a sandbox and from file://, and it serves
// browsers and Node alike. The build puts wasm_exec.js before it.
import type { FromWorker, Input, ToWorker } from "./protocol";

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
/** Set by wasm/bridge. */
declare function robotslabCall(
  method: string,
  params: string,
  ...inputs: ReturnType<typeof source>[]
): { code: string; message: string } | [json: Uint8Array, output: Uint8Array<ArrayBuffer>];
/** The worker's own scope in a browser, or its parentPort in Node. */
declare const port: {
  onmessage: (event: { data: ToWorker }) => void;
  postMessage(message: FromWorker, transfer?: Transferable[]): void;
};

const go = new Go();
let memory: WebAssembly.Memory;

/** Each read of a blob is a trip to another process, so reads that follow one another get this much ahead. */
const READ_AHEAD = 4 * 1024 * 1024;

function source(input: Input, progress: (bytes: number) => void) {
  if (input instanceof Uint8Array) {
    return { size: input.length, read: (offset: number, length: number) => input.subarray(offset, offset + length) };
  }
  let held = new Uint8Array();
  let heldFrom = -1;
  return {
    size: input.size,
    read(offset: number, length: number) {
      const end = Math.min(offset + length, input.size);
      const heldTo = heldFrom + held.length;
      if (offset < heldFrom || end > heldTo) {
        const goesOn = heldFrom < offset && offset <= heldTo;
        const slice = input.slice(offset, goesOn ? Math.max(end, offset + READ_AHEAD) : end);
        held = new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice));
        heldFrom = offset;
        progress(held.length);
      }
      return held.subarray(offset - heldFrom, end - heldFrom);
    },
  };
}

function canRead(blob: Blob): boolean {
  try {
    return new FileReaderSync().readAsArrayBuffer(blob).byteLength === blob.size;
  } catch {
    return false;
  }
}

async function answer(message: ToWorker): Promise<ReturnType<typeof robotslabCall>> {
  if (message.kind === "start") {
    const instance = await WebAssembly.instantiate(message.module, go.importObject);
    memory = instance.exports.mem as WebAssembly.Memory;
    go.env = message.env;
    void go.run(instance); // It returns to us once main waits for calls.
    return [new TextEncoder().encode(String(canRead(message.sample))), new Uint8Array()];
  }
  let bytesRead = 0;
  const progress = (bytes: number) => {
    bytesRead += bytes;
    port.postMessage({ kind: "progress", bytesRead });
  };
  return robotslabCall(message.method, message.params, ...message.inputs.map((input) => source(input, progress)));
}

port.onmessage = async ({ data }) => {
  port.postMessage({ kind: "begun" });
  try {
    const reply = await answer(data);
    if (go.exited) throw new Error("it ran out of memory or met a fault");
    if (!Array.isArray(reply)) return port.postMessage({ kind: "failed", ...reply });
    const [json, output] = reply;
    const memoryBytes = memory.buffer.byteLength;
    const lent = data.kind === "call" ? data.lent : undefined;
    const transfer = lent ? [output.buffer, lent] : [output.buffer];
    port.postMessage({ kind: "done", json: new TextDecoder().decode(json), output, lent, memoryBytes }, transfer);
  } catch (error) {
    port.postMessage({ kind: "died", message: error instanceof Error ? error.message : String(error) });
  }
};
