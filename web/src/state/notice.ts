import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  problem: boolean;
  action?: { label: string; run(): void };
}

export const notice = signal<Notice | undefined>(undefined);

export function tell(text: string, action?: Notice["action"]): void {
  notice.value = { text, problem: false, action };
}

export function complain(cause: unknown): void {
  notice.value = { text: sentence(cause), problem: true };
}

/** An error's message as a sentence; Go's start in lower case and have no full stop. */
export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
