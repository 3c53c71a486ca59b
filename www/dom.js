// Small helpers for finding and making elements. Strings always go in as text, never as markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @type {(parent: Element, selector: string) => Element} a part that is known to be there */
export const within = (parent, selector) => /** @type {Element} */ (parent.querySelector(selector));

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {(command: string, argument: string, ...label: (Node | string)[]) => HTMLButtonElement} */
export const commandButton = (command, argument, ...label) =>
  html("button", { type: "button", "data-command": command, value: argument }, ...label);

/**
 * Leaves an unchanged attribute alone, which spares the browser and the screen reader.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value null removes it
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(element: Element, shown: boolean) => void} */
export const show = (element, shown) => void element.toggleAttribute("hidden", !shown);

/** @type {(control: Element, name: string | undefined) => void} one of the icons in index.html, or none */
export function setIcon(control, name) {
  show(within(control, "svg"), name !== undefined);
  if (name) setAttribute(within(control, "use"), "href", `#icon-${name}`);
}

/** @param {string} name one of the icons in index.html */
export const icon = (name) => svg("svg", { class: "icon" }, svg("use", { href: `#icon-${name}` }));
