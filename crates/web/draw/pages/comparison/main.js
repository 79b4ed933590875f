// The comparison page: fills each part, and keeps it in step with the view.

import { setUpBar } from "pages/comparison/bar.js";
import { setUpCases } from "pages/comparison/cases.js";
import { data, scopes } from "pages/comparison/data.js";
import { setUpDetail } from "pages/comparison/detail.js";
import { setUpDuel } from "pages/comparison/duel.js";
import { showFamilies, showRanking, showSections, showVerdicts } from "pages/comparison/rankings.js";
import { setUpSweeps } from "pages/comparison/sweeps.js";
import { linkTo, start, watch } from "pages/comparison/view.js";
import { element, fill, find, part } from "pages/shared/dom.js";

const MOST_OPEN_NOTES = 3;

/** Each section, and whether it has anything to show. */
const SECTIONS = {
  baseline: data.baseline !== null,
  answered: scopes[0].answered !== null,
  standings: true,
  chances: data.chances !== null,
  portfolio: data.portfolio !== null,
  families: scopes.some(({ kind }) => kind === "family"),
  sweeps: data.sweeps.length > 0,
  maps: data.maps.length > 0,
  duel: data.duels.length > 0,
  cases: true,
};

for (const [at, isShown] of Object.entries(SECTIONS)) {
  Object.assign(part(at), { hidden: !isShown, tabIndex: -1 });
  const title = find("h2 > :first-child", HTMLElement, part(at));
  if (isShown) part("contents").append(linkTo({ at }, title.textContent));
  fill(title, linkTo({ at }, title.textContent));
}
for (const id of /** @type {const} */ (["faults", "cuts", "notes"])) {
  fill(part(id), ...data[id].map((sentence) => element("li", {}, sentence))).hidden = data[id].length === 0;
}
Object.assign(part("remarks"), { hidden: data.notes.length === 0, open: data.notes.length <= MOST_OPEN_NOTES });
part("conditions").textContent = data.conditions;
part("matrix-key").textContent = data.matrixKey;
showVerdicts();
showSections();
setUpBar();
watch(["scope", "pick", "only"], showRanking);
watch(["pick", "only"], showFamilies);
setUpSweeps();
setUpDuel();
setUpCases();
setUpDetail();
start();
