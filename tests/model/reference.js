// A plain account of who played what, kept from what a tab shows and never from what it has saved.

import assert from "node:assert/strict";
import { dayOf } from "../../www/app/dates.js";
import { matchLines } from "../../www/pkg/tictactoe.js";

const LEVELS = ["matched", "easy", "medium", "hard", "best"];

/** The one player behind all of a side's moves, if there is one. Several levels count as the weakest. */
function soleOf(authors) {
  if (authors.every((author) => LEVELS.includes(author))) return LEVELS.find((level) => authors.includes(level));
  return new Set(authors).size === 1 ? authors[0] : undefined;
}

export class Reference {
  /** By id: who last made each move, by the moves that lead to it; and the result, once there is one that stands. */
  #games = new Map();
  /** The day on which each puzzle was solved, by a name of its own. */
  #puzzles = new Map();
  /** For each tab: its board when we last looked, and the engine's answers since. */
  #seen = new Map();

  /** In the order that the games were first seen. */
  get ids() {
    return [...this.#games.keys()];
  }

  get counted() {
    return [...this.#games.values()].filter(({ result }) => result?.players && !result.isReset);
  }

  begin(tab) {
    const { match, position, mover } = tab.app.play;
    this.#seen.set(tab, {
      id: match.id,
      moves: position.snapshot.moves,
      mover,
      isOnTop: tab.app.top === tab.app.play,
      answers: new Map(),
    });
  }

  noteComputer(tab, { record, level }, cell) {
    if (tab.app.top === tab.app.play) this.#seen.get(tab)?.answers.set(`${record} ${cell}`.replace(/^\S+ /, ""), level);
  }

  /** Notes the moves that a command has put on the tab's own board. */
  watch(tab, command) {
    const [before, { match, position, seats }] = [this.#seen.get(tab), tab.app.play];
    const { moves, status, variant } = position.snapshot;
    const isNew = !this.#games.has(match.id);
    if (isNew) this.#games.set(match.id, { variant, authors: new Map() });
    const game = this.#games.get(match.id);
    const seatOf = (index) => seats.find(({ mark }) => mark === position.movers[index]);
    const isSetUp = /^(?!\S*-fair-)\S*first/.test(position.record);
    const paths = moves.map((_, index) => moves.slice(0, index + 1).join(" "));
    let last;
    for (const [index, path] of paths.entries()) {
      const isOwnMove = command === "move" && before.isOnTop && match.id === before.id && index === before.moves.length;
      const isReply =
        command === "openGame" &&
        !isNew &&
        seatOf(index).kind === "link" &&
        game.authors.get(path) !== seatOf(index).id;
      let author;
      if (before.answers.has(path)) author = before.answers.get(path);
      else if (isOwnMove)
        author = before.mover.kind === "here" ? before.mover.id : "someone who took the friend's turn";
      else if (isReply || (isNew && seatOf(index).kind !== "computer")) author = seatOf(index).id;
      if (isOwnMove && before.mover.kind === "link" && seatOf(index).kind === "here") author = seatOf(index).id;
      if (author) game.authors.set(path, author);
      last = author && { isMade: before.answers.has(path) || isOwnMove || isReply };
    }
    if (status !== "playing" && last && !game.result) {
      const players = [0, 1].map((side) =>
        soleOf(paths.filter((_, index) => index % 2 === side).map((path) => game.authors.get(path))),
      );
      const isFair =
        players.every(Boolean) && players[0] !== players[1] && !players.every((each) => LEVELS.includes(each));
      // A game that arrives finished, or was set up, was never seen to begin. An ending in mixed hands leaves the result open.
      if (!last.isMade || isSetUp) game.result = {};
      else if (isFair) game.result = { players, status, line: moves.join(" ") };
    }
    this.begin(tab);
  }

  /** The server has told a tab of a game that has ended. */
  noteLive({ game, first, second }, { variant, status, moves }) {
    if (this.hasResult(game.id)) return;
    const players = game.side === "X" ? [first.person, second.person] : [second.person, first.person];
    this.#games.set(game.id, {
      variant,
      isLive: true,
      authors: new Map(),
      result: { players, status, line: moves.join(" ") },
    });
  }

  hasResult = (id) => this.#games.get(id)?.result !== undefined;

  reset(tab) {
    const { seats, match } = tab.app.play;
    for (const game of this.counted)
      if (
        game.variant === match.variant &&
        this.#keyOf(tab, game.result.players) ===
          this.#keyOf(
            tab,
            seats.map(({ id }) => id),
          )
      )
        game.result.isReset = true;
  }

  #keyOf = (tab, players) =>
    players
      .map((id) => tab.saves.people.resolve(id))
      .sort()
      .join();

  /** Whether the result on the board is the game's counted one, for those who sit there now. */
  isCountedAsShown({ app: { play }, moves }) {
    const { result } = this.#games.get(play.match.id);
    return result?.line === moves && play.seats.every(({ id, mark }) => result.players["XO".indexOf(mark)] === id);
  }

  /** Every score, and every line that was ever played. */
  check(tab) {
    const { scores, people } = tab.saves;
    const authors = [...this.#games.values()].flatMap((game) => [...game.authors.values()]);
    const players = [
      ...new Set(
        [...authors, ...tab.saves.games.flatMap(({ seats }) => seats.map(({ id }) => id))].map((id) =>
          people.resolve(id),
        ),
      ),
    ];
    for (const variant of ["classic", "misere"]) {
      for (const [index, one] of players.entries()) {
        for (const other of players.slice(index + 1)) {
          const wanted = [0, 0, 0];
          for (const { result } of this.counted.filter(
            (game) =>
              game.variant === variant && this.#keyOf(tab, game.result.players) === this.#keyOf(tab, [one, other]),
          ))
            wanted[
              result.status === "draw" ? 1 : people.areSame(result.players["XO".indexOf(result.status)], one) ? 0 : 2
            ]++;
          assert.deepEqual(
            scores.of(variant, [one, other]),
            wanted,
            "Credit or Fairness: a score is not what was played",
          );
        }
      }
    }
    for (const [id, { authors }] of this.#games) {
      const kept = tab.saves.game(id)
        ? matchLines(tab.saves.game(id).text).map(({ moves }) => `${moves.join(" ")} `)
        : [];
      for (const [path, author] of authors)
        assert.ok(LEVELS.includes(author) || kept.some((line) => line.startsWith(`${path} `)), `${path} was lost`);
    }
  }

  watchPuzzle({ app: { top } }, now) {
    const { step, source } = top.name === "puzzle" ? top.write() : {};
    const name = source?.name === "daily" ? `${source.day} ${source.variant}` : source?.id;
    if (step?.is === "solved" && !source.wasShown && source.name !== "given" && !this.#puzzles.has(name))
      this.#puzzles.set(name, source.day ?? dayOf(now));
  }

  /** How many puzzles are solved, and the days in a row. */
  progress(today) {
    const days = new Set(this.#puzzles.values());
    let streak = 0;
    while (days.has((days.has(today) ? today : today - 1) - streak)) streak++;
    return [this.#puzzles.size, streak];
  }
}
