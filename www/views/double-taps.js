// Keeps a slip of the finger or the keyboard from changing the game.

/**
 * The second half of a double tap is dropped if the first put another button in its place.
 * @param {Element} area
 */
export function ignoreStrayDoubleTaps(area) {
  /** @type {string | undefined} */
  let first;
  /** @param {Event} event */
  const check = (event) => {
    const command = event.target instanceof Element ? event.target.closest("button")?.dataset.command : undefined;
    if (!(event instanceof UIEvent) || event.detail < 2) first = command;
    else if (command !== first) event.stopPropagation();
  };
  area.addEventListener("click", check, { capture: true });
}

/**
 * Some browsers choose each option that an arrow key passes. This opens the list instead.
 * @param {HTMLSelectElement} menu
 */
export function browseBeforeChoosing(menu) {
  menu.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || !menu.showPicker) return;
    try {
      menu.showPicker();
      event.preventDefault();
    } catch (error) {
      // Where the browser refuses, the key does what it usually does.
      if (!(error instanceof DOMException)) throw error;
    }
  });
}
