// The messages between embed.js, in the post, and frame.html, in its iframe.

export interface Embedded {
  text: string;
  urls: string;
  agents?: string[];
  site: string;
  status: number;
}

export type FromFrame = { robotslab: "ready"; engine: string } | { robotslab: "height"; pixels: number };

export type ToFrame =
  | { robotslab: "show"; embedded: Embedded }
  | { robotslab: "theme"; theme: string }
  /** Without bytes, the frame is to fetch the engine itself. */
  | { robotslab: "engine"; bytes?: ArrayBuffer };
