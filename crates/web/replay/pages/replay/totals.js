// The whole searches side by side: who took how many steps, with which methods, at what depths.

import { element, fill, link, part, swatch } from "pages/shared/dom.js";
import { counted, percent, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { Search } from "pages/replay/data.js" */

const COLOURS = 8;

/** A row for each search. @param {History[]} histories @param {(moment: number) => void} seek */
export function showTotals(histories, seek) {
  const searches = histories.map(({ search }) => search);
  const methods = [...new Set(histories.flatMap((history) => history.methods))];
  const colourOf = (/** @type {string | null} */ method) => `var(--${method === null ? "faint" : `series-${methods.indexOf(method) % COLOURS}`})`;
  const most = Math.max(1, ...searches.map(({ steps }) => steps));
  const rows = histories.map(({ search, turns, times, end, winningTurn }) => {
    const pieces = turns.filter(({ method }) => method !== null).map(({ method, length, start }) => element("i", {
      style: `flex-grow:${length};background:${colourOf(method)}`,
      title: `${method}: ${counted(length, "step")}`,
      onclick: () => seek(start),
    }));
    const shares = methods.flatMap((method) => {
      const own = turns.filter((turn) => turn.method === method);
      if (own.length === 0) return [];
      const share = percent(own.reduce((sum, turn) => sum + turn.length, 0) / Math.max(1, search.steps));
      const start = own[0].firstVisit < own[0].endVisit ? times[own[0].firstVisit] : own[0].start;
      return [link(() => seek(start), swatch(colourOf(method)), `${method} ${share}`)];
    });
    if (winningTurn) shares.push(link(() => seek(winningTurn.start), "the winning turn"));
    const tone = { found: "good", finished: "good", absent: "", undecided: "warn" }[search.verdict];
    return element("div", { className: "total" },
      element("div", {}, element("strong", {}, search.solver),
        element("div", { className: "steps" }, link(() => seek(end), element("span", { className: tone }, search.verdict)), ` in ${counted(search.steps, "step")}`)),
      element("div", { className: "work" },
        element("div", { className: "bar", style: `width:${(100 * search.steps) / most}%` }, ...pieces),
        shares.length > 0 && element("div", { className: "row shares" }, ...shares)),
      plotDepths(search, searches));
  });
  fill(part("totals"), ...rows);
}

/** Each search has a plot of its own, on the scales of all, so that equal ones hide nothing. @param {Search} search @param {Search[]} all */
function plotDepths({ depths, depthsPooled: pooled }, all) {
  const deepest = Math.max(1, ...all.map((search) => search.depths.length * search.depthsPooled));
  const most = Math.max(1, ...all.map((search) => Math.max(...search.depths) / search.depthsPooled));
  const bars = depths.map((count, pool) => element("i", {
    style: `width:${(100 * pooled) / deepest}%;height:${(100 * Math.log1p(count / pooled)) / Math.log1p(most)}%`,
    title: `${counted(count, "visit")} at depth ${whole(pool * pooled + 1)}${pooled > 1 ? ` to ${whole((pool + 1) * pooled)}` : ""}`,
  }));
  return element("figure", {},
    element("div", { className: "depths", role: "img", ariaLabel: "Visits at each depth" }, ...bars),
    element("figcaption", { className: "row faint" }, element("span", {}, "depth 1"), element("span", {}, whole(deepest))));
}
