// Pins as the file that the command's `test` reads.
import { workshop } from "../state/engines";
import { originOf } from "../state/lookups";
import { tell } from "../state/notice";
import { tab } from "../state/view";
import { hosts, isSameOrigin, type Pin, pins, site } from "../state/workspace";
import { MAX_PINS } from "../store/format";
import { count } from "../ui/format";
import { download, readDoc } from "./open";

async function isOfAnotherFile({ url }: Pin): Promise<boolean> {
  const { others, pathsOn } = hosts.peek();
  if (others.length === 0) return false;
  const origin = await originOf(url).catch(() => pathsOn); // A path names no site.
  return others.some((other) => isSameOrigin(other.origin, origin));
}

/** `test` reads one robots.txt, so this exports the pins of the one in the editor. */
export async function exportPins(): Promise<void> {
  const [all, origin] = [pins.peek(), site.peek()];
  const areOthers = await Promise.all(all.map(isOfAnotherFile));
  const own = all.filter((_, i) => !areOthers[i]);
  const advice = "Each host has its own pins file: choose another host above the editor to export its pins.";
  if (own.length === 0) throw new Error(`No pin is for ${origin}. ${advice}`);
  const text = await workshop.call("formatPins", { pins: own });
  download("robots.pins", new Blob([text]), "text/plain");
  if (own.length < all.length) tell(`Exported ${count(own.length, "pin")} of ${origin}. ${advice}`);
}

/** Adds a file's pins. One for the same URL and crawler takes the place of the old. */
export async function importPins([file]: File[]): Promise<void> {
  if (!file) return;
  const added = (await workshop.call("parsePins", { text: (await readDoc(file)).text })) as Pin[];
  const before = pins.peek();
  const merged = new Map(
    [...before, ...added].map(({ url, agent, outcome }) => [`${agent}\n${url}`, { url, agent, outcome }]),
  );
  if (merged.size > MAX_PINS) throw new Error(`The page can hold at most ${MAX_PINS} pins, so none was added.`);
  pins.value = [...merged.values()];
  tab.value = "test";
  tell(`Read ${count(added.length, "pin")} from ${file.name}.`, { label: "Undo", run: () => (pins.value = before) });
}
