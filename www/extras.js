// What comes with the first part that is fetched: the engine, the games' descriptions, the coach's marks, the
// sheets' frame and the moves.

import "./games/index.js";
import { assetUrl } from "./services/assets.js";
import { EngineClient } from "./services/engine.js";

export { annotations } from "./coach/marks.js";
export { movesView } from "./shell/moves.js";
export { sheetView } from "./shell/sheets/frame.js";

export const engine = new EngineClient(assetUrl("worker.js"));
