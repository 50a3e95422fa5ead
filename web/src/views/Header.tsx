import { openRobots } from "../files/open";
import { downloadFile } from "../files/publish";
import { EXAMPLES, type Example } from "../state/examples";
import { complain } from "../state/notice";
import { openExample } from "../state/replace";
import { cancelTasks } from "../state/task";
import { dialog, showAllRows } from "../state/view";
import { share } from "../store/sharing";
import { useFileInput } from "../ui/files";
import { Icon } from "../ui/Icon";
import { Menu } from "../ui/Menu";

function showExample(example: Example): void {
  cancelTasks();
  openExample(example);
  showAllRows();
}

/** Side by side, or under one menu where they do not fit. */
const HANDOVERS = [
  { label: "Share", run: () => share().catch(complain) },
  { label: "Embed", run: () => (dialog.value = "embed") },
  { label: "Report", run: () => (dialog.value = "report") },
];

export function Header() {
  const { input, choose } = useFileInput(openRobots);
  const ways = [
    { label: "New file…", run: () => (dialog.value = "new") },
    { label: "Open a file…", run: choose },
    { label: "Load from site…", run: () => (dialog.value = "site") },
    ...EXAMPLES.map((example, i) => ({
      label: example.title,
      run: () => showExample(example),
      section: i === 0 ? "Examples" : undefined,
    })),
  ];
  return (
    <header>
      <h1>
        <Icon name="logo" />
        robotslab
      </h1>
      <div class="row sources">
        <Menu label="New or open" items={ways} />
        {input}
        <button type="button" class="quiet" onClick={() => (dialog.value = "drafts")}>
          Drafts
        </button>
      </div>
      <div class="row outputs">
        {HANDOVERS.map(({ label, run }) => (
          <button type="button" class="handover" key={label} onClick={run}>
            {label}
          </button>
        ))}
        <Menu label="More" items={HANDOVERS} />
        <button type="button" class="primary" onClick={() => downloadFile().catch(complain)}>
          Download
        </button>
      </div>
    </header>
  );
}
