// What the program measured and concluded. Solvers and scopes go by their places in the lists here.

import { embeddedData } from "pages/shared/dom.js";
import { bytes, quantity, ratio, time } from "pages/shared/format.js";

/** @typedef {{label: string, idea: string, isOutside: boolean, laterSelf: number | null}} Solver One of the baseline has a `laterSelf`. */
/** @typedef {"answered" | "timed-out" | "declined" | "wrong" | "failed"} Status */

/**
 * @typedef {object} Result One solver on one case. Of several seeds it is the median.
 * @property {Status} status
 * @property {number} [seeds] How many of several seeds ended like this.
 * @property {Result[]} [misses] A seed for each other way in which some missed.
 * @property {number | null} seconds For a timeout, the limit.
 * @property {number | null} slowdown Its time over the fastest's.
 * @property {boolean} [isBest] Whether it is within noise of the fastest.
 * @property {number | null} steps
 * @property {number | null} bytes
 * @property {string} [detail]
 * @property {[number, number] | null} repeat Places in the case's `commands` and in `data.arguments`.
 */

/**
 * @typedef {object} Case
 * @property {number} number By which the rest of the data knows it.
 * @property {string} id
 * @property {number[]} scopes Those that hold it.
 * @property {number[]} leftOut Those of them whose rankings leave it out.
 * @property {string | null} family
 * @property {number} rows
 * @property {number} columns
 * @property {number | null} length
 * @property {boolean} hasDiagonals
 * @property {string} params
 * @property {string | null} answer
 * @property {string | null} picture A case line with the problem, or with a part of it.
 * @property {{feed: string, compare: string, trace: string, notes: string[]}[]} commands
 * @property {(Result | null)[]} results For each solver.
 */

/** @typedef {[number, number]} Position Across and up, each from 0 to 1. */
/** @typedef {{title: string, ticks: [number, string][]}} Axis */
/** @typedef {{at: Position, mark: "measured" | "some-timeouts" | "lower-bound" | null, text: string, subject: number}} Dot */
/** @typedef {{solver: number, name: string | null, strokes: Position[][], bands: Position[][], dots: Dot[]}} Line */
/** @typedef {{caption: string, findings: [number | null, string][], x: Axis, y: Axis, lines: Line[]}} Chart */

/**
 * @typedef {object} Standing One solver on all the cases of a scope.
 * @property {number} solver
 * @property {string} answered
 * @property {number} share
 * @property {[Status, number][]} misses The gravest first.
 * @property {string | null} versus Its time as a multiple of the advised solver's.
 * @property {string[]} figures For the scope's `headings`.
 * @property {[number, string] | null} slowdown The same, if it answered every case.
 */

/**
 * @typedef {object} Scope A set of cases. The first is all of them.
 * @property {"all" | "group" | "family"} kind
 * @property {string} name
 * @property {string} about
 * @property {number | null} group For a family, the scope of its group.
 * @property {number} cases
 * @property {string[]} advice The headline, the crate, a caution, the grounds and the losses.
 * @property {number | null} advised
 * @property {string} key To its ranking.
 * @property {string[]} headings
 * @property {Standing[]} standings Best first.
 * @property {Chart | null} answered
 */

/** @typedef {{table: string[][], sentences: string[]}} Section The headings, and then rows that start with a solver. */
/** @typedef {{title: string, ticks: [string, number[]][], charts: Chart[]}} Sweep A tick is a value of the param, and its cases. */
/** @typedef {{ticks: Position, winner: number | null, lead: string, isClear: boolean, timeouts: number, cases: number[]}} MapCell */
/** @typedef {{title: string, subtitle: string, caption: string, params: [string, string[]][], cells: MapCell[]}} WinnerMap */

/**
 * @typedef {object} Duel
 * @property {[number, number]} pair
 * @property {string} leads For each case a digit: only the first answers, it is faster, level, it is slower, only the second answers, neither does.
 * @property {([string, number[]] | null)[]} summaries For each scope: words, and the count of each digit.
 */

/**
 * @typedef {object} Data
 * @property {string} conditions
 * @property {string[]} faults
 * @property {string[]} notes
 * @property {string[]} cuts What the page leaves out.
 * @property {string} matrixKey To the table by family.
 * @property {Solver[]} solvers
 * @property {Scope[]} scopes
 * @property {Sweep[]} sweeps
 * @property {WinnerMap[]} maps
 * @property {Duel[]} duels
 * @property {Section | null} portfolio
 * @property {Section | null} chances
 * @property {Section | null} baseline
 * @property {[[number, number], number][]} changes For each row of the baseline: the two solvers, and a digit as in a duel.
 * @property {string[]} arguments
 * @property {Case[]} cases
 */

export const data = /** @type {Data} */ (embeddedData());
export const { solvers, cases, scopes } = data;

/** The solvers of this run, without the baseline's. */
export const entrants = [...solvers.keys()].filter((solver) => solvers[solver].laterSelf === null);

const byNumber = new Map(cases.map((item) => [item.number, item]));

/** Those of these cases that the page lists. @param {number[]} numbers */
export const numbered = (numbers) => numbers.flatMap((number) => byNumber.get(number) ?? []);

/** @type {Record<Status, string>} */
export const STATUS_WORDS = { answered: "answered", "timed-out": "timeout", declined: "declined", wrong: "wrong", failed: "crashed" };

export const FORMATS = { seconds: time, slowdown: ratio, steps: quantity, bytes };

/** A measure of a right answer. @param {Result | null} result @param {keyof typeof FORMATS} measure */
export const measured = (result, measure) => (result?.status === "answered" ? result[measure] : null);

/** A result for each way in which a solver's seeds ended. @param {Result | null} result */
export const endingsOf = (result) => (result ? [result, ...(result.misses ?? [])] : []);

/** @param {Result | null} result */
export const statusesOf = (result) => endingsOf(result).map(({ status }) => status);

/** Whether the ranking of a scope counts a case. @param {Case} item @param {number} scope */
export const isCounted = (item, scope) => item.scopes.includes(scope) && !item.leftOut.includes(scope);

/** The cases of a duel by how they went. @param {Duel} duel @param {number} scope */
export function outcomesOf({ pair, leads }, scope) {
  const [first, second] = pair.map((solver) => solvers[solver].label);
  const titles = [`only ${first} answers`, `${first} is faster`, "level, within noise", `${second} is faster`, `only ${second} answers`, "neither answers"];
  return titles.map((title, lead) => ({ title, items: cases.filter((item, place) => leads[place] === String(lead) && isCounted(item, scope)) }));
}
