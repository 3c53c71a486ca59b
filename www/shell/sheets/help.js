// The rules in pictures, and the usual words for the box, on one screen.

/** @import { App } from "../../app/app.js" */
/** @import { Id } from "../../languages/language.js" */
/** @import { Snapshot } from "../../pkg/tictactoe.js" */
/** @import { Fill } from "./parts.js" */
import { TOPICS } from "../../app/commands.js";
import { unseen } from "../../app/narration.js";
import { describeGame } from "../../app/variants.js";
import { preview } from "../../board/drawing.js";
import { Glossary } from "../../box/glossary.js";
import { commandsHere } from "../../box/typed.js";
import { html } from "../../dom.js";
import { message } from "../../languages/language.js";
import { sample, thumbnail } from "./parts.js";

/** @typedef {[record: string, caption: Id, aimed?: string][]} Lesson */

/** @type {(across: string, down: string, diagonal: string) => Lesson} */
const lines = (across, down, diagonal) => [
  [across, "lesson.across"],
  [down, "lesson.down"],
  [diagonal, "lesson.diagonal"],
];

/** @type {(snapshot: Snapshot) => Lesson} */
function lessonFor({ boards, misere, lineLength }) {
  if (boards.length > 0) {
    return [
      ["ultimate", "lesson.sends", "D6"],
      ["ultimate E4 E2 D5 B5 E6 E8 D4 B2", "lesson.smallBoard", "D6"],
      ["ultimate E4 E2 D5 B5 E6 E8 D4 B2 D6 B8", "lesson.closed"],
      [
        "ultimate B9 D8 B5 D5 C6 I8 I5 I4 H1 D2 B4 D1 C1 I2 H5 D4 C3 H8 F5 G5 C4 G1 A3 A7 A1 A2 C5 G4 C2 H4 E3 D7 H7 E1 F2 H9 F7 G3 B7 E2 F6 G8 I3 E9 E8 D6 C7 G2",
        "lesson.threeBoards",
      ],
    ];
  }
  // A picture of another length of line would teach the wrong rule.
  if (lineLength > (misere ? 3 : 5)) return [];
  if (misere)
    return [
      ["misere B2 A1 A3 C2", "lesson.avoid", "C1"],
      ["misere B2 A1 A3 C2 C1", "lesson.loses"],
    ];
  if (lineLength === 3) return lines("B1 A1 B2 C3 B3", "A2 A1 B2 C3 C2", "A1 A2 B2 B3 C3");
  if (lineLength === 4)
    return lines("5x5k4 C1 B2 C2 D3 C3 B4 C4", "5x5k4 A3 B2 B3 C4 C3 D2 D3", "5x5k4 A1 B3 B2 C2 C3 C4 D4");
  return lines(
    "8x8k5 D2 C3 D3 E4 D4 C5 D5 E6 D6",
    "8x8k5 B4 C3 C4 D5 D4 E3 E4 F5 F4",
    "8x8k5 B2 C4 C3 D3 D4 E4 E5 D5 F6",
  );
}

/** @type {(list: string) => (Element | string)[]} a list whose short items do not wrap in the middle */
const unbroken = (list) =>
  (list.match(/\S.*?([,،] |[、，]|$)/g) ?? []).flatMap((item) => [
    item.length < 16 ? html("span", {}, item) : item,
    " ",
  ]);

/** @type {(app: App) => { topic: Id, words: string }[]} the words of the commands that fit here, by topic */
function topicsOf(app) {
  const { language } = app.services;
  const glossary = new Glossary(language, app.commands);
  const fitting = commandsHere(app).filter((command) => !app.stack.places.some((place) => place.forbids?.(command)));
  const topics = TOPICS.flatMap((name) => {
    // Above the game, only that place's words are listed, which leaves room for them.
    const commands = fitting.filter(({ help, place }) => help === name && (!place || place === app.top.name));
    const phrases = commands.flatMap(({ words = [], verb, examples = [] }) => [
      ...words.slice(0, 1),
      ...examples.map((each) => `${verb} ${each}`),
    ]);
    const words = language.text("help.list", { words: phrases.map((phrase) => glossary.fromEnglish(phrase)) });
    return phrases.length > 1 ? { topic: /** @type {Id} */ (`help.${name}Topic`), words } : [];
  });
  return [
    { topic: "help.moveTopic", words: language.text("help.move") },
    ...topics,
    { topic: "help.keysTopic", words: language.text("help.keys") },
  ];
}

/** @param {App} app */
export function speak(app) {
  const topics = topicsOf(app).map(({ topic, words }) =>
    unseen(message("help.spoken", { topic: message(topic), words })),
  );
  app.show({
    headline: message("help.headline"),
    details: [describeGame(app.top.position.snapshot).rules, ...topics],
    isPassing: true,
  });
}

/** @type {Fill} */
export function fill(body, app) {
  const { text, say } = app.services.language;
  const { snapshot: shown } = app.top.position;
  const figures = lessonFor(shown).map(([record, caption, aimed]) => {
    const snapshot = sample(record);
    const picture = thumbnail(snapshot, ...(aimed ? [preview(snapshot, aimed, snapshot.boards.length > 0)] : []));
    return html("figure", {}, picture, html("figcaption", {}, text(caption)));
  });
  const words = topicsOf(app).flatMap(({ topic, words }) => [
    html("dt", {}, text(topic)),
    html("dd", {}, ...unbroken(words)),
  ]);
  const rules = html("p", {}, say(describeGame(shown).rules));
  const list = html("dl", { class: "words" }, ...words);
  // Ultimate's rules need the whole sheet, so the words wait behind a press.
  const rest = shown.boards.length > 0 ? html("details", {}, html("summary", {}, text("help.words")), list) : list;
  body.append(rules, html("div", { class: "lesson" }, ...figures), rest);
  // On the smallest screens it may scroll, with no control in it to focus.
  body.tabIndex = 0;
  return undefined;
}
