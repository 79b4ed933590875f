// A text box for a text of any length. A browser takes seconds to lay out a whole dictionary, and
// minutes to paste one, so the box shows only the start of a long text.

import { asInABox } from "pages/playground/input.js";
import { find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

const LONGEST_SHOWN = 50_000;
/** This much of a longer text is shown. */
const START_SHOWN = 2000;
/** The browser pastes a shorter text itself, which keeps its Undo. */
const LONGEST_PLAIN_PASTE = 2000;

export class TextBox {
  /** The end of the text, which is not shown. */
  #rest = "";

  /** @param {string} id @param {(text: string, isSweeping: boolean) => void} onEdit A sweeping edit is one that Undo cannot take back. */
  constructor(id, onEdit) {
    const box = (this.box = find(`#${id}`, HTMLTextAreaElement));
    this.note = part(`${id}-rest`);
    const isAllSelected = () => box.value !== "" && box.selectionEnd - box.selectionStart === box.value.length;
    // Selecting all of the box selects the rest too.
    let dropsRest = false;
    box.addEventListener("beforeinput", () => (dropsRest = this.#rest !== "" && isAllSelected()));
    box.oninput = () => {
      if (dropsRest) this.#rest = "";
      onEdit(box.value + this.#rest, dropsRest);
      dropsRest = false;
    };
    box.oncopy = box.oncut = (event) => {
      if (this.#rest === "" || !isAllSelected()) return;
      event.preventDefault();
      event.clipboardData?.setData("text/plain", box.value + this.#rest);
      if (event.type === "cut") onEdit("", true);
    };
    box.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST_PLAIN_PASTE) return;
      event.preventDefault();
      const before = box.value.slice(0, box.selectionStart) + asInABox(pasted);
      onEdit(before + box.value.slice(box.selectionEnd) + (isAllSelected() ? "" : this.#rest), true);
      box.setSelectionRange(before.length, before.length);
    };
  }

  /** @param {string} text */
  show(text) {
    // Setting the value would move the caret, and empty the browser's Undo.
    if (text !== this.box.value + this.#rest || this.box.value.length > LONGEST_SHOWN) {
      const lastGap = text.slice(0, START_SHOWN).search(/[\s,][^\s,]*$/);
      const end = text.length <= LONGEST_SHOWN ? text.length : lastGap > 0 ? lastGap : START_SHOWN;
      [this.box.value, this.#rest] = [text.slice(0, end), text.slice(end)];
    }
    this.note.textContent = this.#rest && `and ${whole(this.#rest.length)} more characters, not shown`;
  }
}
