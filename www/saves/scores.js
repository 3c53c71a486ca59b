// Scores between two players, each a person or a level. None is stored: they are counted from the games,
// so that nothing can count twice.

/** @import { Match, Player } from "../pkg/tictactoe.js" */
/** @import { Saves } from "./saves.js" */
import { Collection } from "./collection.js";
import { kindOf } from "./entries.js";
import { fieldsOf, isCount, isListOf, isText } from "./json.js";

/**
 * @typedef {[wins: number, ties: number, losses: number]} Counts for the first of two players
 * @typedef {{ variant: string, players: string[], counts: Counts }} Tally
 */

/** How the id of a version 1 save's totals begins. */
export const CARRIED = "carried ";

/** @param {unknown} value */
export function isTally(value) {
  const { variant, players, counts } = fieldsOf(value);
  return isText(variant) && isListOf(players, isText, 2) && isListOf(counts, isCount, 3);
}

/** @param {Match | undefined} game */
const resultOf = (game) => (game?.counted ? `${game.counted} ${game.status}` : "");

export class Scores {
  /** @type {Map<string, (Tally & { id: string })[]> | undefined} by variant and the two players */
  #counted;
  #saves;
  #tallies;
  #resets;

  /** @param {Saves} saves */
  constructor(saves) {
    this.#saves = saves;
    /** @type {Collection<Tally>} the results of games that earlier versions did not keep */
    this.#tallies = new Collection(saves, "tally", isTally);
    /** @type {Collection<string[]>} each names the games that it took out of the score, and so needs no date */
    this.#resets = new Collection(saves, "reset", (value) => isListOf(value, isText));
    saves.store.watchers.add(({ key, value }, before) => {
      // Counting takes a while for thousands of games, so a move that ends nothing must not start it again.
      const isNewResult = kindOf(key) === "game" && resultOf(value) !== resultOf(before?.value);
      if (isNewResult || ["tally", "reset", "same"].includes(kindOf(key))) this.#counted = undefined;
    });
  }

  /** @type {(variant: string, players: string[]) => string} */
  #keyOf = (variant, players) => [variant, ...players.map((id) => this.#saves.people.resolve(id)).sort()].join(" ");

  #count() {
    /** @type {Map<string, Tally>} */
    const all = new Map(this.#tallies.all.map(({ id, value }) => [id, value]));
    for (const { id, variant, counted: players, status } of this.#saves.games) {
      const counts = /** @type {Counts} */ (["X", "draw", "O"].map((result) => Number(result === status)));
      if (players) all.set(id, { variant, players, counts });
    }
    for (const id of this.#resets.all.flatMap(({ value }) => value)) all.delete(id);
    const counted = new Map();
    for (const [id, tally] of all) {
      const key = this.#keyOf(tally.variant, tally.players);
      if (!counted.has(key)) counted.set(key, []);
      counted.get(key).push({ id, ...tally });
    }
    return counted;
  }

  /** @type {(variant: string, players: string[]) => (Tally & { id: string })[]} */
  #between(variant, players) {
    this.#counted ??= this.#count();
    return this.#counted?.get(this.#keyOf(variant, players)) ?? [];
  }

  /** @type {(variant: string, players: string[]) => Counts} */
  of(variant, players) {
    const [total, carried] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    for (const tally of this.#between(variant, players)) {
      const counts = this.#saves.people.areSame(tally.players[0], players[0])
        ? tally.counts
        : tally.counts.toReversed();
      for (const [column, count] of counts.entries()) {
        // Such totals name no games, so two of them may be copies of one another, and only the larger counts.
        if (tally.id.startsWith(CARRIED)) carried[column] = Math.max(carried[column], count);
        else total[column] += count;
      }
    }
    return /** @type {Counts} */ (total.map((count, column) => count + carried[column]));
  }

  /**
   * A person's counted games against a level or another person, the earliest first. A reset of the score does not hide them.
   * @type {(variant: string, person: string, opponent: string) => { side: Player, outcome: "win" | "tie" | "loss" }[]}
   */
  games(variant, person, opponent) {
    const { games, people } = this.#saves;
    const played = games.filter((game) => game.variant === variant && game.counted?.includes(opponent));
    return played
      .sort((one, other) => one.date - other.date)
      .flatMap(({ counted, status }) => {
        const index = counted?.findIndex((id) => people.areSame(id, person)) ?? -1;
        const side = index === 0 ? "X" : "O";
        return index < 0 ? [] : { side, outcome: status === "draw" ? "tie" : status === side ? "win" : "loss" };
      });
  }

  /** @type {(variant: string, players: string[]) => () => void} returns how to take that back */
  reset(variant, players) {
    return this.#resets.set(
      this.#saves.newId(),
      this.#between(variant, players).map(({ id }) => id),
    );
  }
}
