// A classic script, so that it runs even where modules cannot load. Until main.js reports, it
// keeps what the player does; then it replays that, or says why the game did not start.
{
  /** @type {(() => void)[]} */
  const early = [];
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };

  /** @param {Event} event */
  const keepClick = ({ target }) => {
    const button = target instanceof Element && target.closest("button[type=button]");
    if (!(button instanceof HTMLElement)) return;
    button.classList.add("waiting");
    // If a saved game has another board, this button is gone by then and its click does nothing.
    early.push(() => {
      button.classList.remove("waiting");
      button.click();
    });
  };

  /** @param {Event} event */
  const keepEntry = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (document.getElementById("box"));
    const text = box.value;
    box.value = "";
    early.push(() => {
      const unsent = box.value;
      box.value = text;
      box.form?.requestSubmit();
      if (unsent) box.value = unsent;
    });
  };

  /** @param {Event} event */
  const keepChoice = ({ target }) => {
    if (!(target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.id !== "box"))) return;
    const choice = target instanceof HTMLSelectElement ? { value: target.value } : { checked: target.checked };
    early.push(() => Object.assign(target, choice).dispatchEvent(new Event("change")));
  };

  const advice = () => {
    if (location.protocol === "file:") {
      return "Browsers do not run it from a file. Put this folder on a web server, or run “cargo xtask serve”.";
    }
    if (typeof WebAssembly !== "object") return "It needs WebAssembly. Turn that on, or use a current browser.";
    return "One of its files is missing or damaged. Check your connection, then reload the page.";
  };

  const explain = () => {
    const status = document.getElementById("status");
    if (!status) return addEventListener("DOMContentLoaded", explain);
    const headline = document.createElement("strong");
    headline.textContent = "The game could not load. ";
    status.replaceChildren(headline, advice());
  };

  addEventListener("click", keepClick, options);
  addEventListener("submit", keepEntry, options);
  addEventListener("change", keepChoice, options);
  addEventListener("error", ({ target }) => target instanceof HTMLLinkElement || explain(), options);
  addEventListener("game-failed", explain, options);
  addEventListener("game-ready", () => {
    loading.abort();
    for (const replay of early.splice(0)) replay();
  });
  if (location.protocol === "file:") explain();
}
