// All the words of a list that any solver found, to read, to copy and to choose from.

import { found } from "pages/replay/data.js";
import { fill, link, part } from "pages/shared/dom.js";
import { counted, whole } from "pages/shared/format.js";

/** @import { FoundWord } from "pages/replay/data.js" */

/** More buttons than this would hold up the page, so the rest come on request. */
const WORDS_AT_A_TIME = 2000;

/** @param {(word: FoundWord) => void} onChoose */
export function showFound(onChoose) {
  const [all, list, copy] = [[...found.values()], fill(part("found-words")), part("copy")];
  /** @param {number} start */
  const addFrom = (start) => {
    const end = start + WORDS_AT_A_TIME;
    list.append(...all.slice(start, end).flatMap((word) => [link(() => onChoose(word), word.text), " "]));
    if (end >= all.length) return;
    const more = list.appendChild(link(() => {
      more.remove();
      addFrom(end);
    }, `… and ${whole(all.length - end)} more`));
  };
  addFrom(0);
  part("found").hidden = all.length === 0;
  copy.textContent = `Copy ${counted(all.length, "word")}`;
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(all.map(({ text }) => `${text}\n`).join(""));
      copy.textContent = `Copied ${counted(all.length, "word")}`;
    } catch {
      copy.textContent = "The browser refused to copy";
    }
  };
}
