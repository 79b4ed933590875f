// The table of cases, to which every other part of the page leads.

import { FORMATS, STATUS_WORDS, cases, data, endingsOf, entrants, isCounted, measured, numbered, outcomesOf, solvers, statusesOf } from "pages/comparison/data.js";
import { badge, cell, heading, missCount, nameOf, orDash, row, rowHeading, speedShade, table } from "pages/comparison/table.js";
import { change, isShown, linkTo, picked, scopeNumber, view, watch } from "pages/comparison/view.js";
import { element, fill, find, part } from "pages/shared/dom.js";
import { counted, ratio, whole } from "pages/shared/format.js";

/** @import { Case, Status } from "pages/comparison/data.js" */
/** @typedef {{key: string, title: Node | string, valueOf: (item: Case) => number | string, cellOf: (item: Case) => HTMLElement}} Column */

const PAGE_LENGTH = 20;
/** A miss sorts after any measure, and a graver miss after a lesser. */
const MISS_RANK = { answered: -1, declined: 1e30, "timed-out": 1e31, failed: 1e32, wrong: 1e33 };

const search = find("#search", HTMLInputElement);
const [measureMenu, filterMenu] = ["#cases-measure", "#cases-filter"].map((id) => find(id, HTMLSelectElement));
const [previous, next] = ["#previous", "#next"].map((id) => find(id, HTMLButtonElement));
const collator = new Intl.Collator("en", { numeric: true });

/** The cases that a link has led to, and the solvers that matter on them. @returns {{title: string, items: Case[], solvers: number[], ending?: Status} | undefined} */
export function subset() {
  const [kind, ...words] = view.list.split(".");
  const [a, b, c] = words.map(Number);
  const status = /** @type {Status} */ (words[1]);
  if (kind === "worst" && solvers[a]) return { title: `worst first for ${solvers[a].label}`, items: cases, solvers: [a] };
  if (kind === "missed" && solvers[a] && Object.hasOwn(STATUS_WORDS, status)) {
    const items = cases.filter((item) => isCounted(item, scopeNumber()) && statusesOf(item.results[a]).includes(status));
    return { title: `${solvers[a].label}: ${STATUS_WORDS[status]}`, items, solvers: [a], ending: status };
  }
  const tick = kind === "sweep" && solvers[a] && data.sweeps[b]?.ticks[c];
  if (tick) return { title: `${data.sweeps[b].title}: ${tick[0]}`, items: numbered(tick[1]), solvers: [a] };
  const spot = kind === "map" && data.maps[a]?.cells[b];
  if (spot) {
    const title = data.maps[a].params.map(([name, values], axis) => `${name} ${values[spot.ticks[axis]]}`).join(", ");
    return { title, items: numbered(spot.cases), solvers: spot.winner === null ? [] : [spot.winner] };
  }
  const outcome = kind === "duel" && data.duels[a] && outcomesOf(data.duels[a], scopeNumber())[b];
  return outcome ? { ...outcome, solvers: data.duels[a].pair } : undefined;
}

/** @param {number} solver @returns {Column} */
function solverColumn(solver) {
  const measure = /** @type {keyof typeof FORMATS} */ (measureMenu.value || "seconds");
  return {
    key: String(solver),
    title: nameOf(solver),
    valueOf: ({ results }) => measured(results[solver], measure) ?? MISS_RANK[results[solver]?.status ?? "answered"],
    cellOf({ number, results: { [solver]: result } }) {
      if (result === null) return cell("–");
      const links = endingsOf(result).map(({ status, seeds }) => linkTo({ case: number, solver, ending: status },
        status === "answered" ? orDash(result[measure], FORMATS[measure]) : badge(status, seeds ? missCount([status, seeds]) : undefined)));
      return result.slowdown === null ? cell(...links) : element("td", { className: result.isBest ? "timed best" : "timed", style: speedShade(result.slowdown) }, ...links);
    },
  };
}

/** One solver's time over another's, the greatest difference first. @param {number[]} pair @returns {Column} */
function ratioColumn(pair) {
  const ratioOn = (/** @type {Case} */ { results }) => pair.map((solver) => measured(results[solver], "seconds")).reduce((a, b) => a && b && a / b);
  return {
    key: "ratio",
    title: element("span", {}, pair.map((solver) => solvers[solver].label).join(" ÷ ")),
    valueOf: (item) => Math.abs(Math.log(ratioOn(item) ?? 1)),
    cellOf: (item) => cell(orDash(ratioOn(item), ratio)),
  };
}

