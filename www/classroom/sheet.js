// What there is for those who set the classroom exercise, and those who do it.

/** @import { Id } from "../languages/language.js" */
/** @import { Fill } from "../shell/sheets/parts.js" */
import { html } from "../dom.js";
import { caption, choice, heading } from "../shell/sheets/parts.js";

/** @type {[Id, string][]} */
const COMMAND_LINES = [
  ["class.check", 'tictactoe check "java TicTacToe"'],
  ["class.checkPlayer", 'tictactoe check --player "java Bot"'],
  ["class.match", 'tictactoe match classic best "java Bot"'],
];

/** @type {Fill} */
export function fill(body, { top, services }) {
  const { text } = services.language;
  const { link, snapshot } = top.position;
  // A puzzle or a live game must not be looked up so easily.
  const fragment = snapshot.variant === "classic" && snapshot.status === "playing" && !top.hidesValues ? link : "";
  /** @type {(href: string, title: Id, about: Id) => HTMLElement} */
  const page = (href, title, about) => html("a", { class: "choice", href }, caption(text(title), text(about)));
  body.append(
    html("p", {}, text("class.about")),
    page("exercise.html", "class.exercise", "class.exerciseAbout"),
    page(`search.html?lang=${document.documentElement.lang}${fragment}`, "search.title", "class.searchAbout"),
    choice("shareSheet", "", caption(text("class.share"), text("class.shareAbout"))),
    heading(text("class.programs")),
    ...COMMAND_LINES.map(([id, line]) =>
      html("p", {}, html("small", {}, text(id)), html("code", { dir: "ltr" }, line)),
    ),
    html("p", {}, html("small", {}, text("class.manual"))),
  );
  return undefined;
}
