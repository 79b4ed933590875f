// Each strategy in a few lines, or a line for each method of an engine, with the one that a scene is at.

import { element } from "pages/shared/dom.js";

/** @import { Strategy } from "pages/replay/data.js" */
/** @import { History } from "pages/replay/history.js" */
/** @import { Scene } from "pages/replay/scene.js" */

/** A line, and the kinds of scene that are at it. @typedef {[string, ...Scene["kind"][]]} Line */

/** @type {(test: string, mark: string, unmark: string) => Line[]} */
const recursion = (test, mark, unmark) => [
  ["for each cell: try(cell, 0)", "ready", "off-board", "absent", "finished"],
  ["try(cell, i):"],
  [`  if ${test}: return`, "dead-end"],
  ["  if i is the last: found", "found"],
  [`  ${mark}`, "advance"],
  ["  each move: try(next, i + 1)"],
  [`  ${unmark}`, "retreat"],
];

/** @type {Line[]} */
const MASKS = [
  ["moves = has[word[0]]", "ready", "off-board"],
  ["while moves = 0:", "dead-end"],
  ["  pop moves, free; or absent", "retreat", "absent", "finished"],
  ["cell = take the lowest 1"],
  ["if word is spelled: found", "found"],
  ["push moves, free; use cell"],
  ["moves = near & has & free; loop", "advance"],
];

/** @type {(starts: string, found: string) => Line[]} */
const descent = (starts, found) => [
  ["put the words in a tree", "ready", "off-board"],
  [starts],
  ["  go(cell, root)", "absent", "finished"],
  ["go(cell, node):"],
  ["  if used or no child: return", "dead-end"],
  ["  node = child, use cell", "advance"],
  [`  if a word ends: ${found}`, "found"],
  ["  go to each neighbour, free", "retreat"],
];

/** @type {Record<Strategy["kind"], Line[]>} */
const LINES = {
  visitedGrid: recursion("seen or ≠ word[i]", "seen[cell] = 1", "seen[cell] = 0"),
  markedBoard: recursion("cell ≠ word[i]", "board[cell] = '#'", "board[cell] = word[i]"),
  stack: [
    ["for each cell with word[0]:", "ready", "off-board", "absent", "finished"],
    ["  if word is spelled: found", "found"],
    ["  if it has moves: push them", "advance"],
    ["  while the top has no move:", "dead-end"],
    ["    pop it, free its cell", "retreat"],
    ["  cell = the top’s next move"],
    ["  repeat while any is left"],
  ],
  cellMasks: MASKS,
  moveMasks: MASKS,
  textbookTrie: descent("for each cell:", "found"),
  trie: descent("by first letter, for each cell:", "found, drop"),
};

/** @type {Line[]} */
const PRUNING = [["if too few of a letter: absent"], ["if last is rarer: reverse word", "ready"]];

/** What each method does, by the name that its meter is given. @type {Record<string, string>} */
const METHODS = {
  "scan": "keeps a plane for each letter: the cells that hold it and touch the plane of the next letter. If no plane is empty, it backtracks within them.",
  "deduce": "strikes out the cells that a letter cannot take, and stops if that proves the word absent.",
  "bitboard": "backtracks plainly, from either end of the word.",
  "constraint": "places the letter that has the fewest cells left, and deduces again.",
  "dead-ends": "searches around the tightest letters, and strikes out the cells that fail.",
  "frontier": "goes over the board cell by cell, merging the partial paths that look alike from there.",
  "walk (retreat)": "walks at random, and drops a random length of its tail when it is stuck.",
  "walk (repair)": "lays the word with its runs of one letter cut short, and then lengthens them by detours.",
  "walk (beam)": "grows many paths at once, and keeps the best after each letter. The longest is drawn.",
  "tiles": "backtracks over tiles of several letters, trying each way to split the word.",
  "trie": "follows all the words at once, down a tree of their prefixes.",
};

/** @param {History} history @param {Scene} scene */
export function pseudocode({ search: { strategy }, methods }, { kind, label }) {
  if (strategy === null) {
    return methods.flatMap((name) => (Object.hasOwn(METHODS, name)
      ? [element("li", { className: "prose", ariaCurrent: label?.endsWith(name) ? "step" : null }, element("b", {}, name), ` ${METHODS[name]}`)] : []));
  }
  const lines = [...(strategy.prunes ? PRUNING : []), ...LINES[strategy.kind]];
  const current = lines.find(([, ...kinds]) => kinds.includes(kind));
  return lines.map((line) => element("li", { ariaCurrent: line === current ? "step" : null }, line[0]));
}
