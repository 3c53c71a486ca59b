// Who sits where. The first seat always holds a person at this screen.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Level, Player, Seated } from "../../pkg/tictactoe.js" */
/** @import { People } from "../../saves/people.js" */
/** @import { Play } from "./play.js" */
import { other } from "../../app/narration.js";
import { levelOf } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/tictactoe.js";
import { Collection } from "../../saves/collection.js";
import { isText } from "../../saves/json.js";
import { isElsewhere, standInFor } from "../../saves/people.js";
import { introduction } from "./narration.js";

/** @typedef {[first: Seated, second: Seated]} Seats */

/** @type {(seats: Seats, mark: Player) => Seated} */
export const seatOf = ([first, second], mark) => (first.mark === mark ? first : second);

/** @type {(person: string, mark: Player, kind: Seated["kind"], id: string) => Seats} a person here, with this mark, against another */
export const against = (person, mark, kind, id) => [
  { kind: "here", id: person, mark },
  { kind, id, mark: other(mark) },
];

/** @type {(people: string[]) => Seats} */
export const twoHere = ([first, second]) => against(first, "X", "here", second);

/** @type {(seats: Seats) => Seats} */
const swapped = ([first, second]) => against(first.id, second.mark, second.kind, second.id);

/** @type {(play: Play, keepsFriend?: boolean) => Seats} for a new game. Nobody who has been forgotten sits down again. */
function nextSeats({ app, match }, keepsFriend = false) {
  const { people } = app.saves;
  const [first, second] = match.seats;
  const person = people.isForgotten(first.id) ? people.pair[0] : first.id;
  const isGone = people.isForgotten(second.id) || (isElsewhere(second) && !(keepsFriend && second.kind === "link"));
  return isGone ? twoHere([person, people.partnerOf(person)]) : against(person, first.mark, second.kind, second.id);
}

/** @type {(play: Play, variant: string) => void} by its name, or from a fair start */
export function startGame(play, variant) {
  const position = rules.emptyBoard(variant);
  if ("refusal" in position) return play.app.refuse(position.refusal);
  const [first, second] = nextSeats(play);
  const hasOwnLevel = second.kind === "computer" && position.snapshot.variant !== play.match.variant;
  const id = hasOwnLevel ? levelFor(play, position.snapshot.variant) : second.id;
  play.begin(position.record, [first, { ...second, id }], () => [id !== second.id && introduction(play)]);
}

/** @param {Play} play */
export function rematch(play) {
  const seats = nextSeats(play, true);
  const isSamePair = seats[1].id === play.opponent.id;
  const news = () => [isSamePair && seats[1].kind === "here" ? message("seat.swapped") : introduction(play)];
  play.begin(play.position.rematch, isSamePair ? swapped(seats) : seats, news);
}

/**
 * A game under way goes on with the new players. A finished one gives way to a new one; and one that waits
 * for a friend's link goes on in a copy, so that their reply still finds it.
 * @type {(play: Play, seats: Seats, news?: () => Optional[]) => void}
 */
function reseat(play, seats, news = () => [introduction(play)]) {
  const { match, position, opponent } = play;
  const warned = () => [...news(), !play.view.inSameHands && message("seat.willNotCount")];
  if (position.snapshot.status !== "playing") play.begin(position.rematch, seats, news);
  else if (isElsewhere(opponent) && !isElsewhere(seats[1]) && match.isPlayed)
    play.begin(position.record, seats, warned);
  else play.show(rules.seat(match.text, ...seats, play.app.saves.now()), warned);
}

/** Whether a change of players would be to a game with moves on the board. @param {Play} play */
const isUnderWay = ({ position: { snapshot } }) => snapshot.status === "playing" && snapshot.moves.length > 0;

/** @type {(play: Play) => Collection<string>} */
const levelsIn = ({ app }) => new Collection(app.saves, "setting", isText);

/** @type {(play: Play, variant: string) => string} each person has a level in each game */
const levelKey = ({ app, seats }, variant) => `level ${app.saves.people.resolve(seats[0].id)} ${variant}`;

