// A classic script, so that it runs before the first paint, and even where modules cannot load.
// It picks the language. Until main.js reports, it keeps what the player does; then it replays that
// if the board is still the one that they saw, or says why the game did not start.
{
  const root = document.documentElement;
  // Another site may frame embed.html alone. A static host cannot forbid the rest, so the game's page turns into it.
  if (!frameElement && top !== self && !("embedded" in root.dataset || "standalone" in root.dataset)) {
    root.dataset.embedded = "";
    location.replace(`embed.html${location.search}${location.hash}`);
  }
  const wanted = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  try {
    wanted.splice(1, 0, localStorage.getItem("tictactoe.language"));
  } catch {
    // Storage is blocked, so the menu has put the choice in the address.
  }
  // A page that comes from the offline copy can count only on the languages that are kept there.
  const offered = `${root.dataset.kept ?? root.dataset.languages}`.split(" ");
  /** @type {(tag: string | null) => string | undefined} the tag's language, in the tag's script if there is a choice */
  const offeredFor = (tag) => {
    try {
      // This fills in the script that a tag implies: zh-TW becomes zh-Hant-TW.
      const { language, script } = new Intl.Locale(tag ?? "").maximize();
      const alike = offered.filter((code) => new Intl.Locale(code).language === language);
      return alike.find((code) => new Intl.Locale(code).maximize().script === script) ?? alike[0];
    } catch {
      // The tag is absent or malformed, so the next one decides.
      return undefined;
    }
  };
  root.lang = wanted.map(offeredFor).find(Boolean) ?? (offered.includes("en") ? "en" : offered[0]);
  // index.html is in English, which must not flash by.
  if (root.lang !== "en") [root.className, document.title] = ["untranslated", ""];
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // A link needs more than a first move does, and should not wait for that to be asked for.
  const more = location.hash ? [`languages/${root.lang}/extras.json`, "pkg/extras_bg.wasm"] : [];
  for (const href of [`languages/${root.lang}/main.json`, ...more].map((path) => new URL(path, script.src)))
    script.after(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));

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
      if (counts || button.hasAttribute("aria-haspopup")) button.click();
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
    const words = document.querySelectorAll(`#failed, #failed-${cause}`);
    if (words.length < 2) return addEventListener("DOMContentLoaded", explain);
    document.getElementById("status")?.replaceChildren(words[0], " ", words[1]);
    // Without its catalogue, the page is still in English.
    if (!document.title) root.lang = "en";
    root.className = "";
  };

  addEventListener("click", keepClick, options);
  addEventListener("submit", keepEntry, options);
  addEventListener("error", ({ target }) => target instanceof HTMLLinkElement || explain(), options);
  addEventListener("game-failed", explain, options);
  addEventListener("game-ready", (event) => {
    loading.abort();
    root.className = "";
    for (const replay of early.splice(0)) replay(event instanceof CustomEvent && event.detail);
  });
  if (location.protocol === "file:") explain();
}
