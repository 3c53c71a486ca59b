// The header, the seats and the row of buttons.

/** @import { App } from "../app/app.js" */
/** @import { Button, Score } from "../app/place.js" */
/** @import { Language } from "../languages/language.js" */
import { describeGame } from "../app/variants.js";
import { byId, setAttribute, setIcon, setText, show, within } from "../dom.js";
import { guardChanged } from "./presses.js";

/** @type {(app: App) => () => void} */
export function bandsView(app) {
  const [name, sound, seats] = ["game-name", "sound", "seats"].map((id) => byId(id, HTMLElement));
  const { language } = app.services;
  return () => {
    const { position, score, buttons } = app.top;
    const { settings } = app.saves;
    setText(name, language.say(describeGame(position.snapshot).name));
    setAttribute(sound, "aria-pressed", `${settings.sound}`);
    setIcon(sound, settings.sound ? "sound" : "silent");
    if (score) drawSeats(seats, score, language);
    show(seats, score !== undefined);
    const { offered } = app;
    drawButtons(
      buttons.filter(({ id }) => offered.has(id)),
      app,
    );
  };
}

/** @type {(band: Element, score: Score, language: Language) => void} */
function drawSeats(band, { seats, ties }, language) {
  setText(within(band, "p b"), `${ties ?? "…"}`);
  setText(within(band, "p small"), language.text("seat.ties", { count: ties ?? 0 }));
  for (const [index, element] of band.querySelectorAll("button").entries()) {
    const { player, name, level, note = level, wins, isLit, clock, isShortOfTime } = seats[index];
    setAttribute(element, "data-player", player);
    setAttribute(element, "aria-current", isLit ? "true" : null);
    setAttribute(element, "data-clock", clock ?? null);
    setAttribute(element, "data-short", isShortOfTime ? "" : null);
    setIcon(element, player);
    setText(within(element, "bdi"), typeof name === "string" ? name : language.say(name));
    setText(within(element, "small"), note ? language.say(note) : "");
    within(element, "small").classList.toggle("opens", level !== undefined);
    setText(within(element, "b"), `${wins ?? "…"}`);
    setText(within(element, ".unseen"), language.text("seat.wins", { player }));
  }
}

/** @type {(button: Button, app: App) => { text: string, icon: string | undefined }} its own, or else its command's */
export function faceOf({ id, label, icon }, app) {
  const command = app.offered.get(id)?.command;
  const { say, text } = app.services.language;
  return {
    text: label ? say(label) : text(command?.label ?? "button.done"),
    icon: (icon === undefined ? command?.icon : icon) ?? undefined,
  };
}

/**
 * The four slots are reused, so the focus follows its command. If that has gone, it goes to the board as a
 * whole, where one more Enter presses nothing.
 * @type {(buttons: Button[], app: App) => void}
 */
function drawButtons(buttons, app) {
  const slots = [...byId("actions", HTMLElement).querySelectorAll("button")];
  /** @type {(button: Button, slot: HTMLButtonElement | undefined) => boolean} */
  const isIn = ({ id, argument = "" }, slot) => id === slot?.dataset.command && argument === slot.value;
  const focused = slots.find((slot) => slot === document.activeElement);
  const kept = buttons.findIndex((button) => isIn(button, focused));
  for (const [index, slot] of slots.entries()) {
    const button = buttons.at(index);
    if (button && (slot.hidden || !isIn(button, slot))) guardChanged(slot);
    show(slot, button !== undefined);
    if (!button) continue;
    const { text, icon } = faceOf(button, app);
    setAttribute(slot, "data-command", button.id);
    setAttribute(slot, "value", button.argument ?? "");
    setAttribute(slot, "class", button.primary ? "primary" : null);
    setAttribute(slot, "aria-pressed", button.pressed === undefined ? null : `${button.pressed}`);
    setAttribute(slot, "aria-disabled", button.disabled ? "true" : null);
    setText(within(slot, "span"), text);
    setIcon(slot, icon);
  }
  if (focused) (slots[kept] ?? byId("board", HTMLElement)).focus();
}
