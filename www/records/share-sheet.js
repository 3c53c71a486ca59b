// Every way to give the game on the board to someone.

/** @import { Fill } from "../shell/sheets/parts.js" */
import { html } from "../dom.js";
import { caption, choice, heading } from "../shell/sheets/parts.js";

const PURPOSES = /** @type {const} */ (["computer", "study", "puzzle"]);

/** @type {Fill} */
export function fill(
  body,
  {
    services: {
      language: { text },
    },
  },
) {
  const files = /** @type {const} */ (["sgf", "psq", "png"]).map((format) =>
    choice("export", format, caption(text(`save.${format}`), text(`about.${format}`))),
  );
  body.append(
    html(
      "div",
      { class: "choices pair" },
      choice("invite", "", caption(text("button.invite"), text("about.invite"))),
      choice("link", "", caption(text("menu.link"), text("about.link"))),
      choice("record", "", caption(text("menu.record"), text("save.recordAbout"))),
      ...files,
    ),
    heading(text("sheet.class")),
    html(
      "div",
      { class: "choices pair" },
      ...PURPOSES.map((purpose) => choice("linkFor", purpose, caption(text(`purpose.${purpose}`), text("menu.link")))),
      choice("embed", "", caption(text("embed.label"), text("embed.about"))),
    ),
  );
  return undefined;
}
