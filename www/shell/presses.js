// One wish is one press. The second half of a double tap is dropped, as is a key that is held, unless pressing
// again is the point; and so is a press on a button that has only just appeared.

import { SAFE_TO_TAP } from "../board/input.js";

/** Some phones do not count taps, so two this close in milliseconds and pixels are taken as one. */
const DOUBLE = { ms: 500, pixels: 24 };

/** Longer than it takes to stop a finger that is on its way. */
const SETTLING_MS = 600;

/** @type {Event | undefined} the latest press on the board, or line from the box */
let elsewhere;

/** A slot in the row has another command now. @param {HTMLElement} slot */
export function guardChanged(slot) {
  // If the player has just brought this about from somewhere else, no finger is on its way here.
  if (elsewhere?.eventPhase) return;
  slot.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS);
}

/** @param {(command: string | undefined) => boolean} repeats whether each press of a command is one more step */
export function dropRepeats(repeats) {
  for (const type of ["click", "submit"]) {
    /** @param {Event} event */
    const note = (event) => {
      if (event.target instanceof Element && event.target.closest("#board, #entry")) elsewhere = event;
    };
    addEventListener(type, note, { capture: true });
  }
  addEventListener("keydown", (event) => {
    const button =
      event.repeat && event.key === "Enter" && event.target instanceof Element && event.target.closest("button");
    if (button && !repeats(button.dataset.command)) event.preventDefault();
  });
  dropSecondTaps(repeats);
}

/** @type {typeof dropRepeats} */
function dropSecondTaps(repeats) {
  let isTouch = false;
  /** @type {{ event: MouseEvent, command?: string, cell: Element | null } | undefined} */
  let first;

  /** @param {MouseEvent} event */
  const check = (event) => {
    const { target, detail, timeStamp, clientX, clientY } = event;
    // A key or a screen reader gives no count; and a field is there to have its words selected.
    if (detail === 0 || !(target instanceof Element) || target.closest("label, input, select")) return;
    const button = target.closest("button");
    const tap = { event, command: button?.dataset.command, cell: target.closest("[role=gridcell]") };
    // Where moves are columns, the whole of one is a single target.
    const isInColumns = first?.cell && tap.cell?.closest("[data-moves=columns]");
    const isClose =
      first &&
      timeStamp - first.event.timeStamp < DOUBLE.ms &&
      Math.hypot(clientX - first.event.clientX, isInColumns ? 0 : clientY - first.event.clientY) < DOUBLE.pixels;
    const isStep = tap.command === first?.command && repeats(tap.command);
    // Where cells are small, the first tap may only have aimed.
    const isAiming =
      !isInColumns &&
      first?.cell &&
      tap.cell &&
      ![first.cell, tap.cell].some((cell) => cell.querySelector("[aria-disabled]")) &&
      tap.cell.clientWidth < SAFE_TO_TAP;
    if (first && (isTouch ? isClose : detail > 1) && !isStep && !isAiming) {
      event.stopPropagation();
      event.preventDefault();
    } else first = tap;
  };
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  addEventListener("click", check, { capture: true });
}
