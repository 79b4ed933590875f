// What every plot has in common, on top of Chart.js.

import { colour } from "pages/shared/dom.js";

/** @typedef {{x: number, y: number, label?: string | string[], open?: () => void}} Point */
/** @typedef {import("chart.js").ChartDataset<"scatter", Point[]>} Series */
/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {(value: number) => string} format
 * @property {number} min
 * @property {number} max
 * @property {number[]} [ticks] Their values. An axis without them is logarithmic, and chooses its own.
 * @property {boolean} [whole] Whether it may choose only whole numbers.
 */

/** @type {typeof import("chart.js").Chart} */
const Chart = Reflect.get(window, "Chart");
const COLOURS = 8;
const MOST_LOG_TICKS = 7;
/** About the width of a letter in a tooltip, and of what is around the text, in pixels. */
const [LETTER_WIDTH, TOOLTIP_FRAME] = [7, 50];
const DASHES = [[], [7, 4], [2, 3]];

/** The name in base.css of the colour for the item with this number. @param {number} index */
export const seriesColour = (index) => `series-${index % COLOURS}`;

/** Once the colours run out, dashes tell lines apart. @param {number} index */
export const seriesDash = (index) => DASHES[Math.floor(index / COLOURS) % DASHES.length];

/** @param {Axis} axis */
function scale({ title, format, whole, ticks, min, max }) {
  /** @param {import("chart.js").Scale} built */
  const keepRoundTicks = (built) => {
    const decades = Math.log10(built.max / built.min);
    const leads = decades > 2.5 ? /^1e/ : decades > 0.9 ? /^[125]e/ : /./;
    const values = built.ticks.map(({ value }) => Number(value.toPrecision(6)));
    const round = values.filter((value) => leads.test(value.toExponential()) && (!whole || Number.isInteger(value)));
    // Over a narrow range the ticks crowd towards the top, which Chart.js does not allow for.
    built.ticks = [];
    for (const value of round) if (Math.log10(value / (built.ticks.at(-1)?.value ?? 0)) >= decades / MOST_LOG_TICKS) built.ticks.push({ value });
  };
  return {
    type: /** @type {"linear"} */ (ticks ? "linear" : "logarithmic"),
    min,
    max,
    title: { display: true, text: title, color: colour("faint") },
    grid: { color: `${colour("rule")}90` },
    border: { color: colour("rule") },
    afterBuildTicks: ticks ? (/** @type {import("chart.js").Scale} */ built) => (built.ticks = ticks.map((value) => ({ value }))) : keepRoundTicks,
    ticks: {
      color: colour("faint"),
      maxRotation: 0,
      autoSkipPadding: 14,
      callback: (/** @type {string | number} */ value) => format(Number(value)).replace(/\.0+(?!\d)/, ""),
    },
  };
}

/** Lines for a tooltip, which has half the canvas when it stands beside its point. @param {Point["label"]} text @param {HTMLElement} canvas */
function wrapped(text, canvas) {
  const most = Math.max(16, Math.floor((canvas.clientWidth / 2 - TOOLTIP_FRAME) / LETTER_WIDTH));
  return [text ?? []].flat().flatMap((line) => line.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "gu")) ?? []);
}

/**
 * Draws on `canvas` in place of what was there. A point shows its `label` on hover or touch, and
 * is opened by a click. The arrow keys and Enter do the same once the plot has the focus.
 * @param {HTMLCanvasElement} canvas
 * @param {{x: Axis, y: Axis, series: Series[]}} plot
 */
export function draw(canvas, { x, y, series }) {
  /** @param {{datasetIndex: number, index: number}} place */
  const pointAt = ({ datasetIndex, index }) => series[datasetIndex].data[index];
  Chart.getChart(canvas)?.destroy();
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  const chart = new Chart(canvas, {
    type: "scatter",
    data: { datasets: series },
    options: {
      animation: false,
      maintainAspectRatio: false,
      parsing: false,
      scales: { x: scale(x), y: scale(y) },
      interaction: { mode: /** @type {"nearest"} */ ("labelled"), intersect: false },
      onHover: (_, [place]) => (canvas.style.cursor = place && pointAt(place).open ? "pointer" : ""),
      onClick(event, [place]) {
        // A finger cannot hover, so its first touch only shows the values.
        const isTouch = event.native instanceof PointerEvent && event.native.pointerType === "touch";
        const point = place ? pointAt(place) : null;
        // Later, since opening may destroy the chart that is still handling this click.
        if (!isTouch || point === touched) setTimeout(() => point?.open?.());
        touched = point;
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          padding: 9,
          boxPadding: 4,
          callbacks: {
            title: ([item]) => wrapped(item?.dataset.label, canvas),
            label: (item) => wrapped(/** @type {Point} */ (item.raw).label, canvas),
          },
        },
      },
    },
  });
  /** @type {Point | null} */
  let touched = null;
  addKeys(chart, series);
}

// The nearest point that has something to say: bands and guide lines have not.
Reflect.get(Chart, "Interaction").modes.labelled = (
  /** @type {import("chart.js").Chart} */ chart,
  /** @type {{x: number, y: number}} */ pointer,
) => {
  let nearest = null;
  let reach = 40;
  for (const [datasetIndex, { data }] of chart.data.datasets.entries()) {
    for (const [index, element] of chart.getDatasetMeta(datasetIndex).data.entries()) {
      const distance = Math.hypot(element.x - pointer.x, element.y - pointer.y);
      if (distance < reach && /** @type {Point} */ (data[index]).label) {
        [nearest, reach] = [{ element, datasetIndex, index }, distance];
      }
    }
  }
  return nearest ? [nearest] : [];
};

/** @param {import("chart.js").Chart<import("chart.js").ChartType, Point[]>} chart @param {Series[]} series */
function addKeys(chart, series) {
  const lines = [...series.keys()].filter((line) => series[line].data.some((point) => point.label));
  let [line, index] = [0, -1];
  chart.canvas.tabIndex = 0;
  chart.canvas.onkeydown = (event) => {
    const along = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const across = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (lines.length === 0 || (along === 0 && across === 0 && event.key !== "Enter")) return;
    event.preventDefault();
    line = (line + across + lines.length) % lines.length;
    const points = series[lines[line]].data;
    index = Math.max(0, Math.min(points.length - 1, index + along));
    if (event.key === "Enter") return points[index].open?.();
    const active = [{ datasetIndex: lines[line], index }];
    chart.setActiveElements(active);
    chart.tooltip?.setActiveElements(active, { x: 0, y: 0 });
    chart.update();
  };
}
