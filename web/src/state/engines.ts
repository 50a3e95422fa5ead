// The page's workers. Verdicts have one to themselves, so that nothing slow ever stands before them.
import { signal } from "@preact/signals";
import { connect } from "../api/client";
import { fetchModule, startWebWorker } from "../engine/browser";
import { Channel, type Runtime } from "../engine/channel";

/** An entry point that has the modules from elsewhere replaces readModule. */
export const runtime: Runtime = {
  readModule: (name) => fetchModule(name, document.baseURI),
  startWorker: startWebWorker,
};

/** Verdicts, explanations and the editor's colours: the JavaScript API's own engine. */
export const { robots, engine: quick } = connect(runtime);

/** Checks and comparisons. */
export const background = new Channel(runtime, "engine");

/** Edits, and all else that waits for a click. Its module loads on first use. */
export const workshop = new Channel(runtime, "readers");

/** Starts it when an edit is one click away. If that fails, the edit tries again and says why. */
export function expectEdit(): void {
  workshop.start().catch(() => {});
}

/** Why the engine could not load, if it could not. */
export const loadFailure = signal("");

/** Counts the user's retries. Every live result asks again when it changes. */
export const attempt = signal(0);

/** WebAssembly never gives memory back, so each large file gets readers of its own, which are then closed. */
export const newReaders = () => new Channel(runtime, "readers");

export function retry(): void {
  loadFailure.value = "";
  attempt.value++;
}
