/** @type {WeakMap<Element, string | undefined>} */
const filledFrom = new WeakMap();

/**
 * Makes an element's contents anew if their data has changed. The focus stays on the control with the
 * same command, or else goes to the first.
 * @type {(element: Element, data: unknown, make: () => Node[]) => void}
 */
export function refill(element, data, make) {
  const key = JSON.stringify(data);
  if (filledFrom.get(element) === key) return;
  filledFrom.set(element, key);
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const hadFocus = element.contains(focused);
  element.replaceChildren(...make());
  if (!hadFocus) return;
  const controls = /** @type {HTMLButtonElement[]} */ ([...element.querySelectorAll("[data-command]")]);
  const same = controls.find(
    ({ dataset, value }) => dataset.command === focused.dataset.command && value === focused.value,
  );
  (same ?? controls[0])?.focus({ preventScroll: true });
}
