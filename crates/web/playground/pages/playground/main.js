// The playground. There is one copy of the input, and the editor, the address and the search all follow it.

import { keep, kept } from "pages/playground/address.js";
import { Engine, Refusal } from "pages/playground/engine.js";
import { EXAMPLES } from "pages/playground/examples.js";
import { Form } from "pages/playground/form.js";
import { USUAL, isSameSearch, tooLongToLink } from "pages/playground/input.js";
import { linkSolutions, showMessage, showTimes } from "pages/playground/results.js";
import { play } from "pages/replay/stage.js";
import { element, embeddedData, fill, find, part } from "pages/shared/dom.js";

/** @import { Input } from "pages/playground/input.js" */

const TYPING_PAUSE_MS = 300;
const HINT = "Type a row on each line. For a tile such as Qu, put spaces between the tiles. A and a differ, unless you choose Ignore case under Rules.";

const data = /** @type {{solvers: {name: string, idea: string}[], rules: string[], licences: string, module: string}} */ (embeddedData());
const engine = new Engine(data.module);
const form = new Form(engine, data, edit);
const examples = EXAMPLES.map(({ name, lesson, plays, ...fields }) => {
  const own = { ...USUAL, ...fields };
  const onclick = () => {
    keep(own, !isSameSearch(own, input));
    open(own);
  };
  return { lesson, plays, input: own, button: element("button", { onclick }, name) };
});
// Whatever was typed before now would be overwritten, so the editor starts out inert.
await engine.isLoaded;
let input = kept(examples[0].input);
let typing = 0;

const shownExample = () => examples.find((example) => isSameSearch(example.input, input));

/** @param {string} activity Empty when the engine rests. */
function showActivity(activity) {
  part("activity").textContent = activity;
  find("#stop", HTMLButtonElement).disabled = !engine.isBusy;
}

/** Draws a new input, and sets aside the results of the last. @param {Input} next */
function show(next) {
  input = next;
  clearTimeout(typing);
  engine.stop();
  form.show(input);
  for (const example of examples) example.button.ariaPressed = String(example === shownExample());
  part("lesson").textContent = shownExample()?.lesson ?? HINT;
  part("replay").inert = true;
  showTimes([], []);
  showActivity("");
}

/** @param {Input} next */
function open(next) {
  show(next);
  search();
}

/** @param {Partial<Input>} changes @param {boolean} isSweeping Whether Back should undo it. */
function edit(changes, isSweeping = false) {
  const next = { ...input, ...changes, step: "" };
  keep(next, isSweeping);
  show(next);
  typing = setTimeout(search, TYPING_PAUSE_MS);
}

/** Records the searches and plays them, and then times them. */
async function search() {
  const unlinked = tooLongToLink(input).map((id) => `the ${id === "board" ? "board" : "list"} is too long for a link, but this tab keeps it`);
  showMessage([]);
  try {
    const recorded = engine.record(input);
    showActivity("Searching…");
    const { recording, notes } = await recorded;
    // A file may have been refused while the search ran.
    if (part("message").className !== "bad") showMessage([...notes, ...unlinked], "warn");
    part("replay").inert = false;
    const player = play(recording);
    linkSolutions(recording.searches);
    if (input.step !== "") player.seekPlace(input.step);
    else if (!shownExample()?.plays) player.seek(player.last);
    else if (!matchMedia("(prefers-reduced-motion)").matches) player.toggle();
    player.onRest = () => part("replay").inert || keep((input = { ...input, step: player.place }), false);

    const solvers = recording.searches.filter(({ verdict }) => verdict !== "undecided").map(({ solver }) => solver);
    if (solvers.length > 0 && !recording.account.isDisputed) {
      const times = engine.time({ ...input, solvers });
      showActivity("Timing…");
      showTimes(solvers, await times);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage([error.message], "bad", error.field);
  }
  showActivity("");
}

/** A menu closes on Escape, and when the pointer or the focus goes elsewhere. @param {Event} event */
function closeMenus(event) {
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  for (const menu of part("side").querySelectorAll("details[open]")) {
    if (isEscape) menu.querySelector("summary")?.focus();
    if (isEscape || !event.composedPath().includes(menu)) menu.removeAttribute("open");
  }
}

fill(part("examples"), ...examples.map(({ button }) => button));
find("#licences pre", HTMLElement).textContent = data.licences;
part("editor").onsubmit = (event) => {
  event.preventDefault();
  open(input);
};
part("stop").onclick = () => {
  engine.stop();
  showActivity("Stopped");
};
for (const type of ["pointerdown", "focusin", "keydown"]) addEventListener(type, closeMenus);
addEventListener("popstate", () => open(kept(examples[0].input)));
open(input);
part("editor").inert = false;
