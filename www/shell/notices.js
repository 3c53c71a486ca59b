// What the player must know about saving, with what they can do about it. It is rare, and stands under the buttons.

/** @import { App } from "../app/app.js" */
/** @import { Id } from "../languages/language.js" */
import { byId, commandButton, html, show } from "../dom.js";

/** @typedef {{ id: Id, offers?: [command: string, argument: string, label: Id], once?: string }} Notice */

/** With fewer games and studies than this, there is too little to lose to trouble anyone. */
const WORTH_A_BACKUP = 10;

/** @type {Notice["offers"]} */
const BACKUP = ["export", "json", "backup.save"];

/** @type {(app: App) => () => void} */
export function noticesView(app) {
  const band = byId("problem", HTMLElement);
  const { saves } = app;
  const { text } = app.services.language;
  const { store } = saves;
  /** @type {Notice[]} each is shown in one visit, and never again */
  const once = [];
  /** @type {(notice: Notice & { once: string }) => void} */
  const tellOnce = (notice) => {
    if (saves.local.get(notice.once)) return;
    saves.local.set(notice.once, "shown");
    once.push(notice);
    app.update();
  };

  saves.loaded.then(async () => {
    const count = saves.games.length + saves.studies.length;
    // An app on the Home Screen has storage of its own, which starts empty.
    if (count === 0 && matchMedia("(display-mode: standalone)").matches)
      tellOnce({ id: "storage.newApp", offers: ["open", "", "backup.open"], once: "newApp" });
    if (count === 0) return;
    // Firefox alone would put the request to the player, so it is only asked how things are.
    const isKept = await navigator.storage?.[navigator.userAgent.includes("Firefox") ? "persisted" : "persist"]?.();
    if (!isKept && count >= WORTH_A_BACKUP) tellOnce({ id: "storage.notKept", offers: BACKUP, once: "notKept" });
  });

  let drawn = "";
  return () => {
    /** @type {(Notice | false)[]} */
    const all = [
      store.isUnsaved && { id: "storage.unsaved", offers: BACKUP },
      store.lack !== undefined && { id: store.lack },
      store.journal.foundDamage && { id: "storage.damaged" },
      ...once.filter((notice) => saves.local.get(notice.once ?? "") === "shown"),
    ];
    const notices = all.filter((notice) => !!notice);
    const words = notices.map(({ id }) => text(id)).join(" ");
    if (words === drawn) return;
    drawn = words;
    const buttons = notices.flatMap(({ offers, once }) => [
      ...(offers ? [commandButton(offers[0], offers[1], text(offers[2]))] : []),
      ...(once ? [commandButton("dismiss", once, text("button.close"))] : []),
    ]);
    band.replaceChildren(words, html("span", {}, ...buttons));
    show(band, words !== "");
    if (words) byId("spoken", HTMLElement).append(html("div", {}, words));
  };
}
