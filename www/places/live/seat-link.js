// A link that brings a seat from another device. It asks first, so that a chat's preview of the link takes nothing.

/** @import { App } from "../../app/app.js" */
/** @import { Place, Status } from "../../app/place.js" */
/** @import { Id } from "../../languages/language.js" */
import { message } from "../../languages/language.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { Rooms } from "./rooms.js";
import { secretsIn, visitsIn } from "./saved.js";

/** @type {(app: App, state: { link: string }) => SeatLink} `link` is the room, and then the secret */
export const open = (app, { link }) => new SeatLink(app, link);

/** @implements {Place} */
export class SeatLink {
  name = "seatLink";
  acceptsMoves = false;
  hidesValues = true;
  position = positionAt("classic");
  /** @type {Id | undefined} why the seat cannot be taken */
  #refusal;
  #app;
  #link;
  #room;
  #secret;

  /**
   * @param {App} app
   * @param {string} link
   */
  constructor(app, link) {
    const [, room = "", secret = ""] = /^(\w+\/\w+)\/([\da-f]{32})$/.exec(link) ?? [];
    this.#app = app;
    this.#link = link;
    this.#room = room;
    this.#secret = secret;
    if (!room) this.#refusal = "live.unknownRoom";
    else if (this.#holdsAnother) this.#refusal = "device.hasAnother";
  }

  /** Taking this seat would then overwrite the other's secret. */
  get #holdsAnother() {
    const { saves } = this.#app;
    return visitsIn(saves).get(this.#room) !== undefined && secretsIn(saves).get(this.#room) !== this.#secret;
  }

  /** @returns {Id} */
  get boxHint() {
    return this.#refusal ? "box.watching" : "box.answer";
  }

  write = () => ({ link: this.#link });

  get buttons() {
    const take = { id: "accept", label: message("button.playHere"), primary: true };
    return this.#refusal ? [{ id: "leave" }] : [take, { id: "leave" }];
  }

  /** @returns {Status} */
  describe = () =>
    this.#refusal
      ? { headline: message("live.cannotEnter"), details: [message(this.#refusal)] }
      : { headline: message("device.question"), details: [message("device.both")] };

  take() {
    const [app, room, secret] = [this.#app, this.#room, this.#secret];
    if (this.#refusal) return app.decline();
    app.request({
      run: async (_, signal) => {
        const [report] = await new Rooms(app.services).read([{ room, secret, stored: null }]);
        signal.throwIfAborted();
        if (report === "gone") this.#refusal = "live.unknownRoom";
        // Another tab may have joined since the question was asked.
        else if (this.#holdsAnother) this.#refusal = "device.hasAnother";
        if (this.#refusal || report === "unread") return app.announce(!this.#refusal && message("live.busy"));
        app.stack.returnTo(app.play);
        app.open("connecting", { room, secret });
      },
    });
  }
}
