// The list of earlier games and studies, from every tab.

/** @import { Language } from "../../languages/language.js" */
/** @import { Game } from "../../pkg/tictactoe.js" */
/** @import { Sheet } from "./parts.js" */
import { html } from "../../dom.js";
import { describeGame } from "../../model/games.js";
import { Studies } from "../../model/saves/studies.js";
import * as rules from "../../pkg/tictactoe.js";
import { refill } from "../refill.js";
import { caption, choice, thumbnail } from "./parts.js";

/** Pictures are drawn this many at a time. */
const PAGE = 24;

/** @type {Sheet} */
export function earlierSheet(body, { library, home, play, services }, language) {
  const list = html("div", { class: "choices" });
  const more = html("button", { type: "button", class: "choice" }, language.text("button.more"));
  const none = html("p", {}, language.text("earlier.none"));
  const studies = new Map(new Studies(services.local).worthListing().map(({ id, game }) => [game, id]));
  let count = PAGE;
  const draw = () => {
    const games = library.games.filter(({ id, empty }) => !empty && (home !== play || id !== play.game.id));
    games.push(...studies.keys());
    const listed = games.sort((a, b) => b.started - a.started).slice(0, count);
    refill(
      list,
      listed.map(({ id, changed }) => [id, changed]),
      () => listed.map((game) => item(game, studies.get(game), language)),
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

/** @type {(game: Game, study: string | undefined, language: Language) => HTMLElement} */
function item({ id, text: stored, started }, study, { text, say, locale }) {
  const { snapshot, opponent, level, side } = rules.view(rules.goToEnd(stored, 0).text);
  const { status } = snapshot;
  const decided = opponent === "here" ? "earlier.won" : status === side ? "earlier.youWon" : "earlier.youLost";
  const result = status === "playing" ? "earlier.playing" : status === "draw" ? "earlier.tie" : decided;
  const game = say(describeGame(snapshot).name);
  const lines = caption(
    text(study ? "earlier.study" : result, { player: status }),
    study ? game : text(`earlier.${opponent}`, { game, level: level ? text(`level.${level}`) : "" }),
    new Date(started).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  );
  return choice(study ? "study" : "reopen", study ?? id, thumbnail(snapshot), lines);
}
