// Each strategy in a few lines, with the one that a scene is at.

import { element } from "pages/shared/dom.js";

/** @import { Strategy } from "pages/replay/data.js" */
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
  ["for each 1 in has[word[0]]:", "ready", "off-board", "absent", "finished"],
  ["  clear its bit in free"],
  ["  if word is spelled: found", "found"],
  ["  moves = near & has & free", "advance"],
  ["  while moves = 0:", "dead-end"],
  ["    set its bit, pop moves", "retreat"],
  ["  go to the lowest 1, repeat"],
];

/** @type {(found: string) => Line[]} */
const descent = (found) => [
  ["put the words in a tree", "ready", "off-board"],
  ["for each cell: go(cell, root)", "absent", "finished"],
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
    ["  push cell and its moves", "advance"],
    ["  while the top has no move:", "dead-end"],
    ["    pop it, free its cell", "retreat"],
    ["  cell = the top’s next move"],
    ["  repeat while any is left"],
  ],
  cellMasks: MASKS,
  moveMasks: MASKS,
  textbookTrie: descent("found"),
  trie: descent("found, drop"),
};

/** @param {Strategy | null} strategy @param {Scene} scene */
export function pseudocode(strategy, { kind }) {
  if (strategy === null) return [];
  /** @type {Line[]} */
  const opening = strategy.prunes ? [["count letters, pick rarer end"]] : [];
  return [...opening, ...LINES[strategy.kind]].map(([text, ...kinds]) =>
    element("li", { ariaCurrent: kinds.includes(kind) ? "step" : null }, text));
}
