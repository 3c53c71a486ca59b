// The one dialog, and which sheet is in it. It is not modal, since that would silence the status.

/** @import { App } from "../../app/app.js" */
/** @import { Sheet } from "../../app/stack.js" */
/** @import { Loader } from "../../services/loader.js" */
/** @import { Fill } from "./parts.js" */
import { byId, commandButton, html, icon, show } from "../../dom.js";
import { refill } from "../refill.js";
import { choice } from "./parts.js";

/** @type {(app: App, loader: Loader) => () => void} */
export function sheetView(app, loader) {
  const dialog = byId("sheet", HTMLDialogElement);
  const { text, say } = app.services.language;
  const foot = html("p", { class: "note" });
  /** @type {string | undefined} */
  let open;
  /** @type {(() => void) | undefined} */
  let update;
  /** @type {Element | null} */
  let opener = null;
  /** @type {Sheet["note"]} */
  let shownNote;

  dialog.addEventListener("click", ({ target }) => target === dialog && app.run("done"));

  /** @param {string | undefined} id */
  const keepOut = (id) => {
    const live = id === "help" ? ":not(#board)" : "#status";
    dialog.parentElement?.classList.toggle("under-help", id === "help");
    for (const band of dialog.parentElement?.children ?? []) {
      band.toggleAttribute("inert", id !== undefined && band !== dialog && !band.matches(live));
    }
  };

  /** @param {Sheet} sheet */
  const fill = ({ id, argument }) => {
    const command = app.offered.get(id)?.command;
    if (!command?.sheet) return;
    const close = commandButton("done", "", icon("X"));
    close.setAttribute("aria-label", text("button.close"));
    const head = html("div", { class: "panel-head" }, html("h2", { id: "sheet-title" }, text(command.sheet)), close);
    const body = html("div", { class: "panel-body" });
    dialog.dataset.sheet = id;
    dialog.replaceChildren(html("div", { class: "panel" }, head, body, foot));
    dialog.open = true;
    update = /** @type {Fill} */ (app.moduleOf(command).fill)(body, app, argument, loader);
    update?.();
    // A field would raise a phone's keyboard over the rest.
    const first =
      body.querySelector("[aria-current], [autofocus]") ??
      body.querySelector(":is(button, input[type=range], textarea):not([hidden], form *)") ??
      close;
    // Whoever typed for help goes on typing.
    if (first instanceof HTMLElement && !(id === "help" && document.activeElement?.id === "box")) first.focus();
  };

  const drawNote = () => {
    const note = app.stack.sheet?.note;
    refill(foot, note && [note.message, note.undo !== undefined], () =>
      note
        ? [html("span", {}, say(note.message)), ...(note.undo ? [choice("undoNote", "", text("sheet.undo"))] : [])]
        : [],
    );
    show(foot, note !== undefined);
  };

  return () => {
    const { sheet } = app.stack;
    const key = sheet && `${sheet.id} ${sheet.argument}`;
    const focused = dialog.contains(document.activeElement) ? document.activeElement : null;
    const hasNewNote = sheet?.note !== shownNote;
    shownNote = sheet?.note;
    drawNote();
    if (key === open) {
      update?.();
      // The button that was pressed has gone, and a second press must not land on its neighbour.
      if (hasNewNote && focused?.isConnected === false)
        (foot.querySelector("button") ?? dialog.querySelector("button"))?.focus();
      return;
    }
    const hadFocus = dialog.contains(document.activeElement) || document.activeElement === document.body;
    if (!open) opener = document.activeElement;
    open = key;
    keepOut(sheet?.id);
    if (sheet) return fill(sheet);
    update = undefined;
    dialog.open = false;
    dialog.replaceChildren();
    if (hadFocus && opener instanceof HTMLElement) (opener.offsetParent ? opener : byId("board", HTMLElement)).focus();
  };
}
