// The coach's card, which takes the place of the usual buttons during a review or practice.

import { button, byId, html } from "../dom.js";

const card = byId("coach", HTMLElement);

/**
 * The focus stays on the button of the same name, or else goes to the first.
 * @param {Record<string, (() => void) | false>} actions by label
 * @param {Element[]} details
 */
export function fillCard(actions, ...details) {
  const focused = document.activeElement;
  const hadFocus = card.contains(focused);
  const buttons = Object.entries(actions).flatMap(([label, action]) => (action ? [button(action, {}, label)] : []));
  if (details.some((detail) => detail.contains(focused))) return card.firstElementChild?.replaceChildren(...buttons);
  card.replaceChildren(html("div", { class: "buttons" }, ...buttons), ...details);
  if (hadFocus) (buttons.find((each) => each.textContent === focused?.textContent) ?? buttons[0]).focus();
}
