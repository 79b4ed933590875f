// One search as a tree of visits, in which any moment can be looked up without replaying the rest.

import { fits, tileOf } from "pages/replay/board.js";
import { hasLongTiles, isList, words } from "pages/replay/data.js";
import { Prefix, treeWords } from "pages/replay/prefixes.js";

/** @import { Letters, Search } from "pages/replay/data.js" */

// A moment is a count of steps. What happens between two steps has a fraction added.
const TURN_DELAY = 0.25;
const END_DELAY = 0.5;
const CUT_DELAY = 0.125;
/** Planes that were made between the same two steps are spread over this much. */
const PLANES_SPAN = 0.1;
const [FORWARDS, BACKWARDS] = [1, 2];

/**
 * The index of the last of `count` rising values that is at most `limit`, or -1.
 * @param {number} count @param {(index: number) => number} valueAt @param {number} limit
 */
export function lastUpTo(count, valueAt, limit) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export class History {
  /** The visit that first spelled each word. @type {Map<Letters, number>} */
  foundAt = new Map();
  /** The last visit of each draft, by method. @type {Map<string | null, number[]>} */
  drafts = new Map();
  /** Where in the tree each visit of a search for a whole list has come. @type {(Prefix | undefined)[]} */
  prefixes = [];

  /** @param {Search} search */
  constructor(search) {
    const { visits, verdict, strategy } = search;
    const count = visits.cell.length;
    this.search = search;
    this.tree = new Prefix(treeWords(search));
    /** A strategy's steps before its first visit are off the clock, so that it starts with the others. */
    this.setUp = strategy && search.turns.length === 1 && count > 0 ? visits.step[0] - 1 : 0;
    /** The moment of each visit. */
    this.times = visits.step.map((step) => step - this.setUp);
    const steps = search.steps - this.setUp;
    /** The last step of a failed search gets a moment of its own before the verdict. */
    this.end = verdict === "found" && steps > 0 ? steps : steps + END_DELAY;
    this.turns = search.turns.map((turn, index) => {
      const next = search.turns[index + 1] ?? { stepsBefore: search.steps, firstVisit: count };
      return {
        ...turn,
        /** The letters sought, or null for a whole list. */
        letters: isList && turn.word === null ? null : words[turn.word ?? 0],
        start: index === 0 ? 0 : turn.stepsBefore + TURN_DELAY,
        finish: index + 1 < search.turns.length ? next.stepsBefore + TURN_DELAY : this.end,
        length: next.stepsBefore - turn.stepsBefore,
        endVisit: next.firstVisit,
        isInOrder: visits.depth.slice(turn.firstVisit, next.firstVisit).every((depth, at) => depth === visits.position[turn.firstVisit + at]),
      };
    });
    this.methods = [...new Set(search.turns.flatMap(({ method }) => method ?? []))];
    this.planes = search.planes.map((plane, index) => {
      // A plane may end one turn, or begin the next.
      const { word, method } = this.at(plane.steps + TURN_DELAY).turn;
      const delay = word === plane.word && (method ?? "scan") === "scan" ? TURN_DELAY : CUT_DELAY;
      return { ...plane, moment: plane.steps + delay + (PLANES_SPAN * (index + 1)) / search.planes.length };
    }).filter(({ moment }) => moment < this.end).sort((a, b) => a.moment - b.moment);
    /** For each visit, the one before it on its path, and the first; and the letters spelled before it. */
    this.parent = new Int32Array(count);
    this.root = new Int32Array(count);
    this.done = new Int32Array(count);
    /** For each first visit, the ends of the word from which all its paths can be read. */
    this.directions = new Uint8Array(count).fill(FORWARDS | BACKWARDS);
    this.#link();
    /** Whether `foundAt` has every word that the search found. */
    this.showsEveryFind = search.found.every((index) => this.foundAt.has(words[index]));
  }

  #link() {
    const { cell, depth, position } = this.search.visits;
    const found = new Set(this.search.found.map((index) => words[index]));
    /** A method that gets another turn carries on with its own path. @type {Map<string | null, number[]>} */
    const stacks = new Map();
    for (const { method, letters, firstVisit, endVisit, isInOrder } of this.turns) {
      const stack = stacks.get(method) ?? [];
      const drafts = this.drafts.get(method) ?? [];
      stacks.set(method, stack);
      this.drafts.set(method, drafts);
      for (let visit = firstVisit; visit < endVisit; visit++) {
        stack.length = Math.min(stack.length, depth[visit]);
        const parent = (this.parent[visit] = stack.at(-1) ?? -1);
        const root = (this.root[visit] = stack[0] ?? visit);
        const done = (this.done[visit] = hasLongTiles && isInOrder && parent >= 0 ? this.doneAfter(parent) : position[visit]);
        stack.push(visit);
        if (this.isDraft(visit) && this.times[visit + 1] !== this.times[visit]) drafts.push(visit);
        if (letters === null) {
          this.prefixes[visit] = (parent < 0 ? this.tree : this.prefixes[parent])?.follow(cell[visit]);
        } else {
          const readings = (fits(letters, cell[visit], done, false) ? FORWARDS : 0) | (fits(letters, cell[visit], done, true) ? BACKWARDS : 0);
          if (readings !== 0) this.directions[root] &= readings;
        }
        const isSpelled = letters !== null && isInOrder && !this.isDraft(visit) && this.doneAfter(visit) === letters.length;
        for (const word of isSpelled ? [letters] : (this.prefixes[visit]?.endings ?? [])) {
          if (found.has(word) && !this.foundAt.has(word)) this.foundAt.set(word, visit);
        }
      }
      this.#settleDirections(firstVisit, endVisit);
    }
  }

  /** @param {Letters} word @param {number} visit */
  isFoundBy(word, visit) {
    return (this.foundAt.get(word) ?? Infinity) <= visit;
  }

  /** The tuned trie no longer enters a branch once all its words are found. @param {Prefix} prefix @param {number} visit */
  isRetired(prefix, visit) {
    return isList && this.search.strategy?.kind !== "textbookTrie" && prefix.words.every((word) => this.isFoundBy(word, visit));
  }

  /** A short path may read from either end. It then goes the way of the others in its turn. @param {number} first @param {number} end */
  #settleDirections(first, end) {
    const isClear = (/** @type {number} */ ends) => ends === FORWARDS || ends === BACKWARDS;
    const directions = this.directions.subarray(first, end);
    let latest = directions.find(isClear) ?? FORWARDS;
    directions.forEach((ends, index) => (directions[index] = latest = isClear(ends) ? ends : latest));
  }

  /** @param {number} visit */
  doneAfter(visit) {
    return this.done[visit] + (tileOf(this.search.visits.cell[visit])?.letters.length ?? 1);
  }

  /** @param {number} visit */
  isBackwards(visit) {
    return this.directions[this.root[visit]] === BACKWARDS;
  }

  /** Whether `visit` is part of a draft: a whole walk that a method reports in one step. @param {number} visit */
  isDraft(visit) {
    const step = this.times;
    return visit < step.length && (step[visit] === step[visit - 1] || step[visit] === step[visit + 1]);
  }

  /** The visits that stand once `visit` is made, first to last. @param {number} visit */
  stackAt(visit) {
    const stack = [];
    for (let at = visit; at >= 0; at = this.parent[at]) stack.push(at);
    return stack.reverse();
  }

  /** The cells of the last draft that `method` made before `visit`. @param {string | null} method @param {number} visit */
  draftBefore(method, visit) {
    const drafts = this.drafts.get(method) ?? [];
    return this.stackAt(drafts[lastUpTo(drafts.length, (index) => drafts[index], visit - 1)] ?? -1).map((at) => this.search.visits.cell[at]);
  }

  /** The planes that a turn has made by a moment. @param {{start: number}} turn @param {number} moment */
  planesOf({ start }, moment) {
    const [first, last] = [start, moment].map((limit) => lastUpTo(this.planes.length, (index) => this.planes[index].moment, limit));
    return this.planes.slice(first + 1, last + 1);
  }

  /** The turn at a moment, and its latest kept visit or -1. @param {number} moment */
  at(moment) {
    const step = this.times;
    const turn = this.turns[lastUpTo(this.turns.length, (index) => this.turns[index].start, moment)];
    const visit = lastUpTo(step.length, (index) => step[index], moment);
    return { turn, visit: visit >= turn.firstVisit ? visit : -1 };
  }

  /**
   * The choices that the search takes back after the latest visit, and the moment by which it has.
   * @param {number} moment
   */
  retreatAfter(moment) {
    const { turn, visit } = this.at(moment);
    const [{ depth }, step] = [this.search.visits, this.times];
    if (visit < 0 || moment >= this.end || this.isDraft(visit) || this.isDraft(visit + 1)) return { length: 0, by: Infinity };
    if (visit + 1 < turn.endVisit) return { length: Math.max(0, depth[visit] + 1 - depth[visit + 1]), by: step[visit + 1] };
    const { verdict, strategy } = this.search;
    const isOver = turn === this.turns.at(-1) ? verdict === "absent" || verdict === "finished" : strategy !== null;
    const isExhausted = isOver && !turn.isCut && !(turn.letters && this.isFoundBy(turn.letters, visit));
    return { length: isExhausted ? depth[visit] + 1 : 0, by: turn.finish };
  }

  /** The turn in which a solver of several methods reached its answer, if it is such a solver. */
  get winningTurn() {
    return !isList && this.turns.length > 1 && this.search.verdict !== "undecided" ? this.turns.at(-1) : undefined;
  }

  /** The first and last moments of its winning turn, and of its sweeps for one word. */
  highlights() {
    const { winningTurn, planes } = this;
    const sweeps = isList || planes.length === 0 ? [] : [[planes[0].moment, planes[planes.length - 1].moment]];
    return winningTurn ? [[winningTurn.start, winningTurn.finish], ...sweeps] : sweeps;
  }

  /** Every moment at which this search has something new to show. */
  moments() {
    const cuts = this.turns.filter((turn) => turn.isCut && turn.firstVisit < turn.endVisit).map((turn) => this.times[turn.endVisit - 1] + CUT_DELAY);
    return [...this.times, ...this.turns.map((turn) => turn.start), ...this.planes.map((plane) => plane.moment), ...cuts, this.end];
  }
}
