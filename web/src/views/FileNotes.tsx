// What stands above the editor when its text does not count as it reads, or has just been downloaded.
import { useComputed } from "@preact/signals";
import { downloaded } from "../files/publish";
import { changeFile } from "../state/history";
import { pastedAddress, platformId, platforms } from "../state/outline";
import { dialog } from "../state/view";
import { lastVisit } from "../state/visit";
import { doc, status } from "../state/workspace";
import { IconButton } from "../ui/Icon";
import { Select } from "../ui/parts";
import { lazy } from "./lazy";

const STATUSES: [number, string][] = [
  [200, "200 OK"],
  [301, "301 Redirect to nowhere"],
  [403, "403 Forbidden"],
  [404, "404 Not found"],
  [429, "429 Too many requests"],
  [500, "500 Server error"],
  [503, "503 Unavailable"],
];

export function StatusSelect() {
  const isListed = STATUSES.some(([code]) => code === status.value);
  return (
    <Select
      label="Served with status"
      value={status.value}
      options={isListed ? STATUSES : [...STATUSES, [status.value, String(status.value)]]}
      onChange={(code) => changeFile({ status: code })}
    />
  );
}

function Note(props: { text: string; action: string; run(): void }) {
  return (
    <p class="callout warning">
      <span>{props.text}</span>
      <button type="button" onClick={props.run}>
        {props.action}
      </button>
    </p>
  );
}

/** Any status except 200 makes some crawlers, or all, ignore what the editor shows. */
function statusText(code: number): string {
  const start = `Served with status ${code}, so ${code < 300 ? "some " : ""}crawlers do not read these rules`;
  if (code >= 500 || code === 429) return `${start}, and Google stops crawling.`;
  return code < 300 ? `${start}.` : `${start}, and may crawl everything.`;
}

function Downloaded({ isShorter }: { isShorter: boolean }) {
  const where = platforms.value.value?.find(({ id }) => id === platformId.value)?.where;
  return (
    <p class="callout allowed" role="status">
      <span>
        <b>Downloaded{isShorter && ", without the lines that your CDN adds"}.</b> {where}{" "}
        <button type="button" class="link" onClick={() => (dialog.value = "publish")}>
          How to publish
        </button>
      </span>
      <IconButton icon="close" label="Hide this note" onClick={() => (downloaded.value = undefined)} />
    </p>
  );
}

const Served = lazy("Served");

export function FileNotes() {
  const isBytes = useComputed(() => doc.value.raw !== undefined).value;
  const justDownloaded = useComputed(() => (downloaded.value?.doc === doc.value ? downloaded.value : undefined)).value;
  return (
    <>
      {isBytes && (
        <Note
          text="This file is not UTF-8. It is judged as its bytes, and is read-only."
          action="Convert to UTF-8"
          run={() => (dialog.value = "convert")}
        />
      )}
      {pastedAddress.value && (
        <Note
          text="This is the address of a site, not its robots.txt."
          action="Load that site's file"
          run={() => (dialog.value = "pastedSite")}
        />
      )}
      {status.value !== 200 && (
        <Note text={statusText(status.value)} action="Test as status 200" run={() => changeFile({ status: 200 })} />
      )}
      {lastVisit.value && <Served />}
      {justDownloaded && <Downloaded isShorter={justDownloaded.isShorter} />}
    </>
  );
}
