// The move list: one button a move, and one tab stop for them all.

/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { byId, html, setAttribute, setText } from "../dom.js";

export class MoveList {
  #panel = byId("history", HTMLDetailsElement);
  #list = byId("moves", HTMLElement);
  /** @type {Snapshot | undefined} */
  #snapshot;

  /** @param {(played: number) => void} goTo shows the position after that many moves */
  constructor(goTo) {
    /** @param {Event} event */
    const indexOf = ({ target }) => this.#buttons().findIndex((each) => each.contains(/** @type {Node} */ (target)));
    this.#panel.addEventListener("toggle", () => this.#draw());
    this.#list.addEventListener("click", (event) => {
      if (indexOf(event) >= 0) goTo(indexOf(event));
    });
    this.#list.addEventListener("keydown", (event) => {
      const at = indexOf(event);
      const end = this.#list.childElementCount - 1;
      const target = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: end }[
        event.key
      ];
      if (target === undefined || target < 0 || target > end) return;
      event.preventDefault();
      goTo(target);
      this.#buttons()[target]?.focus();
    });
  }

  /** @param {Snapshot} snapshot */
  render(snapshot) {
    this.#snapshot = snapshot;
    this.#draw();
  }

  #buttons() {
    return [...this.#list.querySelectorAll("button")];
  }

  #draw() {
    if (!this.#snapshot || !this.#panel.open) return;
    const { moves, undone } = this.#snapshot;
    const labels = ["Start", ...[...moves, ...undone].map((cell, index) => `${index + 1}. ${cell}`)];
    const buttons = this.#buttons();
    for (const spare of buttons.splice(labels.length)) spare.remove();
    labels.forEach((label, index) => {
      buttons[index] ??= this.#list.appendChild(html("button", { type: "button" }));
      const button = buttons[index];
      setText(button, label);
      setAttribute(button, "data-player", index === 0 ? null : "OX"[index % 2]);
      setAttribute(button, "aria-current", index === moves.length ? "step" : null);
      setAttribute(button, "tabindex", index === moves.length ? "0" : "-1");
    });
    requestAnimationFrame(() => {
      this.#list.scrollTop = buttons[moves.length].offsetTop - this.#list.clientHeight / 2;
    });
  }
}
