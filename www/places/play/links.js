// Games that come in as links and records, and the link that goes out.
//
// A link that is sent for a reply names its game and its sender: `#classic/B2?game=ID&from=ID`. One that has another
// purpose says so before its fragment: `?vs=best#classic/B2`, `?open=study#…` or `?open=puzzle#…`.

/** @import { Optional } from "../../languages/language.js" */
/** @import { Match, Position, Received } from "../../pkg/extras.js" */
/** @import { Play } from "./play.js" */
import { lastMove, other } from "../../app/narration.js";
import { describeGame, levelOf } from "../../app/variants.js";
import { shared } from "../../cells.js";
import { message } from "../../languages/language.js";
import * as rules from "../../pkg/extras.js";
import { isPersonId, standInFor } from "../../saves/people.js";
import { introduction } from "./narration.js";
import { against, seatOf, startGame, twoHere } from "./seating.js";

/** A second friend who answers an invitation gets a game whose id is the invitation's, this, and their own. */
const SPARE = "--";

/** @type {(play: Play) => string} the fragment for the board, which asks for a reply if the friend has the turn */
export function linkOf({ position, mover, match }) {
  return mover.kind === "link"
    ? `${position.link}?game=${match.id.split(SPARE)[0]}&from=${match.seats[0].id}`
    : position.link;
}

/** @type {(text: string, name: string) => string | undefined} some mail programs escape the punctuation */
const field = (text, name) =>
  new RegExp(`(?:[?&;]|%3F|%26)${name}(?:=|%3D)([a-z\\d-]{1,40})`, "i").exec(text.slice(text.indexOf("#") + 1))?.[1];

