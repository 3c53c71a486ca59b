// The name that the player goes by in a room.

/** @import { Job } from "../../app/jobs.js" */
/** @import { Live } from "./live.js" */
import { cleanName } from "../../pkg/extras.js";
import { playersOf } from "./keeping.js";

export class OwnName {
  /** @type {string | undefined} */
  #typed;
  /** @type {string | undefined} */
  #sent;
  /** Whether a typed name becomes the person's own. Someone who has one already only goes by another here. */
  #isUnnamed;
  #live;

  /** @param {Live} live */
  constructor(live) {
    this.#live = live;
    this.#isUnnamed = !live.app.saves.people.nameOf(playersOf(live)[0]);
  }

  /** @returns {string} */
  get text() {
    const { app, now } = this.#live;
    return this.#typed ?? (now.role ? now.first.name : app.saves.people.nameOf(playersOf(this.#live)[0]));
  }

  /** Whether the player is in the middle of changing it. @returns {boolean} */
  get isBeingTyped() {
    const { app, now } = this.#live;
    return app.stack.sheet?.id === "room" && now.role !== null && this.text !== now.first.name;
  }

  /** @param {string} name as it is being typed */
  change(name) {
    const { app } = this.#live;
    const cleaned = cleanName(name);
    if ("refusal" in cleaned) return app.note(cleaned.refusal);
    const { people } = app.saves;
    const [person] = playersOf(this.#live);
    const { sheet } = app.stack;
    app.stack.showSheet(sheet && { ...sheet, note: undefined });
    this.#typed = cleaned.name;
    const isFree = people.areSame(people.called(cleaned.name) ?? person, person);
    if (this.#isUnnamed) people.rename(person, isFree ? cleaned.name : "");
  }

  /** The connection was lost, and perhaps the name with it. */
  sendAgain() {
    this.#sent = undefined;
  }

  /** @returns {Job | undefined} sends a new name, once its sheet is closed */
  get job() {
    const { now, facts, connection } = this.#live;
    const name = this.text;
    if (!now.mayRename || facts.problem || this.isBeingTyped || name === (this.#sent ?? now.first.name))
      return undefined;
    return {
      key: `name ${name}`,
      run: async () => {
        this.#sent = name;
        connection.act(now.position, { type: "name", name });
      },
    };
  }
}
