// The sheet that takes a seat to another device. It must not be mistaken for the invitation.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { html } from "../../dom.js";
import { choice } from "../../shell/sheets/parts.js";
import { Live } from "./live.js";
import { linkField, qrCode } from "./sheet-parts.js";

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const live = app.top;
  if (!(live instanceof Live)) return undefined;
  if (!live.now.role) return void body.append(html("p", {}, text("device.howToBring")));
  const link = live.seatLink;
  const copy = html("div", { class: "row" }, choice("copySeatLink", "", text("device.copy")));
  body.append(
    html("p", { class: "private" }, html("b", {}, text("device.notInvitation")), " ", text("device.warning")),
    html(
      "div",
      { class: "invitation seat-link" },
      qrCode(live, link, text("device.qrCode")),
      html("p", {}, text("device.how")),
      copy,
    ),
    linkField(link, text("device.link")),
    html("small", { class: "kept" }, text("device.results")),
  );
  return undefined;
}
