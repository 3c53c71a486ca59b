// Opening a sheet, and what is typed into one.

/** @import { Id } from "../languages/language.js" */
/** @import { CommandId, Handler, Handlers } from "./commands.js" */
/** @import { Table } from "./table.js" */
import { message } from "../languages/language.js";
import { describeGame } from "./games.js";
import { unseen } from "./narration.js";

export const MOST_NAME_CHARACTERS = 24;

/** @type {Record<string, [topic: Id, words: Id]>} */
const TOPICS = {
  move: ["help.moveTopic", "help.move"],
  game: ["help.gameTopic", "help.game"],
  choose: ["help.chooseTopic", "help.choose"],
  coach: ["help.coachTopic", "help.coach"],
  room: ["help.roomTopic", "help.room"],
  study: ["help.studyTopic", "help.study"],
  live: ["help.gameTopic", "help.live"],
  read: ["help.readTopic", "help.read"],
  keys: ["help.keysTopic", "help.keys"],
};

/** @param {Table} table */
export const helpTopics = ({ home, mode }) => {
  const own = mode.topics ?? home.topics ?? ["game", "choose", "coach"];
  return ["move", ...own, "read", "keys"].map((name) => TOPICS[name]);
};

/** The list of moves is there to be walked, and a record that is refused can be put right. @type {Record<string, CommandId[] | undefined>} */
const STAYING = {
  moves: ["goTo", "switchLine", "goToLine", "otherLine", "undo", "redo", "promote", "prune", "restore"],
  open: ["import"],
};

/** @type {(table: Table, id: CommandId) => boolean} whether a command leaves the sheet open */
export const keepsSheet = ({ sheet = "" }, id) => STAYING[sheet]?.includes(id) ?? false;

/** @type {(setting: "firstName" | "secondName") => Handler} */
const naming = (setting) => (table, text) => {
  // Controls, and marks that turn the direction of text, would garble the sentence around a name.
  const name = text
    .replace(/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, "")
    .normalize()
    .trim();
  if ([...name].length > MOST_NAME_CHARACTERS) return false;
  table.library.set(setting, name);
};

/** @type {Handlers} */
export const SHEET_COMMANDS = {
  sheet(table, name) {
    table.sheet = name;
  },
  close(table) {
    // A name may have changed.
    const now = table.mode.describe();
    const isAboutNames = [now, table.status].some(({ headline }) => headline.id === "status.namedTurn");
    if (isAboutNames && JSON.stringify(now.headline) !== JSON.stringify(table.status.headline)) table.status = now;
  },
  help(table) {
    const topics = helpTopics(table).map(([topic, words]) =>
      message("help.spoken", { topic: message(topic), words: message(words) }),
    );
    table.sheet = "help";
    table.tell(message("help.headline"), describeGame(table.mode.view.snapshot).rules, ...topics.map(unseen));
  },
  firstName: naming("firstName"),
  secondName: naming("secondName"),
};
