// One solver's card: the word, the board and what is happening on it.

import { nameOf, placeOf, tileOf } from "pages/replay/board.js";
import { Camera } from "pages/replay/camera.js";
import { found, isList, words } from "pages/replay/data.js";
import { Painter } from "pages/replay/painter.js";
import { pseudocode } from "pages/replay/pseudocode.js";
import { finalScene, sceneAt, wordScene } from "pages/replay/scene.js";
import { stateOf } from "pages/replay/state.js";
import { element, fill, find, part } from "pages/shared/dom.js";
import { counted, percent, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { Scene } from "pages/replay/scene.js" */
/**
 * @typedef {object} View What all the cards share. Their shades are on one scale, so that they can be compared.
 * @property {string} layer
 * @property {import("pages/replay/data.js").FoundWord | null} chosen The word whose path the layer "result" shows.
 * @property {import("pages/replay/camera.js").Zoom} zoom
 * @property {boolean} follows
 * @property {number} mostVisits
 * @property {number} mostCandidates
 */

const LETTER_WIDTH = 18;
const DRAG_THRESHOLD = 4;
/** From this width, page.css puts the code beside the board. */
const WIDE_CARD = 466;
const MOST_FOUND_SHOWN = 4;

export class Panel {
  camera = new Camera();

  /** @param {History} history @param {() => void} onPan Called when the reader has moved the board. */
  constructor(history, onPan) {
    const template = find("#panel", HTMLTemplateElement).content;
    this.history = history;
    this.card = part("panels").appendChild(find("section", HTMLElement, document.importNode(template, true)));
    this.canvas = find("canvas", HTMLCanvasElement, this.card);
    this.#part("h3").textContent = history.search.solver;
    this.#part(".idea").textContent = history.search.idea;
    this.#part(".found").hidden = !isList;
    this.#listen(onPan);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.card);
  }

  /** @param {() => void} onPan */
  #listen(onPan) {
    const { canvas, camera } = this;
    /** @type {PointerEvent | null} */
    let grip = null;
    // A finger that moves must scroll the page, so it moves the board by a tap instead.
    canvas.onpointerdown = (event) => {
      if (event.pointerType === "touch") return;
      grip = event;
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointercancel = () => (grip = null);
    canvas.onpointerup = (event) => {
      const cell = camera.cellAt(event.offsetX, event.offsetY);
      grip = null;
      this.#describeCell(event);
      if (event.pointerType !== "touch" || camera.showsAll || cell === null) return;
      camera.centreOn([cell]);
      onPan();
    };
    canvas.onpointermove = (event) => {
      if (grip === null || camera.showsAll) return this.#describeCell(event);
      const [right, down] = [grip.clientX - event.clientX, grip.clientY - event.clientY];
      if (Math.hypot(right, down) < DRAG_THRESHOLD) return;
      grip = event;
      camera.pan(right, down);
      onPan();
    };
  }

  /** @param {PointerEvent} event */
  #describeCell({ offsetX, offsetY }) {
    const cell = this.camera.cellAt(offsetX, offsetY);
    if (cell === null || placeOf(cell) < 0) return;
    const { heat, narrowing } = this.history.search;
    const candidates = narrowing ? `, ${counted(narrowing.candidates[placeOf(cell)], "candidate")}` : "";
    const visits = counted(heat[placeOf(cell)], "visit");
    this.#part(".cell").textContent = `“${tileOf(cell)?.text}” at ${nameOf(cell)}: ${visits} in all${candidates}`;
  }

  /** @param {View["zoom"]} zoom */
  #frame(zoom) {
    // In a narrow card, the code and the state must fit under the board.
    const isWide = this.card.clientWidth > WIDE_CARD;
    const wanted = isWide ? Infinity : Math.max(innerHeight * 0.18, this.camera.window.rows * 30 + 50);
    this.camera.frame(this.canvas.clientWidth, Math.min(wanted, Math.max(240, innerHeight * (isWide ? 0.42 : 0.3))), zoom);
  }

  /** @param {number} moment @param {number} undone @param {View} view */
  show(moment, undone, { layer, chosen, zoom, follows, mostVisits, mostCandidates }) {
    const { history } = this;
    const { search } = history;
    const scene = layer === "search" ? sceneAt(history, moment, undone) : chosen ? wordScene(chosen) : finalScene(history);
    const head = scene.path.at(-1)?.cell ?? (scene.kind === "ready" ? search.visits.cell[0] : scene.marked[0]);
    this.#frame(zoom);
    if (follows && layer === "search" && head !== undefined) this.camera.follow(head);
    this.canvas.classList.toggle("movable", !this.camera.showsAll);

    const painter = new Painter(this.canvas, this.camera);
    const proof = scene.kind === "absent" && layer !== "heat" ? search.proof : null;
    const drawVisits = () => painter.shades(search.heat, (count) => Math.log1p(count) / Math.log1p(mostVisits), "heat", false);
    const drawCandidates = () => painter.shades(search.narrowing?.candidates ?? [], (count) => count / mostCandidates, "accent", true);
    if (layer === "heat") {
      drawVisits();
      this.#say("off-board", "Visits", `${search.countsEveryVisit ? "" : "The first "}${counted(search.visitCount, "visit")}, among ${counted(search.steps, "step")}.`);
    } else if (layer === "struck") {
      if (proof) painter.proof(proof.marks);
      else drawCandidates();
      this.#say("off-board", "Struck out", this.#narrowing());
    } else {
      const isInVain = ["absent", "undecided"].includes(scene.kind) && !proof && !scene.isStruck && scene.path.length === 0 && search.visitCount > 0;
      if (proof) painter.proof(proof.marks);
      else if (isInVain) drawVisits();
      else if (scene.kind === "deducing" && search.narrowing) drawCandidates();
      else painter.scene(scene);
      this.#say(scene.kind, scene.title, scene.sentence + (isInVain ? " Shades show its visits." : ""));
    }
    this.#part(".method").textContent = scene.label;
    this.#spell(scene, proof?.letters);
    this.#listFound(layer === "search" && moment < history.end ? moment : Infinity);
    fill(this.#part(".code"), ...pseudocode(history, scene));
    fill(this.#part(".state"), ...stateOf(history, scene));
  }

  /** The latest words of a list that have been found. @param {number} moment */
  #listFound(moment) {
    if (!isList) return;
    const { foundAt, search, times, showsEveryFind } = this.history;
    const timeOf = (/** @type {number} */ index) => times[foundAt.get(words[index]) ?? -1] ?? Infinity;
    const soFar = search.found.filter((index) => timeOf(index) <= moment);
    if (moment < Infinity) soFar.sort((a, b) => timeOf(a) - timeOf(b));
    const latest = soFar.slice(-MOST_FOUND_SHOWN).map((index) => found.get(index)?.text.slice(0, 40)).join(", ");
    const count = `${whole(soFar.length)} found${moment < Infinity && !showsEveryFind ? " in the part that was recorded" : ""}`;
    this.#part(".found").textContent = soFar.length === 0 ? count : `${count}: ${soFar.length > MOST_FOUND_SHOWN ? "… " : ""}${latest}`;
  }

  /** @param {Scene["kind"]} kind @param {string} title @param {string} sentence */
  #say(kind, title, sentence) {
    this.card.dataset.kind = kind;
    fill(this.#part(".status"), element("strong", {}, title), " ", sentence);
  }

  #narrowing() {
    const { narrowing, proof, reason } = this.history.search;
    if (proof) return `The whole word: ${reason}. ${proof.legend}`;
    if (narrowing === null) return "Nothing: this search did not list its candidates.";
    const { stages, candidates } = narrowing;
    const [first, last] = [stages[0][1], stages[stages.length - 1][1]];
    const changes = stages.filter(([, left], index) => left !== stages[index - 1]?.[1]);
    const story = changes.map(([stage, left]) => `${whole(left)} after ${stage}`).join(", ");
    const empty = counted(candidates.filter((count) => count === 0).length, "cell");
    return `${percent(first === 0 ? 0 : 1 - last / first)} of the candidates, which leaves ${empty} with none. Left: ${story}.`;
  }

  /**
   * The word, or as much of it as fits around the letter wanted next.
   * @param {Scene} scene @param {{start: number, end: number}} missing The part that a proof is about.
   */
  #spell({ word, path, dropped, wanted }, missing = { start: 0, end: 0 }) {
    const room = Math.max(5, Math.floor(this.canvas.clientWidth / LETTER_WIDTH));
    const shown = word.length <= room ? word.length : room - 3;
    const middle = wanted >= 0 ? wanted : (path.at(-1)?.letter ?? (missing.start + missing.end) >> 1);
    const first = Math.max(0, Math.min(word.length - shown, middle - Math.floor(shown / 2)));
    /** @type {string[]} */
    const states = Array(shown).fill("").fill("missing", Math.max(0, missing.start - first), Math.max(0, missing.end - first));
    for (const [state, choices] of Object.entries({ dropped, placed: path })) {
      for (const { cell, letter } of choices) {
        const end = letter - first + (tileOf(cell)?.letters.length ?? 1);
        states.fill(state, Math.max(0, letter - first), Math.max(0, end));
      }
    }
    const letters = states.map((state, index) =>
      element("b", { className: first + index === wanted ? `${state} wanted` : state }, word[first + index]));
    const more = (/** @type {number} */ count) => count > 0 && element("small", {}, `+${whole(count)}`);
    fill(this.#part(".word"), more(first), ...letters, more(word.length - first - shown));
  }
}
