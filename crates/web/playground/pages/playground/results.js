// What the playground adds to a replay: messages, times, and links to code to take away.

import { TEXTS } from "pages/playground/input.js";
import { element, part } from "pages/shared/dom.js";
import { capitalised, listed, time } from "pages/shared/format.js";

/** @import { Search } from "pages/replay/data.js" */

/** The files of `examples/solutions`, by solver. @type {Record<string, string>} */
const SOLUTIONS = {
  "recursive": "visited_grid", "recursive-inplace": "in_place", "recursive-inplace+prune": "in_place", "iterative": "explicit_stack",
  "bitboard": "bitboard", "trie": "trie", "trie-textbook": "trie", "scan": "bit_planes", "auto": "bit_planes",
};

/** It has a line of its own from the start, so that the buttons do not move when the times arrive. */
const quickest = element("p", { id: "quickest", className: "faint" });
part("account").after(quickest);

/** The readers count rows from 1 and the board from 0, so a message says "the 2nd row". @param {string} text */
function withOrdinals(text) {
  const endings = /** @type {Record<string, string>} */ ({ one: "st", two: "nd", few: "rd", other: "th" });
  const ending = (/** @type {string} */ number) => endings[new Intl.PluralRules("en", { type: "ordinal" }).select(Number(number))];
  return text.replace(/\b(row|(?<=row \d+, )column) (\d+)/g, (_, noun, number) => `the ${number}${ending(number)} ${noun}`);
}

/** @param {string[]} texts @param {string} tone @param {string} field The id of the one at fault. */
export function showMessage(texts, tone = "", field = "") {
  Object.assign(part("message"), { textContent: texts.map((text) => `${capitalised(withOrdinals(text))}.`).join(" "), className: tone });
  for (const id of TEXTS) part(id).ariaInvalid = String(id === field);
}

/** Links each card to short solutions in its style, which lie in the same clone. @param {Search[]} searches */
export function linkSolutions(searches) {
  for (const [index, { solver }] of searches.entries()) {
    const name = SOLUTIONS[solver];
    if (name === undefined) continue;
    const files = { "Rust": `rust/${name}.rs`, "Python": `python/${name}.py`, "C++": `cpp/${name}.cpp`, "Java": `java/${name.split("_").map(capitalised).join("")}.java` };
    const links = Object.entries(files).flatMap(([language, file]) => [" ", element("a", { href: `../examples/solutions/${file}`, title: `A short solution in this style: ${file}` }, language)]);
    part("panels").children[index].querySelector("header")?.append(element("span", { className: "solutions" }, ...links));
  }
}

/** @param {string[]} solvers Those that were timed. @param {number[]} seconds Of each. */
export function showTimes(solvers, seconds) {
  const times = solvers.map((solver, index) => ({ solver, taken: seconds[index] })).sort((a, b) => a.taken - b.taken);
  quickest.textContent = times.length === 0 ? "" : `Time in this browser: ${listed(times.map(({ solver, taken }) => `${solver} ${time(taken)}`))}.`;
}
