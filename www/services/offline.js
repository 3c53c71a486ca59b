/** Lets the built site work offline. Anywhere else, a worker left by a build could serve stale files. */
export async function keepForOffline() {
  const isBuild = /\/app-\w+\/main\.js$/.test(import.meta.url);
  // There are none on plain http.
  if (!("serviceWorker" in navigator)) return;
  try {
    if (isBuild) await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    else await (await navigator.serviceWorker.getRegistration())?.unregister();
  } catch (error) {
    // The browser refuses, or the script does not arrive. The game then needs a connection.
    if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
  }
}

/** Asks the browser not to clear the saved games when it wants room. Firefox alone would put that to the player. */
export function askToPersist() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
}
