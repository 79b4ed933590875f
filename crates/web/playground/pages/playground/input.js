// All that the reader has asked for, and its form in the part of an address after `#`.

/**
 * @typedef {object} Input
 * @property {string} board A board, or a whole problem.
 * @property {string} words
 * @property {string[]} solvers
 * @property {boolean} diagonal
 * @property {boolean} ignoreCase
 * @property {boolean} ignoreAccents
 * @property {string[]} without The rules of deduction that are off.
 * @property {number} seconds The limit for each solver.
 * @property {string} step The player's place, or nothing if the reader has not moved it.
 */

export const LIMITS = [0.25, 1, 10, 60];
export const TEXTS = /** @type {const} */ (["board", "words"]);
export const SWITCHES = /** @type {const} */ (["diagonal", "ignoreCase", "ignoreAccents"]);
/** Browsers refuse an address of a megabyte, and a letter can take nine characters there. */
const LONGEST_LINKED_TEXT = 50_000;

/** @type {Input} */
export const USUAL = {
  board: "", words: "", solvers: ["recursive", "iterative", "bitboard", "trie"],
  diagonal: false, ignoreCase: false, ignoreAccents: false, without: [], seconds: 1, step: "",
};
const KEYS = /** @type {(keyof Input)[]} */ (Object.keys(USUAL));

/** The texts that an address leaves out. @param {Input} input */
export const tooLongToLink = (input) => TEXTS.filter((key) => input[key].length > LONGEST_LINKED_TEXT);

/** Whether both ask for the same searches. @param {Input} one @param {Input} other */
export const isSameSearch = (one, other) => KEYS.every((key) => key === "step" || String(one[key]) === String(other[key]));

/** A text box turns every end of a line into `\n`. @param {string} text */
export const asInABox = (text) => text.replace(/\r\n?/g, "\n");

/** It names the board, and whatever else is not usual. @param {Input} input */
export function toAddress(input) {
  const linked = { ...input, ...Object.fromEntries(tooLongToLink(input).map((key) => [key, ""])) };
  const named = KEYS.filter((key) => key === "board" || String(linked[key]) !== String(USUAL[key]));
  return `#${new URLSearchParams(named.map((key) => [key, String(linked[key])]))}`;
}

/** @param {string} address @returns {Input} */
export function fromAddress(address) {
  const given = new URLSearchParams(address.slice(1));
  // An address typed by hand has `bitboard+prune`, whose plus sign is read as a space.
  const names = (/** @type {string} */ key) => given.get(key)?.replaceAll(" ", "+").split(",").filter(Boolean);
  const input = { ...USUAL, solvers: names("solvers") ?? USUAL.solvers, without: names("without") ?? [], step: given.get("step") ?? "" };
  for (const id of TEXTS) input[id] = asInABox(given.get(id) ?? "");
  for (const id of SWITCHES) input[id] = given.get(id) === "true";
  return { ...input, seconds: LIMITS.find((seconds) => seconds >= Number(given.get("seconds") ?? USUAL.seconds)) ?? USUAL.seconds };
}
