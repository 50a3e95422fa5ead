import { openAny, openRobots } from "../files/open";
import { proposal } from "../state/proposals";
import { dialog } from "../state/view";
import { dropTarget } from "../ui/files";
import { lazy } from "../ui/lazy";
import { LoadFailure, Toast } from "../ui/Notices";
import { Announcer } from "./Announcer";
import { FilePane } from "./FilePane";
import { Header } from "./Header";
import { ResultsPane } from "./ResultsPane";

const DIALOGS = {
  site: lazy(async () => (await import("../dialogs/SiteDialog")).SiteDialog),
  embed: lazy(async () => (await import("../dialogs/EmbedDialog")).EmbedDialog),
  recipes: lazy(async () => (await import("../dialogs/RecipesDialog")).RecipesDialog),
  drafts: lazy(async () => (await import("../dialogs/DraftsDialog")).DraftsDialog),
  convert: lazy(async () => (await import("../dialogs/ConvertDialog")).ConvertDialog),
};
const ProposalDialog = lazy(async () => (await import("../dialogs/ProposalDialog")).ProposalDialog);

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
