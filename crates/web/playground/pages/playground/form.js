// The editor. It holds no input of its own: it is drawn from one, and reports each change to it.

import { TextBox } from "pages/playground/box.js";
import { Cells } from "pages/playground/cells.js";
import { LIMITS, SWITCHES, TEXTS, USUAL, asInABox } from "pages/playground/input.js";
import { showMessage } from "pages/playground/results.js";
import { element, fill, find, link, part } from "pages/shared/dom.js";
import { counted } from "pages/shared/format.js";

/** @import { Engine, Outline } from "pages/playground/engine.js" */
/** @import { Input } from "pages/playground/input.js" */

/** Many times what the longest list that a replay takes could need. */
const LARGEST_FILE_MB = 32;

const limit = find("#seconds", HTMLSelectElement);
const switchOf = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);
const ticksIn = (/** @type {string} */ id) => [...part(id).querySelectorAll("input")];

export class Form {
  /** @type {Outline} */
  #outline = { tiles: null, sought: null, diagonal: false };

  /**
   * @param {Engine} engine
   * @param {{solvers: {name: string, idea: string}[], rules: string[]}} choices
   * @param {(changes: Partial<Input>, isSweeping?: boolean) => void} edit A sweeping edit is one that Back should undo.
   */
  constructor(engine, { solvers, rules }, edit) {
    this.engine = engine;
    this.edit = edit;
    this.boxes = TEXTS.map((id) => new TextBox(id, (text, isSweeping) => edit({ [id]: text }, isSweeping)));
    // Rewriting a problem drops its output and any prose, and the rule that it states moves to the menu.
    this.cells = new Cells((tiles) => this.#asText(tiles, this.#outline.sought), (board, isFirst) =>
      edit({ board, diagonal: this.#outline.diagonal }, isFirst && this.#outline.sought !== null));

    /** @type {(value: string, idea?: string) => HTMLElement} */
    const tick = (value, idea = "") => element("label", {}, element("input", { type: "checkbox", value }), ` ${value} `, element("small", { className: "faint" }, idea));
    const ticked = (/** @type {string} */ id, isTicked = true) => ticksIn(id).filter((box) => box.checked === isTicked).map((box) => box.value);
    fill(find("#solvers div", HTMLElement), ...solvers.map(({ name, idea }) => tick(name, idea)));
    part("deductions").append(...rules.map((rule) => tick(rule)));
    fill(limit, ...LIMITS.map((seconds) => new Option(`${seconds} s`, String(seconds))));
    part("solvers").oninput = () => edit({ solvers: ticked("solvers") });
    part("deductions").oninput = () => edit({ without: ticked("deductions", false) });
    limit.oninput = () => edit({ seconds: Number(limit.value) });
    for (const id of SWITCHES) switchOf(id).oninput = () => edit({ [id]: switchOf(id).checked });
    part("open").onclick = () => part("file").click();
    part("file").onchange = () => this.#openList(switchOf("file"));
  }

  /** @param {Input} input */
  show(input) {
    const read = this.engine.outline(input);
    // A problem with an empty cell cannot be read, but it still has its word.
    this.#outline = this.cells.wrote(input.board) ? { ...read, sought: this.#outline.sought } : read;
    const { tiles, sought, diagonal } = this.#outline;
    for (const [index, id] of TEXTS.entries()) this.boxes[index].show(input[id]);
    this.cells.show(input.board, tiles);
    for (const id of SWITCHES) switchOf(id).checked = input[id];
    // A problem's own rule overrides the menu's.
    Object.assign(switchOf("diagonal"), { checked: diagonal, disabled: diagonal !== input.diagonal });
    for (const box of ticksIn("solvers")) box.checked = input.solvers.includes(box.value);
    for (const box of ticksIn("deductions")) box.checked = !input.without.includes(box.value);
    limit.value = String(input.seconds);

    part("words").classList.toggle("unused", sought !== null);
    part("problem").hidden = sought === null;
    if (sought === null) return;
    const what = typeof sought === "string" ? "its own word" : `its own ${counted(sought.length, "word")}`;
    const split = () => this.edit({ board: this.#asText(tiles ?? [], null), words: JSON.stringify(sought), diagonal }, true);
    fill(part("problem"), `The problem has ${what}, so the box for words is not used. `,
      diagonal !== input.diagonal && `It also says to step to ${diagonal ? "eight" : "four"} neighbours. `,
      tiles && link(split, "Split it into the two boxes"));
  }

  /** The plainest text that is read back as these tiles. @param {string[][]} tiles @param {Outline["sought"]} sought */
  #asText(tiles, sought) {
    const listed = `[${tiles.map((row) => JSON.stringify(row)).join(",\n ")}]`;
    if (sought !== null) return `board = ${listed}, ${typeof sought === "string" ? "word" : "words"} = ${JSON.stringify(sought)}`;
    const plain = ["", " "].map((gap) => tiles.map((row) => row.join(gap)).join("\n"));
    return plain.find((board) => JSON.stringify(this.engine.outline({ ...USUAL, board }).tiles) === JSON.stringify(tiles)) ?? listed;
  }

  /** @param {HTMLInputElement} chooser */
  #openList(chooser) {
    const [file, reader] = [chooser.files?.[0], new FileReader()];
    if (file === undefined) return;
    const refuse = (/** @type {string} */ cause) => showMessage([`the file ${file.name} ${cause}`], "bad");
    // The same file can then be chosen again.
    reader.onloadend = () => (chooser.value = "");
    reader.onerror = () => refuse("could not be read");
    reader.onload = () => {
      const text = String(reader.result);
      if (/[\0\uFFFD]/.test(text)) refuse("is not text in UTF-8 or UTF-16; save it as UTF-8");
      else this.edit({ words: asInABox(text) }, true);
    };
    if (file.size > LARGEST_FILE_MB * 1e6) refuse(`is over the limit of ${LARGEST_FILE_MB} MB`);
    else reader.readAsText(file);
  }
}