/** @type {(play: Play, variant: string, word?: string) => Level} the one that a word names, or else the one last chosen */
export function levelFor(play, variant, word = "") {
  const { people } = play.app.saves;
  // Save 2 had one level for everything, which becomes its first person's at Classic.
  const inherits = variant === "classic" && people.areSame(play.seats[0].id, people.firstTwo[0]);
  const last = levelsIn(play).get(levelKey(play, variant)) ?? (inherits ? levelsIn(play).get("level") : undefined);
  return levelOf(word) ?? levelOf(last ?? "") ?? "matched";
}

/** @type {(play: Play, variant: string, level: Level) => void} */
export const rememberLevel = (play, variant, level) => void levelsIn(play).set(levelKey(play, variant), level);

/** @type {(play: Play, level: Level, index?: number) => void} `index` is the seat of two people's that it takes; with none, it plays O */
export function seatComputer(play, level, index) {
  const { seats } = play.match;
  rememberLevel(play, play.match.variant, level);
  /** @type {Seated} */
  let stays = isUnderWay(play) || seats[1].kind === "computer" ? seats[0] : { ...seats[0], mark: "X" };
  if (seats[1].kind === "here" && index !== undefined) stays = seats[1 - index];
  else if (seats[1].kind === "here" && isUnderWay(play)) stays = seatOf(seats, "X");
  reseat(play, against(stays.id, stays.mark, "computer", level));
}

/** @type {(people: People, seats: Seats) => Seats} two people here, in the order that they last sat in */
const inUsualOrder = (people, [first, second]) =>
  people.areSame(second.id, people.pair[0]) ? [second, first] : [first, second];

/** @param {Play} play */
export function seatTwo(play) {
  const { people } = play.app.saves;
  const [first, second] = play.match.seats;
  if (second.kind === "here") return reseat(play, [first, second]);
  // Whoever gave their seat to the computer gets it back.
  const before = play.view.players["XO".indexOf(second.mark)];
  const isBack = second.kind === "computer" && !levelOf(before) && !people.areSame(before, first.id);
  const seats = inUsualOrder(
    people,
    against(first.id, first.mark, "here", isBack ? before : people.partnerOf(first.id)),
  );
  reseat(play, isUnderWay(play) ? seats : twoHere(seats.map(({ id }) => id)));
}

/** @param {Play} play */
export function swapMarks(play) {
  reseat(play, swapped(play.match.seats), () => [
    play.opponent.kind === "here" ? message("seat.swapped") : introduction(play),
  ]);
}

/** Puts a person in a seat at this screen. If they have the other seat, the two change over. @type {(play: Play, index: number, id: string) => void} */
export function seatPerson(play, index, id) {
  const { people } = play.app.saves;
  const seats = /** @type {Seats} */ ([...play.match.seats]);
  const [seat, across] = [seats[index], seats[1 - index]];
  if (people.areSame(seat.id, id)) return play.app.announce();
  seats[index] = { ...seat, kind: "here", id };
  if (people.areSame(across.id, id))
    seats[1 - index] = { ...across, id: seat.kind === "here" ? seat.id : people.partnerOf(id) };
  people.setPair(seats[0].id, seats[1].kind === "here" ? seats[1].id : people.partnerOf(seats[0].id));
  reseat(play, seats, () => []);
}

/**
 * Gives the next move to a friend, by link. If someone else has moved for that side, the friend gets a copy, and
 * the game that was here stays as it is.
 * @param {Play} play
 */
export function seatFriend(play) {
  const { saves } = play.app;
  const { match, position, opponent } = play;
  const isOver = position.snapshot.status !== "playing";
  const mark = isOver ? "O" : other(position.snapshot.turn);
  const stays = seatOf(match.seats, mark);
  const person = isUnderWay(play) && stays.kind === "here" ? stays.id : match.seats[0].id;
  const isFree = opponent.kind === "here" && position.movers.length === 1 && isUnderWay(play);
  const id = isFree ? match.id : saves.newId();
  const seats = against(person, mark, "link", standInFor(id));
  if (isFree) play.show(rules.seat(match.text, ...seats, saves.now()));
  else play.begin(isOver ? position.rematch : position.record, seats, undefined, id);
}
