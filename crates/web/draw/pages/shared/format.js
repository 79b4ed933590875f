// Quantities for people, written as the program's own tables write them.

/** @param {number} value */
export const whole = (value) => Math.round(value).toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value */
const threeFigures = (value) => value.toFixed(Number(value < 99.95) + Number(value < 9.995));

/** @param {number} value @param {string[]} units Each is a thousand of the one before. */
function scaled(value, units) {
  let unit = 0;
  for (; value >= 999.5 && unit + 1 < units.length; unit++) value /= 1000;
  return (unit === 0 ? value.toFixed(0) : threeFigures(value)) + units[unit];
}

/** @param {number} seconds */
export const time = (seconds) => scaled(seconds * 1e9, [" ns", " µs", " ms", " s"]);

/** @param {number} count */
export const quantity = (count) => scaled(count, ["", "k", "M", "G"]);

/** @param {number} count */
export const bytes = (count) => scaled(count, [" B", " kB", " MB", " GB"]);

/** @param {number} value @returns {string} */
export function ratio(value) {
  if (value > 0 && value < 0.01) return `1/${ratio(1 / value)}`;
  return `${value < 999.5 ? threeFigures(value) : whole(Number(value.toPrecision(3)))}×`;
}

/** @param {number} share */
export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

/** Such as "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
