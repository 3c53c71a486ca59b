// The room's sheet: the invitation, one's name, and the host's choice of mark and clock.

/** @import { Id } from "../../languages/language.js" */
/** @import { Rooms } from "../../services/rooms.js" */
/** @import { Sheet } from "../sheets/parts.js" */
import { html, setAttribute, setText, show } from "../../dom.js";
import { Live } from "../../model/live/live.js";
import { choice } from "../sheets/parts.js";
import { nameField } from "../sheets/players.js";

const CLOCKS = [
  { minutes: 1, increment: 2 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 5 },
  { minutes: 15, increment: 10 },
];

/** @type {(rooms: Rooms) => Sheet} */
export const roomSheet = (rooms) => (body, table, language) => {
  const [{ text }, live] = [language, table.home];
  if (!(live instanceof Live)) return undefined;
  const link = html("input", {
    type: "text",
    class: "link",
    readonly: "",
    value: live.invitation,
    "aria-label": text("room.link"),
  });
  link.addEventListener("focus", () => link.select());
  const buttons = [choice("link", "", text("room.copy"))];
  if ("share" in navigator) buttons.unshift(choice("share", "", text("room.share")));
  buttons[0].classList.add("primary");
  const purpose = html("p");
  const code = html("img", { src: rooms.qrCode(live.room), alt: text("room.qrCode") });
  const invitation = html("div", { class: "invitation" }, code, purpose, html("div", { class: "row" }, ...buttons));

  /** @type {(label: Id, options: HTMLElement[]) => HTMLElement} */
  const group = (label, options) =>
    html("fieldset", {}, html("legend", { class: "field" }, text(label)), html("div", { class: "row" }, ...options));
  const marks = ["X", "O"].map((player) => choice("terms", player, text(player === "X" ? "room.playX" : "room.playO")));
  const clocks = CLOCKS.map((control) => {
    const option = choice("terms", `${control.minutes}+${control.increment}`, text("room.minutes", control), " ");
    option.append(html("small", {}, text("room.increment", control)));
    return option;
  });
  clocks.unshift(choice("terms", "none", text("room.noClock")));
  const terms = [group("room.mark", marks), group("room.clock", clocks)];
  const name = nameField(table, language, "firstName", text("players.yourName"));
  // The link lies where Invite was, so that a slow second tap chooses nothing.
  body.append(invitation, html("div", { class: "terms" }, name, ...terms), link);

  return () => {
    const { role, second, control, mayRename, watchers } = live.now;
    setText(purpose, second ? text("room.watchers", { count: watchers }) : text("live.toJoin"));
    show(name, mayRename || second === null);
    for (const each of terms) show(each, role === "host" && live.game.empty);
    const chosen = [live.latest.side, control ? `${control.minutes}+${control.increment}` : "none"];
    for (const each of [...marks, ...clocks]) setAttribute(each, "aria-pressed", `${chosen.includes(each.value)}`);
  };
};
