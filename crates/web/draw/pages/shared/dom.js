// Making and finding elements. Text only ever enters a page as a text node.

/** @typedef {Node | string | null | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">> & {style?: string}} properties
 * @param {Child[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  return fill(made, ...children);
}

/**
 * Replaces the content of `parent`, skipping children that are null or false.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== false));
  return parent;
}

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(`#${id}`, HTMLElement);

/** @param {string} colour */
export const swatch = (colour) => element("i", { className: "swatch", style: `--colour:${colour}` });

/** @param {() => void} onclick @param {Child[]} children */
export const link = (onclick, ...children) => element("button", { className: "link", onclick }, ...children);

/** @type {Map<string, string>} */
const colours = new Map();
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.addEventListener("change", () => colours.clear());

/** A colour of base.css as `#rrggbb`, for a canvas. @param {string} name */
export function colour(name) {
  const value = colours.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  colours.set(name, value);
  return value;
}

/** @param {() => void} redraw */
export const onSchemeChange = (redraw) => darkScheme.addEventListener("change", redraw);

/** What the program put in the page. @returns {unknown} */
export const embeddedData = () => JSON.parse(part("data").textContent);
