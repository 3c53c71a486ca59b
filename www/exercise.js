// The classroom exercise as a page. The rules are the class in src/exercise.rs, compiled to WebAssembly.
// This script only draws the board and passes on the moves.

import init, { TicTacToe } from "./pkg/extras.js";

const POSITIONS = ["A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"];

const form = document.forms[0];
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
const prompt = /** @type {HTMLElement} */ (form.querySelector("label"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

await init();
const game = new TicTacToe();

const buttons = POSITIONS.map((position) => {
  const button = document.createElement("button");
  button.dataset.position = position;
  button.addEventListener("click", () => move(position));
  return button;
});
document.getElementById("board")?.append(...buttons);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  move(input.value.trim());
  input.value = "";
});

/** @param {string} position such as "B2" */
function move(position) {
  if (game.won() || game.stalemate()) return;
  if (!game.play(position)) return draw("Illegal move. Enter your move.");
  // A win on the last cell fills the board too, so it is asked about first.
  if (game.won()) return draw(`Player ${game.getPlayer()} Wins!!!!`);
  if (game.stalemate()) return draw("Stalemate");
  game.switchTurn();
  draw(`${game.getPlayer()} to play`);
}

/** @param {string} message */
function draw(message) {
  for (const [index, position] of POSITIONS.entries()) {
    const mark = game.getCell(position)?.trim() ?? "";
    buttons[index].textContent = mark;
    buttons[index].className = mark;
    buttons[index].ariaLabel = `${position}, ${mark || "empty"}`;
  }
  prompt.textContent = `${game.getPlayer()}:`;
  status.textContent = message;
}

draw("X to play");
