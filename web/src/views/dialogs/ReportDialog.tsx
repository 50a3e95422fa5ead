import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { ReportParams } from "../../engine/types";
import { downloadReport, reportedLists } from "../../files/report";
import { isPageGiven } from "../../state/audits";
import { newReaders } from "../../state/engines";
import { sentence } from "../../state/notice";
import { governedSite, shownTable } from "../../state/results";
import { isSameDoc } from "../../state/text";
import { isUsersOwn } from "../../state/versions";
import { doc, logs, oldDoc, page } from "../../state/workspace";
import { useBusy } from "../../ui/busy";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { Pending, Select } from "../../ui/parts";

function Inputs() {
  const [weightName, files] = [shownTable.value?.weightName, reportedLists.value.length];
  const listed = files > 0 ? count(files, "imported file") : "The URLs that you typed, if any";
  return (
    <ul class="stack">
      <li>
        {listed}
        {weightName ? `, with ${weightName}.` : ". To rank findings by clicks, import a Search Console export."}
      </li>
      <li>
        {logs.value.length > 0
          ? `${count(logs.value.length, "server log")}.`
          : "No server log. To show what crawlers really did, open one under Log."}
      </li>
      {isPageGiven(page.value) && <li>The page under Page.</li>}
    </ul>
  );
}

export function ReportDialog({ onClose }: { onClose(): void }) {
  const name = useSignal(governedSite.value.replace(/^https?:\/\//, ""));
  const subject = useSignal<string>(isUsersOwn(oldDoc.value) ? "old" : "editor");
  const problem = useSignal("");
  const [isBusy, run] = useBusy();
  // Closing the dialog cancels the work, and gives its memory back.
  const readers = useMemo(newReaders, []);
  useEffect(() => {
    readers.start().catch(() => {}); // A download tries again, and says why if it fails.
    return () => readers.close();
  }, []);

  const save = (form: ReportParams["form"]) =>
    run(() => {
      problem.value = "";
      const current = subject.value === "old" ? oldDoc.value : doc.value;
      return downloadReport(readers, form, name.value, current).catch((cause) => (problem.value = sentence(cause)));
    });
  const actions = (
    <>
      <button type="button" data-once onClick={() => save("markdown")}>
        Download Markdown
      </button>
      <button type="button" class="primary" data-first onClick={() => save("html")}>
        Download HTML
      </button>
    </>
  );
  return (
    <Dialog title="Report" onClose={onClose} actions={actions}>
      <p>
        One file to hand over: the verdict, each problem with its fix, who may crawl, and your changes. For a PDF, open
        the HTML file and print it.
      </p>
      <label class="field">
        Site or client, for the title
        <input type="text" value={name.value} onInput={({ currentTarget }) => (name.value = currentTarget.value)} />
      </label>
      {!isSameDoc(doc.value, oldDoc.value) && (
        <Select
          label="Report on"
          value={subject.value}
          options={[
            ["old", "The file and my edits"],
            ["editor", "The edited file only"],
          ]}
          onChange={(chosen) => (subject.value = chosen)}
        />
      )}
      {subject.value === "old" && !isSameDoc(doc.value, oldDoc.value) && (
        <small>The findings are for the old side of Compare. Each says whether your edits fix it.</small>
      )}
      <h3>Besides the file, it uses</h3>
      <Inputs />
      {isBusy && <Pending>Writing the report…</Pending>}
      {problem.value && (
        <p class="callout error" role="alert">
          {problem.value}
        </p>
      )}
    </Dialog>
  );
}
