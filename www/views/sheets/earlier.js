// The list of earlier games, from every tab.

/** @import { Language } from "../languages/language.js" */
/** @import { Table } from "../model/table.js" */
/** @import { Game } from "../pkg/tictactoe.js" */
import { byId, commandButton, html, refill } from "../dom.js";
import { describeGame } from "../model/games.js";
import * as rules from "../pkg/tictactoe.js";

/** @type {(table: Table, language: Language) => () => void} */
export function earlierView({ library }, language) {
  const panel = byId("earlier", HTMLDetailsElement);
  /** @param {Game} game */
  const item = ({ id, text }) => {
    const { snapshot } = rules.view(rules.goToEnd(text, 0).text);
    const { status, moves } = snapshot;
    const entry = status === "playing" ? "earlier.playing" : status === "draw" ? "earlier.tie" : "earlier.won";
    const label = language.text(entry, { game: describeGame(snapshot).name, count: moves.length, player: status });
    return html("li", {}, commandButton("reopen", id, label));
  };
  const draw = () => {
    const games = library.games.filter(({ id, empty }) => !empty && id !== library.current.id);
    panel.hidden = games.length === 0;
    const listed = panel.open ? games : [];
    refill(
      byId("earlier-games", HTMLElement),
      listed.map(({ id, changed }) => [id, changed]),
      () => listed.map(item),
    );
  };
  panel.addEventListener("toggle", draw);
  return draw;
}
