import { missingHosts } from "../../state/hosts";
import { shownTable } from "../../state/results";
import { count } from "../../ui/format";
import { GovernedSite } from "../Hosts";

/** Where the file is served from, unless MissingHosts says that, and the sitemaps that it announces. */
export function Serving() {
  const sitemaps = shownTable.value?.sitemaps ?? [];
  return (
    <div class="row serving">
      {missingHosts.value.length === 0 && <GovernedSite />}
      {sitemaps.length === 1 && (
        <p class="muted">
          Sitemap: <code>{sitemaps[0]}</code>
        </p>
      )}
      {sitemaps.length > 1 && (
        <details>
          <summary>{count(sitemaps.length, "sitemap")}</summary>
          <ul>
            {sitemaps.map((sitemap) => (
              <li key={sitemap}>
                <code>{sitemap}</code>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
