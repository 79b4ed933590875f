// The verdicts, the changes since a baseline, the ranking, the portfolio, and every solver on every family.

import { showChart } from "pages/comparison/chart.js";
import { data, scopes, solvers } from "pages/comparison/data.js";
import { badge, cell, colourOf, heading, missCount, nameOf, row, rowHeading, speedShade, table } from "pages/comparison/table.js";
import { isFaded, isShown, linkTo, picked, scopeNumber, toCases } from "pages/comparison/view.js";
import { element, fill, part } from "pages/shared/dom.js";
import { counted } from "pages/shared/format.js";

/** @import { Scope, Section, Standing } from "pages/comparison/data.js" */

const ROWS_IN_A_VERDICT = 4;
const TONES = ["good", "good", "", "bad", "bad", ""];

/** @param {Standing} standing */
function answeredBar({ solver, share, answered }) {
  const style = `width:${100 * share}%;background:${colourOf(solver)}`;
  return element("span", { className: "answered" }, element("span", { className: "track" }, element("i", { style })), answered);
}

/** @param {Scope} scope */
function grounds(scope) {
  const [, , caution, lead, losses] = scope.advice;
  return [`${caution} ${lead} `, losses !== "" && linkTo(worstFirst(scopes.indexOf(scope), scope.advised ?? 0), losses)];
}

/** @param {Scope} scope */
function verdictCard(scope) {
  const [headline, crate] = scope.advice;
  const advisedFirst = scope.standings.toSorted((a, b) => Number(b.solver === scope.advised) - Number(a.solver === scope.advised));
  const rows = advisedFirst.slice(0, ROWS_IN_A_VERDICT).map((it) =>
    row(rowHeading(nameOf(it.solver)), cell(it.misses.some(([status]) => status === "wrong") ? badge("wrong") : answeredBar(it)), cell(it.versus ?? "–")));
  return element("section", { className: "card verdict" },
    element("h2", {}, `${scope.name} · ${counted(scope.cases, "case")}`),
    element("p", { className: headline.length < 32 ? "advice short" : "advice" }, headline, element("code", { className: "faint" }, crate && `crate ${crate}`)),
    element("p", {}, ...grounds(scope)),
    table([heading(), heading("answered"), heading("time vs first")], rows),
    element("p", { className: "faint" }, scope.about, " ", linkTo({ scope: scopes.indexOf(scope), list: "", page: 0, at: "standings" }, "See the whole ranking")));
}

export function showVerdicts() {
  const groups = scopes.filter(({ kind }) => kind === "group");
  fill(part("verdicts"), ...(groups.length > 0 ? groups : [scopes[0]]).map(verdictCard));
}

/** The tables that a report has too. Each solver leads to its cases, and each change to its head to head. */
export function showSections() {
  for (const id of /** @type {const} */ (["baseline", "portfolio", "chances"])) {
    const { table: [headings = [], ...lines], sentences } = /** @type {Section} */ (data[id] ?? { table: [], sentences: [] });
    const rows = lines.map(([label, ...texts], place) => {
      const solver = solvers.findIndex((it) => it.label === label);
      const cells = texts.map((text) => cell(text));
      if (id === "baseline") {
        const [[first, second], lead] = data.changes[place];
        fill(cells[texts.length - 1], linkTo({ scope: 0, first, second, at: "duel" }, element("strong", { className: TONES[lead] }, texts[texts.length - 1])));
      }
      return row(rowHeading(linkTo(worstFirst(0, solver), nameOf(solver))), ...cells);
    });
    if (rows.length > 0) part(id).append(element("div", { className: "card scrolls" }, table(headings.map((text) => heading(text)), rows)));
    part(id).append(...sentences.map((sentence) => element("p", { className: "faint" }, sentence)));
  }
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
  fill(part("scope-advice"), element("strong", {}, `${scope.advice[0]}. `), ...grounds(scope));
  part("ranking-key").textContent = scope.key;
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
  tile.className = slowdown ? (solver === family.advised ? "timed best" : "timed") : (miss?.[0] ?? "declined");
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
