import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../embed/judge";
import { fromBase64 } from "../../engine/bytes";
import { download } from "../../files/open";
import { activeImport } from "../../state/results";
import { embedded } from "../../store/embed";
import { isOnlyHere } from "../../ui/address";
import { copy } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { Pending, Select, VERBATIM } from "../../ui/parts";
import { altText, drawPicture } from "./picture";
import { type Form, OWN_SITE, PLACES } from "./places";
import * as snippets from "./snippets";

const place = signal(OWN_SITE);
const theme = signal("");
/** robotslab.html cannot know where the site is. */
const hostedAt = signal("https://you.github.io/robotslab/");

const rootOf = () => (SINGLE_FILE ? hostedAt.value.trim().replace(/\/*$/, "/") : new URL(".", location.href).href);

function Snippet({ title, text, rows = 3 }: { title: string; text: string; rows?: number }) {
  const copied = useSignal("");
  return (
    <div class="field">
      <div class="row spread">
        <h3>{title}</h3>
        <button
          type="button"
          class="small"
          aria-label={`Copy the ${title.toLowerCase()}`}
          onClick={async () => (copied.value = (await copy(text)) ? text : "")}
        >
          {copied.value === text ? "Copied" : "Copy"}
        </button>
      </div>
      <textarea
        rows={rows}
        readOnly
        aria-label={title}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

function Picture({ snapshot }: { snapshot: Snapshot }) {
  const picture = useMemo(() => drawPicture(snapshot, theme.value), [snapshot, theme.value]);
  const alt = altText(snapshot);
  const save = () => download("robots-txt.png", fromBase64(picture.slice(picture.indexOf(",") + 1)), "image/png");
  return (
    <>
      <div class="field">
        <div class="row spread">
          <h3>Picture</h3>
          <button type="button" class="small" onClick={save}>
            Download PNG
          </button>
        </div>
        <img class="embed-picture" src={picture} alt={alt} />
      </div>
      <Snippet title="Alt text" text={alt} />
      <Snippet title="Live link" text={rootOf() + snapshot.hash} rows={1} />
    </>
  );
}

/** A file that is not UTF-8 cannot be written into a post's text, but a link can hold it. */
const usable = (form: Form, { shown }: Snapshot): Form => (form === "element" && shown.file.doc.raw ? "iframe" : form);

function Output({ form, snapshot }: { form: Form; snapshot: Snapshot }) {
  const root = rootOf();
  switch (form) {
    case "element":
      return <Snippet title="Element snippet" text={snippets.elementSnippet(snapshot, root, theme.value)} />;
    case "iframe":
      return <Snippet title="Iframe snippet" text={snippets.frameSnippet(snapshot, root, theme.value)} rows={2} />;
    case "frameLink":
      return <Snippet title="Address to embed" text={snippets.frameAddress(root, theme.value, snapshot.hash)} />;
    case "markdown":
      return <Snippet title="Markdown" text={snippets.markdownSnippet(snapshot, root)} rows={10} />;
    case "html":
      return <Snippet title="Plain HTML" text={snippets.htmlSnippet(snapshot, root)} />;
    case "picture":
      return <Picture snapshot={snapshot} />;
  }
}

const PREVIEW_PAGE =
  '<!doctype html><html lang="en"><title>Preview</title>' +
  "<style>html{color-scheme:light dark}body{margin:0}robots-playground{margin:0!important}</style>";

/** Shows the forms that run. The others show themselves. */
function Preview({ form, snapshot }: { form?: Form; snapshot: Snapshot }) {
  if (SINGLE_FILE || (form !== "element" && form !== "iframe" && form !== "frameLink")) return null;
  const { shown, hash } = snapshot;
  const source =
    form === "element"
      ? {
          srcdoc: PREVIEW_PAGE + snippets.elementSnippet(snapshot, rootOf(), theme.value),
          height: snippets.elementHeight(shown),
        }
      : { src: snippets.frameAddress(rootOf(), theme.value, hash), height: snippets.frameHeight(shown) };
  return (
    <div class="field">
      <h3>Preview</h3>
      <iframe key={source.src ?? source.srcdoc} class="embed-preview" title="Preview" {...source} />
    </div>
  );
}

function Outputs({ snapshot }: { snapshot: Snapshot }) {
  const forms = [...new Set(place.value.forms.map((form) => usable(form, snapshot)))];
  return (
    <>
      {!SINGLE_FILE && isOnlyHere() && (
        <p class="callout warning">
          robotslab runs on this computer, so readers cannot load its script or follow its link. For a real post, open
          Embed in a copy that is hosted, such as on GitHub Pages.
        </p>
      )}
      {activeImport.value && <p class="callout warning">An embed holds the typed URLs, not the imported ones.</p>}
      {snapshot.urlsLeftOut > 0 && (
        <p class="callout warning">The link and the iframe leave out the last {count(snapshot.urlsLeftOut, "URL")}.</p>
      )}
      {snapshot.shown.file.doc.raw && (
        <p class="callout warning">This file is not UTF-8, so only the iframe and the link hold it exactly.</p>
      )}
      {forms.map((form) => (
        <Output key={form} form={form} snapshot={snapshot} />
      ))}
      <Preview form={forms[0]} snapshot={snapshot} />
    </>
  );
}

export function EmbedDialog({ onClose }: { onClose(): void }) {
  const { value, error } = embedded.value;
  const close = () => {
    place.value = OWN_SITE;
    onClose();
  };
  return (
    <Dialog title="Embed in a post" onClose={close}>
      <div class="embed-choices">
        <Select
          label="Where is your post?"
          value={place.value.name}
          options={PLACES.map(({ name }) => [name, name])}
          onChange={(name) => (place.value = PLACES.find((one) => one.name === name) ?? OWN_SITE)}
        />
        {place.value.forms.some((form) => form !== "markdown") && (
          <Select
            label="Theme"
            value={theme.value}
            options={[
              ["", "Automatic"],
              ["light", "Light"],
              ["dark", "Dark"],
            ]}
            onChange={(name) => (theme.value = name)}
          />
        )}
      </div>
      <p class="muted">{place.value.advice}</p>
      {SINGLE_FILE && (
        <label class="field">
          Where the playground is hosted
          <input
            type="text"
            {...VERBATIM}
            value={hostedAt.value}
            onInput={(event) => (hostedAt.value = event.currentTarget.value)}
          />
        </label>
      )}
      {value ? <Outputs snapshot={value} /> : <Pending error={error} />}
    </Dialog>
  );
}
