// The words of index.html that no view draws.

/** @import { Id, Language } from "../languages/language.js" */

/** @param {Language} language */
export function translatePage({ text }) {
  document.dir = text("direction");
  document.title = text("page.title");
  for (const element of document.querySelectorAll("[data-say]")) {
    const words = text(/** @type {Id} */ (element.getAttribute("data-say")));
    if (element.hasAttribute("aria-label")) element.setAttribute("aria-label", words);
    else element.textContent = words;
  }
}
