// What the program recorded. A cell is a number: its row times the board's columns, plus its column.

/** @typedef {string | string[]} Letters A string only if each of its UTF-16 units is a letter. */
/** @typedef {{word: number, text: string, path: number[]}} FoundWord Its index, its spelling in the list, and a path. */

/**
 * @typedef {object} Plane The cells that a sweep left for one letter.
 * @property {number} position The letter's place in the word, in tiles.
 * @property {number | null} word The word's index in a list.
 * @property {number} steps
 * @property {number} size
 * @property {number[] | null} cells Null once the page has no more room.
 */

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
 * @typedef {object} Turn A stretch in which one method works on one word, or on a whole list.
 * @property {string | null} method
 * @property {number | null} word Its index, if the solver takes a list's words one by one.
 * @property {number} stepsBefore
 * @property {number} firstVisit Where it starts among the kept visits.
 * @property {boolean} isCut Whether some of its visits were not kept.
 */

/**
 * @typedef {object} Strategy A textbook solver, whose state follows from its path.
 * @property {"visitedGrid" | "markedBoard" | "stack" | "cellMasks" | "moveMasks" | "textbookTrie" | "trie"} kind
 * @property {[number, number][]} moves As (down, right), in the order in which it tries them.
 * @property {boolean} prunes
 */

/**
 * @typedef {object} Search
 * @property {string} solver
 * @property {string} idea
 * @property {Strategy | null} strategy
 * @property {string | null} method The one at work when the search ended.
 * @property {"found" | "absent" | "finished" | "undecided"} verdict A list is "finished".
 * @property {string | null} reason
 * @property {number[] | null} path For a list, the longest.
 * @property {number[]} found The indexes of the words that it found.
 * @property {number} steps All its work.
 * @property {number} visitCount
 * @property {boolean} countsEveryVisit Whether `visitCount`, `heat` and `depths` cover the whole search.
 * @property {{cell: number[], depth: number[], position: number[], step: number[]}} visits The kept ones.
 *   Each keeps the first `depth` choices of its method, and gives `cell` a `position` along the path.
 * @property {Turn[]} turns At least one.
 * @property {Plane[]} planes In the order in which they were made.
 * @property {boolean} startsBackwards Whether its first visit was to a cell that cannot start the word.
 * @property {number[]} heat The visits to each cell of the window.
 * @property {number[]} depths The visits at each run of `depthsPooled` depths.
 * @property {number} depthsPooled
 * @property {{stages: [string, number][], candidates: number[]} | null} narrowing The candidates
 *   left after each stage of deduction, and at last in each cell of the window.
 * @property {{marks: number[], legend: string, letters: {start: number, end: number}} | null} proof
 *   The cells of the window and the part of the word that the reason for absence is about.
 */

/**
 * @typedef {object} Recording
 * @property {{board: Board, isList: boolean, length: number, words: Letters[], found: FoundWord[]}} puzzle
 *   A word is folded, or empty if too long to hold. `length` counts the letters of all.
 * @property {{answer: string, isDisputed: boolean, why: string[]}} account
 * @property {Search[]} searches
 */

/** @type {Board} */
export let board;
/** Words that are spelled alike are the same value. @type {Letters[]} */
export let words;
/** The words of a list that any solver found, by their index. @type {Map<number, FoundWord>} */
export let found;
export let isList = false;
export let hasLongTiles = false;

/** Makes this the puzzle that every other script reads. @param {Recording["puzzle"]} puzzle */
export function setPuzzle(puzzle) {
  ({ board, isList } = puzzle);
  const arrays = new Map(puzzle.words.flatMap((word) => (typeof word === "string" ? [] : [[JSON.stringify(word), word]])));
  words = puzzle.words.map((word) => (typeof word === "string" ? word : (arrays.get(JSON.stringify(word)) ?? word)));
  found = new Map(puzzle.found.map((entry) => [entry.word, entry]));
  hasLongTiles = board.kinds.some(({ letters }) => letters.length > 1);
}
