// The people who have played here, or against someone here. A person is an id, and perhaps a name.

/** @import { Saves } from "./saves.js" */
import { Collection } from "./collection.js";
import { isText } from "./json.js";

/** A friend elsewhere has an id of this form until their own arrives, in a link or from a room. */
const STAND_IN = "friend-";

/** @param {string} gameId */
export const standInFor = (gameId) => (STAND_IN + gameId).replace(/[^a-z\d-]/gi, "").slice(0, 40);

/** @param {import("../pkg/tictactoe.js").Seated} seat */
export const isElsewhere = ({ kind }) => kind === "link" || kind === "live";

/** An id from elsewhere is too long to be a level's name. @param {string} text */
export const isPersonId = (text) => /^[a-z\d-]{8,40}$/i.test(text);

/** Two ids of one person lead to the one that is first in this order, so that they never lead in a circle. @param {string} id */
const rank = (id) => (id.startsWith(STAND_IN) ? "~" : "") + id;

export class People {
  #saves;
  #names;
  #same;

  /** @param {Saves} saves */
  constructor(saves) {
    this.#saves = saves;
    /** @type {Collection<string | false>} false for someone who has been forgotten */
    this.#names = new Collection(saves, "name", (value) => isText(value) || value === false);
    /** @type {Collection<string>} another id of the same person */
    this.#same = new Collection(saves, "same", isText);
  }

  /** Gives a new browser its first two people. Returns whether it was new. */
  settle() {
    const { local, store, now, newId } = this.#saves;
    if (local.get("home")) return false;
    // Dated backwards, so that of two tabs that start at once, the earlier stands.
    store.put({ key: "local.setting/home", value: newId(), at: Number.MAX_SAFE_INTEGER - now() });
    return true;
  }

  /** The two people that this browser began with. */
  get firstTwo() {
    return ["a", "b"].map((letter) => this.#saves.local.get("home") + letter);
  }

  /** The two who last sat at this screen. The first is the one who plays the computer, by link and live. */
  get pair() {
    return this.#saves.local.get("pair")?.split(" ") ?? this.firstTwo;
  }

  /** @type {(first: string, second: string) => void} */
  setPair(first, second) {
    this.#saves.local.set("pair", `${first} ${second}`);
  }

  /** @type {(id: string) => string} whoever of the pair is someone else, or else a new person */
  partnerOf = (id) => this.pair.findLast((each) => !this.areSame(each, id)) ?? this.#saves.newId();

  /** @type {(id: string) => string} the one id that stands for all of a person's */
  resolve(id) {
    const other = this.#same.get(id);
    return other && rank(other) < rank(id) ? this.resolve(other) : id;
  }

  /** @type {(one: string, other: string) => boolean} */
  areSame = (one, other) => this.resolve(one) === this.resolve(other);

  /** @type {(id: string) => string} empty if they have none */
  nameOf = (id) => this.#names.get(this.resolve(id)) || "";

  /** @param {string} id */
  isForgotten = (id) => this.#names.get(this.resolve(id)) === false;

  /** Everyone who has a name, in its order. */
  get named() {
    const ids = this.#names.all.filter(({ id, value }) => value && this.resolve(id) === id).map(({ id }) => id);
    return ids.sort((one, other) => this.nameOf(one).localeCompare(this.nameOf(other)));
  }

  /** @param {string} name */
  called = (name) => this.named.find((id) => this.nameOf(id).toLowerCase() === name.toLowerCase());

  /** A friend may give the name of someone else here, and is then told apart by a number. @param {string} name */
  freeName(name) {
    let free = name;
    for (let number = 2; this.called(free); number++) free = `${[...name].slice(0, 19).join("")} ${number}`;
    return free;
  }

  /** @type {(id: string, name: string) => () => void} like the next two, it returns how to take that back */
  rename = (id, name) => this.#names.set(this.resolve(id), name);

  /** Erases a name, under every id that the person has had. Their games stay. @param {string} id */
  forget(id) {
    const ids = new Set([
      this.resolve(id),
      ...this.#names.all.map((each) => each.id).filter((each) => this.areSame(each, id)),
    ]);
    return inOne([...ids].map((each) => this.#names.set(each, false)));
  }

  /** Notes that two ids are one person, who keeps the first one's name if it has one. @type {(one: string, other: string) => () => void} */
  join(one, other) {
    const name = this.nameOf(one) || this.nameOf(other);
    const [kept, dropped] = [this.resolve(one), this.resolve(other)].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    return inOne(kept === dropped ? [] : [this.#same.set(dropped, kept), ...(name ? [this.rename(kept, name)] : [])]);
  }

  /** A friend's own id has arrived. @type {(seated: string, id: string) => void} */
  identify(seated, id) {
    const isUnknown = this.resolve(seated).startsWith(STAND_IN);
    if (isUnknown && !this.areSame(id, this.pair[0])) this.join(id, seated);
  }
}

/** @type {(undos: (() => void)[]) => () => void} */
const inOne = (undos) => () => {
  for (const undo of undos) undo();
};
