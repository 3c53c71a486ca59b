// A fair start: the engine draws the first moves, and the game or the room then starts from them.

/** @import { App } from "../../app/app.js" */
import { message } from "../../languages/language.js";
import { positionAt } from "../../pkg/tictactoe.js";

/** So that asking again draws other moves, even with a fixed seed in the address. */
let drawn = 0;

/** @type {(app: App, variant: string) => void} */
export function startFairly(app, variant) {
  if (!positionAt(variant).hasFairStart) return app.decline(message("refusal.noFairStart"));
  app.show({ headline: message("fair.finding"), details: [], busy: true });
  app.request({
    async run(ask) {
      const start = await ask("fairStart", { variant, seed: app.services.seed(drawn++) });
      app.perform("start", start ?? variant);
      // A room tells of its own terms.
      if (app.top === app.play) app.announce(...(app.status.news ?? []), message("fair.begun"));
    },
  });
}
