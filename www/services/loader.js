// Fetches each part of the page only when it is wanted, so that a two-player game starts sooner.

/** @import { App } from "../app/app.js" */
/** @import { Part, Place, PlaceView } from "../app/place.js" */
/** @import { Language } from "../languages/language.js" */
import { unavailable } from "../app/unavailable.js";
import { useStudyRules } from "../saves/entries.js";
import { assetUrl, fetchRules, fetchWords } from "./assets.js";

export class Loader {
  /** @type {typeof import("../extras.js") | undefined} what every part needs, once it is here */
  extras;
  /** @type {Map<Part["view"], PlaceView>} */
  #views = new Map();
  /** @type {Map<string, Promise<unknown>>} by path */
  #files = new Map();
  #language;

  /** @param {Language} language */
  constructor(language) {
    this.#language = language;
  }

  /** @type {(app: App, place: Place) => PlaceView | undefined} */
  viewOf = (app, { name }) => this.#views.get(app.kindOf(name)?.view);

  /** @type {(part: Part) => Promise<any>} */
  load = async ({ load, view, styles }) => {
    const { lang } = document.documentElement;
    try {
      const [module, extras, drawing] = await Promise.all([
        load(),
        import("../extras.js"),
        view?.(),
        this.#once("rules", addRules),
        this.#once("words", async () => this.#language.add(await fetchWords(lang, "extras"))),
        ...["extras.css", ...(styles ? [`places/${styles}/style.css`] : [])].map((path) =>
          this.#once(path, () => addStyles(path)),
        ),
      ]);
      this.extras = extras;
      if (drawing) this.#views.set(view, drawing);
      return module;
    } catch (error) {
      // That is how a file that does not arrive, or arrives cut short, is reported.
      throw [TypeError, SyntaxError, WebAssembly.CompileError].some((kind) => error instanceof kind)
        ? unavailable()
        : error;
    }
  };

  /** @type {(name: string, start: () => Promise<unknown>) => Promise<unknown>} what fails is tried again the next time */
  #once(name, start) {
    const loading = this.#files.get(name) ?? start();
    this.#files.set(name, loading);
    loading.catch(() => this.#files.delete(name));
    return loading;
  }
}

/** @type {(path: string) => Promise<unknown>} */
const addStyles = (path) =>
  new Promise((onload, reject) => {
    const link = { rel: "stylesheet", href: assetUrl(path), onload, onerror: () => reject(unavailable()) };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

async function addRules() {
  const [extras, module] = await Promise.all([import("../pkg/extras.js"), fetchRules("extras")]);
  extras.initSync({ module });
  useStudyRules(extras);
}
