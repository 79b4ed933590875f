// Keeps the input in the browser's history, so that Reload, Back and Forward lose none of it.
//
// An entry's state holds the whole input, also where that is too long for its address. Browsers
// refuse to change an entry many times a second, so until they may, the input waits in the tab's
// storage under the entry's id.

import { fromAddress, toAddress } from "pages/playground/input.js";

/** @import { Input } from "pages/playground/input.js" */

const PAUSE_MS = 400;
const ON_LEAVING = "wordsearch-on-leaving";

/** @type {Input | null} */
let waiting = null;
let timer = 0;
/** @type {Input | null} */
let latest = null;

const newId = () => `wordsearch-${Math.random()}`;

/** Storage may be switched off or full, and a browser may refuse a change to its history. @template Result @param {() => Result} action */
function attempt(action) {
  try {
    return { result: action() };
  } catch {
    return null;
  }
}

// If an entry is changed while a reload is under way, Chromium reloads its old address with no state.
addEventListener("pagehide", () => latest && attempt(() => sessionStorage.setItem(ON_LEAVING, JSON.stringify(latest))));
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let rescued = arrival?.type === "reload" && history.state === null ? attempt(() => sessionStorage.getItem(ON_LEAVING))?.result : null;
attempt(() => sessionStorage.removeItem(ON_LEAVING));

function write() {
  clearTimeout(timer);
  timer = 0;
  const [input, id] = [waiting, history.state?.id ?? newId()];
  if (input === null) return;
  if (attempt(() => history.replaceState({ id, input }, "", toAddress(input))) === null) return;
  waiting = null;
  attempt(() => sessionStorage.removeItem(id));
}

/** @param {Input} input @param {boolean} isNewEntry Whether Back should lead to the input before. */
export function keep(input, isNewEntry) {
  if (isNewEntry) {
    write();
    attempt(() => history.pushState({ id: newId() }, ""));
  }
  waiting = latest = input;
  if (isNewEntry || !history.state?.id || !attempt(() => sessionStorage.setItem(history.state.id, JSON.stringify(input)))) write();
  else timer ||= setTimeout(write, PAUSE_MS);
}

/** The input of the entry that has just been opened. @param {Input} first For an empty address. @returns {Input} */
export function kept(first) {
  const stored = attempt(() => sessionStorage.getItem(history.state.id))?.result ?? rescued;
  rescued = null;
  const input = stored ? JSON.parse(stored) : (history.state?.input ?? (location.hash ? fromAddress(location.hash) : first));
  // What was waiting belongs to the entry that has been left, and stays in storage for it.
  waiting = latest = input;
  write();
  return input;
}
