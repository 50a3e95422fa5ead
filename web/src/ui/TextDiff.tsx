import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { viewOf } from "../state/text";

/** CodeMirror's merge view, fetched when it is first shown. */
export function TextDiff({ before, after }: { before: string; after: string }) {
  const [box, failed] = [useRef<HTMLDivElement>(null), useSignal(false)];
  useEffect(() => {
    const mounted = import("../editor/merge").then(
      ({ mountDiff }) => box.current && mountDiff(box.current, viewOf(before), viewOf(after)),
      () => {
        failed.value = true;
      },
    );
    return () => void mounted.then((view) => view?.destroy());
  }, [before, after]);
  if (failed.value)
    return <p class="callout error">The text diff could not be fetched. Check the connection, and reload.</p>;
  return <div class="text-diff" ref={box} />;
}
