// What a search shows at one moment, and the sentence that explains it.

import { fits, nameOf, neighboursOf, tileOf } from "pages/replay/board.js";
import { found, hasLongTiles, isList, words } from "pages/replay/data.js";
import { capitalised, counted, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { FoundWord, Letters, Search } from "pages/replay/data.js" */

/**
 * @typedef {object} Choice
 * @property {number} cell
 * @property {number} position Its place along the path.
 * @property {number} letter The index in the word of the first letter that it spells.
 */

/**
 * @typedef {object} Scene
 * @property {"ready" | "advance" | "dead-end" | "retreat" | "off-board" | "deducing" | "cut" | Search["verdict"]} kind
 * @property {string} title
 * @property {string} sentence
 * @property {string | null} label The method at work, or which word of a list is sought.
 * @property {Letters} word The letters sought, or for a whole list those spelled so far.
 * @property {Choice[]} path In the order in which they were made. The last is the head.
 * @property {Choice[]} dropped The choices just taken back.
 * @property {number[]} open The free neighbours of the head that go on with a word.
 * @property {number[]} blocked The neighbours that would, but are in the path.
 * @property {number[]} marked The cells of a plane, or those that a draft has gained.
 * @property {number[]} earlier The cells of the plane or the draft before.
 * @property {(cell: number) => boolean} [isStruck] Whether a cell has the letter of a plane, and is not in it.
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
const NOTHING = { path: [], dropped: [], open: [], blocked: [], marked: [], earlier: [], wanted: -1, progress: null };

/** @param {number} visit @param {boolean} isWholeList @returns {Progress} */
const withNoPath = (visit, isWholeList) => ({ visit, isBackwards: false, isWholeList, goesOn: () => false });

/** @param {number[]} cells @returns {Choice[]} */
function choicesOf(cells) {
  let letter = 0;
  return cells.map((cell, position) => {
    const choice = { cell, position, letter };
    letter += tileOf(cell)?.letters.length ?? 1;
    return choice;
  });
}

/** @param {number[]} cells */
const lettersOf = (cells) => cells.flatMap((cell) => tileOf(cell)?.letters ?? []);

/** A word of a list that the reader has chosen. @param {FoundWord} word @returns {Scene} */
export function wordScene({ text, path }) {
  const sentence = `“${text}”${path.length > 0 ? ` starts at ${nameOf(path[0])}` : ""}.`;
  return { ...NOTHING, kind: "found", title: "A path", sentence, label: null, word: lettersOf(path), path: choicesOf(path) };
}

/** @param {History} history @returns {Scene} */
export function finalScene(history) {
  const { verdict, reason, steps, method, found: { length: count }, proof, path } = history.search;
  const more = isList ? ` It found ${counted(count, "word")}${count > 1 ? ", and draws one of the longest" : ""}.` : proof ? ` ${proof.legend}` : "";
  const sentence = `After ${counted(steps, "step")}${method ? `, by ${method}` : ""}${reason ? `: ${reason}` : ""}.${more}`;
  const word = isList ? lettersOf(path ?? []) : words[0];
  const scene = { ...NOTHING, kind: verdict, title: capitalised(verdict), sentence, label: method, word, path: choicesOf(path ?? []) };
  const planes = history.planesOf(history.at(history.end).turn, history.end);
  if (verdict !== "absent" || proof || planes.at(-1)?.size !== 0) return scene;
  const { earlier, isStruck, wanted, sentence: emptied } = planeScene(planes, word);
  return { ...scene, earlier, isStruck, wanted, sentence: `After ${counted(steps, "step")}. ${emptied}` };
}

/** The last of some planes. @param {History["planes"]} planes @param {Letters} word */
function planeScene(planes, word) {
  const { position, size, cells } = planes[planes.length - 1];
  const [kept, wanted] = [new Set(cells), hasLongTiles ? -1 : position];
  const letter = word[wanted] !== undefined ? `letter ${whole(position + 1)}, “${word[wanted]}”` : `tile ${whole(position + 1)}`;
  return {
    sentence: size === 0 ? `No cell is left for ${letter}.` : `${counted(size, "cell")} can still hold ${letter}.${cells ? "" : " The page has no room to mark them."}`,
    marked: cells ?? [],
    earlier: planes.at(-2)?.cells ?? [],
    isStruck: (/** @type {number} */ cell) => cells !== null && wanted >= 0 && !kept.has(cell) && fits(word, cell, wanted, false),
    wanted,
  };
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
  const { solver, visits, verdict, strategy, narrowing, startsBackwards } = history.search;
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
    const sentence = strategy?.prunes && startsBackwards ? "The last letter is rarer, so it looks for the word backwards."
      : history.setUp > 0 ? `Setting up took ${counted(history.setUp, "step")}, which the clock leaves out.` : "Press Play, or go a step at a time.";
    return { ...empty, kind: "ready", title: "Ready", sentence };
  }
  const planes = history.planesOf(turn, moment);
  if (planes.length > 0 && planes[planes.length - 1].moment > (history.times[visit] ?? 0)) {
    return { ...empty, ...planeScene(planes, empty.word), kind: "off-board", title: "Plane" };
  }

  const isPastKept = visit < 0 ? firstVisit === endVisit : visit + 1 === endVisit && (moment > history.times[visit] || history.isDraft(visit));
  if (isCut && isPastKept) {
    const sentence = `The recording of ${method ?? "its visits"} is cut off, and the search goes on unseen.`;
    return { ...empty, progress: null, kind: "cut", title: "Still searching", sentence };
  }
  if (visit < 0) {
    if (method === "deduce" || (method === null && narrowing !== null)) {
      const outcome = narrowing ? " Shades show how many places in the word each cell keeps." : "";
      return { ...empty, kind: "deducing", title: "Deducing", sentence: `It strikes out the cells that a letter cannot take.${outcome}` };
    }
    const [title, sentence] = technique === "scan" ? ["Scanning", "It marks the cells that hold each letter, many at once."]
      : strategy && turn.word !== null ? ["Next word", "It starts afresh, and knows nothing from the words before."]
      : ["Working", "It has taken no cell into a path yet."];
    return { ...empty, earlier: history.draftBefore(method, firstVisit), kind: "off-board", title, sentence };
  }

  const scene = { ...pathAt(history, turn, visit, undone), label, earlier: history.draftBefore(method, visit) };
  scene.marked = planes.findLast(({ position }) => position === scene.wanted && !hasLongTiles)?.cells ?? [];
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
  if (isList && spelled && (letters ? scene.wanted < 0 : history.foundAt.get(spelled) === visit)) {
    const text = [...found.values()].find(({ word }) => words[word] === spelled)?.text ?? [...spelled].join("");
    return { ...scene, kind: "found", title: "Found", sentence: `The path spells “${text.slice(0, 60)}”.` };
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
  const word = letters ?? lettersOf(stack.map((at) => cells[at]));
  const choices = stack.map((at) => ({
    cell: cells[at],
    position: position[at],
    letter: isBackwards ? word.length - history.doneAfter(at) : history.done[at],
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
    ...NOTHING,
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

/** @param {Drawing} drawing @returns {Explanation & Pick<Scene, "marked">} */
function explainDraft({ path, earlier, word }) {
  const before = new Set(earlier);
  const marked = earlier.length === 0 ? [] : path.map(({ cell }) => cell).filter((cell) => !before.has(cell));
  const change = earlier.length === 0 ? "" : ` The one before placed ${whole(earlier.length)}${marked.length > 0 ? ", and the cells that are new are orange" : ""}.`;
  return { kind: "advance", title: "Draft", marked, sentence: `This attempt places ${whole(path.length)} of ${counted(word.length, "letter")}.${change}` };
}
