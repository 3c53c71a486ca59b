// A move's value, in words.

/** @import { CellValue } from "../pkg/engine.js" */
import { message } from "../languages/language.js";

/** @param {CellValue} value */
export function describeValue({ value, moves: count, percent }) {
  if (!value) return message("cell.estimate", { percent });
  if (value === "draw") return message("cell.ties");
  if (count) return message(value === "win" ? "cell.winsIn" : "cell.losesIn", { count });
  return message(value === "win" ? "cell.wins" : "cell.loses");
}

/** @param {CellValue} value */
export function labelValue(value) {
  const { moves: count, percent } = value;
  if (!value.value) return message("study.about", { percent });
  return count ? message(value.value === "win" ? "study.winsIn" : "study.losesIn", { count }) : describeValue(value);
}
