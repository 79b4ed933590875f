// Which part of the board a canvas shows, and how large. Lengths are CSS pixels.

import { columnOf, rowOf } from "pages/replay/board.js";
import { board } from "pages/replay/data.js";

export const LARGEST_CELL = 72;
/** The smallest cell that has room for its letter. */
export const LEGIBLE_CELL = 12;
/** The cell with which a board that is too large to read whole opens. */
export const CLOSE_CELL = 24;
/** A board of very few rows or columns is stretched to this, so that it stays visible. */
const THINNEST_BOARD = 26;

/** @typedef {number | "whole" | "legible"} Zoom A cell's size. "legible" is the whole board if its letters then show. */

export class Camera {
  window = board.window;
  /** The room for the numbers of the rows and the columns. */
  gutter = { x: 8 + 7 * String(this.window.top + this.window.rows - 1).length, y: 16 };
  /** The point in the middle of the view, in cells. */
  centre = { x: this.window.left, y: this.window.top };
  cell = { x: 1, y: 1 };
  view = { x: 1, y: 1 };
  /** The cell size at which the whole board is in view. */
  fitting = 1;
  /** The cell size that is shown. */
  size = 1;

  /** @param {number} width The canvas's. @param {number} mostHeight @param {Zoom} zoom */
  frame(width, mostHeight, zoom) {
    const { rows, columns } = this.window;
    const room = { x: width - this.gutter.x, y: mostHeight - this.gutter.y };
    this.fitting = Math.min(room.x / columns, room.y / rows, LARGEST_CELL);
    const least = typeof zoom === "number" ? zoom : zoom === "legible" && this.fitting < LEGIBLE_CELL ? CLOSE_CELL : 0;
    const size = (this.size = Math.max(least, this.fitting));
    this.cell = { x: Math.max(size, THINNEST_BOARD / columns), y: Math.max(size, THINNEST_BOARD / rows) };
    this.view = { x: Math.min(room.x, this.cell.x * columns), y: Math.min(room.y, this.cell.y * rows) };
    this.pan(0, 0);
  }

  get showsAll() {
    return this.view.x + 1 > this.cell.x * this.window.columns && this.view.y + 1 > this.cell.y * this.window.rows;
  }

  /** Moves the view by some pixels, as far as the board's edge. @param {number} right @param {number} down */
  pan(right, down) {
    /** @type {(at: number, half: number, start: number, length: number) => number} */
    const within = (at, half, start, length) => Math.max(start + half, Math.min(start + length - half, at));
    const { centre, cell, view, window: { top, left, rows, columns } } = this;
    centre.x = within(centre.x + right / cell.x, view.x / cell.x / 2, left, columns);
    centre.y = within(centre.y + down / cell.y, view.y / cell.y / 2, top, rows);
  }

  /** Moves only when `head` nears an edge, since a board that never rests cannot be read. @param {number} head */
  follow(head) {
    /** @type {(offset: number, view: number) => number} */
    const shift = (offset, view) => (Math.abs(offset) > view * 0.36 ? offset : 0);
    const [x, y] = this.middleOf(head);
    this.pan(shift(x - this.gutter.x - this.view.x / 2, this.view.x), shift(y - this.gutter.y - this.view.y / 2, this.view.y));
  }

  /** Centres on some cells, or on the first if they do not all fit the view. @param {number[]} cells */
  centreOn(cells) {
    /** @type {(places: number[], room: number) => number} */
    const middle = (places, room) => {
      const [low, high] = [Math.min, Math.max].map((pick) => places.reduce((a, b) => pick(a, b)));
      return 0.5 + (high - low < room ? (low + high) / 2 : places[0]);
    };
    this.centre = { x: middle(cells.map(columnOf), this.view.x / this.cell.x), y: middle(cells.map(rowOf), this.view.y / this.cell.y) };
  }

  /** Where a point of the board lies on the canvas. @param {number} column @param {number} row */
  project(column, row) {
    const { centre, cell, view } = this;
    return [this.gutter.x + view.x / 2 + (column - centre.x) * cell.x, this.gutter.y + view.y / 2 + (row - centre.y) * cell.y];
  }

  /** @param {number} cell */
  middleOf(cell) {
    return this.project(columnOf(cell) + 0.5, rowOf(cell) + 0.5);
  }

  /** The cell under a point of the canvas, or null. @param {number} x @param {number} y */
  cellAt(x, y) {
    const [originX, originY] = this.project(0, 0);
    const isInside = x >= this.gutter.x && x < this.gutter.x + this.view.x && y >= this.gutter.y && y < this.gutter.y + this.view.y;
    return isInside ? Math.floor((y - originY) / this.cell.y) * board.columns + Math.floor((x - originX) / this.cell.x) : null;
  }

  /** The rows and columns in view: the first of each, and the one past the last. */
  visible() {
    /** @type {(middle: number, span: number, start: number, length: number) => number[]} */
    const range = (middle, span, start, length) => [
      Math.max(start, Math.floor(middle - span / 2)),
      Math.min(start + length, Math.ceil(middle + span / 2)),
    ];
    const { centre, cell, view, window: { top, left, rows, columns } } = this;
    return { rows: range(centre.y, view.y / cell.y, top, rows), columns: range(centre.x, view.x / cell.x, left, columns) };
  }
}
