// How cost grows with a param, and which solver wins where.

import { showChart } from "pages/comparison/chart.js";
import { data } from "pages/comparison/data.js";
import { cell, colourOf, heading, nameOf, row, rowHeading, table } from "pages/comparison/table.js";
import { change, chosen, isFaded, linkTo, toCases, view, watch } from "pages/comparison/view.js";
import { element, fill, find, part } from "pages/shared/dom.js";
import { counted } from "pages/shared/format.js";

const [sweepMenu, plotMenu, mapMenu] = ["#sweep", "#sweep-measure", "#map"].map((id) => find(id, HTMLSelectElement));

function showSweep() {
  const sweep = chosen(data.sweeps, view.sweep);
  const [number, chart] = [data.sweeps.indexOf(sweep), chosen(sweep.charts, view.plot)];
  sweepMenu.selectedIndex = number;
  fill(plotMenu, ...sweep.charts.map((it) => new Option(it.y.title, undefined, false, it === chart)));
  showChart(part("sweeps"), chart, ({ subject }, solver) => toCases({ scope: 0, list: `sweep.${solver}.${number}.${subject}` }));
}

function showMap() {
  const map = chosen(data.maps, view.map);
  const [[acrossName, across], [downName, down]] = map.params;
  const grid = down.map(() => across.map(() => cell()));
  mapMenu.selectedIndex = data.maps.indexOf(map);
  for (const [index, { ticks: [x, y], winner, lead, isClear, timeouts }] of map.cells.entries()) {
    const notes = [isClear ? lead : `${lead}, not clear`, timeouts > 0 ? `† ${counted(timeouts, "timeout")}` : ""].map((text) => element("small", {}, text));
    const tile = linkTo(toCases({ scope: 0, list: `map.${mapMenu.selectedIndex}.${index}` }), winner === null ? "mostly unanswered" : nameOf(winner), ...notes);
    tile.style.cssText = `--colour:${winner === null ? "var(--faint)" : colourOf(winner)};--strength:${isClear ? 26 : 7}%`;
    grid[y][x] = element("td", { className: winner !== null && isFaded(winner) ? "faded" : "" }, tile);
  }
  const rows = grid.map((cells, y) => row(rowHeading(down[y]), ...cells));
  fill(part("winners"), table([`${downName} ↓ ${acrossName} →`, ...across].map((text) => heading(text)), rows));
  part("map-caption").textContent = map.caption;
}

export function setUpSweeps() {
  fill(sweepMenu, ...data.sweeps.map(({ title }) => new Option(title)));
  fill(mapMenu, ...data.maps.map(({ title, subtitle }) => new Option(subtitle ? `${title} (${subtitle})` : title)));
  sweepMenu.onchange = plotMenu.onchange = () => change({ sweep: sweepMenu.selectedIndex, plot: plotMenu.selectedIndex, at: "sweeps" });
  mapMenu.onchange = () => change({ map: mapMenu.selectedIndex, at: "maps" });
  if (data.sweeps.length > 0) watch(["sweep", "plot", "pick", "only"], showSweep);
  if (data.maps.length > 0) watch(["map", "pick"], showMap);
}
