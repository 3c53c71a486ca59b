// Everything that the row of buttons has no room for.

/** @import { Id } from "../../languages/language.js" */
/** @import { CommandId } from "../../model/commands.js" */
/** @import { Sheet } from "./parts.js" */
import { html } from "../../dom.js";
import { refill } from "../refill.js";
import { choice, toggle } from "./parts.js";

/** @type {Sheet} */
export const menuSheet =
  (body, { library, play, home }, { text }) =>
  () => {
    const { settings } = library;
    const back =
      home === play && (play.previous ? "menu.backToGame" : play.view.leftLine !== null && "menu.backToLine");
    const rooms = [settings.room, settings.invitation].map((room) => (room === home.room ? "" : room));
    /** @type {[CommandId, string, Id | false][]} */
    const items = [
      ["newGame", "", "button.newGame"],
      ["help", "", "sheet.help"],
      ["sheet", "moves", "sheet.moves"],
      ["sheet", "earlier", "sheet.earlier"],
      ["review", "", "button.review"],
      ["study", "", "button.study"],
      ["practice", "", "menu.practice"],
      ["daily", "", "menu.daily"],
      ["link", "", "menu.link"],
      ["sheet", "progress", "sheet.progress"],
      ["sheet", "open", "sheet.open"],
      ["sheet", "save", "sheet.save"],
      ["undo", "", "button.undo"],
      home === play ? ["invite", "", "button.invite"] : ["leave", "", "menu.leave"],
      ["back", "", back],
      ["open", `#live/${rooms[0]}`, rooms[0] !== "" && "menu.backToRoom"],
      ["open", `#live/${rooms[1]}`, rooms[1] !== "" && "menu.backToInvitation"],
    ];
    const switches = /** @type {const} */ (["sound", "zoom", "showValues"]).map((name) => ({
      name,
      isOn: settings[name],
    }));
    refill(body, [back, rooms, switches], () => [
      html(
        "div",
        { class: "choices pair" },
        ...items.flatMap(([id, argument, label]) => (label ? choice(id, argument, text(label)) : [])),
      ),
      html(
        "div",
        { class: "stack" },
        ...switches.map(({ name, isOn }) => {
          const control = Object.assign(toggle(text(`menu.${name}`), isOn), { value: name });
          control.dataset.command = "toggle";
          return control;
        }),
        html("small", settings.showValues ? {} : { class: "unlit" }, text("coach.legend")),
      ),
    ]);
  };
