// The game in this tab: who plays it, how it changes, and saving it after every change.

/** @import { MoveResult, Player, Snapshot } from "./pkg/tictactoe.js" */
/** @import { Opponent, SavedGame } from "./state/save-format.js" */
/** @import { Store } from "./state/store.js" */
import { Game } from "./pkg/tictactoe.js";
import { replay, replaySaved } from "./replay.js";
import { addToScore, hasMoves, keepGame, newId } from "./state/saved-games.js";

export class Session {
  /** @type {Game} */
  game;
  /** @type {Snapshot} */
  snapshot;
  /** @type {SavedGame} */
  saved = { id: newId(), record: "classic", undone: 0, opponent: "friend", side: "X", scored: false, replaced: null };
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    const { games } = store.save;
    const latest = games.find(({ id }) => id === store.tabGame) ?? games.at(0);
    const game = latest && replaySaved(latest);
    if (latest && game) this.saved = latest;
    else if (latest) store.setAside(latest.id);
    this.game = game ?? new Game();
    this.snapshot = this.game.snapshot();
    store.tabGame = this.saved.id;
  }

  get isComputersTurn() {
    const { status, turn } = this.snapshot;
    return this.saved.opponent !== "friend" && status === "playing" && turn !== this.saved.side;
  }

  /** The computer stays still while the player looks back through the moves. */
  get awaitsComputer() {
    return this.isComputersTurn && this.snapshot.undone.length === 0;
  }

  /** The game that this one replaced, while that may still have been an accident. */
  get previous() {
    return this.#store.save.games.find(({ id }) => id === this.saved.replaced);
  }

  /** How many moves Undo takes back: against the computer, as far as the player's own turn. */
  get undoSteps() {
    const steps = this.saved.opponent !== "friend" && this.snapshot.turn === this.saved.side ? 2 : 1;
    return steps <= this.snapshot.moves.length ? steps : 0;
  }

  get redoSteps() {
    const steps = this.saved.opponent === "friend" || this.isComputersTurn ? 1 : 2;
    return Math.min(steps, this.snapshot.undone.length);
  }

  /**
   * @param {string} coordinate
   * @returns {MoveResult}
   */
  play(coordinate) {
    const replaced = this.isComputersTurn ? this.saved.replaced : null;
    const result = this.game.play(coordinate);
    if (result.ok) this.#commit({ replaced });
    return result;
  }

  /** @param {number} steps moves to redo, or if negative to undo */
  step(steps) {
    for (let count = 0; count < Math.abs(steps); count++) steps < 0 ? this.game.undo() : this.game.redo();
    this.#commit({});
  }

  /**
   * Replaces the game, and takes ownership of the new one. The old one stays among the saved games.
   * @param {Game} game
   * @param {Partial<SavedGame>} changes
   */
  start(game, changes = {}) {
    const before = hasMoves(this.saved) ? this.saved.id : this.saved.replaced;
    const replaced = before === changes.id ? null : before;
    // A game that arrives finished was not played here.
    const scored = game.legalMoves().length === 0;
    this.#commit({ id: newId(), replaced, scored, ...changes }, game);
  }

  /**
   * Starts a link's game, for two players. A friend's reply goes on with the saved game that it answers.
   * @param {Game} game
   */
  receive(game) {
    const hasLastMove = game.undo();
    const question = game.record();
    if (hasLastMove) game.redo();
    const answered = this.#store.save.games.find(
      (saved) => saved.opponent === "friend" && hasMoves(saved) && saved.record === question,
    );
    this.start(game, { opponent: "friend", ...(answered && { id: answered.id, scored: answered.scored }) });
  }

  /**
   * @param {SavedGame} saved
   * @returns {boolean} whether it could be opened
   */
  reopen(saved) {
    const game = replaySaved(saved);
    if (game) this.start(game, { id: saved.id, opponent: saved.opponent, side: saved.side, scored: saved.scored });
    return game !== undefined;
  }

  /** @param {{ opponent?: Opponent, side?: Player }} players */
  seat(players) {
    this.#commit(players);
    // Undone moves would keep the computer waiting, so they stay behind in an earlier game.
    if (this.isComputersTurn && !this.awaitsComputer)
      this.start(replay(this.game.record()), { scored: this.saved.scored });
  }

  /**
   * @param {Partial<SavedGame>} changes
   * @param {Game} game
   */
  #commit(changes, game = this.game) {
    if (game !== this.game) this.game.free();
    this.game = game;
    this.snapshot = game.snapshot();
    const { status, undone } = this.snapshot;
    const next = { ...this.saved, ...changes, record: [game.record(), ...undone].join(" "), undone: undone.length };
    this.#store.update((save) => {
      if (status !== "playing" && !next.scored) {
        addToScore(save, this.snapshot, next);
        next.scored = true;
      }
      this.saved = keepGame(save, next, this.saved);
    });
    this.#store.tabGame = this.saved.id;
  }
}
