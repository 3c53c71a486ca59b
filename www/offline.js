/** Lets the built site work offline. Anywhere else, a worker left by a build could serve stale files. */
export async function keepForOffline() {
  const isBuild = /\/app-\w+\/main\.js$/.test(import.meta.url);
  try {
    if (isBuild) await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    else await (await navigator.serviceWorker.getRegistration())?.unregister();
  } catch {
    // Without service workers, as on plain http or in some private windows, the game needs a connection.
  }
}
