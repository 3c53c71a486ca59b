// Each language by its own name.

/** @import { Sheet } from "./parts.js" */
import { html } from "../../dom.js";
import { languagesOffered } from "../../services/languages.js";
import { choice, chosen } from "./parts.js";

/** @type {Sheet} */
export function languagesSheet(body) {
  const choices = languagesOffered().map(({ code, name, isInUse }) => {
    const label = html("span", { lang: code }, name[0].toLocaleUpperCase(code) + name.slice(1));
    return chosen(choice(isInUse ? "close" : "language", code, label), isInUse);
  });
  body.append(html("div", { class: "choices pair" }, ...choices));
  return undefined;
}
