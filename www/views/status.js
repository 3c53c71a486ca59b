// The one status region, and the note under the buttons for text too long for it.

/** @import { Language } from "../languages/language.js" */
/** @import { Status, Table } from "../model/table.js" */
/** @import { Message } from "../pkg/tictactoe.js" */
import { byId, html, setText, show } from "../dom.js";

/** @type {(language: Language) => (table: Table) => void} */
export function statusView(language) {
  const [region, note, storage] = ["status", "note", "storage-problem"].map((id) => byId(id, HTMLElement));
  /** @type {Status | undefined} */
  let announced;
  /** @param {Message | string} line */
  const words = (line) => (typeof line === "string" ? line : language.say(line));

  return ({ status, library }) => {
    setText(storage, library.problems.map((id) => language.text(id)).join(" "));
    show(storage, library.problems.length > 0);
    if (status === announced) return;
    announced = status;
    const { headline, details, player, busy = false, note: lines = [], spoken = lines } = status;
    // New nodes each time, so that a repeated message is announced again.
    region.replaceChildren(
      html("strong", player ? { "data-player": player } : {}, words(headline)),
      " ",
      html("span", {}, details.flatMap((detail) => (detail ? words(detail) : [])).join(" ")),
      " ",
      html("span", { class: "unseen" }, spoken.map(words).join("\n")),
    );
    region.classList.toggle("thinking", busy);
    setText(note, lines.map(words).join("\n"));
    show(note, lines.length > 0);
    if (lines.length > 0) note.scrollIntoView({ block: "nearest" });
  };
}
