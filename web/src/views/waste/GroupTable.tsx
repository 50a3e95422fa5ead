import type { Traffic, URLGroups } from "../../engine/types";
import { tick, ticked } from "../../state/waste";
import { capital, count, number, readable } from "../../ui/format";
import { Sheet } from "../../ui/Sheet";

/** Never rounds a part to none or all. */
function share(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return `${part === 0 || part === whole ? percent : Math.min(99, Math.max(1, percent))}%`;
}

function BlockedNow({ urls, hits, blockedUrls, blockedHits }: Traffic) {
  if (blockedUrls + blockedHits === 0) return <span class="muted">None</span>;
  return (
    <>
      {share(blockedUrls, urls)} of URLs
      {hits > 0 && <small class="muted">{count(blockedHits, "hit")}</small>}
    </>
  );
}

export function GroupTable({ groups: { by, listed, hasHits, clicksName } }: { groups: URLGroups }) {
  const titles = [capital(by), hasHits ? "Hits" : "", capital(clicksName), "URLs", "Blocked now"];
  return (
    <Sheet label={`URLs by ${by}`} titles={titles.filter(Boolean)}>
      {listed.map((group) => {
        const name = readable(by === "parameter" ? `?${group.name}=` : group.name);
        return (
          <tr key={name}>
            <th scope="row">
              <label title={readable(group.example)}>
                <input
                  type="checkbox"
                  aria-label={`Block ${name}`}
                  checked={ticked.value[by].includes(group.name)}
                  onChange={({ currentTarget }) => tick(by, group.name, currentTarget.checked)}
                />
                <code>{name}</code>
                <small class="muted">{readable(group.example)}</small>
              </label>
            </th>
            {hasHits && <td>{number(group.hits)}</td>}
            {clicksName && <td>{number(group.clicks)}</td>}
            <td>{number(group.urls)}</td>
            <td>
              <BlockedNow {...group} />
            </td>
          </tr>
        );
      })}
    </Sheet>
  );
}
