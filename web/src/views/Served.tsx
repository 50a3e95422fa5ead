import { door } from "../files/door";
import { importSitemaps } from "../files/sitemaps";
import { shownTable } from "../state/results";
import { lastVisit, visitNotes } from "../state/visit";
import { imports, oldDoc, site } from "../state/workspace";
import { count } from "../ui/format";
import { IconButton } from "../ui/Icon";

/** How a site served the file, and the way to its sitemaps. */
export function Served() {
  const [notes, origin, named] = [visitNotes.value, site.value, shownTable.value?.sitemaps ?? []];
  const visit = lastVisit.value;
  const hasVisit = visit?.loaded === oldDoc.value;
  const offersSitemaps = hasVisit && named.length > 0 && !visit.hasLoadedSitemaps && door.value.value;
  if (notes.length === 0 && !offersSitemaps) return null;
  async function loadSitemaps(): Promise<void> {
    const before = imports.peek();
    await importSitemaps(origin, named);
    const isLoaded = imports.peek() !== before;
    if (isLoaded && visit && lastVisit.peek() === visit) lastVisit.value = { ...visit, hasLoadedSitemaps: true };
  }
  return (
    <div class={notes.length > 0 ? "callout warning" : "callout"} role="status">
      <div class="stack">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {offersSitemaps && (
          <p>
            This file names {count(named.length, "sitemap")}.{" "}
            <button type="button" class="link" onClick={loadSitemaps}>
              Load the sitemaps, and test every page
            </button>
          </p>
        )}
      </div>
      <IconButton icon="close" label="Hide these notes" onClick={() => (lastVisit.value = undefined)} />
    </div>
  );
}
