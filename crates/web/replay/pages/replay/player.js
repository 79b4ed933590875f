// The clock that all the searches share, and the controls that move it.

import { lastUpTo } from "pages/replay/history.js";
import { Pace } from "pages/replay/pace.js";
import { find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */

/** A longer retreat frees several cells in each frame. */
const MOST_RETREAT_FRAMES = 10;
/** Above this many frames a second, retreats are too quick to see and are left out. */
const FASTEST_WITH_RETREATS = 30;

const play = find("#play", HTMLButtonElement);
const speed = find("#speed", HTMLSelectElement);
const slider = find("#slider", HTMLInputElement);

/** Each frame is a moment at which some search moves, or a part of the retreats before the next. */
export class Player {
  index = 0;
  retreatFrame = 0;
  /** @type {number | null} */
  #animation = null;
  /** Called when the reader has stopped the clock somewhere. */
  onRest = () => {};

  /** @param {History[]} histories @param {(isByReader: boolean) => void} onChange */
  constructor(histories, onChange) {
    this.histories = histories;
    this.onChange = onChange;
    const all = Float64Array.from([0, ...histories.flatMap((history) => history.moments())]).sort();
    this.moments = all.filter((moment, index) => moment !== all[index - 1]);
    this.last = this.moments.length - 1;
    this.pace = new Pace(histories, this.moments.length, (moment) => this.#indexAt(moment));
    this.places = this.pace.places;

    slider.max = String(this.places[this.last]);
    speed.value = this.last <= 60 ? "2" : this.last <= 600 ? "8" : this.last <= 3000 ? "30" : "300";
    play.onclick = () => this.toggle();
    slider.oninput = () => this.seek(lastUpTo(this.places.length, (index) => this.places[index], slider.valueAsNumber));
    part("start").onclick = () => this.seek(0);
    part("back").onclick = () => this.step(-1);
    part("forward").onclick = () => this.step(1);
    part("end").onclick = () => this.seek(this.last);
    part("dead-end").onclick = () => this.seekDeadEnd();
  }

  /** @param {number} moment */
  #indexAt(moment) {
    return lastUpTo(this.moments.length, (index) => this.moments[index], moment);
  }

  get moment() {
    return this.moments[this.index];
  }

  /** The frame, for an address. `12` is the first frame of step 12, and `12.3` is three frames on. */
  get place() {
    const step = Math.floor(this.moment);
    let frames = this.retreatFrame;
    for (let index = this.#indexAt(step); index < this.index; index++) frames += 1 + this.#retreatFrames(index);
    return frames > 0 ? `${step}.${frames}` : String(step);
  }

  /** @param {string} place */
  seekPlace(place) {
    const [step, frames] = place.split(".").map(Number);
    [this.index, this.retreatFrame] = [Math.max(0, this.#indexAt(step)), 0];
    for (let frame = 0; frame < frames && this.index < this.last; frame++) this.#move(1);
    this.pause();
  }

  /** The choices that a search takes back before the next moment. @param {History} history */
  #retreatOf(history, index = this.index) {
    const { length, by } = history.retreatAfter(this.moments[index]);
    return by === this.moments[index + 1] ? length : 0;
  }

  #retreatFrames(index = this.index) {
    return Math.min(MOST_RETREAT_FRAMES, Math.max(0, ...this.histories.map((history) => this.#retreatOf(history, index))));
  }

  /** How many of those it has taken back in this frame. @param {History} history */
  undone(history) {
    const length = this.#retreatOf(history);
    return Math.min(length, Math.ceil(this.retreatFrame * Math.max(1, length / MOST_RETREAT_FRAMES)));
  }

  /** @param {1 | -1} direction */
  #move(direction) {
    const frame = this.retreatFrame + direction;
    if (frame >= 0 && frame <= this.#retreatFrames()) {
      this.retreatFrame = frame;
    } else if (this.index + direction in this.moments) {
      this.index += direction;
      this.retreatFrame = direction > 0 ? 0 : this.#retreatFrames();
    }
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.#move(direction);
    this.pause();
  }

  /** @param {number} index */
  seek(index) {
    [this.index, this.retreatFrame] = [Math.max(0, Math.min(this.last, index)), 0];
    this.pause();
  }

  /** @param {number} moment */
  seekMoment(moment) {
    this.seek(this.#indexAt(moment));
  }

  seekDeadEnd() {
    do this.index++;
    while (this.index < this.last && this.#retreatFrames() === 0);
    this.seek(this.index);
  }

  pause() {
    cancelAnimationFrame(this.#animation ?? 0);
    this.#animation = null;
    this.show(true);
    this.onRest();
  }

  toggle() {
    if (this.#animation !== null) return this.pause();
    if (this.index === this.last) this.seek(0);
    let before = performance.now();
    const frameSeconds = () => 1 / this.pace.rateAt(this.index, Number(speed.value));
    let owed = frameSeconds();
    const tick = () => {
      const [now, shown] = [performance.now(), [this.index, this.retreatFrame].join()];
      owed += Math.min(now - before, 250) / 1000;
      before = now;
      while (this.index < this.last && owed >= frameSeconds()) {
        owed -= frameSeconds();
        if (frameSeconds() >= 1 / FASTEST_WITH_RETREATS) this.#move(1);
        else [this.index, this.retreatFrame] = [this.index + 1, 0];
      }
      this.#animation = this.index < this.last ? requestAnimationFrame(tick) : null;
      if (shown !== [this.index, this.retreatFrame].join()) this.show(false);
    };
    tick();
    this.show(true);
  }

  /** @param {boolean} isByReader False for a frame of play. */
  show(isByReader) {
    const position = `Step ${whole(Math.floor(this.moment))} of ${whole(Math.floor(this.moments[this.last]))}`;
    slider.valueAsNumber = this.places[this.index];
    part("position").textContent = slider.ariaValueText = position;
    play.textContent = this.#animation === null ? "Play" : "Pause";
    // Reading out every frame would drown a screen reader.
    part("panels").ariaLive = this.#animation === null ? "polite" : "off";
    this.onChange(isByReader);
  }
}
