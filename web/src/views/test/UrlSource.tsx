import { useSignal } from "@preact/signals";
import { importFiles, showUrls } from "../../files/imports";
import { activeImport } from "../../state/results";
import { type ImportedFile, imports, logs } from "../../state/workspace";
import { FileButton } from "../../ui/files";
import { count, list } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { lazy } from "../lazy";
import { UrlBox } from "./UrlBox";
import { warningOf } from "./warnings";

const ImportReports = lazy("ImportReports");

/** A text box with more lines than this lags on every key, so a longer paste is imported like a file. */
const MAX_PASTED_LINES = 5000;

function importLongPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.split("\n", MAX_PASTED_LINES + 1).length <= MAX_PASTED_LINES) return;
  event.preventDefault();
  void importFiles([new File([text], "Pasted URLs")]);
}

/** A list of several files is closed unless one of them needs the user, so that the verdicts come first. */
function useDisclosure(files: ImportedFile[]) {
  const chosen = useSignal<boolean | undefined>(undefined);
  const needsUser = files.some(({ report }) => report.error || report.parts.length > 0 || warningOf(report));
  const isOpen = chosen.value ?? (needsUser || files.length + logs.value.length === 1);
  return { isOpen, toggle: () => (chosen.value = !isOpen) };
}

function titleOf(files: number, logs: number): string {
  const parts = [files > 0 ? count(files, "imported file") : "", logs > 0 ? count(logs, "log") : ""];
  return list(parts.filter(Boolean));
}

export function UrlSource() {
  const active = activeImport.value;
  const files = imports.value;
  const { isOpen, toggle } = useDisclosure(files);
  const hasList = files.length + logs.value.length > 0;
  const hasSkipped = files.some(({ report }) => report.skipped.length > 0);
  return (
    <div class="field">
      <div class="row spread">
        {active ? (
          <button type="button" class="quiet disclosure" aria-expanded={isOpen} onClick={toggle}>
            <Icon name="down" />
            <b>{titleOf(files.length, logs.value.length)}</b>
            {hasSkipped && !isOpen && <span class="muted">some rows skipped</span>}
          </button>
        ) : (
          <label for="urls">URLs to test</label>
        )}
        <div class="row">
          {hasList && (
            <button type="button" class="small quiet" onClick={() => showUrls(active ? "typed" : "imported")}>
              {active ? "Show typed URLs" : "Show imported URLs"}
            </button>
          )}
          <FileButton class="small" multiple open={importFiles}>
            <Icon name="upload" />
            {files.length > 0 ? "Add files" : "Import an export or a sitemap"}
          </FileButton>
        </div>
      </div>
      {active ? (
        <div hidden={!isOpen}>
          <ImportReports />
        </div>
      ) : (
        <UrlBox rows={4} onPaste={importLongPaste} />
      )}
    </div>
  );
}
