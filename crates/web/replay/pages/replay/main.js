// The page that `wordsearch trace` writes. Its address holds the step.

import { play } from "pages/replay/stage.js";
import { embeddedData } from "pages/shared/dom.js";

/** Browsers refuse an address that changes many times a second. */
const ADDRESS_PAUSE_MS = 400;

const player = play(/** @type {import("pages/replay/data.js").Recording} */ (embeddedData()));
const openAddress = () => player.seekPlace(new URLSearchParams(location.hash.slice(1)).get("step") ?? "0");
let timer = 0;

openAddress();
addEventListener("hashchange", openAddress);
player.onRest = () => {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", `#step=${player.place}`), ADDRESS_PAUSE_MS);
};
