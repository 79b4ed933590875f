// The board's geometry and tiles.

import { board, word } from "pages/replay/data.js";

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

export const hasLongTiles = board.kinds.some(({ letters }) => letters.length > 1);

/** @param {number} cell */
export function neighboursOf(cell) {
  const neighbours = [];
  for (const down of [-1, 0, 1]) {
    for (const right of [-1, 0, 1]) {
      const [row, column] = [rowOf(cell) + down, columnOf(cell) + right];
      const isMove = down === 0 ? right !== 0 : right === 0 || board.diagonals;
      const isInside = row >= 0 && row < board.rows && column >= 0 && column < board.columns;
      if (isMove && isInside) neighbours.push(row * board.columns + column);
    }
  }
  return neighbours;
}

/**
 * Whether the tile in `cell` comes next once `done` letters are spelled, from one end or the other.
 * @param {number} cell @param {number} done @param {boolean} isBackwards
 */
export function fits(cell, done, isBackwards) {
  const letters = tileOf(cell)?.letters ?? [];
  const start = isBackwards ? word.length - done - letters.length : done;
  return letters.length > 0 && letters.every((letter, offset) => word[start + offset] === letter);
}
