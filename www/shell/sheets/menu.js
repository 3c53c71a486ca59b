// The menu, made from the commands that ask for a place in it. What a child needs comes first.

/** @import { App } from "../../app/app.js" */
/** @import { Command } from "../../app/commands.js" */
/** @import { Fill } from "./parts.js" */
import { commandsHere } from "../../box/typed.js";
import { html, icon, setAttribute } from "../../dom.js";
import { caption, choice, heading, sample, thumbnail } from "./parts.js";

const SECTIONS = /** @type {const} */ ({
  cards: undefined,
  games: undefined,
  game: "menu.thisGame",
  more: "menu.more",
});

/** @type {Fill} */
export function fill(body, app) {
  const commands = commandsHere(app).sort((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));
  for (const [section, title] of Object.entries(SECTIONS)) {
    const items = commands.filter(({ menu }) => menu?.section === section).map((command) => item(command, app));
    body.append(
      html(
        "section",
        { class: `menu-${section}` },
        ...(title ? [heading(app.services.language.text(title))] : []),
        html("div", {}, ...items),
      ),
    );
  }
  return undefined;
}

/** @type {(command: Command, app: App) => HTMLElement} */
function item(command, app) {
  const [{ text, say }, { id, label = "sheet.menu", menu }] = [app.services.language, command];
  const about = menu?.about?.(app);
  const button = menu?.picture
    ? choice(id, "", thumbnail(sample(menu.picture)), caption(text(label), about ? say(about) : ""))
    : choice(
        id,
        "",
        icon(command.icon ?? "back"),
        html("span", {}, text(label)),
        ...(about ? [" ", html("b", { class: "pill" }, say(about))] : []),
      );
  setAttribute(button, "aria-disabled", app.refusal(command) ? "true" : null);
  return button;
}
