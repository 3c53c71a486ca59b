// Decides what a line typed in the box means.

/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */
import { byId } from "./dom.js";
import { PRESETS } from "./games.js";
import { messageOf, refuse, say } from "./panels/status.js";
import { Game } from "./pkg/tictactoe.js";
import { OPPONENTS } from "./state/save-format.js";
import { joined } from "./words.js";

/** One more than the longest command has. */
const MOST_WORDS = 6;

/**
 * No command, link or record is also a coordinate, so whatever is none of them goes to the
 * engine as a move. A typo is then an illegal move, and never replaces the game.
 * @param {string} text
 * @param {Table} table
 * @param {Actions} actions
 * @returns {boolean} whether it was carried out
 */
export function obey(text, table, actions) {
  const [verb, ...words] = text
    .trim()
    .toLowerCase()
    .split(/[\s,;]+/, MOST_WORDS);
  const argument = words.join(" ");
  const simple = (argument === "" || `${verb} ${argument}` === "new game") && actions.simple.get(verb);
  const offered = table.guest && coachButton(joined(verb, argument));
  try {
    if (simple) simple();
    else if (offered) offered.click();
    else if (verb === "play")
      actions.start(PRESETS.find(({ name }) => name.toLowerCase() === argument)?.variant ?? argument);
    else if (verb === "vs") actions.seat({ opponent: opponentNamed(argument) });
    else if (/#\S/.test(text) || isVariant(verb.split("/")[0])) actions.open(read(text, verb));
    else return table.play(text);
    return true;
  } catch (error) {
    refuse(messageOf(error));
    return false;
  }
}

/**
 * Opens the link in the address bar, if there is one.
 * @param {Actions} actions
 */
export function openAddress(actions) {
  const { hash, pathname, search } = location;
  if (!hash) return;
  // The game is saved from here on. Left in the address, the link would undo that at each reload.
  history.replaceState(null, "", pathname + search);
  try {
    actions.open(Game.fromLink(hash));
  } catch (error) {
    say("That link does not open a game.", messageOf(error));
  }
}

/** @type {(text: string, firstWord: string) => Game} */
const read = (text, firstWord) =>
  text.includes("#") || firstWord.includes("/") ? Game.fromLink(text) : Game.fromRecord(text);

/** @param {string} words all or part of a button's label, such as "next" */
const coachButton = (words) =>
  [...byId("coach", HTMLElement).querySelectorAll("button")].find((button) =>
    ` ${button.textContent} `.toLowerCase().includes(` ${words} `),
  );

/** @param {string} word */
function isVariant(word) {
  try {
    new Game(word).free();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
function opponentNamed(name) {
  const opponent = OPPONENTS.find((known) => known === name);
  if (!opponent) throw new Error(`After “vs”, type one of: ${OPPONENTS.join(", ")}.`);
  return opponent;
}
