// A small board as a grid of fields, one for each cell.

import { element, fill, part } from "pages/shared/dom.js";

const grid = part("cells");

/**
 * Shows a board, or none. Tab enters the grid once, and the arrow keys move within it.
 * @param {string[][] | null} tiles
 * @param {(text: string) => void} onEdit Receives the whole board as text.
 */
export function showCells(tiles, onEdit) {
  part("cell-field").hidden = tiles === null;
  // The cells are what changed the board, and making them again would lose the focus.
  if (tiles === null || grid.contains(document.activeElement)) return;
  const columns = tiles[0].length;
  const fields = tiles.flat().map((value, index) => element("input", {
    type: "text", value, tabIndex: index === 0 ? 0 : -1, autocapitalize: "off", spellcheck: false,
    ariaLabel: `Cell (${Math.floor(index / columns)}, ${index % columns})`,
  }));
  for (const [index, field] of fields.entries()) {
    const enter = () => {
      for (const other of fields) other.tabIndex = other === field ? 0 : -1;
      field.select();
    };
    for (const type of ["focus", "click"]) field.addEventListener(type, enter);
    field.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
      if (move === undefined) return;
      event.preventDefault();
      fields[index + move]?.focus();
    };
    field.oninput = (event) => {
      event.stopPropagation();
      tiles[Math.floor(index / columns)][index % columns] = field.value;
      onEdit(asText(tiles));
    };
  }
  grid.style.setProperty("--columns", String(columns));
  fill(grid, ...fields);
}

/** Plain rows where they can mean nothing else, and otherwise a list of lists. @param {string[][]} tiles */
function asText(tiles) {
  const isPlain = tiles.every((row) => row.every((tile) => /^[a-z]$/i.test(tile)));
  return isPlain ? tiles.map((row) => row.join("")).join("\n") : `[${tiles.map((row) => JSON.stringify(row)).join(",\n ")}]`;
}
