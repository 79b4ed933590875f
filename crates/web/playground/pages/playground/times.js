// How long each solver took, and how its answer was checked.

import { element, fill, part } from "pages/shared/dom.js";
import { ratio, time } from "pages/shared/format.js";

/** @import { Time } from "pages/playground/engine.js" */

/** The time of a shorter search is mostly that of setting it up. */
const FEWEST_STEPS = 1000;

/** @type {Record<Time["check"], [string, string]>} */
const CHECKS = {
  verified: ["good", "its path was verified"],
  confirmed: ["good", "its answer is confirmed"],
  unconfirmed: ["faint", "no independent solver confirms it"],
  unexpected: ["warn", "not the answer that was pasted"],
  wrong: ["bad", "its answer is wrong"],
  undecided: ["warn", "no answer"],
};

/** @param {string[]} solvers All that have a card. @param {Time[]} times Of those that answered. */
export function showTimes(solvers, times) {
  const all = times.flatMap(({ seconds }) => seconds ?? []);
  const shortest = Math.min(...all);
  const rows = solvers.map((solver, index) => {
    const { seconds = null, steps = 0, check = "undecided" } = times.find((it) => it.solver === solver) ?? {};
    const [tone, words] = CHECKS[check];
    if (seconds !== null) {
      const chip = element("span", { className: "time", title: "Time in this browser" }, time(seconds));
      part("panels").children[index].querySelector("header")?.append(chip);
    }
    const perStep = seconds !== null && steps >= FEWEST_STEPS ? `, or ${((seconds / steps) * 1e9).toFixed(1)} ns a step` : "";
    return element("div", { className: "total" },
      element("div", {}, element("strong", {}, solver), seconds !== null && element("div", {}, time(seconds) + perStep)),
      element("div", {}, seconds !== null && element("div", { className: "bar", style: `width:${(100 * seconds) / Math.max(...all)}%` }),
        seconds !== null && all.length > 1 && element("span", { className: "faint" }, `${seconds > shortest ? ratio(seconds / shortest) : ""} the shortest time`)),
      element("span", { className: tone }, words));
  });
  fill(part("times"), ...rows);
  part("timing").hidden = false;
}
