/** Has the service worker store the site. Where there can be none, as in a sandbox, the site works online only. */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    console.info("robotslab will not work offline here:", error);
  }
}
