import { proposal } from "../../state/proposals";
import { dialog } from "../../state/view";
import { ConvertDialog } from "./ConvertDialog";
import { DraftsDialog } from "./DraftsDialog";
import { EmbedDialog } from "./EmbedDialog";
import { HostDialog } from "./HostDialog";
import { NewFileDialog } from "./NewFileDialog";
import { ProposalDialog } from "./ProposalDialog";
import { ExampleDialog, PublishDialog } from "./PublishDialog";
import { RecipesDialog } from "./RecipesDialog";
import { ReportDialog } from "./ReportDialog";
import { PastedSiteDialog, SiteDialog } from "./SiteDialog";

const DIALOGS = {
  new: NewFileDialog,
  host: HostDialog,
  site: SiteDialog,
  pastedSite: PastedSiteDialog,
  publish: PublishDialog,
  example: ExampleDialog,
  embed: EmbedDialog,
  report: ReportDialog,
  recipes: RecipesDialog,
  drafts: DraftsDialog,
  convert: ConvertDialog,
};

export function Dialogs() {
  const Shown = dialog.value && DIALOGS[dialog.value];
  if (proposal.value) return <ProposalDialog offer={proposal.value} />;
  return Shown ? <Shown onClose={() => (dialog.value = undefined)} /> : null;
}
