// All of crawl waste that the first download has: the closed section, and the way to it.
import { signal } from "@preact/signals";
import { tab } from "../../state/view";
import { imports, logs } from "../../state/workspace";
import { lazy } from "../lazy";

const isOpen = signal(false);

export function showWaste(): void {
  isOpen.value = true;
  tab.value = "test";
}

const Body = lazy("WasteView");

export function WasteSection() {
  if (imports.value.length + logs.value.length === 0) return null;
  return (
    <details class="waste" open={isOpen.value} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>
        <b>Crawl waste</b> <span class="muted">by parameter and folder</span>
      </summary>
      {isOpen.value && <Body />}
    </details>
  );
}
