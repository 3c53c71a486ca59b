// Everything that the row of buttons has no room for.

/** @import { Id } from "../../languages/language.js" */
/** @import { CommandId } from "../../model/commands.js" */
/** @import { Sheet } from "./parts.js" */
import { html, svg } from "../../dom.js";
import { refill } from "../refill.js";
import { choice, toggle } from "./parts.js";

const GLOBE = "M10 2a8 8 0 1 0 .01 0M2 10h16M10 2q-7 8 0 16M10 2q7 8 0 16";
const globe = () => svg("svg", { class: "icon" }, svg("path", { d: GLOBE }));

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
    // Whoever cannot read the menu finds their way by the globe.
    const languages = () => choice("sheet", "language", globe(), text("sheet.language"));
    const switches = /** @type {const} */ (["sound", "zoom", "showValues"]).map((name) => ({
      name,
      isOn: settings[name],
    }));
    refill(body, [back, rooms, switches], () => [
      html(
        "div",
        { class: "choices pair" },
        ...items.flatMap(([id, argument, label]) => (label ? choice(id, argument, text(label)) : [])),
        languages(),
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
