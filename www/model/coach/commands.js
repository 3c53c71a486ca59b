// Asking the coach.

/** @import { Handlers } from "../commands.js" */
/** @import { Table } from "../table.js" */
import { message } from "../../languages/language.js";
import { SEATS } from "../seats.js";
import { Practice } from "./practice.js";
import { Review } from "./review.js";

/** @param {Table} table */
const isComputerMoving = ({ mode, play }) =>
  mode === play && play.view.awaited && SEATS[play.view.mover].job !== undefined;

/** @returns {Handlers} */
export function coachCommands() {
  /** @type {Practice | undefined} kept, for its count of puzzles solved */
  let practice;
  return {
    hint(table) {
      const { mode } = table;
      const { snapshot, record } = mode.view;
      if (snapshot.status !== "playing") return table.announce(message("coach.noHint"));
      if (isComputerMoving(table)) return table.announce(message("refusal.notYourTurn"));
      table.status = { headline: message("coach.hinting"), details: [], busy: true };
      table.errand = {
        key: `hint for ${record}`,
        async run(ask) {
          const advice = await ask("hint", { record });
          table.errand = undefined;
          mode.marks = { ...mode.marks, advice };
          table.tell(advice.outlook, advice.why);
        },
      };
    },

    threats(table) {
      const { snapshot, record } = table.mode.view;
      if (snapshot.status !== "playing") return table.announce(message("refusal.gameOver"));
      if (isComputerMoving(table)) return table.announce(message("refusal.notYourTurn"));
      table.errand = table.withNotice({
        key: `threats in ${record}`,
        async run(ask) {
          const facts = await ask("threats", { record });
          table.errand = undefined;
          table.tell(message("threats.title"), ...facts);
        },
      });
    },

    review(table) {
      if (table.home.view.snapshot.moves.length === 0) return table.announce(message("review.nothing"));
      table.enter(new Review(table));
      table.announce();
    },

    practice(table) {
      practice ??= new Practice(table);
      practice.start();
    },
  };
}
