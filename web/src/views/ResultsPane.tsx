import type { ComponentType } from "preact";
import { openDropped } from "../files/drop";
import { problems } from "../state/analysis";
import { task } from "../state/task";
import { type Tab, tab } from "../state/view";
import { dropTarget } from "../ui/files";
import { lazy } from "./lazy";
import { TestView } from "./test/TestView";

const VIEWS: Record<Tab, { title: string; View: ComponentType }> = {
  test: { title: "Test URLs", View: TestView },
  problems: { title: "Problems", View: lazy("ProblemsView") },
  crawlers: { title: "Crawlers", View: lazy("CrawlersView") },
  compare: { title: "Compare", View: lazy("CompareView") },
  page: { title: "Page", View: lazy("PageView") },
  log: { title: "Log", View: lazy("LogView") },
};
const TABS = Object.keys(VIEWS) as Tab[];

function moveTab(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.value);
  const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tab.value = TABS.at(to % TABS.length) ?? "test";
  document.getElementById(`tab-${tab.value}`)?.focus();
}

const open = (files: File[]) => openDropped(files, tab.value === "log" || tab.value === "page" ? tab.value : "urls");

function ProblemCount() {
  const serious = problems.value?.filter((problem) => problem.severity !== "info") ?? [];
  const tone = serious.some((problem) => problem.severity === "error") ? "error" : "warning";
  return serious.length > 0 ? <span class={`count ${tone}`}>{serious.length}</span> : null;
}

function Progress() {
  if (!task.value) return null;
  const { label, progress, cancel } = task.value;
  return (
    <div class="row progress">
      <label>
        <span>{label}…</span>
        <progress value={progress} />
      </label>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

export function ResultsPane() {
  const { View } = VIEWS[tab.value];
  return (
    <section class="pane" aria-label="Results" {...dropTarget(open)}>
      <div class="tabs" role="tablist" aria-label="Views" onKeyDown={moveTab}>
        {TABS.map((id) => (
          <button
            type="button"
            role="tab"
            key={id}
            id={`tab-${id}`}
            aria-selected={id === tab.value}
            aria-controls="view"
            tabIndex={id === tab.value ? 0 : -1}
            onClick={() => (tab.value = id)}
          >
            {VIEWS[id].title} {id === "problems" && <ProblemCount />}
          </button>
        ))}
      </div>
      <Progress />
      <div class="view stack" id="view" role="tabpanel" aria-labelledby={`tab-${tab.value}`} key={tab.value}>
        <View />
      </div>
    </section>
  );
}
