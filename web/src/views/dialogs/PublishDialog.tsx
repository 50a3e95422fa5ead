import { useSignal } from "@preact/signals";
import { downloadAs, FILE_NAMES } from "../../files/publish";
import { changeFile } from "../../state/history";
import { sentence } from "../../state/notice";
import { exampleLines, type Form, outline, platformId, platforms } from "../../state/outline";
import { governedSite } from "../../state/results";
import { dialog } from "../../state/view";
import { Dialog } from "../../ui/Dialog";
import { Pending, Select } from "../../ui/parts";

/** The platforms that take a file in a form of their own. */
const FORMS: Record<string, { form: Form; note: string }> = {
  shopify: {
    form: "liquid",
    note: "It replaces Shopify's own rules, so their later changes will not reach your file.",
  },
  nextjs: { form: "next", note: "It is proven to mean the same to every crawler. Comments are left out." },
};

function ExampleWarning() {
  if (exampleLines.value.length === 0) return null;
  return (
    <>
      <p class="callout warning">This file began as an example. These lines of it are still there:</p>
      <pre class="excerpt card">{exampleLines.value.join("\n")}</pre>
    </>
  );
}

export function PublishDialog({ onClose }: { onClose(): void }) {
  const { value: all, error } = platforms.value;
  const problem = useSignal("");
  const own = FORMS[platformId.value];
  const save = (form: Form) => {
    problem.value = "";
    downloadAs(form).catch((cause) => (problem.value = sentence(cause)));
  };
  const forms: Form[] = own ? ["text", own.form] : ["text"];
  const actions = forms.map((form) => (
    <button type="button" key={form} class={form === forms.at(-1) ? "primary" : undefined} onClick={() => save(form)}>
      Download {FILE_NAMES[form]}
    </button>
  ));
  const address = `${governedSite.value}/robots.txt`;
  return (
    <Dialog title="How to publish" onClose={onClose} actions={actions}>
      <ExampleWarning />
      {all ? (
        <Select
          label="Your site is built with"
          value={platformId.value}
          options={all.map(({ id, name }) => [id, name])}
          onChange={(platform) => {
            changeFile({ platform });
            problem.value = "";
          }}
        />
      ) : (
        <Pending error={error} />
      )}
      <ol class="steps">
        <li>
          {all?.find(({ id }) => id === platformId.value)?.where} {own?.note}
        </li>
        <li>
          Open <code>{address}</code> on your site, and check that it shows the new text.
        </li>
        <li>Give it a day. Google keeps its copy of the file for about that long.</li>
      </ol>
      {Boolean(outline.value.value?.cdnLines.length) && (
        <p class="callout">
          The lines that your CDN adds are left out. If you uploaded them, they would be there twice.
        </p>
      )}
      {problem.value && (
        <p class="callout error" role="alert">
          {problem.value}
        </p>
      )}
    </Dialog>
  );
}

/** Asks before an example's rules are downloaded. */
export function ExampleDialog({ onClose }: { onClose(): void }) {
  const downloadAnyway = () => {
    void downloadAs("text");
    onClose();
  };
  const actions = (
    <>
      <button type="button" onClick={downloadAnyway}>
        Download it anyway
      </button>
      <button type="button" class="primary" data-first onClick={() => (dialog.value = "new")}>
        Start a new file
      </button>
    </>
  );
  return (
    <Dialog title="Is this your file?" onClose={onClose} actions={actions}>
      <ExampleWarning />
      <p>They were not written for your site, and could hide its pages from search.</p>
    </Dialog>
  );
}
