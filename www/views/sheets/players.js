// Who sits in each seat, with which mark, and under what name.

/** @import { Language } from "../../languages/language.js" */
/** @import { Table } from "../../model/table.js" */
/** @import { Sheet } from "./parts.js" */
import { html, setAttribute } from "../../dom.js";
import { other } from "../../model/narration.js";
import { LEVELS } from "../../model/seats.js";
import { MOST_NAME_CHARACTERS } from "../../model/sheets.js";
import { caption, choice, chosen } from "./parts.js";

/** @type {Sheet} */
export function playersSheet(body, table, language) {
  const { text } = language;
  const { opponent, level, side, perfect } = table.play.view;
  const levels = LEVELS.map((each) => {
    const about = text(each === level && perfect ? "about.perfect" : `about.${each}`);
    return chosen(choice("opponent", each, caption(text(`level.${each}`), about)), each === level);
  });
  const friends = chosen(
    choice("opponent", "friend", caption(text("button.friends"), text("about.friends"))),
    opponent === "here",
  );
  const swap = choice(
    "side",
    other(side),
    caption(text("players.swap"), text(level ? "players.playAs" : "players.exchange", { player: other(side) })),
  );
  const names = [
    nameField(
      table,
      language,
      "firstName",
      opponent === "here" ? text("players.nameOf", { player: side }) : text("players.yourName"),
    ),
  ];
  if (opponent === "here")
    names.push(nameField(table, language, "secondName", text("players.nameOf", { player: other(side) })));
  body.append(
    html("div", { class: "choices pair" }, ...names),
    html("div", { class: "choices pair" }, friends, ...(opponent === "remote" || opponent === "live" ? [] : [swap])),
    html("h3", { class: "field" }, text("players.computer")),
    html("div", { class: "choices pair levels" }, ...levels),
  );
  return undefined;
}

/** Which level goes on from a study's position. @type {Sheet} */
export function playOnSheet(body, table, { text }) {
  const levels = LEVELS.map((each) => choice("opponent", each, caption(text(`level.${each}`), text(`about.${each}`))));
  const player = table.mode.view.snapshot.turn;
  body.append(
    html("p", {}, text("study.playOn", { player })),
    html("div", { class: "choices pair levels" }, ...levels),
  );
  return undefined;
}

/** @type {(table: Table, language: Language, setting: "firstName" | "secondName", label: string) => HTMLElement} */
export function nameField(table, { text }, setting, label) {
  const input = html("input", {
    type: "text",
    autocomplete: "off",
    dir: "auto",
    enterkeyhint: "done",
    value: table.library.settings[setting],
  });
  const problem = html("span", { class: "problem", role: "alert" });
  input.addEventListener("input", () => {
    const isKept = table.run(setting, input.value);
    problem.textContent = isKept ? "" : text("players.tooLong", { count: MOST_NAME_CHARACTERS });
    setAttribute(input, "aria-invalid", isKept ? null : "true");
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || problem.textContent) return;
    // The focus goes back to the seat, which this key would then press.
    event.preventDefault();
    table.run("close");
  });
  return html("label", { class: "field" }, label, input, problem);
}
