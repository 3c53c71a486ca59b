/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export const rowsOf = (app) => app.features.flatMap((feature) => feature.rows?.(app) ?? []);

/** The games in which someone elsewhere is waiting for the player. @param {App} app */
export const awaitedIn = (app) => rowsOf(app).filter(({ key, isAwaited }) => isAwaited && !app.saves.isRemoved(key));
