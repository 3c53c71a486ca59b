// The row of buttons during a game: what is wanted now, and never more than four.

/** @import { Button } from "../../app/place.js" */
/** @import { MatchPlace } from "./match-place.js" */
/** @import { Play } from "./play.js" */
import { message } from "../../languages/language.js";
import { offerIn } from "./offers.js";

/** @type {(place: MatchPlace, mayGoBack?: boolean) => (Button | false)[]} Undo is always first, and Redo second */
export const steps = ({ view, offersRedo }, mayGoBack = false) => [
  { id: "undo", disabled: view.afterUndo === null && !mayGoBack },
  offersRedo && { id: "redo", disabled: view.afterRedo === null },
];

/** @type {(place: MatchPlace) => Button} a hint, or what follows from it */
export function hintButton({ app, position, isThinking }) {
  if (app.hasFailed && isThinking) return { id: "retry", primary: true };
  const { advice, part } = app.advice.get(position) ?? {};
  if (advice?.reason === "wins-by-run") return { id: "steps" };
  return { id: "hint", label: part && message("button.showMove") };
}

/** @type {(play: Play) => (Button | false | undefined)[]} */
export function buttonsFor(play) {
  const { position, view, mover, opponent, previous } = play;
  const send = mover.kind === "link" && view.afterRedo === null && { id: "share", primary: true };
  if (position.movers.length === 0) {
    return [
      {
        id: "opponent",
        argument: "friend",
        label: message("button.friends"),
        icon: "friends",
        pressed: opponent.kind === "here",
      },
      {
        id: "opponent",
        argument: "computer",
        label: message("button.computer"),
        icon: "computer",
        pressed: opponent.kind === "computer",
      },
      send || { id: "invite", label: previous || position.hasFairStart ? message("button.inviteShort") : undefined },
      previous ? { id: "back" } : position.hasFairStart && { id: "fair" },
    ];
  }
  const [undo, redo] = steps(play, previous !== undefined);
  const afresh = play.guessed !== undefined && { id: "afresh" };
  if (position.snapshot.status === "playing")
    return [undo, redo || afresh, send || hintButton(play), { id: "newGame" }];

  const offer = offerIn(play);
  const next = offer && { id: "takeOffer", label: offer.label };
  const again = { id: opponent.kind === "live" ? "newGame" : "rematch", primary: !send };
  const row = redo || send || afresh ? [undo, send || redo || afresh, again] : [undo, again, next];
  return [...row, { id: "review" }].map((each) => each && { ...each, icon: null });
}
