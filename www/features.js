// Everything that the page can do. Each line is one folder's commands and places.

import { box } from "./box/index.js";
import { classroom } from "./classroom/index.js";
import { coach } from "./coach/index.js";
import { games } from "./places/games/index.js";
import { learn } from "./places/learn/index.js";
import { live } from "./places/live/index.js";
import { play } from "./places/play/index.js";
import { puzzles } from "./places/puzzles/index.js";
import { review } from "./places/review/index.js";
import { setUp } from "./places/setup/index.js";
import { study } from "./places/study/index.js";
import { records } from "./records/index.js";
import { shell } from "./shell/index.js";

/** Help lists their words in this order. */
export const FEATURES = [
  play,
  coach,
  review,
  study,
  setUp,
  learn,
  puzzles,
  games,
  records,
  live,
  classroom,
  box,
  shell,
];

/** In somebody else's page. That site could hide the frame under its own buttons, so it must not reach a room. */
export const EMBEDDED_FEATURES = [play, study, puzzles, box, shell];
