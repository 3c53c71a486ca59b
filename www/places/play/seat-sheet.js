// A seat's sheet: who sits there, the computer's levels, and the score.

import { other } from "../../app/narration.js";
import { OPPONENTS } from "../../app/variants.js";
import { html, setText, show } from "../../dom.js";
/** @import { App } from "../../app/app.js" */
/** @import { Seated } from "../../pkg/tictactoe.js" */
/** @import { People } from "../../saves/people.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
import { isElsewhere } from "../../saves/people.js";
import { refill } from "../../shell/refill.js";
import { caption, choice, chosen, heading, textField } from "../../shell/sheets/parts.js";

/** @type {(app: App, command: string, current?: string) => HTMLElement} */
export function levelChoices({ services, play }, command, current) {
  const { text } = services.language;
  const levels = OPPONENTS.map((level) => {
    const about = text(level === current && play.view.perfect ? "about.perfect" : `about.${level}`);
    return chosen(choice(command, level, caption(text(`level.${level}`), about)), level === current);
  });
  return html("div", { class: "choices pair levels" }, ...levels);
}

/** @type {(people: People, seat: Seated, across: Seated) => string[]} who may be chosen for a seat */
function candidates(people, seat, across) {
  // Two people here may change over, but one of them cannot with a friend elsewhere.
  const isAtOneScreen = !isElsewhere(seat) && !isElsewhere(across);
  const named = people.named.filter((id) => isAtOneScreen || !people.areSame(id, across.id));
  if (isElsewhere(seat) || people.named.length === 0) return named;
  const isUnnamed = (/** @type {string} */ id) => !people.nameOf(id) && !people.isForgotten(id);
  const isSeated = (/** @type {string} */ id) => people.areSame(id, seat.id) || people.areSame(id, across.id);
  return [...named, ...people.firstTwo.filter((id) => isUnnamed(id) && !isSeated(id))];
}

/** @type {Fill} */
export function fill(body, app, argument) {
  const { text } = app.services.language;
  const { people } = app.saves;
  const index = argument === "1" ? 1 : 0;
  const title = heading("");
  const known = html("div", { class: "people" });
  const tools = html("div", { class: "person-tools" });
  const rest = html("div", { class: "stack" });
  const { label, input } = textField();
  const submit = html("button", { class: "choice primary" });
  const form = html("form", { class: "person" }, label, submit);
  /** Whether the field is for another name of the person in the seat, and not for someone else. */
  let isRenaming = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [command, name] = [isRenaming ? "renamePerson" : "namePerson", input.value];
    app.run(command, name);
  });
  const rename = html("button", { type: "button", class: "choice" }, text("players.rename"));
  rename.addEventListener("click", () => {
    [isRenaming, input.value] = [true, people.nameOf(app.play.match.seats[index].id)];
    draw();
    input.focus();
    input.select();
  });
  body.append(title, known, form, tools, rest);

  let shownName = "";
  const draw = () => {
    const { match, opponent, score } = app.play;
    const [seat, across] = [match.seats[index], match.seats[1 - index]];
    const name = people.nameOf(seat.id);
    if (name !== shownName && isRenaming) {
      [isRenaming, input.value] = [false, ""];
      rename.focus();
    }
    shownName = name;
    setText(title, text(isElsewhere(seat) ? "players.whoIsFriend" : "players.whoPlays", { player: seat.mark }));
    const offered = candidates(people, seat, across);
    const labels = offered.map(
      (id) => people.nameOf(id) || text("players.unnamed", { number: people.firstTwo.indexOf(id) + 1 }),
    );
    refill(known, [offered, labels, seat.id], () =>
      offered.map((id, at) =>
        chosen(choice("choosePerson", id, html("bdi", {}, labels[at])), people.areSame(id, seat.id)),
      ),
    );
    const isNaming = !name && seat.kind !== "computer" && (isElsewhere(seat) || !people.isForgotten(seat.id));
    // Nobody new takes the seat of a friend elsewhere.
    show(form, !isElsewhere(seat) || isNaming || isRenaming);
    setText(
      /** @type {Node} */ (label.firstChild),
      isRenaming
        ? text("players.newName", { name })
        : isNaming
          ? text("players.nameOf", { player: seat.mark })
          : text("players.someoneNew"),
    );
    setText(submit, text(isRenaming || isNaming ? "button.save" : "button.add"));
    const hasScore = [score.ties, ...score.seats.map(({ wins }) => wins)].some(Boolean);
    refill(tools, [name, hasScore], () => [
      ...(name ? [rename, choice("forgetPerson", "", text("players.forget"))] : []),
      ...(hasScore ? [choice("resetScore", "", text("players.reset"))] : []),
    ]);
    refill(rest, match.seats, () => {
      const friends = chosen(
        choice("opponent", "friend", caption(text("button.friends"), text("about.friends"))),
        opponent.kind === "here",
      );
      const about = text(opponent.kind === "computer" ? "players.playAs" : "players.exchange", {
        player: other(match.seats[0].mark),
      });
      const swap = isElsewhere(opponent) ? [] : [choice("swap", "", caption(text("players.swap"), about))];
      return [
        html("div", { class: "choices pair" }, friends, ...swap),
        heading(text("players.computer")),
        levelChoices(app, "chooseLevel", opponent.id),
      ];
    });
  };
  return draw;
}
