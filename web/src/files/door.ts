// The command's fetcher, for the page that it serves. A static host has none.
import type { Answer } from "../engine/types";
import { live } from "../state/live";
import { isLoopback } from "../ui/address";

/** How another origin of a site answers. */
export interface Variant {
  origin: string;
  /** 0 for no answer. */
  status: number;
  isSame: boolean;
}

export interface Fetched {
  answer: Answer;
  body: Uint8Array<ArrayBuffer>;
  variants?: Variant[];
}

type Question =
  | { kind: "robots"; url: string }
  | { kind: "sitemap"; url: string; site: string }
  | { kind: "page"; url: string; crawler?: string };

export async function findDoor(): Promise<boolean> {
  if (location.protocol !== "http:" || !isLoopback()) return false;
  const own = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  return own?.headers.has("Robotslab-Fetch") ?? false;
}

export const door = live(() => findDoor);

export async function askDoor(question: Question, signal?: AbortSignal): Promise<Fetched> {
  const response = await fetch("/fetch", { method: "POST", body: JSON.stringify(question), signal });
  if (!response.ok) throw new Error((await response.text()).trim());
  // One line of JSON, and then the body.
  const bytes = new Uint8Array(await response.arrayBuffer());
  const end = bytes.indexOf("\n".charCodeAt(0));
  const { variants, ...answer } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return { answer, variants, body: bytes.slice(end + 1) };
}

export const statusOf = ({ answer }: Fetched) => answer.hops.at(-1)?.status ?? 0;
export const isSuccess = (fetched: Fetched) => statusOf(fetched) >= 200 && statusOf(fetched) < 300;
