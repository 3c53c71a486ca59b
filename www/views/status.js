// The one status region. Everything that happens is said there, once.

/** @import { Language } from "../languages/language.js" */
/** @import { Status, Table } from "../model/table.js" */
import { byId, html, setAttribute, setText, show } from "../dom.js";

/** Past this many characters, the words are set smaller. */
const SHORT = { headline: 26, details: 110 };

/** @type {(language: Language) => (table: Table) => void} */
export function statusView(language) {
  const [region, notice] = ["status", "problem"].map((id) => byId(id, HTMLElement));
  /** @type {Status | undefined} */
  let announced;

  return ({ status, library }) => {
    if (status !== announced) {
      announced = status;
      const { headline, details, player, busy, text } = status;
      const title = language.say(headline);
      const sentences = details.flatMap((detail) =>
        detail ? [" ", html("span", "unseen" in detail ? { class: "unseen" } : {}, language.say(detail))] : [],
      );
      // New nodes each time, so that a repeated message is announced again.
      region.replaceChildren(
        html("strong", player ? { "data-player": player } : {}, title),
        html("p", {}, ...sentences, ...(text ? [" ", html("code", {}, text)] : [])),
      );
      const shown = [...region.querySelectorAll("p > :not(.unseen)")].map((each) => each.textContent).join();
      region.className = busy
        ? "busy"
        : shown.length > SHORT.details
          ? "full"
          : title.length > SHORT.headline
            ? "long"
            : "";
      requestAnimationFrame(() => {
        region.scrollTop = 0;
        // What scrolls must be within the keyboard's reach.
        setAttribute(region, "tabindex", region.scrollHeight > region.clientHeight + 1 ? "0" : null);
      });
    }
    const problems = library.problems.map((id) => language.text(id)).join(" ");
    if (problems && problems !== notice.textContent) region.append(html("span", { class: "unseen" }, ` ${problems}`));
    setText(notice, problems);
    show(notice, problems !== "");
  };
}
