// The list of earlier games, from every tab.

/** @import { Language } from "../../languages/language.js" */
/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Sheet } from "./parts.js" */
import { html } from "../../dom.js";
import { describeGame } from "../../model/games.js";
import * as rules from "../../pkg/tictactoe.js";
import { refill } from "../refill.js";
import { caption, choice, thumbnail } from "./parts.js";

/** Pictures are drawn this many at a time. */
const PAGE = 24;

/** @type {Sheet} */
export function earlierSheet(body, { library, home, play }, language) {
  const list = html("div", { class: "choices" });
  const more = html("button", { type: "button", class: "choice" }, language.text("button.more"));
  const none = html("p", {}, language.text("earlier.none"));
  let count = PAGE;
  const draw = () => {
    const games = library.games.filter(({ id, empty }) => !empty && (home !== play || id !== play.game.id));
    const listed = games.sort((a, b) => b.started - a.started).slice(0, count);
    refill(
      list,
      listed.map(({ id, changed }) => [id, changed]),
      () => listed.map((game) => item(game, language)),
    );
    more.hidden = games.length <= count;
    none.hidden = games.length > 0;
  };
  more.addEventListener("click", () => {
    count += PAGE;
    draw();
    list.querySelectorAll("button")[count - PAGE]?.focus();
  });
  body.append(list, more, none);
  return draw;
}

/** @type {(game: Game, language: Language) => HTMLElement} */
function item({ id, text: stored, started }, { text, say, locale }) {
  const { snapshot, opponent, level, side } = rules.view(rules.goToEnd(stored, 0).text);
  const { status } = snapshot;
  const decided = opponent === "here" ? "earlier.won" : status === side ? "earlier.youWon" : "earlier.youLost";
  const result = status === "playing" ? "earlier.playing" : status === "draw" ? "earlier.tie" : decided;
  const lines = caption(
    text(result, { player: status }),
    text(`earlier.${opponent}`, { game: say(describeGame(snapshot).name), level: level ? text(`level.${level}`) : "" }),
    new Date(started).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  );
  return choice("reopen", id, thumbnail(snapshot), lines);
}
