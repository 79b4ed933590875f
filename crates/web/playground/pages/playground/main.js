// The playground: joins the editor, the address, the engine and the replay's player.

import { showCells } from "pages/playground/cells.js";
import { Engine, Refusal } from "pages/playground/engine.js";
import { EXAMPLES } from "pages/playground/examples.js";
import { USUAL, addChoices, fillForm, fromAddress, readForm, switchField, textField, toAddress } from "pages/playground/form.js";
import { showTimes } from "pages/playground/times.js";
import { play } from "pages/replay/stage.js";
import { element, embeddedData, fill, find, part } from "pages/shared/dom.js";
import { capitalised } from "pages/shared/format.js";

/** @import { Input } from "pages/playground/form.js" */

const TYPING_PAUSE_MS = 300;
/** Browsers refuse an address of a megabyte or two. */
const LONGEST_ADDRESS = 500_000;

const data = /** @type {{solvers: {name: string, idea: string}[], rules: string[], licences: string, module: string}} */ (embeddedData());
const engine = new Engine(data.module);
const examples = EXAMPLES.map(({ name, lesson, plays, ...input }) => {
  const address = toAddress({ ...USUAL, ...input });
  const onclick = () => {
    if (address !== location.hash) history.pushState(null, "", address);
    openAddress();
  };
  return { lesson, plays, address, button: element("button", { onclick }, name) };
});
let typing = 0;

/** @param {string} activity Empty when the engine rests. */
function showActivity(activity) {
  part("activity").textContent = activity;
  part("run").textContent = engine.isBusy ? "Stop" : "Run";
}

/** @param {string} text @param {string} tone @param {string} field The id of the one at fault. */
function showMessage(text, tone = "", field = "") {
  Object.assign(part("message"), { textContent: text, className: tone });
  for (const id of ["board", "words"]) part(id).ariaInvalid = String(id === field);
}

/** Records the searches and plays them, and then times them. @param {Input} input */
async function search(input) {
  clearTimeout(typing);
  const address = toAddress(input);
  const example = examples.find((it) => it.address === address);
  for (const it of examples) it.button.ariaPressed = String(it === example);
  part("lesson").textContent = example?.lesson ?? "";
  part("timing").hidden = true;
  // What is on show is not the answer to this input.
  part("replay").inert = true;
  showMessage("");
  try {
    const recorded = engine.record(input);
    showActivity("Searching…");
    const { recording, notes, fields: { tiles, pasted } } = await recorded;
    if (pasted) textField("words").value = pasted.words;
    textField("words").readOnly = pasted !== null;
    if (pasted) notes.push("the pasted problem gives the words too");
    if (address.length > LONGEST_ADDRESS) notes.push("this input is too long for a link to share it");
    showMessage(notes.map((note) => `${capitalised(note)}.`).join(" "), "warn");
    showCells(tiles, (text) => {
      // A bare board takes the place of the problem, so its rule moves to the menu.
      if (pasted) switchField("diagonal").checked = pasted.diagonal;
      textField("board").value = text;
      onEdit();
    });
    part("replay").inert = false;
    const player = play(recording);
    if (!example?.plays) player.seek(player.last);
    else if (!matchMedia("(prefers-reduced-motion)").matches) player.toggle();

    const solvers = recording.searches.filter(({ verdict }) => verdict !== "undecided").map(({ solver }) => solver);
    const times = solvers.length > 0 ? engine.time({ ...input, solvers }) : [];
    showActivity("Timing…");
    showTimes(input.solvers, await times);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    textField("words").readOnly = false;
    if (error.field === "board" && !part("cells").contains(document.activeElement)) part("cell-field").hidden = true;
    showMessage(`${capitalised(error.message)}.`, "bad", error.field);
  }
  showActivity("");
}

function searchForm() {
  const input = readForm();
  const address = toAddress(input);
  history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : "#");
  search(input);
}

function onEdit() {
  engine.stop();
  showActivity("");
  clearTimeout(typing);
  typing = setTimeout(searchForm, TYPING_PAUSE_MS);
}

function openAddress() {
  const input = fromAddress(location.hash || examples[0].address);
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  fillForm(input);
  search(input);
}

/** A menu closes on Escape, and when the pointer or the focus goes elsewhere. @param {Event} event */
function closeMenus(event) {
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  for (const menu of part("side").querySelectorAll("details[open]")) {
    if (isEscape) menu.querySelector("summary")?.focus();
    if (isEscape || !event.composedPath().includes(menu)) menu.removeAttribute("open");
  }
}

addChoices(data.solvers, data.rules);
fill(part("examples"), ...examples.map(({ button }) => button));
find("#licences pre", HTMLElement).textContent = data.licences;
part("editor").oninput = onEdit;
part("editor").onsubmit = (event) => {
  event.preventDefault();
  if (!engine.isBusy) return searchForm();
  engine.stop();
  showActivity("Stopped");
};
for (const type of ["pointerdown", "focusin", "keydown"]) addEventListener(type, closeMenus);
addEventListener("hashchange", openAddress);
openAddress();
