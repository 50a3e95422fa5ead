// embed.js: defines <robots-playground>. It runs in other people's pages, so it stays small and touches nothing else.
import type { Embedded, FromFrame, ToFrame } from "./messages";

const root = new URL(".", (document.currentScript as HTMLScriptElement).src);
const frameUrl = new URL("frame.html", root);

let hasCors: Promise<boolean> | undefined;
let engine: Promise<ArrayBuffer | undefined> | undefined;

/**
 * A frame without an origin can reach nothing of anyone's, but needs CORS from the playground's host. A post on that
 * same host is the host's own page, and its frame gets no sandbox, so that it works offline too.
 */
async function isolate(frame: HTMLIFrameElement): Promise<void> {
  if (root.origin === location.origin) return;
  hasCors ??= fetch(frameUrl, { method: "HEAD" }).then(
    ({ ok }) => ok,
    () => false,
  );
  frame.sandbox.add("allow-scripts", "allow-popups", "allow-popups-to-escape-sandbox");
  if (!(await hasCors)) frame.sandbox.add("allow-same-origin");
}

/** Frames without an origin share no cache, so the engine is fetched here, once. */
function engineBytes(path: string): Promise<ArrayBuffer | undefined> {
  engine ??= fetch(root.href + path)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  return engine;
}

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

class RobotsPlayground extends HTMLElement {
  static observedAttributes = ["theme"];

  private frame = document.createElement("iframe");
  /** Shows the <pre> until the frame has something to show. */
  private fallback = document.createElement("slot");
  private nearing = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.load(),
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    const styles = new CSSStyleSheet();
    styles.replaceSync(
      ":host{display:block;margin:1em 0}:host([hidden]){display:none}iframe{display:block;width:100%;height:0;border:0}",
    );
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.fallback);
  }

  connectedCallback(): void {
    addEventListener("message", this.receive);
    this.nearing.observe(this);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.receive);
    this.nearing.disconnect();
  }

  attributeChangedCallback(): void {
    this.send({ robotslab: "theme", theme: this.getAttribute("theme") ?? "" });
  }

  private async load(): Promise<void> {
    this.nearing.disconnect();
    await parsed;
    await isolate(this.frame);
    Object.assign(this.frame, { title: "robots.txt playground", referrerPolicy: "no-referrer", src: frameUrl });
    this.shadowRoot?.append(this.frame);
  }

  private send(message: ToFrame): void {
    this.frame.contentWindow?.postMessage(message, "*");
  }

  private receive = async ({ source, data }: MessageEvent<FromFrame | undefined>) => {
    if (!source || source !== this.frame.contentWindow) return;
    if (data?.robotslab === "height") {
      this.frame.style.height = `${data.pixels}px`;
      this.fallback.remove();
    } else if (data?.robotslab === "ready") {
      this.attributeChangedCallback();
      this.send({ robotslab: "show", embedded: this.content() });
      this.send({ robotslab: "engine", bytes: await engineBytes(data.engine) });
    }
  };

  private content(): Embedded {
    const attribute = (name: string) => this.getAttribute(name)?.trim() ?? "";
    const pre = (this.querySelector("pre") ?? this).cloneNode(true) as Element;
    for (const br of pre.querySelectorAll("br")) br.replaceWith("\n"); // Some editors write line ends so.
    const agents = attribute("agents");
    return {
      text: (pre.textContent ?? "").replace(/\n$/, ""),
      urls: attribute("urls").split(/\s+/).join("\n"),
      agents: agents
        ? agents.split(agents.includes(",") ? "," : /\s+/).flatMap((name) => name.trim() || [])
        : undefined,
      site: attribute("site"),
      status: Number(attribute("status")) || 200,
    };
  }
}

if (!customElements.get("robots-playground")) customElements.define("robots-playground", RobotsPlayground);
