// Who goes on from a position that was studied or set up.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { html } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";
import { levelChoices } from "../play/seat-sheet.js";

/** @type {Fill} */
export function fill(body, app) {
  const player = app.top.position.snapshot.turn;
  body.append(html("p", {}, app.services.language.text("study.playOn", { player })), levelChoices(app, "opponent"));
  body.append(choice("opponent", "friend", app.services.language.text("button.friends")));
  return undefined;
}
