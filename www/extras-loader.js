// Fetches the computer and the coach only when they are wanted, so that a two-player game starts sooner.

/** @import { Table } from "./table.js" */
import { reportEngineFailure } from "./panels/status.js";

/** @typedef {"hint" | "review" | "practice"} Lesson */

/**
 * @param {Table} table
 * @returns {(lesson: Lesson) => void} asks the coach
 */
export function loadExtrasOnDemand(table) {
  /** @type {Promise<Record<Lesson, () => void> | undefined> | undefined} */
  let loading;
  let failures = 0;

  const fetchAndConnect = async () => {
    // A browser remembers a failed import, so each new try needs a new address.
    const address = new URL(failures ? `extras.js?${failures}` : "extras.js", import.meta.url);
    try {
      /** @type {typeof import("./extras.js")} */
      const { connect } = await import(address.href);
      return connect(table);
    } catch {
      failures++;
      loading = undefined;
      reportEngineFailure();
    }
  };
  const load = () => {
    loading ??= fetchAndConnect();
    return loading;
  };

  table.addEventListener("change", () => {
    if (table.session.saved.opponent !== "friend" || table.store.save.settings.showValues) load();
  });
  return async (lesson) => (await load())?.[lesson]();
}
