// What the room's sheet and the seat's sheet are both made of.

/** @import { Live } from "./live.js" */
import { html } from "../../dom.js";

/** @type {(live: Live, link: string, alt: string) => HTMLElement} it keeps its space while the server draws it */
export function qrCode({ rooms, room }, link, alt) {
  const image = html("img", { alt });
  rooms.qrCode(room, link).then((src) => src && Object.assign(image, { src }));
  return image;
}

/** @type {(link: string, label: string) => HTMLElement} */
export function linkField(link, label) {
  const field = html("input", {
    type: "text",
    class: "link",
    readonly: "",
    dir: "ltr",
    value: link,
    "aria-label": label,
  });
  field.addEventListener("focus", () => field.select());
  return field;
}
