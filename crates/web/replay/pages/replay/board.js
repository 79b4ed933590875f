// The board's geometry and tiles.

import { board } from "pages/replay/data.js";

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / board.columns);

/** @param {number} cell */
export const columnOf = (cell) => cell % board.columns;

/** Rows and columns count from 0, as in the program's JSON. @param {number} cell */
export const nameOf = (cell) => `(${rowOf(cell)}, ${columnOf(cell)})`;

/** A cell's place in the lists that cover the window, or -1. @param {number} cell */
export function placeOf(cell) {
  const { top, left, rows, columns } = board.window;
  const [row, column] = [rowOf(cell) - top, columnOf(cell) - left];
  return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : -1;
}

/** @param {number} cell @returns {(typeof board.kinds)[number] | undefined} */
export const tileOf = (cell) => board.kinds[board.tiles[placeOf(cell)]];

export const isWholeBoardHeld = () => board.tiles.length === board.rows * board.columns;

/** Where a move leads, or -1 off the board. @param {number} cell @param {number[]} move */
export function moved(cell, [down, right]) {
  const [row, column] = [rowOf(cell) + down, columnOf(cell) + right];
  return row >= 0 && row < board.rows && column >= 0 && column < board.columns ? row * board.columns + column : -1;
}

const MOVES = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** @param {number} cell */
export const neighboursOf = (cell) => MOVES.slice(0, board.diagonals ? 8 : 4).map((move) => moved(cell, move)).filter((next) => next >= 0);

/**
 * Whether the tile in `cell` comes next once `done` letters are spelled, from one end or the other.
 * @param {import("pages/replay/data.js").Letters} word @param {number} cell @param {number} done @param {boolean} isBackwards
 */
export function fits(word, cell, done, isBackwards) {
  const letters = tileOf(cell)?.letters ?? [];
  const start = isBackwards ? word.length - done - letters.length : done;
  return letters.length > 0 && letters.every((letter, offset) => word[start + offset] === letter);
}
