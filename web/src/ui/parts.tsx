// Small pieces that several views share.
import type { ComponentChildren } from "preact";
import type { Outcome } from "../public";
import { loadFailure } from "../state/engines";
import { showLine } from "../state/view";
import { number } from "./format";
import { Icon, type IconName } from "./Icon";

export const OUTCOMES: Record<Outcome, { word: string; icon: IconName }> = {
  allowed: { word: "Allowed", icon: "check" },
  disallowed: { word: "Blocked", icon: "ban" },
  "invalid-url": { word: "Not a URL", icon: "alert" },
  "other-site": { word: "Not covered", icon: "dash" },
};

export function Badge({ tone, icon, children }: { tone: string; icon: IconName; children: ComponentChildren }) {
  return (
    <span class={`badge ${tone}`}>
      <Icon name={icon} />
      {children}
    </span>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }) {
  return (
    <Badge tone={outcome} icon={OUTCOMES[outcome].icon}>
      {OUTCOMES[outcome].word}
    </Badge>
  );
}

export function LineLink({ line }: { line: number }) {
  return (
    <button type="button" class="link" onClick={() => showLine(line)}>
      line {number(line)}
    </button>
  );
}

/** A verdict and its line, for a table's cell. */
export function VerdictCell({ outcome, line }: { outcome: Outcome; line: number }) {
  return (
    <td data-outcome={outcome}>
      <OutcomeBadge outcome={outcome} /> {line > 0 && <LineLink line={line} />}
    </td>
  );
}

/** What stands in for a result that has not come, or has failed. */
export function Pending({ error, children = "Working…" }: { error?: string; children?: string }) {
  if (loadFailure.value) return <p class="empty">This needs the engine, which has not loaded.</p>;
  return error ? (
    <p class="callout error" role="alert">
      {error}
    </p>
  ) : (
    <p class="empty waiting">{children}</p>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: [value: T, label: string][];
  onChange(value: T): void;
}

export function Select<T extends string | number>({ label, value, options, onChange }: SelectProps<T>) {
  return (
    <label class="select">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Keeps a browser from correcting, capitalising or sending away what is typed. */
export const VERBATIM = { spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;
