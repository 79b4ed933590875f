// Joins the player, the solvers' cards and the controls of the view.

import { isWholeBoardHeld } from "pages/replay/board.js";
import { CLOSE_CELL, LARGEST_CELL } from "pages/replay/camera.js";
import { board, isList, setPuzzle, words } from "pages/replay/data.js";
import { showFound } from "pages/replay/found.js";
import { History } from "pages/replay/history.js";
import { Panel } from "pages/replay/panel.js";
import { Player } from "pages/replay/player.js";
import { showTotals } from "pages/replay/totals.js";
import { element, fill, find, onSchemeChange, part } from "pages/shared/dom.js";
import { counted, listed, whole } from "pages/shared/format.js";

const ZOOM_FACTOR = 1.6;
const PAN_PIXELS = 80;

const follow = find("#follow", HTMLInputElement);
const layerButtons = [...part("layers").querySelectorAll("button")];
/** @type {import("pages/replay/panel.js").View} */
const view = { layer: "search", chosen: null, zoom: "legible", follows: true, mostVisits: 1, mostCandidates: 1 };
/** @type {Panel[]} */
let panels = [];
/** @type {Player | undefined} */
let player;

/** Shows a recording in place of the last, and returns its player. @param {import("pages/replay/data.js").Recording} recording */
export function play({ puzzle, account, searches }) {
  if (player) Object.assign(player, { onRest: () => {} }).pause();
  setPuzzle(puzzle);
  part("replay").hidden = false;
  fill(part("panels"));
  const histories = searches.map((search) => new History(search));
  panels = histories.map((history) => new Panel(history, () => change({ follows: false })));
  // Whoever moves the clock wants to see the search.
  player = new Player(histories, (isByReader) => change(isByReader ? { layer: "search", chosen: null } : {}));

  const largest = (/** @type {number[]} */ counts) => counts.reduce((a, b) => Math.max(a, b), 1);
  view.mostVisits = largest(searches.map(({ heat }) => largest(heat)));
  view.mostCandidates = largest(searches.map(({ narrowing }) => largest(narrowing?.candidates ?? [])));
  part("most-visits").textContent = whole(view.mostVisits);
  part("most-candidates").textContent = whole(view.mostCandidates);
  Object.assign(part("answer"), { textContent: account.answer, className: account.isDisputed ? "bad" : "" });
  part("why").textContent = account.why.join(" ");
  const sought = isList ? `A list of ${whole(words.length)}` : counted(puzzle.length, "letter");
  part("puzzle").textContent = `${sought} on a ${board.rows}×${board.columns} board with ${board.diagonals ? "eight" : "four"} neighbours.`;
  fill(part("notices"), ...notices(histories, puzzle.length));
  showTotals(histories, (moment) => {
    player?.seekMoment(moment);
    part("stage").scrollIntoView();
  });

  part("stage").classList.toggle("has-engines", searches.some(({ strategy }) => strategy === null));
  showFound((chosen) => showLayer("result", chosen));
  Object.assign(view, { follows: true, zoom: "legible" });
  player.show(true);
  return player;
}

/** What the page leaves out. @param {History[]} histories @param {number} length */
function notices(histories, length) {
  const { top, left, rows, columns } = board.window;
  const cut = histories.filter(({ turns }) => turns.some((turn) => turn.isCut)).map(({ search }) => search.solver);
  return [
    !isWholeBoardHeld() && `The board is too large for a page, which shows rows ${top} to ${top + rows - 1} and columns ${left} to ${left + columns - 1}.`,
    !isList && words[0].length < length && "The word is too long to spell out here, and only the start of its path is drawn.",
    cut.length > 0 && `The recording of ${listed(cut)} is cut off after the first visits. The steps and the final path are those of the whole search.`,
  ].flatMap((text) => (text ? [element("p", { className: "notice faint" }, text)] : []));
}

/** @param {Partial<typeof view>} changes */
function change(changes) {
  Object.assign(view, changes);
  follow.checked = view.follows;
  for (const button of layerButtons) {
    button.ariaPressed = String(button.value === view.layer);
    part(`key-${button.value}`).hidden = button.value !== view.layer || (view.layer === "struck" && view.mostCandidates === 1);
  }
  if (player === undefined) return;
  for (const panel of panels) panel.show(player.moment, player.undone(panel.history), view);
  part("fit").textContent = isFarAway() ? "Close up" : "Fit";
  part("zoom").hidden = view.zoom === "legible" && panels.every(({ camera }) => camera.fitting >= CLOSE_CELL);
}

const isFarAway = () => panels.some(({ camera }) => camera.showsAll && camera.size < CLOSE_CELL);

/** @param {string} layer @param {typeof view.chosen} chosen */
function showLayer(layer, chosen = null) {
  for (const { camera, history } of panels) {
    const { path } = chosen ?? history.search;
    if (layer === "result" && path?.length) camera.centreOn(path);
  }
  change({ layer, chosen });
}

/** @param {number} factor */
function zoomBy(factor) {
  const { fitting, size } = panels[0]?.camera ?? { fitting: 0, size: 0 };
  const zoom = Math.min(LARGEST_CELL, size * factor);
  change({ zoom: zoom > fitting ? zoom : "whole" });
}

/** @param {number} right @param {number} down */
function pan(right, down) {
  for (const { camera } of panels) camera.pan(right * PAN_PIXELS, down * PAN_PIXELS);
  change({ follows: false });
}

/** By the key's name in lower case. @type {Record<string, () => void>} */
const KEYS = {
  " ": () => player?.toggle(),
  arrowleft: () => player?.step(-1),
  arrowright: () => player?.step(1),
  home: () => player?.seek(0),
  end: () => player?.seek(Infinity),
  d: () => player?.seekDeadEnd(),
  "+": () => zoomBy(ZOOM_FACTOR),
  "=": () => zoomBy(ZOOM_FACTOR),
  "-": () => zoomBy(1 / ZOOM_FACTOR),
  0: () => change({ zoom: isFarAway() ? CLOSE_CELL : "whole" }),
  f: () => change({ follows: !view.follows }),
};
/** @type {Record<string, () => void>} */
const SHIFTED_KEYS = { ArrowLeft: () => pan(-1, 0), ArrowRight: () => pan(1, 0), ArrowUp: () => pan(0, -1), ArrowDown: () => pan(0, 1) };

/** The keys work wherever the focus is, unless the control that has it has a use for them. @param {KeyboardEvent} event */
function onKey(event) {
  const action = (event.shiftKey && SHIFTED_KEYS[event.key]) || KEYS[event.key.toLowerCase()];
  const controls = `textarea, select, [type=text]${event.key === " " ? ", button, summary, input:not([type=range])" : ""}`;
  const isTaken = event.target instanceof Element && event.target.matches(controls);
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

for (const button of layerButtons) button.onclick = () => showLayer(button.value);
part("zoom-in").onclick = KEYS["+"];
part("zoom-out").onclick = KEYS["-"];
part("fit").onclick = KEYS[0];
follow.onchange = KEYS.f;
addEventListener("keydown", onKey);
// A button that kept the focus after a click would take the Space that is meant for Play.
addEventListener("click", ({ detail, target }) => detail > 0 && target instanceof Element && target.closest("button")?.blur());
addEventListener("resize", () => change({}));
// A scroll bar that comes or goes changes the width too, with no such event.
new ResizeObserver(() => requestAnimationFrame(() => change({}))).observe(part("layers").parentElement ?? document.body);
onSchemeChange(() => change({}));
