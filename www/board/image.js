// A position as a PNG, with its row letters and column numbers.

/** @import { Look } from "../games/game.js" */
/** @import { Snapshot } from "../pkg/tictactoe.js" */
import { labelsOf } from "../cells.js";
import { html, svg } from "../dom.js";
import { lookOf } from "./drawing.js";
import { Picture } from "./picture.js";

const LONGER_SIDE_PIXELS = 1200;
/** An image has no style sheets, so these are written into each shape. */
const PAINT = `fill fill-opacity opacity stroke stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity stroke-width
  vector-effect font-family font-size font-weight text-anchor dominant-baseline`;

/** @type {(snapshot: Snapshot, look?: Look) => Promise<Blob>} */
export async function imageOf(snapshot, look = lookOf(snapshot)) {
  const { rows, columns } = snapshot;
  const frame = document.body.appendChild(html("div", { class: "unseen" }));
  const picture = new Picture(frame);
  picture.draw(snapshot, look);
  const { element } = picture;
  for (const animation of element.getAnimations({ subtree: true })) animation.cancel();
  for (const shape of element.querySelectorAll("*")) {
    const style = getComputedStyle(shape);
    for (const name of PAINT.split(/\s+/)) shape.setAttribute(name, style.getPropertyValue(name));
    shape.removeAttribute("style");
  }
  frame.remove();

  // A look with a size of its own draws its own labels.
  const [{ size }, labels] = [look, labelsOf(look)];
  const margin = size ? 0.2 : Math.max(rows, columns) / 16;
  const [width, height] = [(size?.width ?? columns) + 1.5 * margin, (size?.height ?? rows) + 1.5 * margin];
  const scale = LONGER_SIDE_PIXELS / Math.max(width, height);
  const canvas = html("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  const viewBox = [-margin, -margin, width, height].join(" ");
  const drawing = svg("svg", { viewBox, width: canvas.width, height: canvas.height }, ...element.children);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();

  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.documentElement);
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  Object.assign(pen, {
    fillStyle: page.color,
    font: "600 26px system-ui",
    textAlign: "center",
    textBaseline: "middle",
  });
  /** @param {number} index */
  const middle = (index) => (margin + index + 0.5) * scale;
  for (let row = 0; row < rows && !size; row++) pen.fillText(labels.row(row), 0.45 * margin * scale, middle(row));
  for (let column = 0; column < columns && !size; column++)
    pen.fillText(labels.column(column), middle(column), 0.45 * margin * scale);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
