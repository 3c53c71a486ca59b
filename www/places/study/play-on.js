// Which level goes on from a study's position.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { html } from "../../dom.js";
import { levelChoices } from "../play/seat-sheet.js";

/** @type {Fill} */
export function fill(body, app) {
  const player = app.top.position.snapshot.turn;
  body.append(html("p", {}, app.services.language.text("study.playOn", { player })), levelChoices(app, "opponent"));
  return undefined;
}
