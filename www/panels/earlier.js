// The list of earlier games, from every tab.

/** @import { SavedGame } from "../state/save-format.js" */
import { button, byId, html } from "../dom.js";
import { describeGame } from "../games.js";
import { replaySaved } from "../replay.js";
import { hasMoves } from "../state/saved-games.js";
import { counted } from "../words.js";

export class EarlierGames {
  #panel = byId("earlier", HTMLDetailsElement);
  #list = byId("earlier-games", HTMLElement);
  /** @type {SavedGame[]} */
  #games = [];
  #reopen;

  /** @param {(game: SavedGame) => void} reopen */
  constructor(reopen) {
    this.#reopen = reopen;
    this.#panel.addEventListener("toggle", () => this.#draw());
  }

  /** @param {SavedGame[]} games all but the current one */
  render(games) {
    const earlier = games.filter(hasMoves);
    if (earlier.length === this.#games.length && earlier.every((game, i) => game === this.#games[i])) return;
    this.#games = earlier;
    this.#panel.hidden = earlier.length === 0;
    this.#draw();
  }

  #draw() {
    if (!this.#panel.open) return;
    if (this.#list.contains(document.activeElement)) this.#panel.querySelector("summary")?.focus();
    this.#list.replaceChildren(...this.#games.flatMap((saved) => this.#item(saved)));
  }

  /** @param {SavedGame} saved */
  #item(saved) {
    const game = replaySaved({ ...saved, undone: 0 });
    if (!game) return [];
    const snapshot = game.snapshot();
    game.free();
    const result = { playing: "unfinished", draw: "a tie", X: "X won", O: "O won" }[snapshot.status];
    const text = `${describeGame(snapshot).name}: ${counted(snapshot.moves.length, "move")}, ${result}`;
    return [
      html(
        "li",
        {},
        button(() => this.#reopen(saved), {}, text),
      ),
    ];
  }
}
