// The room's sheet: the invitation, one's name, and the host's choice of mark and clock.

/** @import { Id } from "../../languages/language.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
import { html, setAttribute, setText, show } from "../../dom.js";
import { isComposing } from "../../shell/keys.js";
import { choice, textField } from "../../shell/sheets/parts.js";
import { Live } from "./live.js";

const CLOCKS = [
  { minutes: 1, increment: 2 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 5 },
  { minutes: 15, increment: 10 },
];

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const live = app.top;
  if (!(live instanceof Live)) return undefined;
  const link = html("input", {
    type: "text",
    class: "link",
    readonly: "",
    value: live.rooms.invitation(live.room),
    "aria-label": text("room.link"),
  });
  link.addEventListener("focus", () => link.select());
  const buttons = [choice("link", "", text("room.copy"))];
  if ("share" in navigator) buttons.unshift(choice("share", "", text("room.share")));
  buttons[0].classList.add("primary");
  const purpose = html("p");
  const code = html("img", { src: live.rooms.qrCode(live.room), alt: text("room.qrCode") });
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
  const { label: name, input } = textField(text("players.yourName"), live.ownName);
  input.addEventListener("input", () => app.run("ownName", input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event) || app.stack.sheet?.note) return;
    // The focus goes back to the seat, which this key would then press.
    event.preventDefault();
    app.run("done");
  });
  // The link lies where Invite was, so that a slow second tap chooses nothing.
  body.append(invitation, html("div", { class: "terms" }, name, ...terms), link);

  return () => {
    const { role, second, control, mayRename, watchers, game } = live.facts.now;
    setText(purpose, second ? text("room.watchers", { count: watchers }) : text("live.toJoin"));
    show(name, mayRename || second === null);
    for (const each of terms) show(each, role === "host" && live.facts.latest.movers.length === 0);
    const chosen = [game.side, control ? `${control.minutes}+${control.increment}` : "none"];
    for (const each of [...marks, ...clocks]) setAttribute(each, "aria-pressed", `${chosen.includes(each.value)}`);
  };
}
