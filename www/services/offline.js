/** Lets the built site work offline. Anywhere else, a worker left by a build could serve stale files. */
export async function keepForOffline() {
  const isBuild = /\/app-\w+\//.test(import.meta.url);
  // There are none on plain http.
  if (!("serviceWorker" in navigator)) return;
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    // A new worker has not seen the page load, so its address tells it which language to keep.
    const script = new URL("sw.js?language=", location.href).href;
    if (!isBuild) await registration?.unregister();
    // It sees later languages for itself. A new address would replace it, which can stall a request in Chromium.
    else if (!registration?.active?.scriptURL.startsWith(script))
      await navigator.serviceWorker.register(script + document.documentElement.lang, { updateViaCache: "none" });
  } catch (error) {
    // The browser refuses, or the script does not arrive. The game then needs a connection.
    if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
  }
}
