// Draws a chart as the program describes it, which is also how its SVG file is drawn.

import { solvers } from "pages/comparison/data.js";
import { draw, seriesColour, seriesDash } from "pages/comparison/plot.js";
import { nameOf } from "pages/comparison/table.js";
import { go, isFaded, isShown, picked } from "pages/comparison/view.js";
import { colour, element, fill, find } from "pages/shared/dom.js";

/** @import { Axis, Chart, Dot, Line, Position } from "pages/comparison/data.js" */
/** @import { Changes } from "pages/comparison/view.js" */
/** @import { Series } from "pages/comparison/plot.js" */

/** Among more lines than this, only the picked ones get their bands. */
const MOST_BANDS = 4;
const RADII = { measured: 3, "some-timeouts": 4, "lower-bound": 6 };

/** @param {Position} position */
const point = ([x, y]) => ({ x, y });

/** @param {Axis} axis */
const axisOf = ({ title, ticks }) => ({
  title, min: 0, max: 1, ticks: ticks.map(([position]) => position),
  format: (/** @type {number} */ value) => ticks.find(([position]) => position === value)?.[1] ?? "",
});

/**
 * @param {HTMLElement} figure It has a canvas, a legend, a caption and a list for the findings.
 * @param {Chart} chart
 * @param {(dot: Dot, solver: number) => Changes} destination Where a dot leads.
 */
export function showChart(figure, chart, destination) {
  const lines = chart.lines.filter(({ solver }) => isShown(solver));
  const hasBands = lines.filter(({ solver }) => !isFaded(solver)).length <= MOST_BANDS;
  /** @param {Line} line @returns {Series[]} */
  const seriesOf = ({ solver, name, strokes, bands, dots }) => {
    const ink = colour(seriesColour(solver)) + (isFaded(solver) ? "30" : "");
    const pen = { borderColor: ink, backgroundColor: ink, borderDash: seriesDash(solver), borderWidth: picked().includes(solver) ? 3 : 2 };
    const style = { ...pen, label: name ?? solvers[solver].label, showLine: true, pointRadius: 0, pointHoverRadius: 5, order: Number(isFaded(solver)) };
    /** @type {Series} */
    const marks = {
      ...style,
      showLine: false,
      // A point with no label is passed over, so a faded line never answers for a picked one.
      data: dots.map((dot) => ({ ...point(dot.at), label: isFaded(solver) ? undefined : dot.text, open: () => go(destination(dot, solver)) })),
      pointStyle: dots.map(({ mark }) => (mark === "lower-bound" ? "triangle" : "circle")),
      pointRadius: dots.map(({ mark }) => (mark ? RADII[mark] : 0)),
      pointBackgroundColor: dots.map(({ mark }) => (mark && mark !== "measured" ? colour("card") : ink)),
    };
    const shade = { ...style, borderWidth: 0, fill: "shape", backgroundColor: `${ink}28`, order: 2 };
    const shades = hasBands && !isFaded(solver) ? bands.map((outline) => ({ ...shade, data: outline.map(point) })) : [];
    return [marks, ...strokes.map((corners) => ({ ...style, data: corners.map(point) })), ...shades];
  };
  draw(find("canvas", HTMLCanvasElement, figure), { x: axisOf(chart.x), y: axisOf(chart.y), series: lines.flatMap(seriesOf) });
  fill(find(".legend", HTMLElement, figure), ...lines.filter(({ name }) => name === null).map(({ solver }) => nameOf(solver)));
  find("figcaption", HTMLElement, figure).textContent = chart.caption;
  const findings = chart.findings.filter(([solver]) => solver === null || !isFaded(solver));
  fill(find("ul", HTMLElement, figure), ...findings.map(([, sentence]) => element("li", {}, sentence)));
}
