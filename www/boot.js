// A classic script, so that it runs even where modules cannot load. Until main.js reports, it
// keeps what the player does; then it replays that if the board is still the one that they saw,
// or says why the game did not start.
{
  /** @type {((counts: boolean) => void)[]} */
  const early = [];
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };

  /** @param {Event} event */
  const keepClick = ({ target }) => {
    const button = target instanceof Element && target.closest("button[type=button]");
    if (!(button instanceof HTMLElement)) return;
    button.classList.add("waiting");
    early.push((counts) => {
      button.classList.remove("waiting");
      // A sheet opens over any game.
      if (counts || button.dataset.command === "sheet") button.click();
    });
  };

  /** @param {Event} event */
  const keepEntry = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (document.getElementById("box"));
    const text = box.value;
    box.value = "";
    early.push((counts) => {
      const unsent = box.value;
      box.value = text;
      if (counts) box.form?.requestSubmit();
      if (unsent) box.value = unsent;
    });
  };

  const explain = () => {
    const cause = location.protocol === "file:" ? "file" : typeof WebAssembly === "object" ? "missing" : "no-wasm";
    const words = document.getElementById(`failed-${cause}`);
    if (!(words instanceof HTMLTemplateElement)) return addEventListener("DOMContentLoaded", explain);
    document.getElementById("status")?.replaceChildren(words.content.cloneNode(true));
  };

  addEventListener("click", keepClick, options);
  addEventListener("submit", keepEntry, options);
  addEventListener("error", ({ target }) => target instanceof HTMLLinkElement || explain(), options);
  addEventListener("game-failed", explain, options);
  addEventListener("game-ready", (event) => {
    loading.abort();
    for (const replay of early.splice(0)) replay(event instanceof CustomEvent && event.detail);
  });
  if (location.protocol === "file:") explain();
}
