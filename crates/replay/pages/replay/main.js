// The replay: joins the player, the solvers' cards and the controls of the view.

import { CLOSE_CELL, LARGEST_CELL, LEGIBLE_CELL } from "pages/replay/camera.js";
import { board, length, searches, word } from "pages/replay/data.js";
import { History } from "pages/replay/history.js";
import { Panel, mostCandidates, mostVisits } from "pages/replay/panel.js";
import { Player } from "pages/replay/player.js";
import { headline, plotDepths, showTotals } from "pages/replay/totals.js";
import { element, fill, find, onSchemeChange, part } from "pages/shared/dom.js";
import { counted, listed, whole } from "pages/shared/format.js";

const ZOOM_FACTOR = 1.6;
const PAN_PIXELS = 80;

const follow = find("#follow", HTMLInputElement);
const layerButtons = [...part("layers").querySelectorAll("button")];
/** @type {import("pages/replay/panel.js").View} */
const view = { layer: "search", zoom: null, follows: true };

const histories = searches.map((search) => new History(search));
const panels = histories.map((history) => new Panel(history, () => change({ follows: false })));
// Whoever moves the clock wants to see the search.
const player = new Player(histories, () => change({ layer: "search" }));

/** @param {Partial<typeof view>} changes */
function change(changes) {
  Object.assign(view, changes);
  follow.checked = view.follows;
  for (const button of layerButtons) {
    button.ariaPressed = String(button.value === view.layer);
    part(`key-${button.value}`).hidden = button.value !== view.layer;
  }
  for (const panel of panels) panel.show(player.moment, player.undone(panel.history), view);
}

/** Brings every final path into view, whole. */
function showPaths() {
  const sizes = panels.flatMap(({ camera, history: { search } }) => (search.path?.length ? [camera.enclose(search.path)] : []));
  change({ layer: "result", zoom: sizes.length > 0 ? Math.min(CLOSE_CELL, ...sizes) : view.zoom });
}

/** @param {number} factor */
function zoomBy(factor) {
  const fitting = panels[0]?.camera.fitting ?? LARGEST_CELL;
  const zoom = Math.min(LARGEST_CELL, Math.max(view.zoom ?? 0, fitting) * factor);
  change({ zoom: zoom > fitting ? zoom : null });
}

/** @param {number} right @param {number} down */
function pan(right, down) {
  for (const { camera } of panels) camera.pan(right * PAN_PIXELS, down * PAN_PIXELS);
  change({ follows: false });
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": () => player.toggle(),
  ArrowLeft: () => player.step(-1),
  ArrowRight: () => player.step(1),
  Home: () => player.seek(0),
  End: () => player.seek(player.last),
  d: () => player.seekDeadEnd(),
  "+": () => zoomBy(ZOOM_FACTOR),
  "=": () => zoomBy(ZOOM_FACTOR),
  "-": () => zoomBy(1 / ZOOM_FACTOR),
  0: () => change({ zoom: null }),
  f: () => change({ follows: !view.follows }),
};
/** @type {Record<string, () => void>} */
const SHIFTED_KEYS = { ArrowLeft: () => pan(-1, 0), ArrowRight: () => pan(1, 0), ArrowUp: () => pan(0, -1), ArrowDown: () => pan(0, 1) };

/** The keys work wherever the focus is. Enter presses the button that has it. @param {KeyboardEvent} event */
function onKey(event) {
  const action = (event.shiftKey && SHIFTED_KEYS[event.key]) || KEYS[event.key];
  const isTickingBox = event.key === " " && event.target === follow;
  if (!action || isTickingBox || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (event.type === "keydown") action();
}

/** What the page leaves out. */
function notices() {
  const { top, left, rows, columns } = board.window;
  const names = (/** @type {History[]} */ some) => listed(some.map(({ search }) => search.solver));
  const cut = histories.filter(({ turns }) => turns.some((turn) => turn.isCut));
  const outrun = histories.filter(({ search }) => search.tracedSteps !== search.steps);
  return [
    rows * columns < board.rows * board.columns &&
      `The board is too large for a page, which shows rows ${top} to ${top + rows - 1} and columns ${left} to ${left + columns - 1}.`,
    word.length < length && "The word is too long to spell out here, and only the start of its path is drawn.",
    cut.length > 0 && `The recording of ${names(cut)} is cut off after the first visits. The totals and the final path are those of the whole search.`,
    outrun.length > 0 && `Recording ran out of time for ${names(outrun)}. The answer and the steps are from a second search without it; visits are from the first.`,
  ].flatMap((text) => (text ? [element("p", { className: "notice faint" }, text)] : []));
}

part("puzzle").textContent = `${counted(length, "letter")} on a ${board.rows}×${board.columns} board with ${board.diagonals ? "eight" : "four"} neighbours.`;
part("headline").textContent = headline();
part("most-visits").textContent = whole(mostVisits);
part("most-candidates").textContent = whole(mostCandidates);
fill(part("notices"), ...notices());
showTotals(histories, (moment) => {
  player.seekMoment(moment);
  part("stage").scrollIntoView();
});
plotDepths();

for (const button of layerButtons) button.onclick = () => (button.value === "result" ? showPaths() : change({ layer: button.value }));
part("zoom-in").onclick = KEYS["+"];
part("zoom-out").onclick = KEYS["-"];
part("fit").onclick = KEYS[0];
follow.onchange = KEYS.f;
// Firefox presses a button when Space is let go, so that is held back too.
for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, onKey);
addEventListener("resize", () => change({}));
// A scroll bar that comes or goes changes the width too, with no such event.
new ResizeObserver(() => requestAnimationFrame(() => change({}))).observe(part("layers").parentElement ?? document.body);
onSchemeChange(() => {
  change({});
  plotDepths();
});

panels[0]?.frame(null);
if (panels[0]?.camera.fitting < LEGIBLE_CELL * 1.25) view.zoom = CLOSE_CELL;
player.show();
