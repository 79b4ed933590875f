// What a search shows at one moment, and the sentence that explains it.

import { fits, hasLongTiles, nameOf, neighboursOf, tileOf } from "pages/replay/board.js";
import { word } from "pages/replay/data.js";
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
 * @property {string | null} method
 * @property {Choice[]} path In the order in which they were made. The last is the head.
 * @property {Choice[]} dropped The choices just taken back.
 * @property {number[]} open The free neighbours of the head that hold the letter wanted next.
 * @property {number[]} blocked The neighbours that hold it but are in the path.
 * @property {number} wanted That letter's index in the word, or -1.
 */

const NOTHING = { path: [], dropped: [], open: [], blocked: [], wanted: -1 };

/** @param {Search} search @returns {Scene} */
export function finalScene({ verdict, reason, steps, method, path: cells }) {
  let letter = 0;
  const path = (cells ?? []).map((cell, position) => {
    const choice = { cell, position, letter };
    letter += tileOf(cell)?.letters.length ?? 1;
    return choice;
  });
  const sentence = `After ${counted(steps, "step")}${method ? `, by ${method}` : ""}${reason ? `: ${reason}` : ""}.`;
  return { ...NOTHING, kind: verdict, title: capitalised(verdict), sentence, method, path };
}

/**
 * @param {History} history
 * @param {number} moment
 * @param {number} undone How many choices of the coming retreat have been taken back.
 * @returns {Scene}
 */
export function sceneAt(history, moment, undone) {
  if (moment >= history.end) return finalScene(history.search);
  const { turn, visit } = history.at(moment);
  const { method } = turn;
  const empty = { ...NOTHING, method };
  if (moment === 0) return { ...empty, kind: "ready", title: "Ready", sentence: "Press Play, or go a step at a time." };

  const isPastKept = visit < 0 || (visit + 1 === turn.keptEnd && (moment > history.search.visits.step[visit] || history.isDraft(visit)));
  if ((turn.isCut && isPastKept && (visit >= 0 || turn.kept === turn.keptEnd)) || moment > history.search.tracedSteps + 1) {
    const sentence = `The recording of ${method ?? "its visits"} is cut off, and the search goes on unseen.`;
    return { ...empty, kind: "cut", title: "Still searching", sentence };
  }
  if (visit < 0) {
    const sentence = method === "deduce" ? "It strikes out the cells that a letter cannot take." : "Its work so far visits no cell.";
    return { ...empty, kind: "off-board", title: method === "deduce" ? "Deducing" : "Preparing", sentence };
  }

  const stack = history.stackAt(visit);
  const isBackwards = history.isBackwards(visit);
  const choices = stack.map((it) => ({
    cell: history.search.visits.cell[it],
    position: history.search.visits.position[it],
    letter: isBackwards ? word.length - history.doneAfter(it) : history.done[it],
  }));
  const standing = Math.max(0, choices.length - undone);
  const scene = { ...empty, path: choices.slice(0, standing), dropped: choices.slice(standing) };
  if (history.isDraft(visit)) return { ...scene, ...explainDraft(scene) };
  const retreat = history.retreatAfter(moment).length;
  if (!turn.isInOrder) return { ...scene, ...explainChoice(scene, retreat > 0) };

  const ahead = standing > 0 ? lookAhead(scene.path, history.doneAfter(stack[standing - 1]), isBackwards) : {};
  const seen = { ...scene, ...ahead };
  if (undone > 0) {
    const next = undone === retreat && visit + 1 < turn.keptEnd ? [history.search.visits.cell[visit + 1]] : [];
    return { ...seen, ...explainRetreat(seen, next), open: next, blocked: [] };
  }
  return { ...seen, ...(retreat > 0 ? explainDeadEnd(seen) : explainAdvance(seen, isBackwards)) };
}

/** @param {Choice[]} path @param {number} done @param {boolean} isBackwards */
function lookAhead(path, done, isBackwards) {
  const matching = neighboursOf(path[path.length - 1].cell).filter((cell) => fits(cell, done, isBackwards));
  const isTaken = (/** @type {number} */ cell) => path.some((choice) => choice.cell === cell);
  return {
    wanted: done >= word.length ? -1 : isBackwards ? word.length - 1 - done : done,
    open: matching.filter((cell) => !isTaken(cell)),
    blocked: matching.filter(isTaken),
  };
}

/** @typedef {Omit<Scene, "kind" | "title" | "sentence">} Drawing */
/** @typedef {Pick<Scene, "kind" | "title" | "sentence">} Explanation */

/** @param {Drawing} drawing */
const headOf = ({ path }) => path[path.length - 1].cell;

/** @param {number} cell */
const tileAt = (cell) => (tileOf(cell) ? `“${tileOf(cell)?.text}” at ${nameOf(cell)}` : `cell ${nameOf(cell)}`);

/** @param {Drawing} drawing @param {boolean} isBackwards @returns {Explanation} */
function explainAdvance(drawing, isBackwards) {
  const { path, open, wanted } = drawing;
  const opening = path.length > 1 ? "Takes" : isBackwards ? "Starts from the word’s end, with" : "Starts with";
  const ways = `${counted(open.length, "free neighbour")} ${open.length === 1 ? "holds" : "hold"}`;
  const next = wanted < 0 || !tileOf(headOf(drawing)) ? "" : ` Next it wants “${word[wanted]}”, which ${ways}.`;
  return { kind: "advance", title: "Forward", sentence: `${opening} ${tileAt(headOf(drawing))}.${next}` };
}

/** @param {Drawing} drawing @returns {Explanation} */
function explainDeadEnd(drawing) {
  const { open, blocked, wanted } = drawing;
  const [head, letter] = [headOf(drawing), hasLongTiles ? `a tile that goes on with “${word[wanted]}”` : `“${word[wanted]}”`];
  if (open.length > 0 || wanted < 0 || !neighboursOf(head).every(tileOf)) {
    const sentence = `It leaves this path at ${nameOf(head)}: it has ruled out the ways on, or will try another first.`;
    return { kind: "dead-end", title: "Turns back", sentence };
  }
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
  return { kind: "dead-end", title: "Turns back", sentence: `${choice}, and finds no way to place the other letters from there.` };
}

/** @param {Drawing} drawing @returns {Explanation} */
function explainDraft({ path }) {
  const repeats = path.length - new Set(path.map(({ cell }) => cell)).size;
  const flaw = repeats > 0 ? `, ${whole(repeats)} of them on a cell that is already used` : "";
  return { kind: "advance", title: "Draft", sentence: `Its latest attempt places ${counted(path.length, "letter")}${flaw}.` };
}
