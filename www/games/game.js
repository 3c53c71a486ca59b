// What the page must know of a game, beyond what Rust says of a position. This file holds types alone.

/** @import { CellNote } from "../app/narration.js" */
/** @import { Id, Optional } from "../languages/language.js" */
/** @import { Message, Player, Snapshot } from "../pkg/tictactoe.js" */

/**
 * @typedef {object} Game
 * @property {Id} summary its line in the picker
 * @property {string} sample the record of its picture there
 * @property {Figure[]} figures its rules in pictures, for Help
 * @property {Lesson[]} lessons in the order that they are taken
 * @property {Id} [smallPrint] what Help adds to its rules
 * @property {"by force" | "always"} [xWins] if X can force a win; "always" if Best is sure to find it
 * @property {Look} [look] if it is not drawn as a plain grid
 * @property {(snapshot: Snapshot) => Optional} [situation] what a player must know before moving, or how it ended
 * @property {(snapshot: Snapshot, move: { player: Player, cell: string }) => Optional} [lastMove] if it did more than leave a mark
 * @property {(snapshot: Snapshot, cell: string) => Optional} [selected] what a move there would do
 * @property {(snapshot: Snapshot) => CellNote[]} [cellNotes]
 * @property {(snapshot: Snapshot, cell: string) => { cells: string[], headline: Message } | undefined} [partAround] for a first hint
 * @property {(cell: string) => string[][]} [linesThrough] what "around" reads, where neighbours say little
 * @property {Id} [boxHint] what to type for a move, if not a cell
 *
 * @typedef {[record: string, caption: Id, aimed?: string]} Figure
 *
 * @typedef {object} Lesson The engine finds each position's right moves from the aim, and turns the board at random.
 * @property {string} id under which it is saved as learned
 * @property {Id} name which is also its task
 * @property {Id} idea one sentence
 * @property {string} aim "score N" or "hold N", as src/coach/drill.rs explains
 * @property {string} example moves, of which the last shows the idea
 * @property {string[]} positions the moves that lead to each
 * @property {boolean} [isPlayedOut] each position is played to the end, and a wrong move starts it again
 *
 * @typedef {object} Look How a board is drawn and pressed. Lengths are in cells.
 * @property {"small" | "large" | "nested"} style its marks: tiles, stones, or Ultimate's
 * @property {(cell: string) => { x: number, y: number }} corner where a cell's top left corner is
 * @property {(snapshot: Snapshot) => SVGElement[]} ground the empty board
 * @property {(snapshot: Snapshot, cell: string, selected: boolean) => SVGElement[]} aim what a move there would affect
 * @property {"club"} [theme] other colours for that style
 * @property {{ row: (row: number) => string, column: (column: number) => string }} [labels] if not ours; a cell is then named by its column and its row
 * @property {{ width: number, height: number }} [size] if it is not a grid with labels around it
 * @property {(grid: HTMLElement) => void} [placeRows] lays each row of buttons over its cells, in such a look
 * @property {(snapshot: Snapshot, marks: Map<string, SVGElement>) => void} [decorate] changes the marks, by cell
 * @property {(snapshot: Snapshot, isNextMove: boolean) => SVGElement[]} [covers] lie over the marks, and show who won
 * @property {(snapshot: Snapshot, cell: string) => string} [landing] where moves are columns: the cell that a press fills
 * @property {(key: string, row: number, column: number) => [number, number] | undefined} [step] where a key leads, if not as in a grid
 */

export {};
