// What there is to say and to choose about a record that has just been opened.

/** @import { Fill } from "../shell/sheets/parts.js" */
import { html, setAttribute } from "../dom.js";
import { describePlayers } from "../places/study/index.js";
import { fieldsOf, parseJson } from "../saves/json.js";
import { choice, settingSwitch } from "../shell/sheets/parts.js";
import { readings } from "./opening.js";

/**
 * @typedef {object} Summary The sheet's argument, as JSON. The record itself does not outlast a reload.
 * @property {string[]} notes
 * @property {number} index of the game
 * @property {"exact" | "free"} [otherRule]
 * @property {boolean} [offersClub]
 */

/** @type {Fill} */
export function fill(body, app, argument) {
  const { text } = app.services.language;
  const { notes = [], index, otherRule, offersClub } = /** @type {Partial<Summary>} */ (fieldsOf(parseJson(argument)));
  const { games } = readings.get(app) ?? {};
  const club = settingSwitch("club", text("menu.club"));
  const done = choice("done", "", text("open.show"));
  done.classList.add("primary");
  // Enter then shows the board, and changes nothing.
  done.toggleAttribute("autofocus", true);
  body.append(
    ...(games && games.length > 1 ? [chooser(games, index, app)] : []),
    ...notes.map((note) => html("p", {}, note)),
    ...(games && otherRule ? [choice("readAgain", otherRule, text(`open.${otherRule}`))] : []),
    ...(offersClub ? [club] : []),
    done,
  );
  return () => setAttribute(club, "aria-checked", `${app.saves.settings.club}`);
}

/** @type {(games: string[][], index: number | undefined, app: Parameters<Fill>[1]) => Element} */
function chooser(games, index, app) {
  const { text, say } = app.services.language;
  const options = games.map((names, at) => {
    const named = describePlayers(names);
    const players = named ? say(named).slice(0, 80) : "";
    return new Option(`${at + 1}. ${players}`, `${at}`, false, at === index);
  });
  const select = html("select", { autofocus: "" }, ...options);
  select.addEventListener("change", () => app.run("readAgain", select.value));
  return html("label", { class: "field" }, html("span", {}, text("open.games", { count: games.length })), select);
}
