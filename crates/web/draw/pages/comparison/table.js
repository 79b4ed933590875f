// Tables whose headings stay in view, and the names and badges in them.

import { STATUS_WORDS, solvers } from "pages/comparison/data.js";
import { seriesColour, seriesDash } from "pages/comparison/plot.js";
import { element, swatch } from "pages/shared/dom.js";
import { counted, whole } from "pages/shared/format.js";

/** @import { Status } from "pages/comparison/data.js" */
/** @import { Child } from "pages/shared/dom.js" */

/** @param {Child[]} children */
export const cell = (...children) => element("td", {}, ...children);

/** @param {Child[]} children */
export const rowHeading = (...children) => element("th", { scope: "row" }, ...children);

/** @param {Child[]} children */
export const heading = (...children) => element("th", { scope: "col" }, ...children);

/** @param {Child[]} cells */
export const row = (...cells) => element("tr", {}, ...cells);

/** A table is one stop for Tab, and the arrow keys move among its links. @param {Child[]} headings @param {HTMLElement[]} rows */
export function table(headings, rows) {
  const made = element("table", {}, element("thead", {}, row(...headings)), element("tbody", {}, ...rows));
  const lines = [...made.rows].map((line) => [...line.querySelectorAll("a")]).filter((line) => line.length > 0);
  lines.flat().forEach((link, place) => (link.tabIndex = place === 0 ? 0 : -1));
  made.onkeydown = (event) => {
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const from = lines.findIndex((line) => line.some((link) => link === event.target));
    if (!move || from < 0 || event.altKey) return;
    const line = lines[from + move[0]] ?? lines[from];
    const next = line[Math.min(line.length - 1, lines[from].findIndex((link) => link === event.target) + move[1])];
    event.preventDefault();
    if (!next) return;
    // Safari would scroll to it later, and undo the uncovering.
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
    uncover(next, made);
  };
  made.addEventListener("focusin", ({ target }) => target instanceof HTMLElement && target.matches(":focus-visible") && uncover(target, made));
  return made;
}

/** Scrolls `link` out from under the headings and the first column, which stay still. @param {HTMLElement} link @param {HTMLTableElement} within */
function uncover(link, within) {
  const corner = within.rows[0].cells[0].getBoundingClientRect();
  const { left, top } = link.getBoundingClientRect();
  const under = (/** @type {string} */ fixed, /** @type {number} */ gap) => (link.closest(fixed) ? 0 : Math.min(0, gap - 4));
  within.closest(".scrolls")?.scrollBy(under("tr > :first-child", left - corner.right), under("thead", top - corner.bottom));
}

/** @param {number | null} value @param {(value: number) => string} format */
export const orDash = (value, format) => (value === null ? "–" : format(value));

/** @param {Status} status */
export const badge = (status, text = STATUS_WORDS[status]) => element("span", { className: `badge ${status}` }, text);

/** Such as "2 timeouts". @param {[Status, number]} miss */
export const missCount = ([status, count]) => (status === "timed-out" ? counted(count, "timeout") : `${whole(count)} ${STATUS_WORDS[status]}`);

/** Blue for the fastest, fading to nothing at a hundred times its time. @param {number} slowdown */
export const speedShade = (slowdown) => `--speed:${Math.min(1, Math.max(0, 1 - Math.log10(slowdown) / 2)).toFixed(2)}`;

/** @param {number} solver */
export const colourOf = (solver) => `var(--${seriesColour(solvers[solver].laterSelf ?? solver)})`;

/** A solver's name, after the sign of its line. @param {number} solver */
export function nameOf(solver) {
  const sign = swatch(colourOf(solver));
  sign.classList.toggle("dashed", seriesDash(solver).length > 0);
  const pieces = solvers[solver].label.split(/(?=\+)/).flatMap((piece, index) => [index > 0 && element("wbr"), piece]);
  return element("span", { className: "name", title: solvers[solver].idea }, sign, ...pieces);
}
