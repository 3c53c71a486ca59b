// The header, the seats, the box's prompt and the row of buttons.

/** @import { Language } from "../languages/language.js" */
/** @import { Button, Table } from "../model/table.js" */
import { byId, setAttribute, setIcon, setText, show, within } from "../dom.js";
import { describeGame } from "../model/games.js";

/** @type {(language: Language) => (table: Table) => void} */
export function bandsView(language) {
  const [name, sound, seats, prompt] = ["game-name", "sound", "seats", "prompt"].map((id) => byId(id, HTMLElement));
  const box = byId("box", HTMLInputElement);
  /** @type {string | undefined} */
  let selected;

  return (table) => {
    const { mode, library } = table;
    const { snapshot } = mode.view;
    setText(name, language.say(describeGame(snapshot).name));
    setAttribute(sound, "aria-pressed", `${library.settings.sound}`);
    setIcon(sound, library.settings.sound ? "sound" : "silent");

    drawSeats(seats, table, language);
    show(seats, !mode.card);

    const isAsking = snapshot.status === "playing" && mode.acceptsMoves;
    setText(prompt, isAsking ? `${snapshot.turn}:` : "");
    setAttribute(prompt, "data-player", snapshot.turn);
    const hint = isAsking
      ? "box.playing"
      : mode.card
        ? "box.coach"
        : snapshot.status === "playing"
          ? "box.waiting"
          : "box.over";
    setAttribute(box, "placeholder", language.text(mode.boxHint ?? hint));
    // The box shows the selected cell, so that Play plays it.
    if (table.selected !== selected && (table.selected || box.value === selected)) box.value = table.selected ?? "";
    selected = table.selected;
    drawButtons(mode.buttons, language);
  };
}

/** @type {(band: Element, table: Table, language: Language) => void} */
function drawSeats(band, { home }, language) {
  const { seats, ties } = home.seats;
  setText(within(band, "p b"), `${ties}`);
  setText(within(band, "p small"), language.text("seat.ties", { count: ties }));
  for (const [index, element] of band.querySelectorAll("button").entries()) {
    const { player, name, level, note = level, wins, isLit } = seats[index];
    setAttribute(element, "data-player", player);
    setAttribute(element, "aria-current", isLit ? "true" : null);
    setIcon(element, player);
    setText(within(element, "bdi"), typeof name === "string" ? name : language.say(name));
    setText(within(element, "small"), note ? language.say(note) : "");
    within(element, "small").classList.toggle("opens", level !== undefined);
    setText(within(element, "b"), `${wins}`);
    setText(within(element, ".unseen"), language.text("seat.wins", { player }));
  }
}

/**
 * The four places are reused, so the focus follows its command. If that has gone, it goes to the board,
 * and not to whatever took the place.
 * @type {(buttons: Button[], language: Language) => void}
 */
function drawButtons(buttons, language) {
  const places = [...byId("actions", HTMLElement).querySelectorAll("button")];
  const focused = places.findIndex((place) => place.matches(":focus"));
  const kept = buttons.findIndex(
    ({ id, argument = "" }) => id === places[focused]?.dataset.command && argument === places[focused].value,
  );
  for (const [index, place] of places.entries()) {
    const button = buttons.at(index);
    show(place, button !== undefined);
    if (!button) continue;
    setAttribute(place, "data-command", button.id);
    setAttribute(place, "value", button.argument ?? "");
    setAttribute(place, "class", button.primary ? "primary" : null);
    setAttribute(place, "aria-pressed", button.pressed === undefined ? null : `${button.pressed}`);
    setAttribute(place, "aria-disabled", button.disabled ? "true" : null);
    setText(within(place, "span"), language.say(button.label));
    setIcon(place, button.icon);
  }
  if (focused >= 0) (places[kept] ?? within(document.body, "[role=grid] [tabindex='0']")).focus();
}
