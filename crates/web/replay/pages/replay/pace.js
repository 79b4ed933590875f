// Which stretches of a replay are slowed down or hurried. A step of one method can matter far more
// than a step of another, so at an even pace the wait would be long and the answer a blur.

/** @import { History } from "pages/replay/history.js" */

/** A highlight gets half a second for each frame, within these limits. */
const [LEAST_SECONDS, MOST_SECONDS] = [2.5, 5];
/** The least part of the slider for a highlight. */
const HIGHLIGHT_SHARE = 0.2;
/** The longest that a solver's board stays still while it works. */
const STILL_SECONDS = 1;
/** Below this many frames a second the reader is following each move, and nothing is hurried. */
const SLOWEST_HURRIED = 30;

export class Pace {
  /** @param {History[]} histories @param {number} frames @param {(moment: number) => number} frameAt */
  constructor(histories, frames, frameAt) {
    this.least = new Float64Array(frames);
    this.most = new Float64Array(frames).fill(Infinity);
    const widths = new Float64Array(frames).fill(1);
    for (const history of histories.filter(({ search }) => search.strategy === null)) {
      const own = Float64Array.from(history.moments(), frameAt).sort();
      for (const [index, end] of own.subarray(1).entries()) {
        const rate = (end - own[index]) / STILL_SECONDS;
        for (let frame = own[index]; frame < end; frame++) this.least[frame] = Math.max(this.least[frame], rate);
      }
      for (const [first, end] of history.highlights().map((moments) => moments.map(frameAt))) {
        this.most.fill((end - first) / Math.max(LEAST_SECONDS, Math.min(MOST_SECONDS, (end - first) / 2)), first, end);
        widths.fill(Math.ceil((frames * HIGHLIGHT_SHARE) / (end - first)), first, end);
      }
    }
    let place = 0;
    /** Where each frame is on the slider. */
    this.places = widths.map((width) => (place += width) - width);
  }

  /** The frames a second at `frame`, when the reader has asked for `rate`. @param {number} frame @param {number} rate */
  rateAt(frame, rate) {
    return Math.min(this.most[frame], rate < SLOWEST_HURRIED ? rate : Math.max(this.least[frame], rate));
  }
}
