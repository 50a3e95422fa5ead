import { Editor } from "../editor/Editor";
import { importPins } from "../files/pins";
import { overview, problems } from "../state/analysis";
import { expectEdit } from "../state/engines";
import { canRedo, canUndo, redo, undo } from "../state/history";
import { complain } from "../state/notice";
import { pastedAddress } from "../state/outline";
import { propose } from "../state/proposals";
import { pinStates } from "../state/results";
import { dialog, plainEditor, tab } from "../state/view";
import { storageProblem } from "../store/saver";
import { useFileInput } from "../ui/files";
import { count, readable } from "../ui/format";
import { Icon, IconButton } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import { FileNotes, StatusSelect } from "./FileNotes";
import { HostSwitch } from "./Hosts";

const aids = async () => (await import("../editor/aids")).aids;

export function FilePane() {
  const pinsFile = useFileInput(importPins);
  const tools = [
    { label: "Tidy…", run: () => propose({ kind: "tidy" }).catch(complain) },
    { label: "How to publish…", run: () => (dialog.value = "publish") },
    { label: "Import pins…", run: pinsFile.choose },
    {
      label: plainEditor.value ? "Use the coloured editor" : "Use a plain text box",
      run: () => (plainEditor.value = !plainEditor.value),
    },
  ];
  return (
    <section class="pane file-pane" aria-label="File">
      <div class="row pane-head">
        <h2>robots.txt</h2>
        <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        <button type="button" class="quiet" onClick={() => (dialog.value = "recipes")}>
          Recipes
        </button>
        <Menu label="Tools" class="quiet" items={tools} onOpen={expectEdit}>
          <StatusSelect />
        </Menu>
      </div>
      {pinsFile.input}
      <HostSwitch />
      <FileNotes />
      <Editor aids={aids} />
      <Digest />
    </section>
  );
}

/** What someone who has only pasted a file should read first. */
function Digest() {
  const broken = pinStates.value.value?.filter((state) => !state.holds) ?? [];
  const serious = problems.value?.filter((problem) => problem.severity !== "info") ?? [];
  const [worst, summary] = [serious[0], overview.value.value?.summary];
  if (pastedAddress.value) return null;
  return (
    <div class="digest">
      {broken[0] && (
        <button type="button" class="error" onClick={() => (tab.value = "test")}>
          <Icon name="pin" />
          <span>
            <b>{count(broken.length, "pin")} broken.</b> {readable(broken[0].pin.url)} for {broken[0].pin.agent}:{" "}
            {broken[0].problem}
          </span>
        </button>
      )}
      {worst && (
        <button type="button" class={worst.severity} onClick={() => (tab.value = "problems")}>
          <Icon name="alert" />
          <span>
            <b>{worst.title}</b>, line {worst.line}
            {serious.length > 1 && `, and ${count(serious.length - 1, "more problem")}`}
          </span>
        </button>
      )}
      <button type="button" onClick={() => (tab.value = "crawlers")}>
        <Icon name="info" />
        <span>{summary ?? "See who may crawl"}</span>
      </button>
      {storageProblem.value && (
        <p class="warning" role="status">
          <Icon name="alert" />
          <span>{storageProblem.value}</span>
        </p>
      )}
    </div>
  );
}
