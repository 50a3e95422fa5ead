import { openAny, openRobots } from "../files/open";
import { proposal } from "../state/proposals";
import { dialog } from "../state/view";
import { dropTarget } from "../ui/files";
import { LoadFailure, Toast } from "../ui/Notices";
import { Announcer } from "./Announcer";
import { ConvertDialog } from "./dialogs/ConvertDialog";
import { DraftsDialog } from "./dialogs/DraftsDialog";
import { EmbedDialog } from "./dialogs/EmbedDialog";
import { ProposalDialog } from "./dialogs/ProposalDialog";
import { RecipesDialog } from "./dialogs/RecipesDialog";
import { SiteDialog } from "./dialogs/SiteDialog";
import { FilePane } from "./FilePane";
import { Header } from "./Header";
import { ResultsPane } from "./ResultsPane";

const DIALOGS = {
  site: SiteDialog,
  embed: EmbedDialog,
  recipes: RecipesDialog,
  drafts: DraftsDialog,
  convert: ConvertDialog,
};

function Dialogs() {
  const Shown = dialog.value && DIALOGS[dialog.value];
  if (proposal.value) return <ProposalDialog offer={proposal.value} />;
  return Shown ? <Shown onClose={() => (dialog.value = undefined)} /> : null;
}

export function App() {
  return (
    <div class="app" {...dropTarget((files) => openAny(files, openRobots))}>
      <Header />
      <main>
        <LoadFailure />
        <div class="panes">
          <FilePane />
          <ResultsPane />
        </div>
        <Announcer />
        <Toast />
      </main>
      <footer>
        <span>Runs in your browser. Nothing you type or open is uploaded.</span>
        {!SINGLE_FILE && <a href="guide.html">A short guide to robots.txt</a>}
        {!SINGLE_FILE && <a href="THIRD-PARTY-NOTICES.txt">Licences</a>}
      </footer>
      <Dialogs />
    </div>
  );
}
