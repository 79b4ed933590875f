// What each strategy holds in memory at one moment. All of it follows from the recorded path and
// the solver's order of moves. In every view, the move that comes next has the class `next`.

import { columnOf, moved, nameOf, neighboursOf, rowOf, tileOf } from "pages/replay/board.js";
import { board, isList, words } from "pages/replay/data.js";
import { Prefix, drawTree } from "pages/replay/prefixes.js";
import { element } from "pages/shared/dom.js";
import { counted, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { Progress, Scene } from "pages/replay/scene.js" */
/** @import { Strategy } from "pages/replay/data.js" */
/** @typedef {Scene & {progress: Progress, strategy: Strategy, history: History}} State */

const MOST_FRAMES = 5;
/** A grid of a larger board shows this many rows and columns around the head. */
const GRID_SIDE = 5;
const ARROWS = ["↖↑↗", "←·→", "↙↓↘"];

/** @type {Record<Strategy["kind"], (state: State) => (HTMLElement | false)[]>} */
const VIEWS = {
  visitedGrid: (state) => [calls(state), figure("seen", grid(state, GRID_SIDE, (cell) => bit(isTaken(state, cell)))), arrowKey(), windowKey()],
  markedBoard: (state) => [calls(state), figure("board", grid(state, GRID_SIDE, (cell) => markedTile(state, cell))), arrowKey(), windowKey()],
  stack: (state) => [stack(state), key({ next: "next move" })],
  cellMasks: masks,
  moveMasks: masks,
  textbookTrie: tree,
  trie: tree,
};

/** @param {History} history @param {Scene} scene */
export function stateOf(history, scene) {
  const [{ strategy }, { progress }] = [history.search, scene];
  if (strategy === null || progress === null) return [];
  const head = scene.path.at(-1);
  if (head && !neighboursOf(head.cell).every(tileOf)) return [];
  // The path that a finished search for a list shows is no longer the solver's own.
  return VIEWS[strategy.kind]({ ...scene, path: scene.kind === "finished" ? [] : scene.path, progress, strategy, history });
}

/** @param {string} caption @param {...(Node | string | false)} content */
const figure = (caption, ...content) => element("figure", {}, element("figcaption", {}, caption), ...content);

/** What each class of a view means. @param {Record<string, string>} meanings */
const key = (meanings) => element("p", { className: "row legend" }, ...Object.entries(meanings).map(([className, text]) => element("span", { className }, text)));
const arrowKey = () => key({ tried: "tried", trying: "being tried", next: "next", left: "still to try" });
const windowKey = () => Math.max(board.rows, board.columns) > GRID_SIDE && element("p", {}, "A dashed grid shows only the cells around the head.");

/** @param {State} state @param {number} cell @param {number} length */
const isTaken = ({ path }, cell, length = path.length) => path.some((choice, depth) => depth < length && choice.cell === cell);

/** @param {boolean} isSet */
const bit = (isSet) => element("i", { className: isSet ? "set" : "" }, isSet ? "1" : "0");

/** @param {State} state @param {number} cell */
const markedTile = (state, cell) => (isTaken(state, cell) ? element("i", { className: "set" }, "#") : element("i", {}, tileOf(cell)?.letters[0] ?? "?"));

/**
 * The moves from `path[depth]`, in the solver's order. One has been tried, is being tried or is left.
 * @param {State} state @param {number} depth
 */
function movesFrom(state, depth) {
  const { kind, path, dropped, strategy, progress } = state;
  const cells = strategy.moves.map((move) => moved(path[depth].cell, move));
  const isTop = depth + 1 === path.length;
  const latest = isTop && kind === "dead-end" ? cells.length : cells.indexOf((isTop ? dropped[0] : path[depth + 1])?.cell);
  const moves = strategy.moves.map(([down, right], index) => ({
    cell: cells[index],
    arrow: ARROWS[down + 1][right + 1],
    fits: cells[index] >= 0 && progress.goesOn(depth, cells[index]) && !isTaken(state, cells[index], depth + 1),
    stage: index > latest ? "left" : index === latest && !isTop ? "trying" : "tried",
  }));
  const next = moves.find(({ fits, stage }) => isTop && fits && stage === "left");
  return moves.map((move) => (move === next ? { ...move, stage: "next" } : move));
}

/** @param {HTMLElement} node @param {{cell: number, stage: string}} move */
function asMove(node, { cell, stage }) {
  node.classList.add(stage);
  node.dataset.cell = String(cell);
  return node;
}

/** The newest frames, on top. @param {State} state @param {(depth: number) => (Node | string)[]} describe */
function frames({ path }, describe) {
  const rows = path.slice(-MOST_FRAMES).map((_, index) => element("li", {}, ...describe(path.length - 1 - index)));
  const below = path.length - rows.length;
  return element("ol", { className: "frames" }, ...rows, (below > 0 || rows.length === 0) && element("li", { className: "faint" }, below > 0 ? `${whole(below)} more below` : "none"));
}

/** A call tries every direction, and learns only inside the next call whether it fits. @param {State} state */
const calls = (state) => figure("calls, and their moves", frames(state, (depth) => [
  `try(${nameOf(state.path[depth].cell).replace(" ", "")},${depth}) `,
  ...movesFrom(state, depth).map((move) => asMove(element("i", {}, move.arrow), move)),
]));

/** A frame holds only the moves that fit and are left. @param {State} state */
const stack = (state) => figure("stack: cell, and moves left to try", frames(state, (depth) => {
  const { cell } = state.path[depth];
  const left = movesFrom(state, depth).filter(({ fits, stage }) => fits && (stage === "left" || stage === "next"));
  const chips = left.map((move) => asMove(element("i", {}, move.arrow + (left.length > 2 ? "" : nameOf(move.cell))), move));
  return [`${nameOf(cell)} ${tileOf(cell)?.text ?? ""} `, ...(chips.length > 0 ? chips : [element("i", { className: "faint" }, "none")])];
}));

/** The cells around the head, or all of a small board. @param {State} state @param {number} side @param {(cell: number) => HTMLElement} draw */
function grid({ path, dropped }, side, draw) {
  const head = (path.at(-1) ?? dropped[0])?.cell ?? board.window.top * board.columns + board.window.left;
  /** @type {(middle: number, limit: number) => number[]} */
  const span = (middle, limit) => Array.from({ length: Math.min(side, limit) }, (_, at) => at + Math.max(0, Math.min(limit - side, middle - (side >> 1))));
  const [rows, columns] = [span(rowOf(head), board.rows), span(columnOf(head), board.columns)];
  const isPart = rows.length * columns.length < board.rows * board.columns;
  const cells = rows.flatMap((row) => columns.map((column) => draw(row * board.columns + column)));
  return element("div", { className: isPart ? "bits part" : "bits", style: `--columns:${columns.length}` }, ...cells);
}

/** A small board has a bit for each cell. A large one has a bit for each move from the head. @param {State} state */
function masks(state) {
  const { path, wanted, word, progress, strategy } = state;
  const isByCell = strategy.kind === "cellMasks";
  if (path.length === 0 || wanted < 0) return isByCell ? [figure("free", grid(state, GRID_SIDE, (cell) => bit(!isTaken(state, cell)))), windowKey()] : [];
  const moves = movesFrom(state, path.length - 1);
  const moveTo = (/** @type {number} */ cell) => moves.find((move) => move.cell === cell);
  /** @type {(name: string, draw: (cell: number) => HTMLElement) => HTMLElement} */
  const mask = (name, draw) => figure(name, grid(state, isByCell ? GRID_SIDE : 3, (cell) => (isByCell || moveTo(cell) ? draw(cell) : element("i", {}, "·"))));
  return [
    element("div", { className: "masks" },
      mask("near", (cell) => bit(moveTo(cell) !== undefined)), "&",
      mask(`has ${word[wanted]}`, (cell) => bit(progress.goesOn(path.length - 1, cell))), "&",
      mask("free", (cell) => bit(!isTaken(state, cell))), "=",
      mask("moves", (cell) => {
        const move = moveTo(cell);
        return move?.fits ? asMove(bit(true), move) : bit(false);
      })),
    element("p", { className: "faint" }, `Each grid is one number, with a bit for each ${isByCell ? "cell" : "move"}, so “&” tests all the neighbours at once.`),
    isByCell && windowKey(),
  ];
}

/** @param {State} state */
function tree(state) {
  const { path, word, progress: { visit, isBackwards, isWholeList }, history } = state;
  const root = isWholeList ? history.tree : new Prefix([isBackwards ? [...word].reverse() : word]);
  const current = path.reduce((/** @type {Prefix | undefined} */ prefix, { cell }) => prefix?.follow(cell), root);
  if (current === undefined) return [];
  const next = path.length > 0 ? movesFrom(state, path.length - 1).find(({ stage }) => stage === "next") : undefined;
  const picture = drawTree(current, (prefix, node) => {
    if (next && prefix === current.follow(next.cell)) asMove(node, next);
    if (prefix.endings.some((ending) => history.isFoundBy(ending, visit))) node.classList.add("done");
    if (isWholeList && history.isRetired(prefix, visit)) node.classList.add("retired");
  });
  const missing = isWholeList ? words.length - history.tree.words.length : 0;
  const note = missing > 0 ? `It leaves out ${counted(missing, "word")} with a letter that the board lacks.` : !isList && "One word makes one branch. Lists are where a tree pays.";
  const meanings = { ending: "ends a word", next: "next", ...(isWholeList && { done: "found", retired: "none left", more: "+2: hidden branches" }) };
  return [figure("tree of prefixes", picture, key(meanings), note && element("p", { className: "faint" }, note))];
}
