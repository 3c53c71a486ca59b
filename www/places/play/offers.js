// The one next step that is offered after a game: a lesson, a stronger level or another game.

/** @import { Button } from "../../app/place.js" */
/** @import { Saves } from "../../saves/saves.js" */
/** @import { Play } from "./play.js" */
import { LEVELS, levelOf, PRESETS } from "../../app/variants.js";
import { message } from "../../languages/language.js";
import { Collection } from "../../saves/collection.js";
import { isText } from "../../saves/json.js";
import { isElsewhere } from "../../saves/people.js";
import { levelName } from "./narration.js";

/** So many games without a loss are a run. Matched is given longer, since it gets stronger by itself. */
const RUN = { named: 3, matched: 5 };
/** Two people who tie this often have outgrown the game. */
const TIES = 5;
const MOST_PASSES = 2;

/** @typedef {Button & { argument: string, label: import("../../pkg/tictactoe.js").Message }} Offer */

/** @type {(saves: Saves) => Collection<string>} "taken" or "passed", by the person, the offer and the game */
const answersIn = (saves) => new Collection(saves, "offer", isText);

/** @type {(play: Play, offer: Offer) => string} */
const keyOf = ({ app, match }, { id, argument }) =>
  `${app.saves.people.resolve(match.seats[0].id)} ${match.variant} ${id} ${argument} `;

/** @type {(play: Play) => Offer | undefined} a stronger level, or else the next game */
function stepUp({ match, opponent }) {
  const stronger = LEVELS.find((_, index) => LEVELS[index - 1] === opponent.id);
  if (stronger)
    return {
      id: "opponent",
      argument: stronger,
      label: message("button.harder", { level: levelName(stronger) }),
    };
  const game = PRESETS.find((_, index) => PRESETS[index - 1]?.variant === match.variant);
  return game && { id: "start", argument: game.variant, label: message(game.name) };
}

/** @type {(play: Play) => Offer | undefined} */
function fitting(play) {
  const { app, match, position, view, opponent } = play;
  const level = levelOf(opponent.id);
  if (position.snapshot.status === "playing" || view.scoreNote || isElsewhere(opponent)) return undefined;
  if (level && position.snapshot.status === opponent.mark)
    return app.offered.has("fittingLesson")
      ? { id: "fittingLesson", argument: "", label: message("button.lesson") }
      : undefined;
  if (!level && position.snapshot.status !== "draw") return undefined;
  const length = level ? RUN[level === "matched" ? level : "named"] : TIES;
  const run = app.saves.scores.games(match.variant, match.seats[0].id, opponent.id).slice(-length);
  const isRun = run.length === length && run.every(({ outcome }) => outcome === "tie" || (level && outcome === "win"));
  return isRun ? stepUp(play) : undefined;
}

/** @type {(play: Play, offer: Offer | undefined) => Offer | undefined} */
function unlessPassedOver(play, offer) {
  if (!offer) return undefined;
  const key = keyOf(play, offer);
  const answers = answersIn(play.app.saves).all;
  const passes = answers.filter(({ id, value }) => id.startsWith(key) && value === "passed");
  return passes.length < MOST_PASSES ? offer : undefined;
}

/** @param {Play} play */
export const offerIn = (play) => unlessPassedOver(play, fitting(play));

/** @type {(play: Play) => Button | undefined} one such game earns the step up, with no run */
export function stepAfterCleanGame(play) {
  const offer = offerIn(play);
  return offer ? { id: "takeOffer", label: offer.label } : unlessPassedOver(play, stepUp(play));
}

/** @type {(play: Play, answer: "taken" | "passed") => Offer | undefined} only a game's first answer counts */
export function answerOffer(play, answer) {
  const [offer, answers] = [offerIn(play), answersIn(play.app.saves)];
  const key = offer && keyOf(play, offer) + play.match.id;
  if (key && !answers.get(key)) answers.set(key, answer);
  return offer;
}
