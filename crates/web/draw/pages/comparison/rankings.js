// The verdicts, the changes since a baseline, the ranking, and every solver on every family.

import { showChart } from "pages/comparison/chart.js";
import { data, numbered, scopes } from "pages/comparison/data.js";
import { badge, cell, colourOf, heading, missCount, nameOf, row, rowHeading, speedShade, table } from "pages/comparison/table.js";
import { isFaded, isShown, linkTo, picked, scopeNumber, toCases } from "pages/comparison/view.js";
import { element, fill, part } from "pages/shared/dom.js";
import { capitalised, counted } from "pages/shared/format.js";

/** @import { Loss, Scope, Standing } from "pages/comparison/data.js" */

const ROWS_IN_A_VERDICT = 4;

/** @param {Standing} standing */
function answeredBar({ solver, share, answered }) {
  const style = `width:${100 * share}%;background:${colourOf(solver)}`;
  return element("span", { className: "answered" }, element("span", { className: "track" }, element("i", { style })), answered);
}

/** @param {Loss} loss */
function lossWithLink({ texts: [before, place, after], scope, case: number }) {
  const changes = scope !== null ? { scope, list: "", page: 0, at: "standings" } : number !== null && numbered([number]).length > 0 && { case: number, solver: "" };
  return [before, changes ? linkTo(changes, place) : place, after];
}

/** @param {Scope} scope */
function grounds({ advice }) {
  const losses = advice.losses.flatMap((loss, index) => [index === 0 ? "It loses " : index + 1 === advice.losses.length ? " and " : ", ", ...lossWithLink(loss)]);
  return [advice.grounds && `${capitalised(advice.grounds)}. `, ...losses, losses.length > 0 && ". ", advice.caution];
}

/** @param {Scope} scope */
function verdictCard(scope) {
  const { headline, crates } = scope.advice;
  const rows = scope.standings.slice(0, ROWS_IN_A_VERDICT).map((it) =>
    row(rowHeading(nameOf(it.solver)), cell(it.misses.some(([status]) => status === "wrong") ? badge("wrong") : answeredBar(it)), cell(it.time ?? "–")));
  return element("section", { className: "card verdict" },
    element("h2", {}, `${scope.name} · ${counted(scope.cases, "case")}`),
    element("p", { className: headline.length < 32 ? "advice short" : "advice" }, headline, element("code", { className: "faint" }, crates && `crate ${crates}`)),
    element("p", {}, ...grounds(scope)),
    table([heading(), heading("answered"), heading("typical")], rows),
    element("p", { className: "faint" }, scope.about, " ", linkTo({ scope: scopes.indexOf(scope), list: "", page: 0, at: "standings" }, "See the whole ranking")));
}

export function showVerdicts() {
  const groups = scopes.filter(({ kind }) => kind === "group");
  fill(part("verdicts"), ...(groups.length > 0 ? groups : [scopes[0]]).map(verdictCard));
}

export function showBaseline() {
  if (data.baseline === null) return;
  const { conditions, table: [headings, ...lines], pairs, tones } = data.baseline;
  const rows = pairs.map(([first, second], index) => {
    const [, ...texts] = lines[index];
    const trend = element("strong", { className: tones[index] }, texts.pop() ?? "");
    return row(rowHeading(nameOf(first)), ...texts.map((text) => cell(text)), cell(linkTo({ scope: 0, first, second, at: "duel" }, trend)));
  });
  part("baseline-conditions").textContent = conditions;
  part("changes").hidden = rows.length === 0;
  fill(part("changes"), rows.length > 0 && table(headings.map((text) => heading(text)), rows));
}

/** The cases of a scope, those first on which `solver` is furthest behind. @param {number} scope @param {number} solver */
const worstFirst = (scope, solver) => toCases({ scope, list: `worst.${solver}`, cells: "slowdown", sort: `-${solver}` });

export function showRanking() {
  const scope = scopes[scopeNumber()];
  const standings = scope.standings.filter(({ solver }) => isShown(solver));
  const hasMisses = standings.some(({ misses }) => misses.length > 0);
  const rows = standings.map((standing) => {
    const { solver, figures } = standing;
    const misses = standing.misses.map((miss) => linkTo(toCases({ list: `missed.${solver}.${miss[0]}` }), badge(miss[0], missCount(miss))));
    const name = rowHeading(linkTo(worstFirst(scopeNumber(), solver), nameOf(solver)));
    const line = row(name, cell(answeredBar(standing)), hasMisses && cell(...misses), ...figures.map((text) => cell(text)));
    line.className = picked().includes(solver) ? "picked" : isFaded(solver) ? "faded" : "";
    return line;
  });
  fill(part("ranking"), table(["solver", "answered", ...(hasMisses ? ["missed"] : []), ...scope.headings].map((text) => heading(text)), rows));
  fill(part("scope-advice"), element("strong", {}, `${scope.advice.headline}. `), ...grounds(scope));
  part("scope-advice").hidden = scopes.length === 1;
  part("answered").hidden = scope.answered === null;
  if (scope.answered) showChart(part("answered"), scope.answered, ({ subject }, solver) => ({ case: subject, solver }));
}

/** @param {Scope} family @param {number} solver */
function familyCell(family, solver) {
  const standing = family.standings.find((it) => it.solver === solver);
  if (standing === undefined) return cell("–");
  const { slowdown, answered, misses: [miss] } = standing;
  const tile = linkTo(worstFirst(scopes.indexOf(family), solver), slowdown?.[1] ?? answered, miss ? element("small", {}, missCount(miss)) : null);
  tile.className = slowdown ? (standing.isQuickest ? "timed best" : "timed") : (miss?.[0] ?? "declined");
  if (slowdown) tile.style.cssText = speedShade(slowdown[0]);
  return element("td", { className: isFaded(solver) ? "faded" : "" }, tile);
}

export function showFamilies() {
  const families = scopes.filter(({ kind }) => kind === "family");
  const shown = scopes[0].standings.map(({ solver }) => solver).filter(isShown);
  /** @param {Scope} family */
  const familyRow = (family) => {
    const about = element("small", { className: "faint" }, [counted(family.cases, "case"), family.about].filter(Boolean).join(": "));
    return row(rowHeading(linkTo(toCases({ scope: scopes.indexOf(family) }), family.name), about), ...shown.map((solver) => familyCell(family, solver)));
  };
  const rows = [...new Set(families.map(({ group }) => group))].flatMap((group) => [
    ...(group === null ? [] : [element("tr", { className: "group" }, rowHeading(scopes[group].name), element("td", { colSpan: shown.length }))]),
    ...families.filter((family) => family.group === group).map(familyRow),
  ]);
  fill(part("matrix"), table([heading("family"), ...shown.map((solver) => heading(nameOf(solver)))], rows));
}
