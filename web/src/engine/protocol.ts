// The messages between a channel and its worker.

/** Bulk input. A blob is read in slices, as Go asks for them. */
export type Input = Uint8Array | Blob;

export type ToWorker =
  /** The reply says whether the worker could read `sample`. */
  | { kind: "start"; module: WebAssembly.Module; env: Record<string, string>; sample: Blob }
  /** `lent` goes back with "done". */
  | { kind: "call"; method: string; params: string; inputs: Input[]; lent?: ArrayBuffer };

/** A worker takes its messages in order, and ends each with "done", "failed" or "died". Benchmarks read memoryBytes. */
export type FromWorker =
  | { kind: "begun" }
  | { kind: "progress"; bytesRead: number }
  | { kind: "done"; json: string; output: Uint8Array<ArrayBuffer>; lent?: ArrayBuffer; memoryBytes: number }
  | { kind: "failed"; code: string; message: string }
  | { kind: "died"; message: string };
