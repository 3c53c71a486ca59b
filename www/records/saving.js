// Giving the player a file: the game in another program's format, a picture, or a backup.

/** @import { App } from "../app/app.js" */
import { dateOf, dayOf } from "../app/dates.js";
import { imageOf } from "../board/image.js";
import { message } from "../languages/language.js";
import * as rules from "../pkg/extras.js";
import { writeBackup } from "../saves/backup.js";

/** @type {(app: App, format: string) => void} */
export function save(app, format) {
  const { top, saves } = app;
  const { files, now } = app.services;
  const name = `${format === "json" ? "tictactoe" : top.position.snapshot.variant}-${dateOf(dayOf(now()))}.${format}`;
  /** @param {Blob} contents */
  const give = (contents) => {
    files.save(name, contents);
    app.tell(message("save.done", { name }));
  };
  if (format === "json" && saves.store.lack) return app.tell(message("save.refused"), message(saves.store.lack));
  if (format === "json") return give(new Blob([writeBackup(saves)]));
  // A game's file has its study's lines too. A format with one line gets the moves on the board.
  const [game, study] = [saves.game(top.gameId ?? ""), saves.study(top.gameId ?? "")];
  const lines = top.studyText ? [] : (top.lines?.() ?? (game ? rules.matchLines(game.text) : []));
  const all = [...lines.map(({ record }) => record), ...(top.studyText ? [] : [top.position.line])];
  const records = format === "sgf" ? all : [top.position.record];
  app.request({
    async run(ask) {
      if (format === "png") return give(await imageOf(top.position.snapshot, app.club?.look));
      const written = await ask("writeRecord", { records, study: top.studyText ?? study?.text, format });
      if ("refusal" in written) app.tell(message("save.refused"), written.refusal);
      else give(new Blob([written.text]));
    },
  });
}
