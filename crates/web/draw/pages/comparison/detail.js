// One case: its board, every solver's result, and the commands that repeat it.

import { subset } from "pages/comparison/cases.js";
import { FORMATS, data, endingsOf, entrants, numbered, solvers } from "pages/comparison/data.js";
import { badge, cell, heading, nameOf, orDash, row, rowHeading, table } from "pages/comparison/table.js";
import { change, linkTo, picked, view, watch } from "pages/comparison/view.js";
import { element, fill, find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

/** @import { Case, Result } from "pages/comparison/data.js" */

const LONGEST_DRAWN_SIDE = 48;
const dialog = find("#detail", HTMLDialogElement);

/** @param {string} title @param {string} command */
function commandBox(title, command) {
  const text = element("pre", { tabIndex: 0 }, command);
  const copy = element("button", { className: "link" }, "Copy");
  copy.onclick = async () => {
    getSelection()?.selectAllChildren(text);
    copy.textContent = await navigator.clipboard?.writeText(command).then(() => "Copied", () => undefined) ?? "Selected";
  };
  return element("div", { className: "command" }, element("div", { className: "row" }, element("h3", {}, title), copy), text);
}

/** The solvers that were clicked or picked, or else the last in `order`; and the first, if that makes two. @param {number[]} order */
function solversToRepeat(order) {
  const wanted = order.filter((solver) => [...view.solver.split(".").filter(Boolean).map(Number), ...picked(), ...(subset()?.solvers ?? [])].includes(solver));
  const others = order.filter((solver) => entrants.includes(solver));
  return [...new Set(wanted.length > 1 ? wanted : [...others.slice(0, 1), ...(wanted.length > 0 ? wanted : others.slice(-1))])];
}

/** Of a solver's seeds, one that ended as the reader asked, or else the median. @param {Result | null} result */
const seedToRepeat = (result) => endingsOf(result).find(({ status }) => status === (view.ending || subset()?.ending)) ?? result;

/** Solvers that met the case in different races, or missed it in another orientation, get commands of their own. @param {Case} item @param {number[]} chosen */
function commandBoxes({ commands, results }, chosen) {
  const repeats = chosen.map((solver) => ({ solver, places: seedToRepeat(results[solver])?.repeat }));
  const here = (/** @type {number[]} */ places) => repeats.filter((repeat) => places.includes(repeat.places?.[0] ?? -1));
  /** @param {string} title @param {"compare" | "trace"} kind */
  const boxes = (title, kind) => [...new Set(commands.map((it) => it.feed + it[kind]))].map((start) => {
    const alike = [...commands.keys()].filter((place) => commands[place].feed + commands[place][kind] === start);
    const some = here(alike).filter(({ solver }) => kind === "compare" || !solvers[solver].isOutside);
    return some.length > 0 && commandBox(title, start + some.map(({ places }) => data.arguments[places?.[1] ?? 0]).join(""));
  });
  const notes = new Set(commands.flatMap(({ notes }, place) => (here([place]).length > 0 ? notes : [])));
  for (const { solver } of repeats.filter(({ places }) => !places)) notes.add(`No command is known for ${solvers[solver].label}: it is not in this release, or the results do not say how to start it.`);
  return [...boxes("Run it again", "compare"), ...boxes("Replay the search", "trace"), ...[...notes].map((note) => element("p", { className: "faint" }, note))];
}

/** @param {Case} item */
function puzzle({ picture, rows, columns }) {
  if (picture === null) return [element("p", { className: "faint" }, "The results or the page do not keep this board.")];
  /** @type {{board: (string | string[])[], word?: string, words?: string[]}} */
  const { board, word, words } = JSON.parse(picture);
  const tilesOf = (/** @type {string | string[]} */ it) => (typeof it === "string" ? Array.from(new Intl.Segmenter().segment(it), ({ segment }) => segment) : it);
  const lines = board.slice(0, LONGEST_DRAWN_SIDE).map((line) => tilesOf(line).slice(0, LONGEST_DRAWN_SIDE));
  const tiles = lines.flat().map((tile) => element("span", { className: tile.length > 2 ? "long" : "", title: tile }, tile));
  return [
    element("div", { className: "board", style: `--columns:${lines[0].length};--rows:${lines.length}` }, ...tiles),
    tiles.length < rows * columns && element("p", { className: "faint" }, "This is the top left corner of the board."),
    element("p", { className: "sought" }, element("span", { className: "faint" }, words ? "words " : "word "), element("code", {}, word ?? words?.join(" ") ?? "")),
  ];
}

/** @param {Case} item @param {number} solver @param {boolean} isChosen */
function resultRows(item, solver, isChosen) {
  return endingsOf(item.results[solver]).map((result) => {
    const name = rowHeading(linkTo({ solver, ending: result.status }, nameOf(solver)), result.detail !== undefined && element("small", { className: "faint" }, result.detail));
    const figures = /** @type {const} */ (["slowdown", "steps", "bytes"]).map((it) => cell(orDash(result[it], FORMATS[it])));
    const line = row(name, cell(result.status === "answered" ? orDash(result.seconds, FORMATS.seconds) : badge(result.status)), ...figures);
    line.className = isChosen && result === seedToRepeat(item.results[solver]) ? "picked" : "";
    return line;
  });
}

function showCase() {
  const [item] = view.case === "" ? [] : numbered([Number(view.case)]);
  if (item === undefined) return dialog.close();
  const rank = (/** @type {number} */ solver) => {
    const result = item.results[solver];
    return result?.slowdown ?? (result?.status === "declined" ? 1e30 : result?.status === "timed-out" ? 1e31 : 1e32);
  };
  const order = [...solvers.keys()].sort((a, b) => rank(a) - rank(b));
  const chosen = solversToRepeat(order.filter((solver) => item.results[solver] !== null));
  const size = [`${item.rows}×${item.columns}`, item.hasDiagonals && "eight neighbours", item.length !== null && `word length ${whole(item.length)}`];
  const headings = ["solver", "time", "vs fastest", "steps", "peak heap"].map((text) => heading(text));
  // A tall board would push the results out of sight.
  const isTall = item.rows > 8;
  part("detail-title").textContent = item.id;
  fill(part("detail-body"),
    element("p", { className: "faint" }, [item.family, ...size, item.answer, item.params].filter(Boolean).join(" · ")),
    ...(isTall ? [] : puzzle(item)),
    element("div", { className: "scrolls" }, table(headings, order.flatMap((solver) => resultRows(item, solver, chosen.includes(solver))))),
    ...commandBoxes(item, chosen),
    ...(isTall ? puzzle(item) : []));
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTop = 0;
}

export function setUpDetail() {
  const close = () => change({ case: "", solver: "", ending: "" });
  part("close").onclick = dialog.oncancel = close;
  // A click on the backdrop is the only one whose target is the dialog itself.
  dialog.onclick = (/** @type {Event} */ { target }) => target === dialog && close();
  dialog.onclose = () => dialog.open || view.case === "" || close();
  watch(["case", "solver", "ending"], showCase);
}
