// Endless puzzles, on the board in place of the game.

/** @import { Thinker } from "../computer/thinker.js" */
/** @import { Puzzle } from "../pkg/engine.js" */
/** @import { Table } from "../table.js" */
import { seed } from "../computer/seed.js";
import { pause } from "../computer/task.js";
import { html } from "../dom.js";
import { PRESETS } from "../games.js";
import { say } from "../panels/status.js";
import { replay } from "../replay.js";
import { counted, describeBoard, joined, lastMove, situation } from "../words.js";
import { fillCard } from "./card.js";
import { box } from "./marks.js";

/** Five in a row is too large for every answer to be proved. */
const GAMES = PRESETS.filter(({ variant }) => variant !== "gomoku");

export class Practice {
  #table;
  #thinker;
  #run;
  #menu = html(
    "select",
    { class: "menu" },
    ...GAMES.map(({ variant, name }) => html("option", { value: variant }, name)),
  );
  #menuLabel = html("label", { class: "choice" }, "Puzzles from ", this.#menu);
  #posed = 0;
  #solved = 0;
  #wasShown = false;

  /**
   * @param {Table} table
   * @param {Thinker} thinker
   * @param {(work: (signal: AbortSignal) => Promise<void>) => void} run
   */
  constructor(table, thinker, run) {
    this.#table = table;
    this.#thinker = thinker;
    this.#run = run;
    this.#menu.addEventListener("change", () => this.#next());
  }

  start() {
    const { variant } = this.#table.snapshot;
    if (GAMES.some((game) => game.variant === variant)) this.#menu.value = variant;
    // Taking the board now stops the computer, whose move would call the search off.
    this.#fillCard(false);
    this.#table.lend({ game: replay(this.#table.game.record()) });
    this.#next();
  }

  #next() {
    this.#wasShown = false;
    say("Finding a puzzle", "", { thinking: true });
    this.#run(async (signal) => {
      const request = { variant: this.#menu.value, seed: seed(this.#posed++) };
      const puzzle = await this.#thinker.ask("puzzle", request, { signal });
      if (puzzle) this.#pose(puzzle, `${this.#menu.selectedOptions[0].text} practice.`);
      else this.#next();
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} news
   */
  #pose(puzzle, news) {
    const table = this.#table;
    this.#fillCard(() => this.#reveal(puzzle));
    table.lend({
      game: replay(puzzle.record),
      task: puzzle.text,
      hint: () => this.#reveal(puzzle),
      play: (text) => this.#judge(puzzle, text),
    });
    const { snapshot } = table;
    say(puzzle.text, joined(news, lastMove(snapshot), situation(snapshot)), {
      player: snapshot.turn,
      spoken: describeBoard(snapshot),
    });
  }

  /** @param {(() => void) | false} reveal */
  #fillCard(reveal) {
    const done = () => this.#table.dismissGuest();
    fillCard({ "Next puzzle": () => this.#next(), "Show answer": reveal, Done: done }, this.#menuLabel);
  }

  /** @param {Puzzle} puzzle */
  #reveal({ answers }) {
    const correct = answers.filter((answer) => answer.correct);
    const notes = new Map(correct.map(({ cell }) => [cell, "correct"]));
    this.#table.board.annotate("advice", { shapes: correct.map(({ cell }) => box(cell, "suggested")), notes });
    this.#wasShown = true;
    const [{ cell, text }, ...others] = correct;
    say(
      `Play ${cell}`,
      joined(text, others.length > 0 && `Also correct: ${others.map((each) => each.cell).join(", ")}.`),
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} coordinate
   */
  #judge(puzzle, coordinate) {
    const table = this.#table;
    const cell = table.tryOnGuest(coordinate);
    const answer = puzzle.answers.find((each) => each.cell === cell);
    if (!answer) return false;
    if (answer.correct) {
      this.#advance(
        `${puzzle.record} ${cell}`,
        joined(puzzle.winIn === null && "Every other move loses.", answer.text),
        puzzle.winIn !== null,
      );
    } else {
      table.board.annotate("advice", { shapes: [box(answer.cell, "mistaken")], notes: new Map() });
      say(`Not ${cell}. Try again`, `${answer.text} ${puzzle.text}.`);
    }
    return true;
  }

  /**
   * Shows a correct move; in a win, then the longest defence and the next step.
   * @param {string} record
   * @param {string} praise
   * @param {boolean} playsOn
   */
  #advance(record, praise, playsOn) {
    const table = this.#table;
    this.#fillCard(false);
    table.lend({ game: replay(record) });
    if (!playsOn || table.snapshot.status !== "playing") {
      return say(this.#wasShown ? "Solved, with help" : `Solved! ${counted(++this.#solved, "puzzle")} so far`, praise);
    }
    say("Correct", praise, { thinking: true });
    this.#run(async (signal) => {
      const asked = this.#thinker.ask("choose", { record, level: "best", seed: seed() }, { signal });
      const [reply] = await Promise.all([asked, pause(signal)]);
      const step = await this.#thinker.ask("puzzleAt", { record: `${record} ${reply}` }, { signal });
      if (step) this.#pose(step, "Correct.");
      else this.#advance(`${record} ${reply}`, praise, false);
    });
  }
}
