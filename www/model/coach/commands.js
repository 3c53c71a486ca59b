// Asking the coach.

/** @import { COACHING, Handler } from "../commands.js" */
/** @import { Table } from "../table.js" */
import { message } from "../../languages/language.js";
import { SEATS } from "../seats.js";
import { Daily } from "./daily.js";
import { stepsButton } from "./guest.js";
import { Practice } from "./practice.js";
import { Review } from "./review.js";
import { Solving } from "./solving.js";
import { openStudy, Study } from "./study.js";

/** @param {Table} table */
const isComputerMoving = ({ mode, play }) =>
  mode === play && play.view.awaited && SEATS[play.view.mover].job !== undefined;

/** @returns {Record<(typeof COACHING)[number] | "threats", Handler>} */
export function coachCommands() {
  /** @type {Review | undefined} kept, so that a game is not reviewed twice */
  let review;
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
          mode.marks = { ...mode.marks, advice, next: stepsButton(advice) };
          table.tell(advice.outlook, ...advice.why);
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

    /** Studies the run of threats that the coach has drawn. */
    steps(table) {
      const { advice, mistake, reply } = table.mode.marks;
      const run = [reply, advice].find(stepsButton);
      if (!run) return table.announce(message("study.noRun"));
      openStudy(table).lay(run === reply && mistake ? [mistake] : [], run.cells);
    },

    review(table) {
      const study = table.mode instanceof Study ? table.mode : undefined;
      if ((study ?? table.home).view.snapshot.moves.length === 0) return table.announce(message("review.nothing"));
      review = new Review(table, study, review);
      review.enter();
    },

    study: (table, id) => void openStudy(table, id),
    practice: (table) => new Solving(table, new Practice(table)).next(),
    daily: (table) => new Solving(table, new Daily(table)).next(),
  };
}