/** A fragment that names nothing of ours, such as a tracker's, is ignored. @type {(play: Play, address: string) => void} */
export function openAddress(play, address) {
  const [, query, fragment] = /^([^#]*)(.*)$/s.exec(address) ?? [];
  if (fragment ? rules.isMeantAsLink(fragment) : query) openGame(play, query + (fragment || "#classic"), true);
  else if (play.app.services.isEmbedded) play.app.tell(message("link.faulty"), message("embed.onlyPositions"));
}

/** @type {(play: Play, position: Position, key: string, value: string) => void} */
function openForPurpose(play, position, key, value) {
  const { app } = play;
  const [{ record, snapshot }, level] = [position, levelOf(value)];
  if (key === "vs" && !level) return app.tell(message("link.faulty"), message("refusal.level"));
  if (key === "vs" && level) {
    if (snapshot.status !== "playing") return openRecord(play, position);
    const seats = against(app.saves.people.pair[0], snapshot.turn, "computer", level);
    return play.begin(record, seats, () => [introduction(play), snapshot.moves.length > 0 && lastMove(play.position)]);
  }
  if (value === "study" || value === "puzzle") app.perform(value === "study" ? "studyRecord" : "givenPuzzle", record);
  else app.tell(message("link.faulty"), message("link.purposes"));
}

/** @type {(play: Play, text: string, isAddress?: boolean) => void} a link, or one of our records */
export function openGame(play, text, isAddress = false) {
  const { app } = play;
  const position = rules.readPosition(text);
  if ("refusal" in position)
    return isAddress ? app.tell(message("link.faulty"), position.refusal) : app.refuse(position.refusal);
  const [, key, value] = /(?:[?&;])(vs|open)=([^&#\s]{0,20})[^#\s]*#/i.exec(text) ?? [];
  if (key) return openForPurpose(play, position, key.toLowerCase(), value.toLowerCase());
  // In somebody else's page there is nobody to send a link back to.
  if (!rules.isLink(text) || app.services.isEmbedded) return openRecord(play, position);
  app.saves.store.refresh();
  const [game, from] = [field(text, "game"), field(text, "from")];
  if (game && from && isPersonId(from)) openReply(play, position, game, from);
  else openPlainLink(play, position);
}

/** A record is always a game of its own. A variant's name alone is a new game for the same players. @type {(play: Play, position: Position) => void} */
export function openRecord(play, position) {
  const { record, snapshot } = position;
  if (record === snapshot.variant) return startGame(play, record);
  play.begin(record, twoHere(play.app.saves.people.pair), () => opened(play));
}

/** Whoever opens a link has the next move. @type {(play: Play, position: Position, friend?: string, id?: string) => void} */
export function startByLink(play, { record, snapshot }, friend, id = play.app.saves.newId()) {
  const { pair } = play.app.saves.people;
  const isShownOff = !friend && snapshot.status !== "playing";
  const seats = isShownOff ? twoHere(pair) : against(pair[0], snapshot.turn, "link", friend ?? standInFor(id));
  play.begin(
    record,
    seats,
    () => (record === snapshot.variant ? [message("link.empty")] : [...opened(play), ...nextStep(play)]),
    id,
  );
}

/** @type {(play: Play, position: Position, id: string, from: string) => void} */
function openReply(play, position, id, from) {
  const { saves } = play.app;
  const { people } = saves;
  // One invitation may be answered by several friends, and each of the later ones gets a game of their own.
  const spare = id.slice(0, 19) + SPARE + from.slice(0, 19);
  const match = saves.game(spare) ?? (id === play.match.id ? play.match : saves.game(id));
  const isOwn = people.areSame(from, match?.seats[0].id ?? people.pair[0]);
  if (match && match.variant !== position.snapshot.variant) return play.app.refuse(message("link.faulty"));
  if (!match) return startByLink(play, position, isOwn ? undefined : from, id);
  if (isOwn) return openOwn(play, match, position);

  const received = rules.receive(match.text, position.record, from, saves.now());
  if ("refusal" in received) return play.app.refuse(received.refusal);
  const friend = seatOf(received.match.seats, other(position.snapshot.turn));
  const isFromOtherSide = friend !== received.match.seats[1];
  if (isFromOtherSide || (received.changed && !people.areSame(friend.id, from)))
    return startByLink(play, position, from, spare);
  people.identify(friend.id, from);
  showReceived(play, received, position);
}

/** One's own link may come from another browser, and so have moves that are new here. @type {(play: Play, match: Match, sent: Position) => void} */
function openOwn(play, match, sent) {
  const { now } = play.app.saves;
  const { moves } = sent.snapshot;
  const known = Math.max(...rules.matchLines(match.text).map((line) => shared(line.moves, moves)));
  if (known === moves.length) return showReceived(play, { match, news: 0, changed: null }, sent);
  let added = rules.show(match.text, sent.record, known, now());
  for (let index = known; index < moves.length; index++) {
    const next = rules.play(added.text, seatOf(match.seats, sent.movers[index]), moves[index], now());
    if ("refusal" in next) return play.app.refuse(next.refusal);
    added = next;
  }
  showReceived(play, { match: added, news: moves.length - known, changed: null }, sent);
}

/** A link that names no game goes on with one only where there is no doubt. @type {(play: Play, position: Position) => void} */
function openPlainLink(play, position) {
  const { saves } = play.app;
  const { record, snapshot } = position;
  if (record === play.position.record && snapshot.moves.length > 0)
    return play.show(play.match, () => [message("link.same"), lastMove(play.position), ...nextStep(play)], record);
  const games = [play.match, ...saves.games.filter(({ id }) => id !== play.match.id)];
  const byLink = games.filter(({ seats, variant }) => seats[1].kind === "link" && variant === snapshot.variant);
  const claims = byLink
    .sort((a, b) => b.date - a.date)
    .map((match) => ({ match, claim: rules.claim(match.text, record) }));
  const [seen, replied] = ["seen", "reply"].map((kind) =>
    claims.filter(({ claim }) => claim === kind).map(({ match }) => match),
  );
  const reply = replied.length === 1 ? replied[0] : undefined;
  /** @type {Match | undefined} a first move alone is more likely the answer to a new invitation */
  const match = snapshot.moves.length < 2 ? (reply ?? seen[0]) : (seen[0] ?? reply);
  if (!match) return startByLink(play, position);
  const received = rules.receive(match.text, record, match.seats[1].id, saves.now());
  if ("refusal" in received) play.app.refuse(received.refusal);
  else showReceived(play, received, position, received.news === 0 ? record : undefined);
}

/** @type {(play: Play, received: Received, sent: Position, guessed?: string) => void} */
function showReceived(play, { match, news, changed }, sent, guessed) {
  const say = () => [
    news === 0 && message(play.position.record === sent.record ? "link.same" : "link.movedOn"),
    changed ? message("link.changed", { ...changed }) : news > 1 && message("link.adds", { count: news }),
    lastMove(play.position),
    ...nextStep(play),
  ];
  play.show(match, say, guessed);
  play.app.saves.setRemoved(`game/${match.id}`, false);
  if (news > 0) play.celebrate();
}

/** @type {(play: Play) => Optional[]} */
function opened({ position }) {
  const [game, count] = [describeGame(position.snapshot).name, position.snapshot.moves.length];
  return count > 0
    ? [message("link.opened", { game, count }), lastMove(position)]
    : [message("link.openedStart", { game })];
}

/** @type {(play: Play) => Optional[]} */
const nextStep = (play) =>
  play.opponent.kind === "link" && play.mover.kind === "here" && play.view.awaited
    ? [introduction(play), message("link.moveThenSend")]
    : [];
