// The room's sheet: the invitation, one's name, and the host's choice of mark and clock.

/** @import { Id } from "../../languages/language.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
import { html, setAttribute, setText, show } from "../../dom.js";
import { isComposing } from "../../shell/keys.js";
import { choice, textField } from "../../shell/sheets/parts.js";
import { inWords } from "./clocks.js";
import { Live } from "./live.js";
import { linkField, qrCode } from "./sheet-parts.js";

const DAYS = [1, 3, 7];
const MINUTES = [
  { minutes: 1, increment: 2 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 5 },
  { minutes: 15, increment: 10 },
];

/** @type {Fill} */
export function fill(body, app, argument) {
  const { text, say, locale } = app.services.language;
  const live = app.top;
  if (!(live instanceof Live)) return undefined;
  const address = live.rooms.invitation(live.room);
  const link = linkField(address, text("room.link"));
  const buttons = [choice("link", "", text("room.copy"))];
  if ("share" in navigator) buttons.unshift(choice("share", "", text("room.share")));
  const purpose = html("p");
  const code = qrCode(live, address, text("room.qrCode"));
  // It takes the code's place when the friend joins, so that nothing moves under a finger.
  const play = choice("done", "", text("games.play"));
  play.classList.add("primary");
  const invitation = html(
    "div",
    { class: "invitation" },
    code,
    play,
    purpose,
    html("div", { class: "row" }, ...buttons),
  );
  const isInviting = !live.now.second;

  /** @type {(label: Id, ...rows: HTMLElement[][]) => HTMLElement} */
  const group = (label, ...rows) =>
    html(
      "fieldset",
      {},
      html("legend", { class: "field" }, text(label)),
      ...rows.map((row) => html("div", { class: "row" }, ...row)),
    );
  const marks = ["X", "O"].map((player) => choice("terms", player, text(player === "X" ? "room.playX" : "room.playO")));
  /** @type {(control: object | null, label: string, small: string) => HTMLButtonElement} */
  const clock = (control, label, small) =>
    choice("terms", JSON.stringify(control), label, " ", html("small", {}, small));
  const fast = MINUTES.map((control) => clock(control, text("room.minutes", control), text("room.increment", control)));
  const slow = DAYS.map((days) => clock({ days }, inWords({ day: days }, locale).join(), text("room.perMove")));
  slow.unshift(clock(null, text("room.noClock"), text("room.waits")));
  const terms = [group("room.mark", marks), group("room.clock", slow, fast)];
  const { label: name, input } = textField(text("players.yourName"), live.ownName.text);
  input.addEventListener("input", () => app.run("ownName", input.value));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || isComposing(event) || app.stack.sheet?.note) return;
    // The focus goes back to the seat, which this key would then press.
    event.preventDefault();
    app.run("done");
  });
  // The link lies where Invite was, so that a slow second tap chooses nothing.
  const [device, kept] = [choice("device", "", text("sheet.device")), html("small", { class: "kept" })];
  if (argument === "leavesGame") body.append(html("p", { class: "kept" }, text("live.newBoard")));
  body.append(invitation, html("div", { class: "terms" }, name, ...terms), link, device, kept);

  return () => {
    const { role, second, control, mayRename, watchers, game } = live.now;
    const hasJoined = isInviting && role === "host" && second !== null;
    const about = second ? text("room.watchers", { count: watchers }) : text("live.toJoin");
    setText(purpose, hasJoined ? text("live.joined") : about);
    setText(kept, say(live.keptUntil));
    buttons[0].classList.toggle("primary", !hasJoined);
    show(play, hasJoined);
    show(code, !hasJoined);
    // Whoever is invited has only a name to give.
    for (const each of [invitation, link]) show(each, role !== null || second !== null);
    for (const each of [device, kept]) show(each, role !== null);
    show(name, mayRename || second === null);
    for (const each of terms) show(each, role === "host" && live.facts.latest.movers.length === 0);
    const chosen = [game.side, JSON.stringify(control)];
    for (const each of [...marks, ...slow, ...fast])
      setAttribute(each, "aria-pressed", `${chosen.includes(each.value)}`);
  };
}
