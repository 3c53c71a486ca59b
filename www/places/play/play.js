// The place at the bottom of every stack: this tab's match, saved after every change.

/** @import { App } from "../../app/app.js" */
/** @import { Place } from "../../app/place.js" */
/** @import { Optional } from "../../languages/language.js" */
/** @import { Match } from "../../pkg/tictactoe.js" */
/** @import { Seats } from "./seating.js" */
import { lastMove } from "../../app/narration.js";
import { isUnavailable } from "../../app/unavailable.js";
import { partFor } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { fieldsOf, isText, parseJson } from "../../saves/json.js";
import { buttonsFor } from "./buttons.js";
import { MatchPlace } from "./match-place.js";
import { scoreOf } from "./narration.js";
import { answerOffer } from "./offers.js";
import { twoHere } from "./seating.js";

/** @typedef {{ game?: string, line?: string }} WayBack the id of the match that was last left, or the record of the line */

/** @type {(app: App, match: Match) => Promise<boolean>} loads what its game needs, or says that it could not */
async function canShow(app, { variant }) {
  const part = partFor(variant, app.saves.settings);
  try {
    if (part) await app.fetch(part);
    return true;
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    app.tell(message("status.noExtras"), message("status.tryLater"));
    return false;
  }
}

/** @implements {Place} */
export class Play extends MatchPlace {
  name = "play";
  /** @type {WayBack} */
  #back = {};
  /** @type {string | undefined} a link that was just taken to be of this match, and may not be */
  #guessed;

  /** @type {(app: App, state: unknown) => Promise<Play>} a new tab has the match that was last played in any */
  static async open(app, state) {
    const { saves } = app;
    const { id, text, back } = fieldsOf(state ?? parseJson(saves.local.get("lastGame") ?? ""));
    const { game, line } = fieldsOf(back);
    await saves.store.readAhead(`game/${id}`, `game/${game}`);
    const own = isText(text) ? rules.readMatch(text) : undefined;
    const match = own?.isPlayed ? saves.keep("game", own) : (saves.game(`${id}`) ?? own);
    const isShown = match && (await canShow(app, match));
    const play = new Play(
      app,
      isShown ? match : rules.newMatch(saves.newId(), "classic", ...twoHere(saves.people.pair), saves.now()),
    );
    play.#back = { game: isText(game) ? game : undefined, line: isText(line) ? line : undefined };
    if (match && !isShown) play.#back = { game: match.id };
    return play;
  }

  write() {
    const { id, text } = this.match;
    return { id, text: this.app.saves.store.isSafe(`game/${id}`) ? undefined : text, back: this.#back };
  }

  get gameId() {
    return this.match.id;
  }

  get buttons() {
    return buttonsFor(this).filter((each) => !!each);
  }

  get score() {
    return scoreOf(this);
  }

  /** The match that this one replaced, while that may still have been an accident. */
  get previous() {
    return this.app.saves.game(this.#back.game ?? "");
  }

  get guessed() {
    return this.#guessed;
  }

  /** @type {MatchPlace["put"]} */
  put(changed, how) {
    const { saves } = this.app;
    const before = this.match;
    const { line } = this.position;
    // A game that nobody has moved in stays in its tab, and so does not pile up in Your games.
    const match =
      changed.isPlayed && !how?.isFollowing
        ? saves.keep("game", changed, before.id === changed.id ? before : undefined)
        : changed;
    super.put(match, how);
    this.#guessed = undefined;
    if (match.id !== before.id) this.#back = { game: before.isPlayed ? before.id : this.#back.game };
    else if (!`${this.position.line} `.startsWith(`${line} `)) this.#back = { line };
    if (this.#back.game === match.id) this.#back = {};
    if (!how?.isFollowing)
      saves.local.set("lastGame", JSON.stringify({ id: match.id, text: match.isPlayed ? undefined : match.text }));
  }

  /** @param {string} coordinate */
  move(coordinate) {
    const before = this.match;
    super.move(coordinate);
    if (this.match === before) return;
    this.#back = { line: this.#back.line };
    // Whoever plays on in a game that they removed wants it after all.
    this.app.saves.setRemoved(`game/${before.id}`, false);
  }

  /** Leaves any places above this one, and shows a match. @type {(match: Match, news?: () => Optional[], guessed?: string) => void} */
  show(match, news = () => [], guessed = undefined) {
    const part = !this.app.hasExtras && partFor(match.variant, this.app.saves.settings);
    if (part) return this.app.load(part, () => this.show(match, news, guessed));
    const left = this.app.stack.returnTo(this);
    if (match.id !== this.match.id) answerOffer(this, "passed");
    this.put(match);
    this.#guessed = guessed;
    this.app.announce(...news(), ...left);
  }

  /** @type {(record: string, seats: Seats, news?: () => Optional[], id?: string) => void} */
  begin(record, seats, news, id = this.app.saves.newId()) {
    this.show(rules.newMatch(id, record, ...seats, this.app.saves.now()), news);
  }

  catchUp() {
    const saved = this.app.saves.game(this.match.id);
    if (!saved || saved.text === this.match.text) return;
    const { position } = this;
    const seats = JSON.stringify(this.match.seats);
    this.put(saved, { isFollowing: true });
    const hasChanged = position !== this.position || seats !== JSON.stringify(saved.seats);
    if (hasChanged && this.app.top === this) this.app.announce(message("move.inOtherTab"), lastMove(this.position));
  }

  undo() {
    if (this.view.afterUndo === null && this.previous) this.back();
    else super.undo();
  }

  back() {
    const { previous } = this;
    if (previous) this.show(previous, () => [message("back.toEarlier"), lastMove(this.position)]);
    else if (this.#back.line) {
      this.app.stack.returnTo(this);
      this.switchLine(this.#back.line);
    } else this.app.announce(message("back.nowhere"));
  }

  /** Opens a game from the list, which shows each at its end. @param {string} id */
  reopen(id) {
    const match = this.app.saves.game(id);
    if (match) this.show(rules.showEnd(match.text, this.app.saves.now()), () => [lastMove(this.position)]);
  }
}
