// What the sheets are made of.

/** @import { App } from "../../app/app.js" */
/** @import { Button } from "../../app/place.js" */
/** @import { Snapshot } from "../../pkg/tictactoe.js" */
/** @import { Loader } from "../../services/loader.js" */
import { Picture } from "../../board/picture.js";
import { commandButton, html, setAttribute } from "../../dom.js";
import { positionAt } from "../../pkg/tictactoe.js";
import { faceOf } from "../bands.js";

/**
 * Fills a sheet's body when it opens, and may return what to do each time that the model changes.
 * @typedef {(body: HTMLElement, app: App, argument: string, loader: Loader) => (() => void) | undefined} Fill
 */

/** @type {(command: string, argument: string, ...label: (Node | string)[]) => HTMLButtonElement} */
export function choice(command, argument, ...label) {
  const button = commandButton(command, argument, ...label);
  button.className = "choice";
  return button;
}

/** @type {(button: Button, app: App) => HTMLButtonElement} */
export function buttonFor(button, app) {
  const element = choice(button.id, button.argument ?? "", faceOf(button, app).text);
  setAttribute(element, "aria-disabled", button.disabled ? "true" : null);
  return element;
}

/** @type {(button: HTMLButtonElement, isChosen: boolean) => HTMLButtonElement} */
export function chosen(button, isChosen) {
  setAttribute(button, "aria-current", isChosen ? "true" : null);
  return button;
}

/** @type {(...lines: string[]) => HTMLElement} the first line, and smaller ones below it */
export const caption = (first, ...rest) =>
  html("span", {}, first, ...rest.flatMap((line) => [" ", html("small", {}, line)]));

/** @param {string} words */
export const heading = (words) => html("h3", {}, words);

/** @type {(label: string, isOn: boolean) => HTMLButtonElement} */
export const toggle = (label, isOn) =>
  html("button", { type: "button", class: "switch", role: "switch", "aria-checked": `${isOn}` }, label);

/** @type {(setting: string, label: string) => HTMLButtonElement} its sheet keeps `aria-checked` up to date */
export function settingSwitch(setting, label) {
  const control = Object.assign(toggle(label, false), { value: setting });
  control.dataset.command = "toggle";
  return control;
}

export function textField(words = "", value = "") {
  const input = html("input", { type: "text", autocomplete: "off", dir: "auto", enterkeyhint: "done", value });
  return { input, label: html("label", { class: "field" }, html("span", {}, words), input) };
}

/** @type {(snapshot: Snapshot, ...over: SVGElement[]) => HTMLElement} */
export function thumbnail(snapshot, ...over) {
  const frame = html("span", { class: "thumbnail" });
  const picture = new Picture(frame);
  picture.draw(snapshot);
  picture.element.append(...over);
  return frame;
}

/** @type {(record: string) => Snapshot} */
export const sample = (record) => positionAt(record).snapshot;
