// The computer and the coach. The page loads this when one of them is first wanted.

/** @import { Language } from "./languages/language.js" */
/** @import { Table } from "./model/table.js" */
import english from "./languages/en/coach.json" with { type: "json" };
import { Practice } from "./model/coach/practice.js";
import { Review } from "./model/coach/review.js";
import { Thinker } from "./services/thinker.js";
import { cardContents } from "./views/coach/card.js";
import { annotations } from "./views/coach/marks.js";

/** @param {Language} language */
export function connect(language) {
  language.add(english);
  const thinker = new Thinker(new URL("worker.js", import.meta.url));
  /** @type {Practice | undefined} kept, for its count of puzzles solved */
  let practice;
  return {
    ask: thinker.ask.bind(thinker),
    /** @param {Table} table */
    review(table) {
      table.enter(new Review(table));
      table.announce();
    },
    /** @param {Table} table */
    practice(table) {
      practice ??= new Practice(table);
      practice.start();
    },
    annotations,
    cardContents,
  };
}
