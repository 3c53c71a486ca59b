// Trying a game again from a mistake. It is played on a copy, so the game's own position and result never
// change, and the game only gains what was tried as another line.

/** @import { App } from "../../app/app.js" */
/** @import { Place } from "../../app/place.js" */
/** @import { Match } from "../../pkg/tictactoe.js" */
/** @import { Seats } from "../play/seating.js" */
import { describeEnding } from "../../app/narration.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { hintButton, steps } from "../play/buttons.js";
import { MatchPlace } from "../play/match-place.js";
import { whoWon } from "../play/narration.js";

/** @typedef {{ gameId: string, number: number, text?: string, record?: string, seats?: Seats }} State */

/** @type {(app: App, state: State) => Trial} */
export function open(app, state) {
  const { text, record = "", seats = app.play.match.seats } = state;
  const match = (text && rules.readMatch(text)) || rules.newMatch(app.saves.newId(), record, ...seats, app.saves.now());
  return new Trial(app, match, state);
}

/** @implements {Place} */
export class Trial extends MatchPlace {
  name = "trial";

  /**
   * @param {App} app
   * @param {Match} match
   * @param {State} state
   */
  constructor(app, match, { gameId, number }) {
    super(app, match);
    this.gameId = gameId;
    /** Of the move that is being tried again. */
    this.number = number;
  }

  /** @returns {State} */
  write = () => ({ gameId: this.gameId, number: this.number, text: this.match.text });

  get buttons() {
    const isOver = this.position.snapshot.status !== "playing";
    return [...steps(this), !isOver && hintButton(this), { id: "done", primary: isOver }].filter((each) => !!each);
  }

  /** @param {boolean} hasNews */
  describe(hasNews) {
    const isOver = this.position.snapshot.status !== "playing";
    return isOver
      ? describeEnding(this.position, [message("review.notCounted"), message("review.wayBack")], {
          winner: whoWon(this, false),
        })
      : super.describe(hasNews);
  }

  /** @type {MatchPlace["put"]} */
  put(match, how) {
    super.put(match, how);
    const { saves } = this.app;
    const game = saves.game(this.gameId);
    const kept = game && rules.keepLine(game.text, this.position.line);
    // A game that has no room for another line stays as it is, and the trial is still in this tab.
    if (kept && !("refusal" in kept)) saves.keep("game", kept, game);
    this.app.play.catchUp();
  }
}
