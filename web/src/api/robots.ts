// The entry of dist/robots.js.
import { fetchModule, startWebWorker } from "../engine/browser";
import type { Runtime } from "../engine/channel";
import { nodeRuntime } from "../engine/node";
import type * as Public from "../public";
import { connect } from "./client";

export const load: typeof Public.load = async () => {
  const root = new URL(".", import.meta.url);
  const runtime: Runtime =
    root.protocol === "file:"
      ? nodeRuntime(root)
      : { readModule: (name) => fetchModule(name, root), startWorker: startWebWorker };
  const { robots, engine } = connect(runtime);
  await engine.start();
  return robots;
};
