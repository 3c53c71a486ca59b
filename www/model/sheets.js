// Opening a sheet, and what is typed into one.

/** @import { Id } from "../languages/language.js" */
/** @import { Handler, Handlers } from "./commands.js" */
import { message } from "../languages/language.js";
import { describeGame } from "./games.js";
import { unseen } from "./narration.js";

export const MOST_NAME_CHARACTERS = 24;

/** @type {[topic: Id, words: Id][]} */
export const HELP = [
  ["help.moveTopic", "help.move"],
  ["help.gameTopic", "help.game"],
  ["help.chooseTopic", "help.choose"],
  ["help.coachTopic", "help.coach"],
  ["help.readTopic", "help.read"],
  ["help.keysTopic", "help.keys"],
];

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
    const topics = HELP.map(([topic, words]) =>
      message("help.spoken", { topic: message(topic), words: message(words) }),
    );
    table.sheet = "help";
    table.tell(message("help.headline"), describeGame(table.mode.view.snapshot).rules, ...topics.map(unseen));
  },
  firstName: naming("firstName"),
  secondName: naming("secondName"),
};
