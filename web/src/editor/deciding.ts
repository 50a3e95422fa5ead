// Ties the editor to the table: the line of the verdict in hand, and how many URLs each rule decides.
import { RangeSet } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { computed } from "@preact/signals";
import { explanation, table } from "../state/results";
import { pointedLine, tab } from "../state/view";
import { number } from "../ui/format";
import { follow, rangeField } from "./follow";

const highlight = rangeField(Decoration.none);
const lineInHand = computed(
  () => pointedLine.value || (tab.value === "test" && explanation.value.value?.verdict.line) || 0,
);

export const decidingLine = [
  highlight.field,
  EditorView.decorations.from(highlight.field),
  follow(
    () => [lineInHand.value, explanation.value.fresh] as const,
    (view, [line, fresh]) => {
      const { doc } = view.state;
      const marks =
        line > 0 && line <= doc.lines ? Decoration.line({ class: "deciding" }).range(doc.line(line).from) : [];
      if (fresh) highlight.set(view, Decoration.set(marks));
    },
  ),
];

class Count extends GutterMarker {
  constructor(
    readonly urls: number,
    readonly allowed: boolean,
    readonly crawler: string,
  ) {
    super();
  }

  override eq(other: Count): boolean {
    return this.urls === other.urls && this.allowed === other.allowed && this.crawler === other.crawler;
  }

  override toDOM(): Node {
    const element = document.createElement("span");
    element.className = this.allowed ? "allowed" : "disallowed";
    element.textContent = number(this.urls);
    element.title = `URLs that this rule ${this.allowed ? "allows" : "blocks"} for ${this.crawler}`;
    return element;
  }
}

const counts = rangeField<GutterMarker>(RangeSet.empty);

export const ruleCounts = [
  counts.field,
  gutter({ class: "rule-counts", side: "after", markers: (view) => view.state.field(counts.field) }),
  follow(
    () => table.value,
    (view, { value, fresh }) => {
      if (!fresh) return;
      const { doc } = view.state;
      const crawler = value?.columns[value.column]?.name ?? "";
      const rules = value?.rules.filter((rule) => rule.line <= doc.lines) ?? [];
      counts.set(
        view,
        RangeSet.of(rules.map((r) => new Count(r.urls, r.allowed, crawler).range(doc.line(r.line).from))),
      );
    },
  ),
];
