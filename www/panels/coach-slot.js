// Shows and hides the coach's card, which coach/card.js fills.

import { buttonFor, byId } from "../dom.js";

/** @type {HTMLElement | undefined} the button that called the coach */
let caller;

/**
 * The coach's card takes the buttons' place. The focus goes into it, and afterwards back where it was.
 * @param {boolean} shown
 */
export function showCoach(shown) {
  const card = byId("coach", HTMLElement);
  if (shown === !card.hidden) return;
  const focused = document.activeElement;
  const [actions, hadFocus] = [byId("actions", HTMLElement), card.contains(focused)];
  card.hidden = !shown;
  actions.hidden = shown;
  document.body.classList.toggle("coaching", shown);
  if (shown) {
    caller = focused instanceof HTMLElement && focused.dataset.action ? focused : undefined;
    if (caller) card.querySelector("button")?.focus({ preventScroll: true });
  } else if (hadFocus) {
    [caller, buttonFor("hint"), buttonFor("review")]
      .find((each) => each && !each.hidden)
      ?.focus({ preventScroll: true });
  }
}
