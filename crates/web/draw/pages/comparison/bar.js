// The bar that stays in view, in which the reader chooses cases and picks out solvers.

import { entrants, scopes, solvers } from "pages/comparison/data.js";
import { nameOf } from "pages/comparison/table.js";
import { change, picked, scopeNumber, view, watch } from "pages/comparison/view.js";
import { element, fill, find, part } from "pages/shared/dom.js";
import { whole } from "pages/shared/format.js";

export function setUpBar() {
  const [menu, only] = [find("#scope", HTMLSelectElement), find("#only", HTMLInputElement)];
  /** @param {string} kind */
  const options = (kind) => scopes.flatMap((scope, index) => (scope.kind === kind ? [new Option(`${scope.name} (${whole(scope.cases)})`, String(index))] : []));
  const families = options("family");
  fill(menu, ...options("all"), ...options("group"), families.length > 0 && element("optgroup", { label: "Families" }, ...families));
  menu.hidden = scopes.length === 1;
  menu.onchange = () => change({ scope: menu.value, list: "", page: 0 });
  only.onchange = () => change({ only: only.checked ? 1 : "" });

  const chips = entrants.map((solver) => {
    const onclick = () => change({ pick: entrants.filter((it) => picked().includes(it) !== (it === solver)).join("."), page: 0 });
    return element("button", { onclick, value: solvers[solver].label }, nameOf(solver));
  });
  fill(part("chips"), ...chips);
  part("unpick").onclick = () => {
    change({ pick: "", only: "" });
    chips[0].focus();
  };
  watch(["scope", "pick", "only"], () => {
    menu.value = String(scopeNumber());
    only.checked = view.only !== "";
    part("picking").hidden = view.pick === "";
    chips.forEach((chip, solver) => (chip.ariaPressed = String(picked().includes(solver))));
    for (const label of document.querySelectorAll(".in-scope")) label.textContent = scopeNumber() === 0 ? "" : scopes[scopeNumber()].name;
  });
  // What is scrolled to must come to rest under the bar.
  const makeRoom = () => document.body.style.setProperty("--bar", `${getComputedStyle(part("bar")).position === "sticky" ? part("bar").offsetHeight : 0}px`);
  new ResizeObserver(makeRoom).observe(part("bar"));
  watch([], makeRoom);
}
