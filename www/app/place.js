// What a place is, and the things that it hands to the views. This file holds types alone.

/** @import { Optional } from "../languages/language.js" */
/** @import { Advice, Explained, Values } from "../pkg/engine.js" */
/** @import { Lines, Message, Player, Position, Seated } from "../pkg/tictactoe.js" */
/** @import { App } from "./app.js" */
/** @import { Command } from "./commands.js" */
/** @import { Job } from "./jobs.js" */

/**
 * @typedef {object} Feature What one folder adds to the page. features.js lists them all.
 * @property {Command[]} commands
 * @property {PlaceKind[]} [places]
 * @property {(app: App) => () => void} [view] draws something in every place
 * @property {(app: App) => Job | undefined} [job] work that it wants done, in any place
 * @property {(app: App) => Row[]} [rows] what it lists in Your games
 * @property {(app: App) => Promise<Optional>} [refresh] fetches news of its rows, and gives what to say if it cannot
 *
 * @typedef {object} Part Code that is fetched when it is first wanted.
 * @property {() => Promise<any>} load
 * @property {() => Promise<PlaceView>} [view] draws a place's card
 * @property {string} [styles] the folder in places/ whose style.css it needs
 *
 * @typedef {Part & { name: string }} PlaceKind Its module exports `open(app, state)`, which returns the place.
 *
 * @typedef {object} PlaceView
 * @property {(card: HTMLElement, context: ViewContext) => () => void} card fills the card, and returns how to redraw it
 * @property {(parent: HTMLElement, context: Omit<ViewContext, "signal">) => () => void} [moves] the same, in place of the list of moves
 *
 * @typedef {object} ViewContext
 * @property {App} app
 * @property {any} place
 * @property {import("../languages/language.js").Language} language
 * @property {AbortSignal} signal aborts when the place is no longer on top
 */

/**
 * @typedef {object} Place Something that the board is used for. Places stack, and the top one is shown.
 * @property {string} name its kind's
 * @property {Position} position a new object whenever the board changes
 * @property {boolean} acceptsMoves
 * @property {Button[]} buttons what is wanted now: four at most
 * @property {(hasNews: boolean) => Status} describe how things stand
 * @property {() => unknown} write plain data, from which `open` makes the same place again
 * @property {() => (Job | undefined)[]} [jobs]
 * @property {Player} [placedMark] the mark that a press puts on any free cell, where a press is not a move
 * @property {Score} [score] shown on the seats; a place with none has a card there
 * @property {Marks} [marks]
 * @property {() => Lines} [lines] every line of its game, if it has more than the board's
 * @property {string} [studyText] a study's own, which may not be saved yet
 * @property {string} [gameId] that of the saved game or study that the board is from
 * @property {[Seated, Seated]} [seats] who plays that game
 * @property {string} [rowKey] that of its row in Your games, if that is not a saved game's
 * @property {string} [address] the fragment that leads here
 * @property {string} [posed] the record at which its task was set
 * @property {string} [picks] the command that the picker of games runs, if it is not to start one
 * @property {import("../languages/language.js").Id} [boxHint] what to type, where that is not the usual
 * @property {import("../languages/language.js").Id} [title] the tab's, to call a player back
 * @property {boolean} [hidesValues] the cells' values would spoil it
 * @property {boolean} [isThinking] the computer is about to move
 * @property {() => void} [showsAnswer] is told when a study of the board is about to give its answer away
 * @property {() => void} [catchUp] catches up with what other tabs have saved
 * @property {(command: Command) => Optional} [forbids] why a command is refused while this place is open
 * @property {() => boolean} [holds] whether it has answered Done itself, and stays
 * @property {() => Optional[]} [close] is called as it leaves the stack, and returns what there is to say of that
 */

/**
 * @typedef {object} Status
 * @property {Message} headline
 * @property {Optional[]} details some may be `unseen`, and only spoken
 * @property {Optional[]} [news] what has just happened, which is spoken before the headline
 * @property {Player} [player] whose colour the headline takes
 * @property {boolean} [busy]
 * @property {boolean} [isPassing] it is true only until the next command
 * @property {string} [text] to be copied by hand
 *
 * @typedef {object} Button A command in the row. It has the command's own label and icon, unless it gives others.
 * @property {string} id
 * @property {string} [argument]
 * @property {Message} [label]
 * @property {string | null} [icon]
 * @property {boolean} [primary] the obvious next step
 * @property {boolean} [pressed]
 * @property {boolean} [disabled]
 *
 * @typedef {{ seats: Seat[], ties: number | undefined }} Score A figure is undefined while the saves are loading.
 *
 * @typedef {object} Seat
 * @property {Player} player
 * @property {Message | string} name
 * @property {Message} [level]
 * @property {Message} [note]
 * @property {number | undefined} wins
 * @property {boolean} isLit
 * @property {"own" | "other"} [clock] whose clock the note shows
 * @property {boolean} [isShortOfTime]
 *
 * @typedef {object} Marks What the coach draws on the board.
 * @property {Explained} [advice]
 * @property {Advice} [hint] is not drawn until it is asked for again, and becomes the advice
 * @property {string[]} [part] the cells among which the hint is
 * @property {string} [mistake]
 * @property {Explained} [reply] to the mistake
 * @property {string[]} [correct]
 * @property {string[]} [candidates] the best first
 * @property {string[]} [losing] those of them that are proved to lose
 * @property {string[][]} [dangers] lines that the player to move is about to lose by
 * @property {Values} [values]
 *
 * @typedef {object} Row A game, a room or a study in Your games.
 * @property {string} key under which its removal is remembered
 * @property {"yours" | "waiting" | "studies" | "finished"} group
 * @property {boolean} [isAwaited] someone elsewhere is waiting for this move
 * @property {import("../languages/language.js").Id} [call] the tab's title while it is awaited, if not "Your turn"
 * @property {boolean} [goesOn] removing it does not stop it
 * @property {number} date
 * @property {() => { title: Message, position: Position, note?: Message }} describe is called only for the rows that are shown
 * @property {[id: string, argument: string]} command opens it
 */

export {};
