// The whole searches side by side: who took how many steps, with which methods, at what depths.

import { searches } from "pages/replay/data.js";
import { element, fill, find, link, part, swatch } from "pages/shared/dom.js";
import { counted, listed, percent, quantity, ratio, whole } from "pages/shared/format.js";
import { draw, pen, seriesColour } from "pages/shared/plot.js";

/** @import { History } from "pages/replay/history.js" */

const methods = [...new Set(searches.flatMap(({ turns }) => turns.flatMap(({ method }) => method ?? [])))];

/** @param {string | null} method */
export const methodColour = (method) => `var(--${method === null ? "faint" : seriesColour(Math.max(0, methods.indexOf(method)))})`;

/** The answer, and who reached it with least work. */
export function headline() {
  const decided = searches.filter(({ verdict }) => verdict !== "undecided").sort((a, b) => a.steps - b.steps);
  if (decided.length === 0) return "No solver could decide whether the word is there.";
  if (decided.some(({ verdict }) => verdict !== decided[0].verdict)) return "The solvers disagree, so those that say absent are wrong.";
  const answer = decided[0].verdict === "found" ? "The word is there." : "The word is not there.";
  const fewest = decided[0].steps;
  const winners = decided.filter(({ steps }) => steps === fewest).map(({ solver }) => solver);
  const next = decided[winners.length];
  const margin = next && fewest > 0 ? `, and ${next.solver} ${ratio(next.steps / fewest)} as many` : "";
  return `${answer} ${listed(winners)} ${winners.length > 1 ? "take" : "takes"} ${counted(fewest, "step")}${margin}.`;
}

/** A bar for each search, cut into its turns. @param {History[]} histories @param {(moment: number) => void} seek */
export function showTotals(histories, seek) {
  const most = Math.max(1, ...searches.map(({ steps }) => steps));
  const rows = histories.map(({ search, turns, end }) => {
    const pieces = turns.map(({ method, length, start }) => element("i", {
      style: `flex-grow:${length};background:${methodColour(method)}`,
      title: `${method ?? search.solver}: ${counted(length, "step")}`,
      onclick: () => seek(start),
    }));
    const unseen = element("i", { style: `flex-grow:${Math.max(0, search.steps - search.tracedSteps)}` });
    const shares = methods.flatMap((method) => {
      const own = turns.filter((turn) => turn.method === method);
      if (own.length === 0) return [];
      const share = percent(own.reduce((sum, turn) => sum + turn.length, 0) / Math.max(1, search.tracedSteps));
      const start = search.visits.step.slice(own[0].kept, own[0].keptEnd)[0] ?? own[0].start;
      return [link(() => seek(start), swatch(methodColour(method)), `${method} ${share}`)];
    });
    const tone = { found: "good", absent: "", undecided: "warn" }[search.verdict];
    return element("div", { className: "total" },
      element("strong", {}, search.solver),
      element("span", { className: "steps" }, link(() => seek(end), element("span", { className: tone }, search.verdict)), ` in ${counted(search.steps, "step")}`),
      element("div", { className: "work" },
        element("div", { className: "bar", style: `width:${(100 * search.steps) / most}%` }, ...pieces, unseen),
        shares.length > 0 && element("div", { className: "row shares" }, ...shares)));
  });
  fill(part("totals"), ...rows);
}

export function plotDepths() {
  const series = searches.map(({ solver, depths, depthsPooled: pooled }, index) => ({
    ...pen(index),
    label: solver,
    pointRadius: depths.length <= 40 ? 2.5 : 0,
    data: depths.flatMap((count, pool) => {
      const place = pooled > 1 ? `depths ${whole(pool * pooled + 1)} to ${whole((pool + 1) * pooled)}` : `depth ${whole(pool + 1)}`;
      return count > 0 ? [{ x: pool * pooled + 1, y: count / pooled, label: `${counted(count, "visit")} at ${place}` }] : [];
    }),
  }));
  part("depths").hidden = series.every(({ data }) => data.length < 2);
  fill(part("depth-legend"), ...searches.map(({ solver }, index) => element("span", {}, swatch(`var(--${seriesColour(index)})`), solver)));
  draw(find("#depths canvas", HTMLCanvasElement), {
    x: { title: "depth of the search", format: whole, whole: true, min: 1 },
    y: { title: "visits", format: quantity, whole: true, log: true, min: 0.8 },
    series,
  });
}
