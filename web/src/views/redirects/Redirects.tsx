// All of the redirect check that the first download has.
import { agents, imports, source } from "../../state/workspace";
import { lazy } from "../lazy";

const Findings = lazy("RedirectFindings");

/** There only while the table shows an import that is a redirect map. */
export function Redirects() {
  const hasMap = source.value === "imported" && imports.value.some(({ report }) => report.redirects);
  if (!hasMap || agents.value.length === 0) return null;
  return (
    <section class="redirects" aria-label="Redirects">
      <h3>Redirects</h3>
      <Findings />
    </section>
  );
}
