// The editor's fields, and the same input as the part of an address after `#`.

import { element, fill, find, part } from "pages/shared/dom.js";

/**
 * @typedef {object} Input
 * @property {string} board
 * @property {string} words
 * @property {string[]} solvers
 * @property {boolean} diagonal
 * @property {boolean} ignoreCase
 * @property {boolean} ignoreAccents
 * @property {string[]} without The rules of deduction that are off.
 * @property {number} seconds The limit for each solver.
 */

const LIMITS = [0.25, 1, 10, 60];
const TEXTS = /** @type {const} */ (["board", "words"]);
const SWITCHES = /** @type {const} */ (["diagonal", "ignoreCase", "ignoreAccents"]);

/** @type {Input} */
export const USUAL = {
  board: "", words: "", solvers: ["recursive", "iterative", "bitboard", "trie"],
  diagonal: false, ignoreCase: false, ignoreAccents: false, without: [], seconds: 1,
};

/** @param {string} id */
export const textField = (id) => find(`#${id}`, HTMLTextAreaElement);
/** @param {string} id */
export const switchField = (id) => find(`#${id}`, HTMLInputElement);
const limit = find("#seconds", HTMLSelectElement);
const boxes = (/** @type {string} */ id) => [...part(id).querySelectorAll("input")];

/** @param {{name: string, idea: string}[]} solvers @param {string[]} rules */
export function addChoices(solvers, rules) {
  /** @type {(value: string, idea?: string) => HTMLElement} */
  const box = (value, idea = "") => element("label", {}, element("input", { type: "checkbox", value }), ` ${value} `, element("small", { className: "faint" }, idea));
  fill(find("#solvers div", HTMLElement), ...solvers.map(({ name, idea }) => box(name, idea)));
  part("deductions").append(...rules.map((rule) => box(rule)));
  fill(limit, ...LIMITS.map((seconds) => new Option(`${seconds} s`, String(seconds))));
}

/** @returns {Input} */
export const readForm = () => ({
  board: textField("board").value,
  words: textField("words").value,
  solvers: boxes("solvers").filter((box) => box.checked).map((box) => box.value),
  diagonal: switchField("diagonal").checked,
  ignoreCase: switchField("ignoreCase").checked,
  ignoreAccents: switchField("ignoreAccents").checked,
  without: boxes("deductions").filter((box) => !box.checked).map((box) => box.value),
  seconds: Number(limit.value),
});

/** @param {Input} input */
export function fillForm(input) {
  for (const id of TEXTS) textField(id).value = input[id];
  for (const id of SWITCHES) switchField(id).checked = input[id];
  for (const box of boxes("solvers")) box.checked = input.solvers.includes(box.value);
  for (const box of boxes("deductions")) box.checked = !input.without.includes(box.value);
  limit.value = String(input.seconds);
}

/** It names only what is not usual. @param {Input} input */
export function toAddress(input) {
  const keys = /** @type {(keyof Input)[]} */ (Object.keys(USUAL));
  const unusual = keys.filter((key) => String(input[key]) !== String(USUAL[key]));
  return `#${new URLSearchParams(unusual.map((key) => [key, String(input[key])]))}`;
}

/** @param {string} address @returns {Input} */
export function fromAddress(address) {
  const given = new URLSearchParams(address.slice(1));
  // An address typed by hand has `bitboard+prune`, whose plus sign is read as a space.
  const names = (/** @type {string} */ key) => given.get(key)?.replaceAll(" ", "+").split(",").filter(Boolean);
  const input = { ...USUAL, solvers: names("solvers") ?? USUAL.solvers, without: names("without") ?? [] };
  for (const id of TEXTS) input[id] = given.get(id) ?? "";
  for (const id of SWITCHES) input[id] = given.get(id) === "true";
  return { ...input, seconds: LIMITS.find((seconds) => seconds >= Number(given.get("seconds") ?? USUAL.seconds)) ?? USUAL.seconds };
}
