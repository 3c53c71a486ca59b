// The one dialog, and which sheet is in it. It is not modal, since that would silence the status.

/** @import { Id, Language } from "../../languages/language.js" */
/** @import { Table } from "../../model/table.js" */
/** @import { Sheet } from "./parts.js" */
import { byId, commandButton, html, svg } from "../../dom.js";
import { movesView } from "../moves.js";
import { earlierSheet } from "./earlier.js";
import { customSheet, gamesSheet } from "./games.js";
import { helpSheet } from "./help.js";
import { languagesSheet } from "./languages.js";
import { menuSheet } from "./menu.js";
import { playersSheet, playOnSheet } from "./players.js";
import { progressSheet } from "./progress.js";
import { openSheet, saveSheet } from "./records.js";

/** @type {Record<string, [title: Id, sheet: Sheet]>} live play adds its own */
export const SHEETS = {
  menu: ["sheet.menu", menuSheet],
  games: ["sheet.games", gamesSheet],
  custom: ["sheet.custom", customSheet],
  players: ["sheet.players", playersSheet],
  earlier: ["sheet.earlier", earlierSheet],
  moves: ["sheet.moves", movesView],
  playOn: ["sheet.playOn", playOnSheet],
  progress: ["sheet.progress", progressSheet],
  open: ["sheet.open", openSheet],
  save: ["sheet.save", saveSheet],
  language: ["sheet.language", languagesSheet],
  help: ["sheet.help", helpSheet],
};

/** @type {(table: Table, language: Language) => () => void} */
export function sheetView(table, language) {
  const dialog = byId("sheet", HTMLDialogElement);
  const box = byId("box", HTMLElement);
  /** @type {string | undefined} */
  let open;
  /** @type {(() => void) | undefined} */
  let update;
  /** @type {Element | null} */
  let opener = null;

  dialog.addEventListener("click", ({ target }) => target === dialog && table.run("close"));
  addEventListener("keydown", ({ key }) => key === "Escape" && open && table.run("close"));

  /** @param {string | undefined} name */
  const keepOut = (name) => {
    const live = name === "help" ? ":not(#board)" : "#status";
    dialog.parentElement?.classList.toggle("under-help", name === "help");
    for (const band of dialog.parentElement?.children ?? []) {
      band.toggleAttribute("inert", name !== undefined && band !== dialog && !band.matches(live));
    }
  };

  /** @param {string} name */
  const fill = (name) => {
    const [title, sheet] = SHEETS[name];
    const close = commandButton("close", "", svg("svg", { class: "icon" }, svg("use", { href: "#icon-X" })));
    close.setAttribute("aria-label", language.text("button.close"));
    const head = html("div", { class: "panel-head" }, html("h2", { id: "sheet-title" }, language.text(title)), close);
    const body = html("div", { class: "panel-body" });
    dialog.dataset.sheet = name;
    dialog.replaceChildren(html("div", { class: "panel" }, head, body));
    dialog.open = true;
    update = sheet(body, table, language);
    update?.();
    const first =
      body.querySelector("[aria-current]") ?? body.querySelector("button:not([hidden]), input, textarea") ?? close;
    // Whoever typed for help goes on typing.
    if (first instanceof HTMLElement && !(name === "help" && document.activeElement === box)) first.focus();
  };

  return () => {
    if (table.sheet === open) return update?.();
    const hadFocus = dialog.contains(document.activeElement) || document.activeElement === document.body;
    if (!open) opener = document.activeElement;
    open = table.sheet;
    keepOut(open);
    if (open) return fill(open);
    update = undefined;
    dialog.open = false;
    dialog.replaceChildren();
    if (hadFocus && opener instanceof HTMLElement) opener.focus();
  };
}
