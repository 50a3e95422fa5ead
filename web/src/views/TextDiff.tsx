import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { useEffect, useRef } from "preact/hooks";
import { viewOf } from "../state/text";

/** Past this, the diff is made coarser rather than hold up the page. */
const DIFF_TIMEOUT_MS = 200;

export function TextDiff({ before, after }: { before: string; after: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({
      parent: box.current ?? undefined,
      doc: viewOf(after),
      extensions: [
        lineNumbers(),
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.contentAttributes.of({ "aria-label": "Text differences", tabindex: "0" }),
        unifiedMergeView({
          original: viewOf(before),
          mergeControls: false,
          highlightChanges: false,
          collapseUnchanged: { margin: 2 },
          diffConfig: { scanLimit: 5000, timeout: DIFF_TIMEOUT_MS },
        }),
      ],
    });
    return () => view.destroy();
  }, [before, after]);
  return <div class="text-diff" ref={box} />;
}
