import { openDropped } from "../files/drop";
import { proposal } from "../state/proposals";
import { dialog } from "../state/view";
import { dropTarget } from "../ui/files";
import { LoadFailure, Toast } from "../ui/Notices";
import { Announcer } from "./Announcer";
import { Divider, editorShare } from "./Divider";
import { FilePane } from "./FilePane";
import { Header } from "./Header";
import { LazyDialogs } from "./lazy";
import { ResultsPane } from "./ResultsPane";

function OpenDialog() {
  return dialog.value || proposal.value ? <LazyDialogs /> : null;
}

const ONCE_ONLY = "[role=switch], .finding button, [data-once], dialog button.primary";

/**
 * A button's second click would act on what the first has just put there: it would turn a switch back, or make the next
 * fix.
 */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest(ONCE_ONLY)) {
    event.stopPropagation();
  }
}

const FILE_PANE = <FilePane />;
const RESULTS_PANE = <ResultsPane />;

/** The same two elements each time, so that dragging the divider does not draw them again. */
function Panes() {
  return (
    <div class="panes" style={{ "--editor-share": `${editorShare.value}%` }}>
      {FILE_PANE}
      <Divider />
      {RESULTS_PANE}
    </div>
  );
}

export function App() {
  return (
    <div class="app" onClickCapture={dropRepeatedClick} {...dropTarget((files) => openDropped(files, "robots"))}>
      <Header />
      <main>
        <LoadFailure />
        <Panes />
        <Announcer />
        <Toast />
      </main>
      <footer>
        <span>Runs in your browser. Nothing you type or open is uploaded.</span>
        {!SINGLE_FILE && <a href="guide.html">A short guide to robots.txt</a>}
        {!SINGLE_FILE && (
          <a href="robotslab.html" download>
            Save robotslab as one file
          </a>
        )}
        {!SINGLE_FILE && <a href="THIRD-PARTY-NOTICES.txt">Licences</a>}
      </footer>
      <OpenDialog />
    </div>
  );
}
