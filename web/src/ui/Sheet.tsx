import type { ComponentChildren } from "preact";
import { Scroller } from "./Scroller";

/** A plain table that scrolls sideways where it must. Its children are the rows. */
export function Sheet({ label, titles, children }: { label: string; titles: string[]; children: ComponentChildren }) {
  return (
    <Scroller label={label} class="sheet">
      <table>
        <thead>
          <tr>
            {titles.map((title, i) => (
              <th scope="col" key={i}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}
