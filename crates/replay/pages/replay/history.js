// One search as a tree of visits, in which any moment can be looked up without replaying the rest.

import { fits, hasLongTiles, tileOf } from "pages/replay/board.js";

/** @import { Search } from "pages/replay/data.js" */

// A moment is a count of steps. What happens between two steps has a fraction added.
const TURN_DELAY = 0.25;
const END_DELAY = 0.5;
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
  /** @param {Search} search */
  constructor(search) {
    const { visits, steps, verdict, tracedSteps } = search;
    const count = visits.cell.length;
    this.search = search;
    /** The last step of a failed search gets a moment of its own before the verdict. */
    this.end = verdict === "found" && steps > 0 ? steps : steps + END_DELAY;
    this.turns = search.turns.map((turn, index) => {
      const next = search.turns[index + 1] ?? { steps: tracedSteps, kept: count };
      return {
        ...turn,
        start: index === 0 ? 0 : turn.steps + TURN_DELAY,
        length: next.steps - turn.steps,
        keptEnd: next.kept,
        isInOrder: visits.depth.slice(turn.kept, next.kept).every((it, at) => it === visits.position[turn.kept + at]),
      };
    });
    /** For each visit, the one before it on its path, and the first; and the letters spelled before it. */
    this.parent = new Int32Array(count);
    this.root = new Int32Array(count);
    this.done = new Int32Array(count);
    /** For each first visit, the ends of the word from which all its paths can be read. */
    this.directions = new Uint8Array(count).fill(FORWARDS | BACKWARDS);
    this.#link();
  }

  #link() {
    const { cell, depth, position } = this.search.visits;
    /** A method that gets another turn carries on with its own path. @type {Map<string | null, number[]>} */
    const stacks = new Map();
    for (const turn of this.turns) {
      const stack = stacks.get(turn.method) ?? [];
      stacks.set(turn.method, stack);
      for (let visit = turn.kept; visit < turn.keptEnd; visit++) {
        stack.length = Math.min(stack.length, depth[visit]);
        const parent = (this.parent[visit] = stack.at(-1) ?? -1);
        const root = (this.root[visit] = stack[0] ?? visit);
        const addsUp = hasLongTiles && turn.isInOrder && parent >= 0;
        const done = (this.done[visit] = addsUp ? this.doneAfter(parent) : position[visit]);
        const readings = (fits(cell[visit], done, false) ? FORWARDS : 0) | (fits(cell[visit], done, true) ? BACKWARDS : 0);
        if (readings !== 0) this.directions[root] &= readings;
        stack.push(visit);
      }
      this.#settleDirections(turn);
    }
  }

  /** A short path may read from either end. It then goes the way of the others in its turn. @param {{kept: number, keptEnd: number}} turn */
  #settleDirections({ kept, keptEnd }) {
    const isClear = (/** @type {number} */ it) => it === FORWARDS || it === BACKWARDS;
    const directions = this.directions.subarray(kept, keptEnd);
    let latest = directions.find(isClear) ?? FORWARDS;
    directions.forEach((it, index) => (directions[index] = latest = isClear(it) ? it : latest));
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
    const { step } = this.search.visits;
    return visit < step.length && (step[visit] === step[visit - 1] || step[visit] === step[visit + 1]);
  }

  /** The visits that stand once `visit` is made, first to last. @param {number} visit */
  stackAt(visit) {
    const stack = [];
    for (let at = visit; at >= 0; at = this.parent[at]) stack.push(at);
    return stack.reverse();
  }

  /** The turn at a moment, and its latest kept visit or -1. @param {number} moment */
  at(moment) {
    const { step } = this.search.visits;
    const turn = this.turns[lastUpTo(this.turns.length, (index) => this.turns[index].start, moment)];
    const visit = lastUpTo(step.length, (index) => step[index], moment);
    return { turn, visit: visit >= turn.kept ? visit : -1 };
  }

  /**
   * The choices that the search takes back after the latest visit, and the moment by which it has.
   * @param {number} moment
   */
  retreatAfter(moment) {
    const { turn, visit } = this.at(moment);
    const { depth, step } = this.search.visits;
    if (visit < 0 || moment >= this.end || this.isDraft(visit) || this.isDraft(visit + 1)) return { length: 0, by: Infinity };
    if (visit + 1 < turn.keptEnd) return { length: Math.max(0, depth[visit] + 1 - depth[visit + 1]), by: step[visit + 1] };
    const isWhole = !turn.isCut && this.search.tracedSteps === this.search.steps;
    const isExhausted = isWhole && turn === this.turns.at(-1) && this.search.verdict === "absent";
    return { length: isExhausted ? depth[visit] + 1 : 0, by: this.end };
  }

  /** Every moment at which this search has something new to show. */
  moments() {
    return [...this.search.visits.step, ...this.turns.map((turn) => turn.start), this.end];
  }
}
