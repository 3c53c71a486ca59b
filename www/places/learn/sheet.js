// Learn's sheet: one game's lessons, its practice, and its levels.

/** @import { App } from "../../app/app.js" */
/** @import { Level } from "../../pkg/tictactoe.js" */
/** @import { Fill } from "../../shell/sheets/parts.js" */
/** @import { Lesson } from "./lessons.js" */
import { LEVELS, PRESETS } from "../../app/variants.js";
import { html, setAttribute } from "../../dom.js";
import { caption, choice, chosen, heading, sample, settingSwitch, thumbnail } from "../../shell/sheets/parts.js";
import { hasLearned, nextLesson } from "./learned.js";
import { lessonsOf } from "./lessons.js";
import { sidesWithStars, starsOf, tieEarnsStar } from "./stars.js";

/** @type {Fill} */
export function fill(body, app, argument) {
  const { text } = app.services.language;
  const lessons = lessonsOf(argument || app.top.position.snapshot.variant);
  const { variant } = lessons[0];
  const games = PRESETS.map((game) => chosen(choice("learn", game.variant, text(game.name)), game.variant === variant));
  const lookOut = settingSwitch("lookOut", text("menu.lookOut"));
  const extras = [choice("practice", variant, text("menu.practice")), choice("progress", "", text("sheet.progress"))];
  body.append(
    html("div", { class: "learn-games" }, ...games),
    html("ol", { class: "lessons" }, ...lessons.map((lesson) => html("li", {}, lessonButton(lesson, app)))),
    html("div", { class: "learn-row" }, ...extras.filter((each) => app.offered.has(`${each.dataset.command}`))),
    heading(text("learn.levels")),
    choice("challenge", `${variant} matched X`, caption(text("level.matched"), text("about.matched"))),
    html("div", { class: "learn-row" }, ...LEVELS.map((level) => levelButton(variant, level, app))),
    html("div", { class: "stack" }, lookOut),
  );
  return () => setAttribute(lookOut, "aria-checked", `${app.saves.settings.lookOut}`);
}

/** @type {(lesson: Lesson, app: App) => HTMLElement} */
function lessonButton({ id, variant, name, example }, app) {
  const { language } = app.services;
  const button = choice("lesson", id, thumbnail(sample(`${variant} ${example}`)), caption(language.text(name)));
  if (hasLearned(app, id))
    button.append(" ", html("b", { class: "tick", role: "img", "aria-label": language.text("learn.learned") }, "✓"));
  else if (nextLesson(app, variant)?.id === id) {
    button.append(" ", html("b", { class: "pill" }, language.text("learn.start")));
    button.classList.add("next");
  }
  return button;
}

/** It starts a game from a side that still lacks its star. @type {(variant: string, level: Level, app: App) => HTMLElement} */
function levelButton(variant, level, { saves, play, services: { language } }) {
  const earned = starsOf(saves, play.seats[0].id, variant, level);
  const sides = sidesWithStars(variant, level);
  const side = sides.find((each) => !earned.includes(each)) ?? "X";
  const name = language.text(tieEarnsStar(variant, level, side) ? "learn.tieBest" : `level.${level}`);
  const label = language.text("learn.stars", { count: earned.length, total: sides.length });
  const stars = sides.map((player) => html("i", { "data-player": player }, earned.includes(player) ? "★" : "☆"));
  const row = html("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
  const plays = html("span", { class: "unseen" }, ` ${language.text("seat.byLink", { player: side })}`);
  return choice("challenge", `${variant} ${level} ${side}`, row, " ", name, plays);
}
