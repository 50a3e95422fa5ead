import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Draft, deleteDraft, listDrafts, MAX_DRAFTS } from "../../store/drafts";
import { save, switchTo } from "../../store/session";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";

const times = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function stored(): Draft[] {
  try {
    save();
    return listDrafts();
  } catch {
    return []; // The editor's pane says why.
  }
}

export function DraftsDialog({ onClose }: { onClose(): void }) {
  const drafts = useSignal<Draft[] | undefined>(undefined);
  useLayoutEffect(() => {
    drafts.value = stored();
  }, []);
  return (
    <Dialog title="Drafts" onClose={onClose}>
      <p class="muted">Each tab saves its work in this browser as you type. The last {MAX_DRAFTS} drafts are kept.</p>
      {drafts.value?.length === 0 && <p class="empty">There is no draft yet.</p>}
      <ul class="stack">
        {drafts.value?.map(({ key, savedAt, workspace }) => (
          <li class="card" key={key}>
            <div class="row spread">
              <b>
                {workspace.site || workspace.fileName || "Draft"} <span class="muted">{times.format(savedAt)}</span>
              </b>
              <div class="row">
                <button
                  type="button"
                  class="small"
                  onClick={() => {
                    switchTo(workspace);
                    onClose();
                  }}
                >
                  Open this draft
                </button>
                <IconButton
                  icon="close"
                  label="Delete this draft"
                  onClick={() => {
                    deleteDraft(key);
                    drafts.value = stored();
                  }}
                />
              </div>
            </div>
            <pre class="excerpt">{workspace.doc.text.slice(0, 300).split("\n", 4).join("\n")}</pre>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
