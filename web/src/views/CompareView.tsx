import { signal } from "@preact/signals";
import { openDropped } from "../files/drop";
import { readDoc } from "../files/open";
import { comparison } from "../state/compare";
import { changeFile } from "../state/history";
import { compareWith, replaceOld } from "../state/replace";
import { applyViewEdits, difference, isSameDoc, viewOf } from "../state/text";
import { file, oldDoc, status } from "../state/workspace";
import { copyAndTell } from "../ui/clipboard";
import { dropTarget, FileButton } from "../ui/files";
import { Pending } from "../ui/parts";
import { TextBox } from "../ui/TextBox";
import { TextDiff } from "../ui/TextDiff";
import { Changes, OwnUrls } from "./Changes";
import { OtherChanges } from "./OtherChanges";

const showsText = signal(false);

async function openOld([opened]: File[]): Promise<void> {
  if (opened) replaceOld(await readDoc(opened));
}

function editOld(view: string): void {
  const { text } = oldDoc.peek();
  const edit = difference(viewOf(text), view);
  const isKey = edit.to - edit.from <= 2 && edit.insert.length <= 2;
  if (isKey) changeFile({ old: { text: applyViewEdits(text, [edit]) }, keepsOld: true });
  else replaceOld({ text: view });
}

function OldSide() {
  const { doc, old, keepsOld, earlier, previous = earlier.findLast((version) => !version.isUrls)?.doc } = file.value;
  const isUnedited = isSameDoc(doc, old);
  return (
    <div class="field" {...dropTarget((files) => openDropped(files, "robots", openOld))}>
      <div class="row spread">
        <label for="old">Old file</label>
        <div class="row">
          {previous && previous !== old && (
            <button type="button" class={isUnedited ? "small primary" : "small"} onClick={() => compareWith(previous)}>
              Compare with the previous file
            </button>
          )}
          <FileButton class="small" open={openOld}>
            Open old file
          </FileButton>
          <button type="button" class="small" onClick={() => replaceOld(doc)}>
            Use current as old
          </button>
          <button type="button" class="small" onClick={() => changeFile({ old: doc, doc: old, keepsOld: true })}>
            Swap
          </button>
        </div>
      </div>
      <TextBox id="old" rows={4} text={viewOf(old.text)} onText={editOld} />
      <p class="muted">
        {keepsOld
          ? "This stays the old side when you open or paste another file."
          : `This is ${previous === old ? "the previous file" : "the file as you opened or pasted it"}. Change it to compare with another.`}{" "}
        The new file is the one in the editor.
      </p>
    </div>
  );
}

export function CompareView() {
  const { value, error } = comparison.value;
  return (
    <>
      <OldSide />
      {status.value !== 200 && (
        <p class="callout warning">
          This compares the two texts as if both were served with status 200. Yours has status {status.value}.
        </p>
      )}
      {isSameDoc(file.value.doc, oldDoc.value) ? (
        <p class="empty">
          <b>Nothing to compare yet.</b> The old side is the same text as the editor's. Edit the file, or choose another
          old file above.
        </p>
      ) : value ? (
        <>
          <div class="row spread">
            <h2 class="headline">{value.result.summary}</h2>
            <div class="row">
              <button
                type="button"
                aria-expanded={showsText.value}
                onClick={() => (showsText.value = !showsText.value)}
              >
                {showsText.value ? "Hide" : "Show"} text diff
              </button>
              <button type="button" onClick={() => copyAndTell(value.result.markdown, "Markdown")}>
                Copy as Markdown
              </button>
            </div>
          </div>
          {showsText.value && <TextDiff before={value.before} after={value.after} />}
          <OwnUrls result={value.result} />
          <Changes result={value.result} />
          <OtherChanges changes={value.result.otherChanges} />
        </>
      ) : (
        <Pending error={error}>Comparing…</Pending>
      )}
    </>
  );
}
