// A double tap does one thing. Its second half is dropped, unless pressing again is the point.

import { SAFE_TO_TAP } from "../board/input.js";

/** Some phones do not count taps, so two this close in milliseconds and pixels are taken as one. */
const DOUBLE = { ms: 500, pixels: 24 };
/** Each press of these is one more step. */
const STEPS = ["undo", "redo", "earlier", "later"];

export function dropSecondTaps() {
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
    const isClose =
      first &&
      timeStamp - first.event.timeStamp < DOUBLE.ms &&
      Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) < DOUBLE.pixels;
    const isStep = tap.command === first?.command && STEPS.includes(tap.command ?? "");
    // Where cells are small, the first tap may only have aimed.
    const isAiming =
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
