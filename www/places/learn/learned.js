// The lessons that the person in the first seat has learned.

/** @import { App } from "../../app/app.js" */
/** @import { Lesson } from "./lessons.js" */
import { Collection } from "../../saves/collection.js";
import { lessonsOf } from "./lessons.js";

/** @type {(app: App) => Collection<true>} by a person's id, and then a lesson's */
const learnedIn = ({ saves }) => new Collection(saves, "lesson", (value) => value === true);

/** @type {(app: App, lesson: string) => boolean} */
export const hasLearned = (app, lesson) =>
  learnedIn(app).all.some(({ id }) => {
    const [person, learned] = id.split(" ");
    return learned === lesson && app.saves.people.areSame(person, app.play.seats[0].id);
  });

/** @type {(app: App, lesson: string) => void} */
export const noteLearned = (app, lesson) => void learnedIn(app).set(`${app.play.seats[0].id} ${lesson}`, true);

/** @type {(app: App, variant: string) => Lesson | undefined} the first of a game's that is not learned */
export const nextLesson = (app, variant) => lessonsOf(variant).find(({ id }) => !hasLearned(app, id));
