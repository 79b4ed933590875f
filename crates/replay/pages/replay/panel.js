// One solver's card: the word, the board and what is happening on it.

import { nameOf, placeOf, tileOf } from "pages/replay/board.js";
import { Camera } from "pages/replay/camera.js";
import { searches, word } from "pages/replay/data.js";
import { Painter } from "pages/replay/painter.js";
import { finalScene, sceneAt } from "pages/replay/scene.js";
import { methodColour } from "pages/replay/totals.js";
import { element, fill, find, part, swatch } from "pages/shared/dom.js";
import { counted, percent, whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */
/** @import { Scene } from "pages/replay/scene.js" */
/** @typedef {{layer: string, zoom: number | null, follows: boolean}} View */

const LETTER_WIDTH = 22;
const DRAG_THRESHOLD = 4;

/** @param {number[]} counts */
const largest = (counts) => counts.reduce((a, b) => Math.max(a, b), 1);
// Every solver's shades are on one scale, so that they can be compared.
export const mostVisits = largest(searches.map(({ heat }) => largest(heat)));
export const mostCandidates = largest(searches.map(({ narrowing }) => largest(narrowing?.candidates ?? [])));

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
    canvas.onpointerdown = (event) => {
      grip = event;
      canvas.setPointerCapture(event.pointerId);
      this.#describeCell(event);
    };
    canvas.onpointerup = canvas.onpointercancel = () => (grip = null);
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

  /** @param {number | null} zoom */
  frame(zoom) {
    this.camera.frame(this.canvas.clientWidth, Math.max(240, Math.min(innerHeight * 0.5, 620)), zoom);
  }

  /** @param {number} moment @param {number} undone @param {View} view */
  show(moment, undone, { layer, zoom, follows }) {
    const { search } = this.history;
    const scene = layer === "search" ? sceneAt(this.history, moment, undone) : finalScene(search);
    const head = scene.path.at(-1)?.cell ?? (scene.kind === "ready" ? search.visits.cell[0] : undefined);
    this.frame(zoom);
    if (follows && layer === "search" && head !== undefined) this.camera.follow(head);
    this.canvas.classList.toggle("movable", !this.camera.showsAll);
    // While the board follows the head, a finger on it scrolls the page.
    this.canvas.style.touchAction = this.camera.showsAll ? "auto" : follows ? "pan-y" : "none";

    const painter = new Painter(this.canvas, this.camera);
    if (layer === "heat") {
      painter.shades(search.heat, (count) => Math.log1p(count) / Math.log1p(mostVisits), "heat", false);
      const sentence = `${counted(search.visitCount, "visit")}, among ${counted(search.tracedSteps, "step")}.`;
      this.#say("off-board", "Visits", sentence);
    } else if (layer === "struck") {
      const candidates = search.narrowing?.candidates;
      painter.shades(candidates ?? [], (count) => count / mostCandidates, "accent", true);
      this.#say("off-board", "Struck out", this.#narrowing());
    } else {
      painter.scene(scene);
      this.#say(scene.kind, scene.title, scene.sentence);
    }
    fill(this.#part(".method"), ...(scene.method ? [swatch(methodColour(scene.method)), scene.method] : []));
    this.#spell(scene);
  }

  /** @param {Scene["kind"]} kind @param {string} title @param {string} sentence */
  #say(kind, title, sentence) {
    this.card.dataset.kind = kind;
    fill(this.#part(".status"), element("strong", {}, title), " ", sentence);
  }

  #narrowing() {
    const { narrowing, verdict, reason, method, solver } = this.history.search;
    if (narrowing === null) {
      const isDeduced = verdict === "absent" && (method ?? solver) === "deduce";
      return isDeduced ? `The whole word, at once: ${reason}.` : "Nothing: this search did not list its candidates.";
    }
    const { stages, candidates } = narrowing;
    const [first, last] = [stages[0][1], stages[stages.length - 1][1]];
    const changes = stages.filter(([, left], index) => left !== stages[index - 1]?.[1]);
    const story = changes.map(([stage, left]) => `${whole(left)} after ${stage}`).join(", ");
    const empty = counted(candidates.filter((count) => count === 0).length, "cell");
    return `${percent(first === 0 ? 0 : 1 - last / first)} of the candidates, which leaves ${empty} with none. Left: ${story}.`;
  }

  /** The word, or as much of it as fits around the letter wanted next. @param {Scene} scene */
  #spell({ path, dropped, wanted }) {
    const room = Math.max(5, Math.floor(this.canvas.clientWidth / LETTER_WIDTH));
    const shown = word.length <= room ? word.length : room - 3;
    const middle = wanted >= 0 ? wanted : (path.at(-1)?.letter ?? 0);
    const first = Math.max(0, Math.min(word.length - shown, middle - Math.floor(shown / 2)));
    /** @type {string[]} */
    const states = Array(shown).fill("");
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
