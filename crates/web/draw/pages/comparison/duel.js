// Two solvers set against each other, case by case.

import { FORMATS, STATUS_WORDS, data, measured, outcomesOf, solvers } from "pages/comparison/data.js";
import { draw, seriesColour } from "pages/comparison/plot.js";
import { change, go, linkTo, scopeNumber, toCases, view, watch } from "pages/comparison/view.js";
import { colour, element, fill, find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

/** @import { Case } from "pages/comparison/data.js" */
/** @import { Series } from "pages/comparison/plot.js" */

const NEUTRAL = "series-7";

/** For each outcome. The solvers keep their own colours, if those can be told apart. @param {number[]} pair */
function inksOf(pair) {
  const own = pair.map((solver) => seriesColour(solvers[solver].laterSelf ?? solver));
  const [one, other] = new Set([...own, NEUTRAL]).size === 3 ? own : ["series-0", "series-1"];
  return [one, one, NEUTRAL, other, other, NEUTRAL];
}

const [firstMenu, secondMenu, measureMenu] = ["#first", "#second", "#duel-measure"].map((id) => find(id, HTMLSelectElement));

/** @param {HTMLSelectElement} menu @param {number[]} choices @param {number} current */
const offer = (menu, choices, current) =>
  fill(menu, ...[...new Set(choices)].sort((a, b) => a - b).map((it) => new Option(solvers[it].label, String(it), false, it === current)));

function showDuel() {
  const having = (/** @type {typeof data.duels} */ duels, /** @type {string} */ solver) => duels.filter(({ pair }) => pair.some((it) => String(it) === solver));
  const usual = data.duels.find(({ pair }) => solvers[pair[1]].laterSelf === null) ?? data.duels[0];
  const first = having(data.duels, view.first).length > 0 ? Number(view.first) : usual.pair[0];
  const ours = having(data.duels, String(first));
  const duel = (view.second === String(first) ? undefined : having(ours, view.second)[0]) ?? (ours.includes(usual) ? usual : ours[0]);
  const second = duel.pair[Number(duel.pair[0] === first)];
  offer(firstMenu, data.duels.flatMap(({ pair }) => pair), first);
  offer(secondMenu, ours.flatMap(({ pair }) => pair).filter((it) => it !== first), second);
  measureMenu.value = view.by === "steps" ? "steps" : "seconds";

  const scope = scopeNumber();
  const [words, counts] = duel.summaries[scope] ?? ["It shares none of these cases with the other.", []];
  fill(part("duel-summary"), element("strong", {}, `${solvers[duel.pair[0]].label}. `), words);
  const all = outcomesOf(duel, scope).map((outcome, lead) => ({ ...outcome, lead, ink: inksOf(duel.pair)[lead] }));
  const [outcomes, met] = [all.filter(({ lead }) => counts[lead] > 0), all.flatMap(({ items }) => items)];
  fill(part("duel-outcomes"), ...outcomes.map(({ title, lead, ink }) => {
    const changes = toCases({ list: `duel.${data.duels.indexOf(duel)}.${lead}`, cells: "seconds", sort: "-ratio" });
    const link = linkTo(changes, element("span", {}, title), " ", element("strong", {}, whole(counts[lead])));
    link.style.cssText = `--colour:var(--${ink});--share:${(100 * counts[lead]) / counts.reduce((a, b) => a + b)}%`;
    return link;
  }));
  plot([first, second], outcomes, met);
}

/** @param {number[]} pair @param {{title: string, ink: string, items: Case[]}[]} outcomes @param {Case[]} met */
function plot(pair, outcomes, met) {
  // A logarithmic axis has no place for a search of no steps.
  const [measure, name, least] = view.by === "steps" ? /** @type {const} */ (["steps", "steps", 1]) : /** @type {const} */ (["seconds", "time", 1e-9]);
  const format = FORMATS[measure];
  /** @param {Case} item */
  const valuesOf = (item) => pair.map((solver) => Math.max(least, measured(item.results[solver], measure) ?? Infinity));
  /** @param {Case} item @param {number} solver */
  const describe = (item, solver) => {
    const value = measured(item.results[solver], measure);
    return `${solvers[solver].label}: ${value === null ? STATUS_WORDS[item.results[solver]?.status ?? "declined"] : format(value)}`;
  };
  // A miss has no measure, so it is drawn as a cross beyond every real point.
  const all = met.flatMap(valuesOf).filter(Number.isFinite);
  const low = all.reduce((a, b) => Math.min(a, b), all[0] ?? least);
  const high = all.reduce((a, b) => Math.max(a, b), low);
  const margin = Math.max(high / low, 4) ** 0.06;
  const [min, edge, beyond] = [low / margin, high * margin, high * margin ** 2];
  /** @type {Series[]} */
  const series = outcomes.map(({ title, ink, items }) => ({
    label: title,
    data: items.map((item) => {
      const [x, y] = valuesOf(item).map((value) => Math.min(value, beyond));
      return { x, y, label: [item.id, ...pair.map((solver) => describe(item, solver))], open: () => go({ case: item.number, solver: pair.join(".") }) };
    }),
    pointStyle: items.map((item) => (valuesOf(item).every(Number.isFinite) ? "circle" : "crossRot")),
    backgroundColor: `${colour(ink)}90`, borderColor: colour(ink), pointRadius: met.length > 1000 ? 2 : 4, pointHoverRadius: 7,
  }));
  /** @type {(points: number[][], borderDash: number[]) => Series} */
  const guide = (points, borderDash) => ({ data: points.map(([x, y]) => ({ x, y })), showLine: true, pointRadius: 0, borderWidth: 1, borderColor: colour("faint"), borderDash });
  const hasMisses = all.length < 2 * met.length;
  series.push(guide([[min, min], [edge, edge]], []));
  if (hasMisses) series.push(guide([[min, edge], [edge, edge], [edge, min]], [4, 4]));
  const axis = { format: (/** @type {number} */ value) => (value > edge ? "" : format(value)), whole: measure === "steps", min, max: hasMisses ? beyond * margin : edge };
  const [x, y] = pair.map((solver) => ({ ...axis, title: `${name} of ${solvers[solver].label}` }));
  draw(find("#duel canvas", HTMLCanvasElement), { x, y, series });
}

export function setUpDuel() {
  for (const menu of [firstMenu, secondMenu, measureMenu]) {
    menu.onchange = () => change({ first: firstMenu.value, second: secondMenu.value, by: measureMenu.value, at: "duel" });
  }
  if (data.duels.length > 0) watch(["scope", "first", "second", "by"], showDuel);
}
