// Keeps a slip of the finger or the keyboard from changing the game.

/**
 * The second half of a double tap is dropped if the first put another button in its place.
 * @param {Element} area
 */
export function ignoreStrayDoubleTaps(area) {
  /** @type {string | null | undefined} */
  let first;
  /** @param {Event} event */
  const check = (event) => {
    const label = event.target instanceof Element ? event.target.closest("button")?.textContent : undefined;
    if (!(event instanceof UIEvent) || event.detail < 2) first = label;
    else if (label !== first) event.stopPropagation();
  };
  area.addEventListener("click", check, { capture: true });
}

/**
 * Some browsers choose each option that an arrow key passes. This opens the list instead.
 * @param {HTMLSelectElement} menu
 */
export function browseBeforeChoosing(menu) {
  menu.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey) return;
    try {
      menu.showPicker();
      event.preventDefault();
    } catch {
      // Without showPicker, the key does what it usually does.
    }
  });
}