/** @param {number[]} first The solvers to put first. @returns {Column[]} */
const columns = (first) => [
  { key: "id", title: "case", valueOf: ({ id }) => id, cellOf: (it) => rowHeading(linkTo({ case: it.number, solver: "", ending: "" }, it.id)) },
  { key: "board", title: "board", valueOf: (it) => it.rows * it.columns, cellOf: (it) => cell(`${it.rows}×${it.columns}`, it.hasDiagonals && element("small", { className: "faint" }, " 8 neighbours")) },
  { key: "length", title: "length", valueOf: (it) => it.length ?? -1, cellOf: (it) => cell(orDash(it.length, whole)) },
  { key: "answer", title: "answer", valueOf: (it) => it.answer ?? "", cellOf: (it) => cell(it.answer ?? "–") },
  ...(view.list.startsWith("duel.") && first.length === 2 ? [ratioColumn(first)] : []),
  ...[...new Set([...first, ...picked(), ...entrants.filter(isShown)])].map(solverColumn),
];

/** @param {Case[]} items */
function filtered(items) {
  const [scope, watched] = [scopeNumber(), view.pick ? picked() : entrants];
  const terms = view.search.toLowerCase().split(/\s+/).filter(Boolean);
  return items.filter((it) => {
    const statuses = watched.flatMap((solver) => statusesOf(it.results[solver]));
    const passes = {
      missed: statuses.some((status) => status !== "answered"),
      faults: statuses.includes("wrong") || statuses.includes("failed"),
      open: !statuses.includes("answered"),
    }[filterMenu.value];
    const text = `${it.id} ${it.family ?? ""} ${it.rows}x${it.columns} ${it.answer ?? ""} ${it.params} `.toLowerCase();
    // `length=16` must not also find `length=160`.
    return it.scopes.includes(scope) && passes !== false && terms.every((term) => text.includes(/=./.test(term) ? ` ${term} ` : term.replace("×", "x")));
  });
}

/** @param {Case[]} items @param {Column[]} shown */
function sorted(items, shown) {
  const [column, sign] = [shown.find(({ key }) => key === view.sort.replace("-", "")), view.sort.startsWith("-") ? -1 : 1];
  if (column === undefined) return items;
  const keyed = items.map((item) => ({ item, key: column.valueOf(item) }));
  keyed.sort(({ key: a }, { key: b }) => sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b))));
  return keyed.map(({ item }) => item);
}

/** A solver's column sorts its worst cases first. @param {Column} column */
function sortingHeading({ key, title }) {
  const [usual, reversed] = typeof title === "string" ? [key, `-${key}`] : [`-${key}`, key];
  const made = heading(linkTo({ sort: view.sort === usual ? reversed : usual, page: 0 }, title));
  if (view.sort === usual || view.sort === reversed) made.ariaSort = view.sort === key ? "ascending" : "descending";
  return made;
}

function showCases() {
  [search.value, filterMenu.value, measureMenu.value] = [view.search, view.results, view.cells];
  const [listed, hadFocus] = [subset(), part("case-table").contains(document.activeElement)];
  const shown = columns(listed?.solvers ?? []);
  const items = sorted(filtered(listed?.items ?? cases), shown);
  const page = Math.max(0, Math.min(Math.floor(Number(view.page)) || 0, Math.ceil(items.length / PAGE_LENGTH) - 1));
  const start = page * PAGE_LENGTH;
  const rows = items.slice(start, start + PAGE_LENGTH).map((item) => row(...shown.map(({ cellOf }) => cellOf(item))));
  fill(part("case-table"), table(shown.map(sortingHeading), rows));
  if (hadFocus) part("case-table").querySelector("[aria-sort]")?.querySelector("a")?.focus({ preventScroll: true });
  const range = items.length > PAGE_LENGTH ? `${whole(start + 1)} to ${whole(start + rows.length)} of ` : "";
  part("case-count").textContent = range + counted(items.length, "case");
  // A button that was really disabled would lose the focus.
  for (const [button, to] of /** @type {const} */ ([[previous, page - 1], [next, page + 1]])) {
    const exists = to >= 0 && to * PAGE_LENGTH < items.length;
    Object.assign(button, { ariaDisabled: String(!exists), onclick: () => exists && change({ page: to, at: "cases" }) });
  }
  Object.assign(part("subset"), { hidden: listed === undefined, textContent: `${listed?.title ?? ""} ×` });
}

export function setUpCases() {
  search.oninput = () => change({ search: search.value, page: 0, at: "cases" }, view.search !== "");
  filterMenu.onchange = measureMenu.onchange = () => change({ results: filterMenu.value, cells: measureMenu.value, page: 0, at: "cases" });
  part("subset").onclick = () => {
    change({ list: "", sort: "", page: 0 });
    filterMenu.focus();
  };
  watch(["scope", "pick", "only", "list", "search", "results", "cells", "sort", "page"], showCases);
}
