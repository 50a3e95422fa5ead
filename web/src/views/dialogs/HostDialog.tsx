import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { fetchRobots } from "../../files/site";
import { addHost, missingHosts } from "../../state/hosts";
import { originOf } from "../../state/lookups";
import { sentence, warn } from "../../state/notice";
import { useBusy } from "../../ui/busy";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { Select, VERBATIM } from "../../ui/parts";

/** Adds the file of a host that the list has URLs of. */
export function HostDialog({ onClose }: { onClose(): void }) {
  const missing = useMemo(() => missingHosts.peek(), []);
  const host = useSignal(missing[0]?.origin ?? "");
  const [text, problem] = [useSignal(""), useSignal("")];
  const [isLoading, run] = useBusy();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);

  const adding = (add: (origin: string) => Promise<void> | void) => () =>
    run(async () => {
      try {
        await add(await originOf(host.peek()));
        onClose();
      } catch (error) {
        problem.value = sentence(error);
      }
    });
  const load = adding(async (origin) => {
    const visit = await fetchRobots(origin, closing.signal);
    if (!visit)
      throw new Error(`The browser could not read ${origin}/robots.txt. Open it in a tab, and paste it here.`);
    addHost(origin, visit.loaded, visit.status);
    if (visit.status !== 200 || visit.notes.length > 0)
      warn([`Added ${origin}, status ${visit.status}.`, ...visit.notes].join(" "));
  });
  const actions = (
    <>
      <button
        type="button"
        disabled={text.value !== ""}
        onClick={adding((origin) => addHost(origin, { text: "" }, 404))}
      >
        It has no file
      </button>
      <button
        type="button"
        class="primary"
        disabled={text.value === ""}
        onClick={adding((origin) => addHost(origin, { text: text.peek() }, 200))}
      >
        Add this file
      </button>
    </>
  );
  return (
    <Dialog title="Add a host's robots.txt" onClose={onClose} actions={actions}>
      <div class="row spread">
        <Select
          label="Host"
          value={host.value}
          options={missing.map(({ origin, urls }) => [origin, `${origin} (${count(urls, "URL")})`])}
          onChange={(origin) => (host.value = origin)}
        />
        <button type="button" disabled={text.value !== ""} onClick={load}>
          {isLoading ? "Loading…" : "Load it from the site"}
        </button>
      </div>
      {problem.value && (
        <p class="callout warning" role="alert">
          {problem.value}
        </p>
      )}
      <label class="field">
        Or paste its file
        <textarea
          rows={6}
          wrap="off"
          data-first
          {...VERBATIM}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
