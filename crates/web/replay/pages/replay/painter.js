// Drawing a board on a canvas.

import { placeOf, tileOf } from "pages/replay/board.js";
import { LEGIBLE_CELL } from "pages/replay/camera.js";
import { board } from "pages/replay/data.js";
import { colour } from "pages/shared/dom.js";
import { quantity } from "pages/shared/format.js";

/** @import { Camera } from "pages/replay/camera.js" */
/** @import { Choice, Scene } from "pages/replay/scene.js" */

/** The smallest cell that has room for a number in its corner. */
const ROOMY_CELL = 36;
/** How the marks of a proof are drawn: shaded, the chessboard's other colour, and a door. @type {[string, number][]} */
const MARKS = [["panel", 0], ["accent", 0.22], ["accent", 0.55], ["heat", 0.85]];
const FONT = "system-ui, sans-serif";

export class Painter {
  /** Clears the canvas, and draws the coordinates and the empty cells. @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    const height = Math.ceil(camera.gutter.y + camera.view.y);
    canvas.style.height = `${height}px`;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.camera = camera;
    this.side = Math.min(camera.cell.x, camera.cell.y);
    this.isLegible = this.side >= LEGIBLE_CELL;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.#coordinates();
    this.pen.beginPath();
    this.pen.rect(camera.gutter.x, camera.gutter.y, camera.view.x, camera.view.y);
    this.pen.clip();
    this.pen.fillStyle = colour("panel");
    if (this.isLegible) for (const cell of this.#cells()) this.#tile(cell, "panel", 1);
    else this.pen.fill();
  }

  *#cells() {
    const { rows, columns } = this.camera.visible();
    for (let row = rows[0]; row < rows[1]; row++) {
      for (let column = columns[0]; column < columns[1]; column++) yield row * board.columns + column;
    }
  }

  #coordinates() {
    const { pen, camera } = this;
    const { rows, columns } = camera.visible();
    /** @type {(range: number[], fewest: number) => number[]} */
    const marks = ([first, end], fewest) => {
      const power = 10 ** Math.floor(Math.log10(Math.max(1, fewest)));
      const stride = power * ([1, 2, 5].find((factor) => factor * power >= fewest) ?? 10);
      const start = Math.ceil(first / stride);
      return Array.from({ length: Math.ceil(end / stride) - start }, (_, index) => (start + index) * stride);
    };
    Object.assign(pen, { fillStyle: colour("faint"), font: `11px ${FONT}`, textAlign: "center", textBaseline: "middle" });
    for (const column of marks(columns, (8 + 7 * String(columns[1]).length) / camera.cell.x)) {
      const [x] = camera.project(column + 0.5, 0);
      if (x >= camera.gutter.x && x <= camera.gutter.x + camera.view.x - 6) pen.fillText(String(column), x, camera.gutter.y / 2);
    }
    for (const row of marks(rows, 18 / camera.cell.y)) {
      const [, y] = camera.project(0, row + 0.5);
      if (y >= camera.gutter.y && y <= camera.gutter.y + camera.view.y - 4) pen.fillText(String(row), camera.gutter.x / 2 - 1, y);
    }
  }

  /** @param {number} cell @param {number} inset */
  #outline(cell, inset) {
    const [x, y] = this.camera.middleOf(cell);
    const [width, height] = [this.camera.cell.x - 2 * inset, this.camera.cell.y - 2 * inset];
    this.pen.beginPath();
    this.pen.roundRect(x - width / 2, y - height / 2, width, height, this.side * 0.15);
  }

  /** @param {number} cell @param {string} ink @param {number} opacity */
  #tile(cell, ink, opacity) {
    const { pen, camera } = this;
    const [x, y] = camera.middleOf(cell);
    if (Math.abs(x) > 2 * pen.canvas.width || Math.abs(y) > 2 * pen.canvas.height) return;
    pen.fillStyle = colour(ink);
    pen.globalAlpha = opacity;
    if (this.isLegible) {
      this.#outline(cell, Math.max(0.75, this.side * 0.035));
      pen.fill();
    } else {
      pen.fillRect(x - camera.cell.x / 2, y - camera.cell.y / 2, camera.cell.x, camera.cell.y);
    }
    pen.globalAlpha = 1;
  }

  /** @param {number[]} cells @param {string} ink @param {number[]} dash */
  #frames(cells, ink, dash) {
    if (!this.isLegible) return;
    Object.assign(this.pen, { strokeStyle: colour(ink), lineWidth: 2 }).setLineDash(dash);
    for (const cell of cells) {
      this.#outline(cell, 1 + this.side * 0.035);
      this.pen.stroke();
    }
  }

  /** Joins the choices that follow each other in the word. @param {Choice[]} choices @param {string} ink @param {boolean} isDotted */
  #thread(choices, ink, isDotted) {
    const { pen } = this;
    const lineWidth = Math.max(1.5, this.side * (isDotted ? 0.07 : 0.11));
    // Each piece stops short of the letters that it joins.
    const gap = this.isLegible ? 0.29 : 0;
    const cells = new Map(choices.map(({ position, cell }) => [position, cell]));
    Object.assign(pen, { strokeStyle: colour(ink), lineWidth, lineCap: "round" });
    pen.setLineDash(isDotted ? [0, lineWidth * 1.7] : []);
    pen.beginPath();
    for (const [position, cell] of cells) {
      const next = cells.get(position + 1);
      if (next === undefined) continue;
      const [[x, y], [toX, toY]] = [this.camera.middleOf(cell), this.camera.middleOf(next)];
      pen.moveTo(x + (toX - x) * gap, y + (toY - y) * gap);
      pen.lineTo(toX - (toX - x) * gap, toY - (toY - y) * gap);
    }
    pen.stroke();
  }

  /** @param {(cell: number) => string} inkOf @param {(cell: number) => string | undefined} noteOf */
  #letters(inkOf, noteOf) {
    if (!this.isLegible) return;
    const { pen, side, camera } = this;
    const cells = [...this.#cells()];
    pen.font = `600 ${Math.max(10, side * 0.42)}px ${FONT}`;
    for (const cell of cells) {
      const [x, y] = camera.middleOf(cell);
      pen.fillStyle = colour(inkOf(cell));
      pen.fillText(tileOf(cell)?.text ?? "", x, y + side * 0.02, side * 0.8);
    }
    if (side < ROOMY_CELL) return;
    Object.assign(pen, { textAlign: "right", font: `${Math.max(9, side * 0.17)}px ${FONT}` });
    for (const cell of cells) {
      const [x, y] = camera.middleOf(cell);
      pen.fillStyle = colour(inkOf(cell));
      pen.fillText(noteOf(cell) ?? "", x + side * 0.41, y + side * 0.33);
    }
  }

  /** @param {Scene} scene */
  scene({ kind, path, dropped, open, blocked, marked, earlier, isStruck }) {
    const ink = kind === "found" || kind === "finished" ? "good" : "accent";
    const headInk = kind === "dead-end" ? "bad" : ink;
    const head = path.at(-1)?.cell;
    for (const cell of earlier) this.#tile(cell, "faint", 0.22);
    for (const { cell } of dropped) this.#tile(cell, "bad", 0.13);
    for (const { cell } of path) this.#tile(cell, ink, this.isLegible ? 0.2 : 0.6);
    for (const cell of marked) this.#tile(cell, "heat", this.isLegible ? 0.45 : 1);
    this.#thread([...path.slice(-1), ...dropped], "bad", true);
    this.#thread(path, ink, false);
    if (head !== undefined) this.#tile(head, headInk, 1);
    this.#frames(open, "good", []);
    if (kind === "dead-end") this.#frames(blocked, "bad", [3, 5]);
    const numbers = new Map(path.map(({ cell, letter }) => [cell, String(letter + 1)]));
    this.#letters((cell) => (cell === head ? "card" : "ink"), (cell) => numbers.get(cell));
    if (isStruck) this.#strike(isStruck);
    if (head === undefined || this.isLegible) return;
    const [x, y] = this.camera.middleOf(head);
    Object.assign(this.pen, { strokeStyle: colour(headInk), lineWidth: 2.5 }).beginPath();
    this.pen.arc(x, y, 7, 0, 2 * Math.PI);
    this.pen.stroke();
  }

  /**
   * Shades each cell by its count. Those with none are greyed, and struck through if `strikes`.
   * @param {number[]} counts @param {(count: number) => number} strengthOf @param {string} ink @param {boolean} strikes
   */
  shades(counts, strengthOf, ink, strikes) {
    const countOf = (/** @type {number} */ cell) => counts[placeOf(cell)];
    for (const cell of this.#cells()) if (countOf(cell) > 0) this.#tile(cell, ink, 0.14 + 0.66 * strengthOf(countOf(cell)));
    this.#letters((cell) => (countOf(cell) > 0 ? "ink" : "faint"), (cell) => (countOf(cell) > 0 ? quantity(countOf(cell)) : undefined));
    if (strikes) this.#strike((cell) => countOf(cell) === 0);
  }

  /** @param {(cell: number) => boolean} isStruck */
  #strike(isStruck) {
    if (!this.isLegible) return;
    const { pen, side } = this;
    Object.assign(pen, { strokeStyle: `${colour("bad")}a0`, lineWidth: 1.25 }).setLineDash([]);
    pen.beginPath();
    for (const [x, y] of [...this.#cells()].filter(isStruck).map((cell) => this.camera.middleOf(cell))) {
      pen.moveTo(x - side * 0.3, y + side * 0.3);
      pen.lineTo(x + side * 0.3, y - side * 0.3);
    }
    pen.stroke();
  }

  /** @param {number[]} marks An index in MARKS for each cell of the window. */
  proof(marks) {
    for (const cell of this.#cells()) this.#tile(cell, ...MARKS[marks[placeOf(cell)]]);
    this.#letters((cell) => (marks[placeOf(cell)] > 0 ? "ink" : "faint"), () => undefined);
  }
}
