// What the reader has chosen to look at. It lives in the address, so links, reloads and Back keep it.

import { entrants, scopes } from "pages/comparison/data.js";
import { element, onSchemeChange } from "pages/shared/dom.js";

/** @import { Child } from "pages/shared/dom.js" */

const DEFAULTS = {
  scope: "0", pick: "", only: "", // The bar.
  sweep: "0", plot: "0", map: "0", first: "", second: "", by: "seconds", // The plots.
  list: "", search: "", results: "all", cells: "seconds", sort: "", page: "0", // The table of cases.
  case: "", solver: "", ending: "", // The case that is open.
  at: "", // The section.
};
/** Safari throws an error if the address changes more than 100 times in 10 seconds. */
const ADDRESS_DELAY_MS = 250;
/** @typedef {Partial<Record<keyof typeof DEFAULTS, string | number>>} Changes */

export const view = { ...DEFAULTS };
/** @type {{keys: (keyof typeof DEFAULTS)[], show: () => void}[]} */
const watchers = [];
/** @type {WeakMap<Element, Changes>} */
const linkChanges = new WeakMap();
let addressTimer = 0;

/** The item of `items` at the place that `text` gives, or else the first. @template Item @param {Item[]} items @param {string} text */
export const chosen = (items, text) => items[Number(text)] ?? items[0];

export const scopeNumber = () => scopes.indexOf(chosen(scopes, view.scope));

export const picked = () => entrants.filter((solver) => view.pick.split(".").includes(String(solver)));

/** @param {number} solver */
export const isFaded = (solver) => view.pick !== "" && !picked().includes(solver);

/** @param {number} solver */
export const isShown = (solver) => !(view.only && isFaded(solver));

/** Calls `show` at the start, and whenever one of `keys` changes. @param {(keyof typeof DEFAULTS)[]} keys @param {() => void} show */
export const watch = (keys, show) => watchers.push({ keys, show });

/** @param {Changes} changes */
function addressAfter(changes) {
  const entries = Object.entries({ ...view, ...changes }).map(([key, value]) => [key, String(value)]);
  return `#${new URLSearchParams(entries.filter(([key, value]) => value !== Reflect.get(DEFAULTS, key)))}`;
}

/** Makes the page show what an address says. @param {string} address */
function follow(address, redrawsAll = false) {
  const [before, text] = [{ ...view }, address.slice(1)];
  const stated = new URLSearchParams(text.includes("=") ? text : { at: text });
  for (const [key, usual] of Object.entries(DEFAULTS)) Reflect.set(view, key, stated.get(key) ?? usual);
  for (const { keys, show } of watchers) if (redrawsAll || keys.some((key) => view[key] !== before[key])) show();
  for (const link of document.links) link.href = addressAfter(linkChanges.get(link) ?? {});
}

function scrollToSection() {
  const section = document.getElementById(view.at);
  section?.scrollIntoView();
  if (view.case === "") section?.focus({ preventScroll: true });
}

/** The section that a link to this view should open at: the one last chosen, while it is in sight. */
function sectionInSight() {
  const inSight = [...document.querySelectorAll("section[id]")].filter((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return top < innerHeight && bottom > innerHeight / 4;
  });
  return inSight.some(({ id }) => id === view.at) ? view.at : scrollY < innerHeight / 4 ? "" : (inSight[0]?.id ?? "");
}

/** @param {"pushState" | "replaceState"} how @param {string} address */
function record(how, address) {
  clearTimeout(addressTimer);
  try {
    if (address !== (location.hash || "#")) history[how]({}, "", address);
  } catch {
    // A key that is held down can still pass Safari's limit. The view works without its address.
  }
}

function recordSoon() {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => {
    follow(addressAfter({ at: sectionInSight() }));
    record("replaceState", addressAfter({}));
  }, ADDRESS_DELAY_MS);
}

/** @param {Changes} changes @param {boolean} replaces Whether Back skips the view before, as it does while typing. */
export function change(changes, replaces = false) {
  const address = addressAfter({ at: sectionInSight(), ...changes });
  if (replaces) {
    recordSoon();
  } else {
    record("replaceState", addressAfter({}));
    record("pushState", address);
  }
  follow(address);
}

/** Changes the view, and goes to its section if that is one of the changes. @param {Changes} changes */
export function go(changes) {
  change(changes);
  if (changes.at) scrollToSection();
}

/** @param {Changes} changes @param {Child[]} children */
export function linkTo(changes, ...children) {
  const link = element("a", { href: "#" }, ...children);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
  };
  linkChanges.set(link, changes);
  return link;
}

/** The changes that lead to the table of cases, with no filter but `changes`. @param {Changes} changes @returns {Changes} */
export const toCases = (changes) => ({ list: "", search: "", results: "all", sort: "", page: 0, at: "cases", ...changes });

export function start() {
  follow(location.hash, true);
  // The browser itself restores the place of a view that it has shown before.
  if (history.state === null) scrollToSection();
  history.replaceState({}, "");
  onSchemeChange(() => follow(addressAfter({}), true));
  addEventListener("scroll", recordSoon);
  addEventListener("popstate", ({ state }) => {
    clearTimeout(addressTimer);
    follow(location.hash);
    if (state === null) scrollToSection();
  });
}
