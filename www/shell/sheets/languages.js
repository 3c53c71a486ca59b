// Each language by its own name, and changing to one. boot.js reads what this writes.

/** @import { App } from "../../app/app.js" */
/** @import { Fill } from "./parts.js" */
import { TAB_KEY } from "../../app/tab.js";
import { unavailable } from "../../app/unavailable.js";
import { html } from "../../dom.js";
import { fetchWords } from "../../services/assets.js";
import { choice, chosen } from "./parts.js";

/** @type {Fill} */
export function fill(body) {
  const { lang, dataset } = document.documentElement;
  const choices = `${dataset.languages}`.split(" ").map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    const label = html("span", { lang: code }, name[0].toLocaleUpperCase(code) + name.slice(1));
    return chosen(choice(code === lang ? "done" : "language", code, label), code === lang);
  });
  body.append(html("div", { class: "choices pair" }, ...choices));
  return undefined;
}

/** Reloads the page, which comes back to the same places. @type {(app: App, code: string) => void} */
export function change(app, code) {
  const { local, session } = app.services;
  app.request({
    failure: "status.noExtras",
    async run(_, signal) {
      // Out of reach of its host, a reload would leave no page at all.
      await Promise.all([fetchWords(code, "main"), fetchWords(code, "extras")]).catch(() =>
        Promise.reject(unavailable()),
      );
      signal.throwIfAborted();
      const address = new URL(location.href);
      address.searchParams.delete("lang");
      if (!local.set("tictactoe.language", code)) address.searchParams.set("lang", code);
      // Where nothing can be stored, the link keeps the game.
      if (!session.set(TAB_KEY, JSON.stringify({ ...app.stack.write(), sheet: undefined })))
        address.hash ||= app.play.position.link;
      history.replaceState(history.state, "", address);
      location.reload();
      // The job must not be done, and so started again, while the page goes.
      await new Promise(() => {});
    },
  });
}
