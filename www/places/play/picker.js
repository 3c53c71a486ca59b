// Choosing a game by its picture.

/** @import { Fill } from "../../shell/sheets/parts.js" */
import { PRESETS } from "../../app/variants.js";
import { html } from "../../dom.js";
import { caption, choice, chosen, sample, thumbnail } from "../../shell/sheets/parts.js";

/** @type {Record<string, [record: string, summary: import("../../languages/language.js").Id]>} */
const SAMPLES = {
  classic: ["classic B2 A1 A3 B1 C1", "summary.classic"],
  "5x5k4": ["5x5k4 C3 B3 B2 A1 D4 D3 E5", "summary.four"],
  gomoku: ["8x8k5 D4 D5 E5 E4 C3 C5 F6 E3 B2", "summary.five"],
  ultimate: [
    "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2",
    "summary.ultimate",
  ],
  misere: ["misere A1 B1 C1 B2 C3 B3", "summary.reverse"],
};

/** @type {Fill} */
export function fill(body, app) {
  const { text } = app.services.language;
  const current = app.top.position.snapshot.variant;
  const presets = PRESETS.map(({ variant, name }) => {
    const [record, summary] = SAMPLES[variant];
    return chosen(
      choice(app.top.picks ?? "start", variant, thumbnail(sample(record)), caption(text(name), text(summary))),
      variant === current,
    );
  });
  const custom = choice(
    "custom",
    "",
    thumbnail(sample("4x6k4 B3 C4 B4")),
    caption(text("sheet.custom"), text("summary.custom")),
  );
  body.append(html("div", { class: "choices" }, ...presets, chosen(custom, !(current in SAMPLES))));
  return undefined;
}
