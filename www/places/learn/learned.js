/** @import { Saves } from "../../saves/saves.js" */
/** @import { Lesson } from "./lessons.js" */
import { Collection } from "../../saves/collection.js";
import { lessonsOf } from "./lessons.js";

/** @type {(saves: Saves) => Collection<true>} by the lesson's id */
export const learnedIn = (saves) => new Collection(saves, "lesson", (value) => value === true);

/** @type {(saves: Saves, variant: string) => Lesson | undefined} the first of a game's that is not learned */
export const nextLesson = (saves, variant) => lessonsOf(variant).find(({ id }) => !learnedIn(saves).get(id));
