// The status. It is shown headline first, but spoken as one piece in the order that it happened: what was
// just done, then how things stand.

/** @import { App } from "../app/app.js" */
/** @import { Optional } from "../languages/language.js" */
import { byId, html, setAttribute } from "../dom.js";

/** Past this many characters, the words are set smaller. */
const SHORT = { headline: 26, details: 110 };
/** "Thinking" is spoken only if it lasts this long, or it would cut off what came before and be cut off itself. */
const BUSY_MS = 1500;

/** A Chinese or Japanese character is as wide as two others. @param {string} words */
const widthOf = (words) => words.replace(/[\u3000-\u9fff]/g, "xx").length;

/** A full stop makes a screen reader pause. @param {string} words */
const asSentence = (words) => (/[.!?:。！？؟]$/.test(words) ? words : `${words}.`);

/** @type {(app: App) => () => void} */
export function statusView(app) {
  const region = byId("status", HTMLElement);
  const { say } = app.services.language;
  /** @type {object | undefined} */
  let utterance;
  let [drawn, timer] = ["", 0];

  return () => {
    const { status } = app;
    const [written, isNew] = [JSON.stringify([status, app.club?.key]), utterance !== app.utterance];
    if (written === drawn && !isNew) return;
    const isFirst = utterance === undefined;
    [utterance, drawn] = [app.utterance, written];
    const { headline, news = [], details, player, busy, text } = status;
    const title = say(headline);
    const sentences = [...news, ...details]
      .filter((each) => !!each)
      .filter((each) => !("unseen" in each))
      .map(say);
    region.replaceChildren(
      html("strong", player ? { "data-player": player } : {}, title),
      html("p", {}, ` ${sentences.join(" ")}`, ...(text ? [" ", html("code", {}, text)] : [])),
    );
    const length = widthOf(sentences.join());
    region.className = busy ? "busy" : length > SHORT.details ? "full" : widthOf(title) > SHORT.headline ? "long" : "";
    requestAnimationFrame(() => {
      region.scrollTop = 0;
      // What scrolls must be within the keyboard's reach.
      setAttribute(region, "tabindex", region.scrollHeight > region.clientHeight + 1 ? "0" : null);
    });

    clearTimeout(timer);
    const spoken = () => speak([...news, headline, ...details], app, text);
    if (!busy || isFirst) return spoken();
    byId("spoken", HTMLElement).replaceChildren();
    timer = setTimeout(spoken, BUSY_MS);
  };
}

/** @type {(parts: Optional[], app: App, text?: string) => void} a new element each time, so that the same words are spoken again */
function speak(parts, { services: { language } }, text = "") {
  const sentences = parts.flatMap((each) => (each ? asSentence(language.say(each)) : []));
  byId("spoken", HTMLElement).replaceChildren(html("div", {}, [...sentences, text].join(" ").trim()));
}
