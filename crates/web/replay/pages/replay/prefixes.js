// The tree of a list's prefixes, and its picture.

import { isWholeBoardHeld, tileOf } from "pages/replay/board.js";
import { board, isList, words } from "pages/replay/data.js";
import { element } from "pages/shared/dom.js";

/** @import { Letters, Search } from "pages/replay/data.js" */

/** A tree of more words than this is drawn only near the current node. */
const MOST_ROWS = 8;
const MOST_COLUMNS = 11;
/** How many nodes before the current one are drawn. */
const MOST_ANCESTORS = 7;

/** The words in a solver's tree. The tuned trie leaves out those with a letter that the board lacks. @param {Search} search */
export function treeWords({ strategy }) {
  if (!isList || strategy?.kind !== "trie" || !isWholeBoardHeld()) return words;
  const letters = new Set(board.kinds.flatMap((kind) => kind.letters));
  return words.filter((word) => [...word].every((letter) => letters.has(letter)));
}

/** A node. Its children are made when they are first asked for, since a search meets few of a dictionary's. */
export class Prefix {
  /** @type {Map<string, Prefix> | null} */
  #children = null;

  /** @param {Letters[]} words Those that begin with it. @param {Prefix | null} parent */
  constructor(words, parent = null) {
    this.words = words;
    this.parent = parent;
    /** @type {number} */
    this.length = parent ? parent.length + 1 : 0;
    /** The words that are just this prefix. */
    this.endings = words.filter((word) => word.length === this.length);
  }

  get children() {
    if (this.#children !== null) return this.#children;
    /** @type {Map<string, Letters[]>} */
    const groups = new Map();
    for (const word of this.words.filter(({ length }) => length > this.length)) {
      const group = groups.get(word[this.length]) ?? [];
      groups.set(word[this.length], group);
      group.push(word);
    }
    const sorted = [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
    return (this.#children = new Map(sorted.map(([letter, group]) => [letter, new Prefix(group, this)])));
  }

  /** Where the tile in `cell` leads, if any word goes on with it. @param {number} cell @returns {Prefix | undefined} */
  follow(cell) {
    return tileOf(cell)?.letters.reduce((/** @type {Prefix | undefined} */ prefix, letter) => prefix?.children.get(letter), this);
  }
}

/**
 * The tree from left to right, with the way to `current` marked.
 * @param {Prefix} current
 * @param {(prefix: Prefix, node: HTMLElement) => void} decorate
 */
export function drawTree(current, decorate) {
  const way = [current];
  while (way[0].parent && way.length <= MOST_ANCESTORS) way.unshift(way[0].parent);
  const tree = element("div", { className: "tree" });
  const isSmall = way[0].words.length <= MOST_ROWS;
  let row = 1;
  /** @param {Prefix} prefix @param {string} letter @param {number} parentRow */
  const add = (prefix, letter, parentRow) => {
    const [ownRow, column] = [row, prefix.length - way[0].length + 1];
    const all = [...prefix.children];
    const shown = column === MOST_COLUMNS ? []
      : isSmall || prefix === current || all.length === 1 ? all.slice(0, MOST_ROWS) : all.filter(([, child]) => way.includes(child));
    const more = all.length > shown.length && element("small", { className: shown.length > 0 ? "below" : "" }, column === MOST_COLUMNS ? "…" : `+${all.length - shown.length}`);
    const node = element("b", { style: `grid-area:${row}/${column};--rise:${row - parentRow}` }, letter, more);
    node.className = prefix === current ? "head" : way.includes(prefix) ? "path" : "";
    node.classList.toggle("ending", prefix.endings.length > 0);
    decorate(prefix, tree.appendChild(node));
    for (const [index, [next, child]] of shown.entries()) {
      if (index > 0) row++;
      add(child, next, ownRow);
    }
  };
  add(way[0], way[0].parent ? "…" : "•", row);
  return tree;
}
