// What the sheets are made of.

/** @import { Language } from "../../languages/language.js" */
/** @import { CommandId } from "../../model/commands.js" */
/** @import { Button, Table } from "../../model/table.js" */
/** @import { Snapshot } from "../../pkg/tictactoe.js" */
import { Picture } from "../../board/picture.js";
import { commandButton, html, setAttribute } from "../../dom.js";
import { scratch } from "../../model/coach/guest.js";
import { view } from "../../pkg/tictactoe.js";

/**
 * Fills a sheet's body when it opens, and may return what to do each time that the model changes.
 * @typedef {(body: HTMLElement, table: Table, language: Language) => (() => void) | undefined} Sheet
 */

/** @type {(command: CommandId, argument: string, ...label: (Node | string)[]) => HTMLButtonElement} */
export function choice(command, argument, ...label) {
  const button = commandButton(command, argument, ...label);
  button.className = "choice";
  return button;
}

/** @type {(button: Button, language: Language) => HTMLButtonElement} */
export function buttonFor({ id, argument = "", label, disabled }, { say }) {
  const button = choice(id, argument, say(label));
  setAttribute(button, "aria-disabled", disabled ? "true" : null);
  return button;
}

/** @type {(button: HTMLButtonElement, isChosen: boolean) => HTMLButtonElement} */
export function chosen(button, isChosen) {
  setAttribute(button, "aria-current", isChosen ? "true" : null);
  return button;
}

/** @type {(...lines: string[]) => HTMLElement} the first line, and smaller ones below it */
export const caption = (first, ...rest) =>
  html("span", {}, first, ...rest.flatMap((line) => [" ", html("small", {}, line)]));

/** @type {(label: string, isOn: boolean) => HTMLButtonElement} */
export const toggle = (label, isOn) =>
  html("button", { type: "button", class: "switch", role: "switch", "aria-checked": `${isOn}` }, label);

/** @type {(snapshot: Snapshot, ...over: SVGElement[]) => HTMLElement} */
export function thumbnail(snapshot, ...over) {
  const frame = html("span", { class: "thumbnail" });
  const picture = new Picture(frame);
  picture.draw(snapshot);
  picture.element.append(...over);
  return frame;
}

/** @type {(record: string) => Snapshot} */
export const sample = (record) => view(scratch(record).text).snapshot;
