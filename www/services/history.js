// Keeps one step in the browser's history for each place or sheet over the game, so that Back leaves the top one.

/** @import { App } from "../app/app.js" */

/** The parts of a query that say what a link is for. Like its fragment, they are used once. */
export const PURPOSE = /[?&](vs|open)=[^&]*/g;

/**
 * @param {App} app
 * @param {Pick<Window, "history" | "location" | "addEventListener">} window
 * @returns {() => void} to call after each change to the model
 */
export function followHistory(app, { history, location, addEventListener }) {
  /** How many of our steps lie behind the one that the browser is on. */
  let depth = Number(history.state?.depth ?? 0);
  /** The browser is going back at our request, which takes a moment. */
  let isGoing = false;

  const catchUp = () => {
    if (isGoing) return;
    const { depth: wanted, address } = app.stack;
    const plain = location.pathname + location.search.replace(PURPOSE, "").replace(/^&/, "?");
    isGoing = wanted < depth;
    if (isGoing) return history.go(wanted - depth);
    // A link to a game must not stay in the address, where it would be opened again at each reload.
    const fragment = wanted === depth ? address : "";
    if (location.hash !== fragment || !history.state) history.replaceState({ depth }, "", plain + fragment);
    while (depth < wanted) history.pushState({ depth: ++depth }, "", plain + address);
  };

  addEventListener("popstate", () => {
    // A step that is not ours is a fragment that the player has typed or followed.
    const [before, wasOurs] = [depth, isGoing && history.state];
    depth = history.state?.depth ?? before + 1;
    const [fragment, steps] = [location.hash, before - depth];
    if (!history.state) history.replaceState({ depth }, "", location.pathname + location.search);
    isGoing = true;
    if (!wasOurs && steps < 0) app.run("visit", fragment);
    for (let step = 0; !wasOurs && step < steps; step++) app.run("done");
    isGoing = false;
    catchUp();
  });
  return catchUp;
}
