// The service worker. Files under assets/ have their hash in their name, so a page can only ever load those of its own
// release. Everything else comes from the network if it can, so a new release shows on the next visit.

interface WaitingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: WaitingEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const { scope } = self.registration;
/** Several playgrounds can share an origin, as on github.io. */
const PREFIX = `robotslab ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** After this long, a connection is as good as none. */
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  const responses = await Promise.all(
    RELEASE.paths.map(async (path) => {
      const response = await fetch(path, { cache: path.startsWith("assets/") ? "default" : "reload" });
      const body = await response.blob();
      // In the middle of a deployment a host may serve another release's page, which must not be kept with these assets.
      if (!response.ok || (path.endsWith(".html") && !(await body.text()).includes(RELEASE.id)))
        throw new Error(`${path} is not this release's`);
      // A copy, since a response that came through a redirect cannot answer a navigation.
      return [
        path,
        new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }),
      ] as const;
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that are still open on it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  if (path.startsWith("assets/")) return (await caches.match(scope + path)) ?? fetch(request);
  const stored = await caches.match(scope + path, { cacheName: CACHE });
  if (!stored) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status >= 500 ? stored : response),
    () => stored,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method === "GET" && url.startsWith(scope) && (path.startsWith("assets/") || RELEASE.paths.includes(path))) {
    event.respondWith(answer(event.request, path));
  }
});

export {};
