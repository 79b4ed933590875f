// What the program recorded. A cell is a number: its row times the board's columns, plus its column.

import { embeddedData } from "pages/shared/dom.js";

/**
 * @typedef {object} Board
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} diagonals
 * @property {{top: number, left: number, rows: number, columns: number}} window The part that the page holds.
 * @property {{text: string, letters: string[]}[]} kinds The distinct tiles, and the letters that each matches.
 * @property {number[]} tiles The kind in each cell of the window.
 */

/**
 * @typedef {object} Turn A stretch in which one method is at work.
 * @property {string | null} method
 * @property {number} steps The steps counted before it.
 * @property {boolean} isCut Whether some of its visits were not kept.
 * @property {number} kept The visits before it that the page holds.
 */

/**
 * @typedef {object} Search
 * @property {string} solver
 * @property {string} idea
 * @property {string | null} method The one at work when the search ended.
 * @property {"found" | "absent" | "undecided"} verdict
 * @property {string | null} reason
 * @property {number[] | null} path
 * @property {number} steps All its work.
 * @property {number} tracedSteps The work that the fields below cover: less if tracing ran out of time.
 * @property {number} visitCount
 * @property {{cell: number[], depth: number[], position: number[], step: number[]}} visits The kept ones.
 *   Each keeps the first `depth` choices of its method, and gives `cell` a `position` along the path.
 * @property {Turn[]} turns At least one.
 * @property {number[]} heat The visits to each cell of the window.
 * @property {number[]} depths The visits at each run of `depthsPooled` depths.
 * @property {number} depthsPooled
 * @property {{stages: [string, number][], candidates: number[]} | null} narrowing The candidates
 *   left after each stage of deduction, and at last in each cell of the window.
 */

/** @typedef {{board: Board, length: number, word: string[]}} Puzzle `word` is empty if too long to hold. */

const data = /** @type {{puzzle: Puzzle, searches: Search[]}} */ (embeddedData());
export const { searches } = data;
export const { board, length, word } = data.puzzle;
