// How the computer thinks: a page of its own, which steps through a search of a Classic position.

/** @import { Message } from "./pkg/tictactoe.js" */
import { byId, html, setAttribute, setText, within } from "./dom.js";
import { Language, message } from "./languages/language.js";
import init, * as rules from "./pkg/extras.js";
import { describeStep, outline } from "./search/narration.js";
import { METHODS, Stepper } from "./search/stepper.js";
import { drawTree } from "./search/tree.js";
import { fetchWords } from "./services/assets.js";
import { translatePage } from "./shell/labels.js";

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "step" };

/** @param {Language} language */
function start(language) {
  const [method, box] = [byId("method", HTMLSelectElement), byId("box", HTMLInputElement)];
  const [status, steps] = [byId("status", HTMLElement), byId("steps", HTMLElement)];
  /** @type {(record: string) => import("./pkg/extras.js").Snapshot} */
  const snapshotOf = (record) => rules.positionAt(record).snapshot;
  /** @type {(headline: Message, details: Message[]) => void} */
  const tell = (headline, details) =>
    status.replaceChildren(
      html("p", {}, html("strong", {}, language.say(headline)), " ", details.map(language.say).join(" ")),
    );

  const stepper = new Stepper(rules.Search, () => {
    const { record, tree, taken, length, isRunning } = stepper;
    drawTree(byId("tree", HTMLElement), { record, tree, snapshotOf, language });
    // A run is too quick to be read out, or to be written into the address.
    setAttribute(status, "aria-live", isRunning ? "off" : "polite");
    const [headline, ...details] = describeStep(record, tree, snapshotOf, stepper.method);
    tell(headline, details);
    status.append(html("small", {}, " ", language.text("search.visited", { count: tree.visited })));
    for (const button of steps.querySelectorAll("button")) {
      const isIdle = taken === (["start", "back"].includes(button.value) ? 0 : length);
      setAttribute(button, "aria-disabled", isIdle ? "true" : null);
    }
    setText(within(steps, "[value=run]"), language.text(isRunning ? "search.pause" : "search.run"));
    if (isRunning) return;
    byId("outline", HTMLElement).replaceChildren(outline(tree, language));
    writeAddress();
  });

  let addressTimer = 0;
  const address = () => {
    const query = new URLSearchParams(location.search);
    query.set("method", stepper.method);
    query.set("step", `${stepper.taken}`);
    return `?${query}${rules.positionAt(stepper.record).link}`;
  };

  /** Safari refuses more than a few changes of address a second, as from a held key. */
  function writeAddress() {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address()), 200);
  }

  function readAddress() {
    const query = new URLSearchParams(location.search);
    method.value = METHODS.find((each) => each === query.get("method")) ?? "alpha-beta";
    open(location.hash || "classic", Number(query.get("step")));
  }

  /** Another position is another step in the history, so that Back returns to this search. @param {string} text */
  function visit(text) {
    const [{ record }, left] = [stepper, address()];
    open(text);
    if (stepper.record === record) return;
    history.replaceState(null, "", left);
    history.pushState(null, "", address());
  }

  /** @type {(text: string, taken?: number) => void} a record or a link; one that is refused changes nothing */
  function open(text, taken = 0) {
    const position = rules.readPosition(text);
    if ("refusal" in position) return tell(message("search.refused"), [position.refusal]);
    if (position.snapshot.variant !== "classic")
      return tell(message("search.refused"), [message("search.onlyClassic")]);
    box.value = position.record.replace(/^classic( |$)/, "");
    stepper.open(position.record, METHODS.find((each) => each === method.value) ?? METHODS[0], taken);
  }

  const example = byId("example", HTMLAnchorElement);
  example.addEventListener("click", (event) => {
    event.preventDefault();
    visit(example.hash);
    scrollTo(0, 0);
  });
  method.addEventListener("change", () => open(stepper.record));
  addEventListener("popstate", readAddress);
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    visit(box.value);
    scrollTo(0, 0);
  });
  document.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("#steps button, [data-record]");
    if (pressed instanceof HTMLButtonElement) stepper.press(pressed.value);
    else if (pressed) visit(`${pressed.getAttribute("data-record")}`);
  });
  addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    const isTaken = target === box || target === method || altKey || metaKey;
    if (key in KEYS && !isTaken) stepper.press(KEYS[key]);
  });

  // An address that is refused then leaves the empty board to search.
  open("classic");
  readAddress();
}

try {
  const { lang } = document.documentElement;
  const [main, extras] = await Promise.all([fetchWords(lang, "main"), fetchWords(lang, "extras"), init()]);
  const language = new Language({ ...main, ...extras });
  translatePage(language);
  document.title = language.text("search.title");
  start(language);
  dispatchEvent(new CustomEvent("game-ready", { detail: true }));
} catch (error) {
  dispatchEvent(new Event("game-failed"));
  throw error;
}
