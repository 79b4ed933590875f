// A small board as a grid of fields, one for each cell.

import { element, fill, part } from "pages/shared/dom.js";

/** @typedef {string[][]} Tiles */

export class Cells {
  #grid = part("cells");
  #columns = 0;
  /** The text of the last edit. If that left a cell empty it is no board, but the cells must stay to be filled in. @type {string | null} */
  #edited = null;

  /** @param {(tiles: Tiles) => string} asText @param {(text: string, isFirst: boolean) => void} onEdit */
  constructor(asText, onEdit) {
    this.#grid.oninput = () => {
      const values = this.#fields.map((field) => field.value);
      const rows = Array.from({ length: values.length / this.#columns }, (_, row) => values.slice(row * this.#columns, (row + 1) * this.#columns));
      const isFirst = this.#edited === null;
      onEdit((this.#edited = asText(rows)), isFirst);
    };
  }

  get #fields() {
    return [...this.#grid.querySelectorAll("input")];
  }

  /** @param {string} text */
  wrote(text) {
    return text === this.#edited;
  }

  /** @param {string} text The board's. @param {Tiles | null} tiles What it holds, if that is a small board. */
  show(text, tiles) {
    if (this.wrote(text)) return;
    this.#edited = null;
    const [values, columns] = [tiles?.flat() ?? [], tiles?.[0]?.length ?? 0];
    // Making the fields again would lose the focus.
    if (columns !== this.#columns || values.length !== this.#fields.length) this.#build(values.length, columns);
    for (const [index, field] of this.#fields.entries()) field.value = values[index];
  }

  /** Tab enters the grid once, and the arrow keys move within it. @param {number} count @param {number} columns */
  #build(count, columns) {
    const fields = Array.from({ length: count }, (_, index) => element("input", {
      type: "text", tabIndex: index === 0 ? 0 : -1, autocapitalize: "off", spellcheck: false,
      ariaLabel: `Cell (${Math.floor(index / columns)}, ${index % columns})`,
    }));
    for (const [index, field] of fields.entries()) {
      field.onfocus = field.onclick = () => {
        for (const other of fields) other.tabIndex = other === field ? 0 : -1;
        field.select();
      };
      field.onkeydown = (event) => {
        const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
        if (move === undefined) return;
        event.preventDefault();
        fields[index + move]?.focus();
      };
    }
    this.#columns = columns;
    this.#grid.style.setProperty("--columns", String(columns));
    fill(this.#grid, ...fields);
  }
}
