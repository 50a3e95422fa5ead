// The playground as an embed shows it.
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Editor } from "../editor/Editor";
import { change } from "../state/history";
import { shownTable, tableError } from "../state/results";
import { picked } from "../state/view";
import { urls, type Workspace, workspace } from "../state/workspace";
import { toFragment } from "../store/link";
import { Icon } from "../ui/Icon";
import { LoadFailure, Toast } from "../ui/Notices";
import { Pending } from "../ui/parts";
import { Announcer } from "./Announcer";
import { Explanation } from "./test/Explanation";
import { UrlBox } from "./test/UrlBox";
import { VerdictTable } from "./test/VerdictTable";

function Results() {
  const [value, error] = [shownTable.value, tableError.value];
  if (!value) return <Pending error={error}>Starting…</Pending>;
  if (value.total === 0) return <p class="empty">Type a URL or a path above.</p>;
  return (
    <>
      <VerdictTable table={value} />
      {picked.value ? <Explanation /> : <p class="muted">Edit the rules, or pick a verdict to see why.</p>}
    </>
  );
}

function OpenInFull() {
  const hash = useSignal("");
  useSignalEffect(() => {
    const shared = workspace.value;
    toFragment(shared).then(
      (link) => {
        if (shared === workspace.peek()) hash.value = link.hash;
      },
      () => (hash.value = ""), // Too large for a link.
    );
  });
  return (
    <a href={`./${hash.value}`} target="_blank" rel="noreferrer">
      Open in robotslab
    </a>
  );
}

export function Compact({ initial }: { initial: Workspace }) {
  const rows = useComputed(() => Math.min(6, urls.value.split("\n", 6).length)).value;
  const reset = () => {
    change(initial);
    picked.value = undefined;
  };
  return (
    <main class="compact pane">
      <div class="row pane-head">
        <h1>
          <Icon name="logo" />
          robots.txt
        </h1>
        <button type="button" class="small quiet" onClick={reset}>
          Reset
        </button>
        <OpenInFull />
      </div>
      <Editor />
      <div class="stack view">
        <LoadFailure />
        <div class="field">
          <label for="urls">URLs to test</label>
          <UrlBox rows={rows} />
        </div>
        <Results />
      </div>
      <Announcer />
      <Toast />
    </main>
  );
}
