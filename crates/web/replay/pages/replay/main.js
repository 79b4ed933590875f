// The page that `wordsearch trace` writes.

import { play } from "pages/replay/stage.js";
import { embeddedData } from "pages/shared/dom.js";

play(/** @type {import("pages/replay/data.js").Recording} */ (embeddedData()));
