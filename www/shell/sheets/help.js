// The rules in pictures, and the usual words for the box, on one screen.

/** @import { App } from "../../app/app.js" */
/** @import { Figure } from "../../games/game.js" */
/** @import { Id } from "../../languages/language.js" */
/** @import { Snapshot } from "../../pkg/tictactoe.js" */
/** @import { Fill } from "./parts.js" */
import { TOPICS } from "../../app/commands.js";
import { unseen } from "../../app/narration.js";
import { describeGame, gameOf } from "../../app/variants.js";
import { lookOf, preview } from "../../board/drawing.js";
import { Glossary } from "../../box/glossary.js";
import { commandsHere } from "../../box/typed.js";
import { html } from "../../dom.js";
import { GAMES } from "../../games/index.js";
import { message } from "../../languages/language.js";
import { sample, thumbnail } from "./parts.js";

/** @type {(snapshot: Snapshot) => Figure[]} */
function figuresFor({ variant, misere, lineLength }) {
  // A picture of another length of line would teach the wrong rule.
  const alike = misere ? [GAMES.misere] : [GAMES.classic, GAMES["5x5k4"], GAMES.gomoku];
  return (gameOf(variant) ?? alike.at(lineLength - 3))?.figures ?? [];
}

/** @param {Snapshot} snapshot */
function rulesOf(snapshot) {
  const smallPrint = gameOf(snapshot.variant)?.smallPrint;
  return [describeGame(snapshot).rules, ...(smallPrint ? [message(smallPrint)] : [])];
}

/** @type {Record<string, string[] | undefined>} by verb, where rows are numbers and columns letters */
const CLUB_EXAMPLES = { row: ["2"], column: ["b"] };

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
      ...(app.club ? (CLUB_EXAMPLES[`${verb}`] ?? examples) : examples).map((each) => `${verb} ${each}`),
    ]);
    const words = language.text("help.list", { words: phrases.map((phrase) => glossary.fromEnglish(phrase)) });
    return phrases.length > 1 ? { topic: /** @type {Id} */ (`help.${name}Topic`), words } : [];
  });
  const takesColumns = lookOf(app.top.position.snapshot).landing !== undefined;
  return [
    {
      topic: "help.moveTopic",
      words: language.text(app.club ? "help.moveInClub" : takesColumns ? "help.moveInColumn" : "help.move"),
    },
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
    details: [...rulesOf(app.top.position.snapshot), ...topics],
    isPassing: true,
  });
}

/** @type {Fill} */
export function fill(body, app) {
  const { text, say } = app.services.language;
  const { snapshot: shown } = app.top.position;
  const figures = figuresFor(shown).map(([record, caption, aimed]) => {
    const snapshot = sample(record);
    const picture = thumbnail(snapshot, ...(aimed ? [preview(snapshot, aimed, snapshot.boards.length > 0)] : []));
    return html("figure", {}, picture, html("figcaption", {}, text(caption)));
  });
  const words = topicsOf(app).flatMap(({ topic, words }) => [
    html("dt", {}, text(topic)),
    html("dd", {}, ...unbroken(words)),
  ]);
  const rules = html("p", {}, rulesOf(shown).map(say).join(" "));
  const list = html("dl", { class: "words" }, ...words);
  // Four figures need the whole sheet, so the words wait behind a press.
  const rest = figures.length > 3 ? html("details", {}, html("summary", {}, text("help.words")), list) : list;
  body.append(rules, html("div", { class: "lesson" }, ...figures), rest);
  // On the smallest screens it may scroll, with no control in it to focus.
  body.tabIndex = 0;
  return undefined;
}
