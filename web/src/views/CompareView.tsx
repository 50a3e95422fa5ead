import { signal } from "@preact/signals";
import { readDoc } from "../files/open";
import { change } from "../state/history";
import { live } from "../state/live";
import { applyViewEdits, difference, viewOf } from "../state/text";
import { baseline, doc, keepsOld } from "../state/workspace";
import { copyAndTell } from "../ui/clipboard";
import { dropTarget, FileButton } from "../ui/files";
import { Pending } from "../ui/parts";
import { TextBox } from "../ui/TextBox";
import { TextDiff } from "../ui/TextDiff";
import { Changes, comparing } from "./Changes";

const comparison = live(() => {
  const [before, after] = [baseline.value, doc.value];
  const compare = comparing(before, after);
  return async () => ({ before: before.text, after: after.text, result: await compare() });
}, 150);

const showsText = signal(false);

async function openOld([file]: File[]): Promise<void> {
  if (file) change({ baseline: await readDoc(file), keepsOld: true });
}

function OldSide() {
  const { text } = baseline.value;
  const shown = viewOf(text);
  return (
    <div class="field" {...dropTarget(openOld)}>
      <div class="row spread">
        <label for="old">Old file</label>
        <div class="row">
          <FileButton class="small" open={openOld}>
            Open old file
          </FileButton>
          <button type="button" class="small" onClick={() => change({ baseline: doc.peek(), keepsOld: true })}>
            Use current as old
          </button>
          <button
            type="button"
            class="small"
            onClick={() => change({ baseline: doc.peek(), doc: baseline.peek(), keepsOld: true })}
          >
            Swap
          </button>
        </div>
      </div>
      <TextBox
        id="old"
        rows={4}
        text={shown}
        onText={(next) =>
          change({ baseline: { text: applyViewEdits(text, [difference(shown, next)]) }, keepsOld: true })
        }
      />
      <p class="muted">
        {keepsOld.value
          ? "This stays the old side when you open or paste another file."
          : "This is the file as you opened or pasted it. Change it to compare with another."}{" "}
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
      {value ? (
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
          <Changes result={value.result} />
        </>
      ) : (
        <Pending error={error}>Comparing…</Pending>
      )}
    </>
  );
}
