// A cell as it was typed.

/** @import { App } from "../app/app.js" */
/** @import { Name, Refusable } from "../pkg/extras.js" */

/** @type {(app: App, text: string) => Refusable<Name>} in our coordinates, which the rules have yet to judge */
export const typedCell = (app, text) => app.club?.read(text) ?? { name: text };
