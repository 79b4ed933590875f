// The clock that all the searches share, and the controls that move it.

import { lastUpTo } from "pages/replay/history.js";
import { find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

/** @import { History } from "pages/replay/history.js" */

/** A longer retreat frees several cells in each frame. */
const MOST_RETREAT_FRAMES = 10;
/** Above this many frames a second, retreats are too quick to see and are left out. */
const FASTEST_WITH_RETREATS = 30;

/** The least part of the slider for the turn in which a solver of several methods wins. */
const WINNING_SHARE = 0.2;

const play = find("#play", HTMLButtonElement);
const speed = find("#speed", HTMLSelectElement);
const slider = find("#slider", HTMLInputElement);

/** Each frame is a moment at which some search moves, or a part of the retreats before the next. */
export class Player {
  index = 0;
  retreatFrame = 0;
  /** @type {number | null} */
  #animation = null;

  /** @param {History[]} histories @param {(isByReader: boolean) => void} onChange */
  constructor(histories, onChange) {
    this.histories = histories;
    this.onChange = onChange;
    const all = Float64Array.from([0, ...histories.flatMap((it) => it.moments())]).sort();
    this.moments = all.filter((moment, index) => moment !== all[index - 1]);
    this.last = this.moments.length - 1;
    this.places = this.#placesOnSlider();

    slider.max = String(this.places[this.last]);
    speed.value = this.last <= 60 ? "2" : this.last <= 600 ? "8" : "30";
    play.onclick = () => this.toggle();
    slider.oninput = () => this.seek(lastUpTo(this.places.length, (index) => this.places[index], slider.valueAsNumber));
    part("start").onclick = () => this.seek(0);
    part("back").onclick = () => this.step(-1);
    part("forward").onclick = () => this.step(1);
    part("end").onclick = () => this.seek(this.last);
    part("dead-end").onclick = () => this.seekDeadEnd();
  }

  /** Moments are evenly spaced, but that those of a winning turn are spread out. */
  #placesOnSlider() {
    const widths = new Float64Array(this.moments.length).fill(1);
    for (const turn of this.histories.flatMap((it) => it.winningTurn ?? [])) {
      const [first, end] = [this.#indexAt(turn.start), this.#indexAt(turn.finish)];
      if (first < end) widths.fill(Math.ceil((this.last * WINNING_SHARE) / (end - first)), first, end);
    }
    let place = 0;
    return widths.map((width) => (place += width) - width);
  }

  /** @param {number} moment */
  #indexAt(moment) {
    return lastUpTo(this.moments.length, (index) => this.moments[index], moment);
  }

  get moment() {
    return this.moments[this.index];
  }

  /** The choices that a search takes back before the next moment. @param {History} history */
  #retreatOf(history) {
    const { length, by } = history.retreatAfter(this.moment);
    return by === this.moments[this.index + 1] ? length : 0;
  }

  #retreatFrames() {
    return Math.min(MOST_RETREAT_FRAMES, Math.max(0, ...this.histories.map((it) => this.#retreatOf(it))));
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
  }

  toggle() {
    if (this.#animation !== null) return this.pause();
    if (this.index === this.last) this.seek(0);
    let [owed, before] = [1, performance.now()];
    const tick = () => {
      const [now, rate] = [performance.now(), Number(speed.value)];
      owed += (Math.min(now - before, 250) / 1000) * rate;
      before = now;
      const frames = Math.floor(owed);
      owed -= frames;
      if (rate > FASTEST_WITH_RETREATS) [this.index, this.retreatFrame] = [Math.min(this.last, this.index + frames), 0];
      else for (let frame = 0; frame < frames; frame++) this.#move(1);
      this.#animation = this.index < this.last ? requestAnimationFrame(tick) : null;
      if (frames > 0) this.show(false);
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
