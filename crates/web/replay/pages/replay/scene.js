// What a search shows at one moment, and the sentence that explains it.

import { fits, nameOf, neighboursOf, tileOf } from "pages/replay/board.js";
import { hasLongTiles, isList, words } from "pages/replay/data.js";
import { capitalised, counted, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { Search } from "pages/replay/data.js" */

/**
 * @typedef {object} Choice
 * @property {number} cell
 * @property {number} position Its place along the path.
 * @property {number} letter The index in the word of the first letter that it spells.
 */

/**
 * @typedef {object} Scene
 * @property {"ready" | "advance" | "dead-end" | "retreat" | "off-board" | "cut" | Search["verdict"]} kind
 * @property {string} title
 * @property {string} sentence
 * @property {string | null} label The method at work, or which word of a list is sought.
 * @property {string[]} word The letters sought, or for a whole list those spelled so far.
 * @property {Choice[]} path In the order in which they were made. The last is the head.
 * @property {Choice[]} dropped The choices just taken back.
 * @property {number[]} open The free neighbours of the head that go on with a word.
 * @property {number[]} blocked The neighbours that would, but are in the path.
 * @property {number} wanted The index in the word of the letter wanted next, or -1.
 * @property {Progress | null} progress Null if the solver's own state was not recorded.
 */

/**
 * @typedef {object} Progress Where in its history a search is.
 * @property {number} visit The latest, or -1.
 * @property {boolean} isBackwards
 * @property {boolean} isWholeList
 * @property {(depth: number, cell: number) => boolean} goesOn Whether the tile in `cell` can follow `path[depth]`.
 */

/** Methods that leave a path only when no word can go on from it. Others may start again at any time. */
const BACKTRACKERS = ["scan", "bitboard", "trie"];
const NOTHING = { path: [], dropped: [], open: [], blocked: [], wanted: -1, progress: null };

/** @param {number} visit @param {boolean} isWholeList @returns {Progress} */
const withNoPath = (visit, isWholeList) => ({ visit, isBackwards: false, isWholeList, goesOn: () => false });

/** @param {History} history @returns {Scene} */
export function finalScene(history) {
  const { verdict, reason, steps, method, found, proof, path: cells } = history.search;
  let letter = 0;
  const path = (cells ?? []).map((cell, position) => {
    const choice = { cell, position, letter };
    letter += tileOf(cell)?.letters.length ?? 1;
    return choice;
  });
  const word = isList ? path.flatMap(({ cell }) => tileOf(cell)?.letters ?? []) : words[0];
  const more = isList ? ` It found ${counted(found.length, "word")}${found.length > 1 ? ", and the longest is drawn" : ""}.` : proof ? ` ${proof.legend}` : "";
  const sentence = `After ${counted(steps, "step")}${method ? `, by ${method}` : ""}${reason ? `: ${reason}` : ""}.${more}`;
  return { ...NOTHING, kind: verdict, title: capitalised(verdict), sentence, label: method, word, path };
}

/**
 * @param {History} history
 * @param {number} moment
 * @param {number} undone How many choices of the coming retreat have been taken back.
 * @returns {Scene}
 */
export function sceneAt(history, moment, undone) {
  const { turn, visit } = history.at(moment);
  const { method, letters, firstVisit, endVisit, isCut } = turn;
  const { solver, visits, verdict, strategy } = history.search;
  const technique = method ?? solver.split(":")[0];
  if (moment >= history.end) {
    const final = finalScene(history);
    if (strategy === null || isCut || verdict === "undecided") return final;
    if (verdict !== "found" || visit < 0) return { ...final, progress: withNoPath(visits.cell.length, letters === null) };
    return { ...pathAt(history, turn, visit, 0), kind: final.kind, title: final.title, sentence: final.sentence };
  }
  const place = turn.word === null ? [] : [`word ${whole(turn.word + 1)} of ${whole(words.length)}`];
  const label = [...place, ...(method ? [method] : [])].join(", ") || null;
  const empty = { ...NOTHING, label, word: letters ?? [], progress: withNoPath(firstVisit - 1, letters === null) };
  if (moment === 0) {
    const sentence = history.setUp > 0 ? `Its tree took ${counted(history.setUp, "step")} to build, which the clock leaves out.` : "Press Play, or go a step at a time.";
    return { ...empty, kind: "ready", title: "Ready", sentence };
  }

  const isPastKept = visit < 0 ? firstVisit === endVisit : visit + 1 === endVisit && (moment > history.times[visit] || history.isDraft(visit));
  if (isCut && isPastKept) {
    const sentence = `The recording of ${method ?? "its visits"} is cut off, and the search goes on unseen.`;
    return { ...empty, progress: null, kind: "cut", title: "Still searching", sentence };
  }
  if (visit < 0) {
    const [title, sentence] = method === "deduce" ? ["Deducing", "It strikes out the cells that a letter cannot take."]
      : technique === "scan" ? ["Scanning", "It tests many cells at once, to find those from which the word may go on."]
      : strategy && turn.word !== null ? ["Next word", "It starts afresh, and knows nothing from the words before."]
      : ["Preparing", strategy ? "It builds its tree of prefixes, which visits no cell." : "Its work so far visits no cell."];
    return { ...empty, kind: "off-board", title, sentence };
  }

  const scene = { ...pathAt(history, turn, visit, undone), label };
  const retreat = history.retreatAfter(moment).length;
  const next = visit + 1 < endVisit ? visit + 1 : -1;
  const plain = { ...scene, open: [], blocked: [], wanted: -1 };
  if (history.isDraft(visit)) return { ...plain, ...explainDraft(scene) };
  const mayRestart = strategy === null && !BACKTRACKERS.includes(technique) && retreat > 1 && visits.depth[next] === 0;
  if (mayRestart && (undone > 0 || !turn.isInOrder || scene.open.length > 0)) {
    return { ...plain, kind: "retreat", title: "Starts again", sentence: "It lets go of all its choices, though this path need not be wrong." };
  }
  if (!turn.isInOrder) return { ...plain, ...explainChoice(scene, retreat > 0) };
  if (undone > 0) {
    const open = undone === retreat && next >= 0 ? [visits.cell[next]] : [];
    return { ...scene, ...explainRetreat(scene, open), open, blocked: [] };
  }
  const spelled = letters ?? history.prefixes[visit]?.endings[0];
  if (isList && spelled && history.foundAt.get(spelled) === visit) {
    return { ...scene, kind: "found", title: "Found", sentence: `The path spells “${spelled.slice(0, 40).join("")}”.` };
  }
  return { ...scene, ...(retreat > 0 ? explainDeadEnd(scene) : explainAdvance(scene)) };
}

/**
 * The path once `visit` is made and `undone` choices are taken back, and its ways on.
 * @param {History} history @param {History["turns"][number]} turn @param {number} visit @param {number} undone
 * @returns {Drawing}
 */
function pathAt(history, { letters, method }, visit, undone) {
  const { cell: cells, position } = history.search.visits;
  const stack = history.stackAt(visit);
  const isBackwards = history.isBackwards(visit);
  const word = letters ?? stack.flatMap((it) => tileOf(cells[it])?.letters ?? []);
  const choices = stack.map((it) => ({
    cell: cells[it],
    position: position[it],
    letter: isBackwards ? word.length - history.doneAfter(it) : history.done[it],
  }));
  const standing = Math.max(0, choices.length - undone);
  const path = choices.slice(0, standing);
  /** @type {Progress["goesOn"]} */
  const goesOn = (depth, cell) => {
    if (letters !== null) return fits(letters, cell, history.doneAfter(stack[depth]), isBackwards);
    const prefix = history.prefixes[stack[depth]]?.follow(cell);
    return prefix !== undefined && !history.isRetired(prefix, visit);
  };
  const matching = standing === 0 ? [] : neighboursOf(path[standing - 1].cell).filter((cell) => goesOn(standing - 1, cell));
  const isTaken = (/** @type {number} */ cell) => path.some((choice) => choice.cell === cell);
  const done = standing === 0 ? 0 : history.doneAfter(stack[standing - 1]);
  return {
    label: method,
    word,
    path,
    dropped: choices.slice(standing),
    open: matching.filter((cell) => !isTaken(cell)),
    blocked: matching.filter(isTaken),
    wanted: letters === null || done >= word.length ? -1 : isBackwards ? word.length - 1 - done : done,
    progress: { visit, isBackwards, isWholeList: letters === null, goesOn },
  };
}

/** @typedef {Omit<Scene, "kind" | "title" | "sentence">} Drawing */
/** @typedef {Pick<Scene, "kind" | "title" | "sentence">} Explanation */

/** @param {Drawing} drawing */
const headOf = ({ path }) => path[path.length - 1].cell;

/** @param {number} cell */
const tileAt = (cell) => (tileOf(cell) ? `“${tileOf(cell)?.text}” at ${nameOf(cell)}` : `cell ${nameOf(cell)}`);

/** @param {Drawing} drawing @returns {Explanation} */
function explainAdvance(drawing) {
  const { path, open, wanted, word, progress } = drawing;
  const opening = path.length > 1 ? "Takes" : progress?.isBackwards ? "Starts from the word’s end, with" : "Starts with";
  const ways = counted(open.length, "free neighbour");
  const next = progress?.isWholeList ? ` Some word goes on into ${ways}.`
    : wanted < 0 ? "" : ` Next it wants “${word[wanted]}”, which ${ways} ${open.length === 1 ? "holds" : "hold"}.`;
  return { kind: "advance", title: "Forward", sentence: `${opening} ${tileAt(headOf(drawing))}.${neighboursOf(headOf(drawing)).every(tileOf) ? next : ""}` };
}

/** @param {Drawing} drawing @returns {Explanation} */
function explainDeadEnd(drawing) {
  const { open, blocked, wanted, word, progress } = drawing;
  const head = headOf(drawing);
  if (open.length > 0 || (wanted < 0 && !progress?.isWholeList) || !neighboursOf(head).every(tileOf)) {
    const sentence = `It leaves this path at ${nameOf(head)}: it has ruled out the ways on, or will try another first.`;
    return { kind: "retreat", title: "Turns back", sentence };
  }
  const letter = progress?.isWholeList ? "the next letter of a word that is sought" : hasLongTiles ? `a tile that goes on with “${word[wanted]}”` : `“${word[wanted]}”`;
  const sentence = blocked.length === 0
    ? `No neighbour of ${nameOf(head)} holds ${letter}.`
    : `Every neighbour of ${nameOf(head)} that holds ${letter} is already in the path.`;
  return { kind: "dead-end", title: "Dead end", sentence };
}

/** @param {Drawing} drawing @param {number[]} next The cell to try, once the retreat is over. @returns {Explanation} */
function explainRetreat(drawing, next) {
  const place = drawing.path.length > 0 ? `Back at ${nameOf(headOf(drawing))}` : "Back at the start";
  const outlook = next.length > 0 ? `it will try ${nameOf(next[0])} instead` : "it has nothing more to try here";
  return { kind: "retreat", title: "Retreat", sentence: `${place}, with ${counted(drawing.dropped.length, "cell")} freed: ${outlook}.` };
}

/** For a method that fills the word out of order. @param {Drawing} drawing @param {boolean} isUndoneNext @returns {Explanation} */
function explainChoice({ path, dropped }, isUndoneNext) {
  if (dropped.length > 0) return { kind: "retreat", title: "Retreat", sentence: `Takes back ${counted(dropped.length, "choice")}.` };
  const { cell, position } = path[path.length - 1];
  const choice = `Puts letter ${whole(position + 1)} of the word on the ${tileAt(cell)}`;
  if (!isUndoneNext) return { kind: "advance", title: "Chooses", sentence: `${choice}. It fills the word out of order.` };
  return { kind: "retreat", title: "Turns back", sentence: `${choice}, and takes that choice back next.` };
}

/** @param {Drawing} drawing @returns {Explanation} */
function explainDraft({ path }) {
  const repeats = path.length - new Set(path.map(({ cell }) => cell)).size;
  const flaw = repeats > 0 ? `, ${whole(repeats)} of them on a cell that is already used` : "";
  return { kind: "advance", title: "Draft", sentence: `Its latest attempt places ${counted(path.length, "letter")}${flaw}.` };
}
