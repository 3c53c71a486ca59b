// The commands of the extras that need nothing but the model.

/** @import { Language } from "../languages/language.js" */
/** @import { Handlers } from "./commands.js" */
/** @import { Files } from "./records.js" */
import { coachCommands } from "./coach/commands.js";
import { readingCommands } from "./reading.js";
import { recordCommands } from "./records.js";
import { SENDING_COMMANDS } from "./sending.js";
import { SHEET_COMMANDS } from "./sheets.js";
import { wordCommands } from "./words.js";

/** @type {(language: Language, files: Files) => Handlers} */
export const laterCommands = (language, files) => ({
  ...coachCommands(),
  ...readingCommands(language),
  ...recordCommands(files),
  ...wordCommands(language),
  ...SENDING_COMMANDS,
  ...SHEET_COMMANDS,
});
