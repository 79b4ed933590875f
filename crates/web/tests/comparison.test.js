// What a reader does with a comparison page, and what it must then say.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { BROWSER, DESKTOP, MARKUP, PHONE, hashOf, inspect, redraws, save, says, shell, visit as visitPage } from "./harness.js";

const FIRST_CASE = "#case-table tbody th a";

before(() => {
  shell("wordsearch compare --timeout 0.02 --as-given --family text,one-letter,parity --solver auto,walk,recursive,bitboard,trie --html families.html");

  const cases = [
    { id: MARKUP, family: MARKUP, params: { [MARKUP]: MARKUP }, board: [[MARKUP, "it's"]], word: `${MARKUP}it's`, expected: true },
    { id: "missing", board: ["ab", "cd"], word: "ax", adjacency: "king", expected: false },
    { id: "endless", board: Array(8).fill("a".repeat(8)), word: `${"a".repeat(50)}b`, expected: false },
    { id: "list", board: ["ab", "cd"], words: Array.from({ length: 20_000 }, (_, index) => `w${index}`) },
  ];
  save("faults.jsonl", cases.map((it) => JSON.stringify(it)).join("\n"));
  save("yes.sh", `while read -r line; do echo '{"answer":true}'; done`);
  shell("wordsearch compare faults.jsonl --solver auto,recursive --timeout 1 --with 'yes=sh yes.sh' --html faults.html", [1]);

  const race = "wordsearch compare sweep.jsonl --solver recursive,bitboard,constraint --as-given --timeout 0.003";
  shell("wordsearch generate --family random --size 12x12 --letters 2,3 --length 8..64:8 --cases 6 > sweep.jsonl");
  shell(`${race} --save before.jsonl && ${race} --baseline before.jsonl --html sweep.html`);

  // Each of four seeds of `walk` misses one of four cases, and `auto` answers them all.
  const [run, sample] = shell("cat before.jsonl").split("\n", 2).map((line) => JSON.parse(line));
  const result = (name, seed, place, seconds) => JSON.stringify({
    ...sample, case: `${place}`, id: `case-${place}`, params: {}, entrant: { ...sample.entrant, name, seed },
    ...(seconds ? { status: "answered", time: { seconds, low: seconds, high: seconds, rounds: 9, slowest: seconds, clock: "call" } } : { status: "timed-out", penalty: 0.006, missed_orientation: 0 }),
  });
  const four = [0, 1, 2, 3];
  const others = ["recursive", "iterative", "bitboard", "trie", "recursive+prune", "iterative+prune", "bitboard+prune", "constraint"];
  save("seeds.jsonl", `${JSON.stringify(run)}\n` + four.flatMap((place) => [
    result("auto", 0, place, 1e-5),
    ...four.map((seed) => result("walk", seed, place, seed !== place && 1e-4 * (place + 1))),
    ...others.map((name) => result(name, 0, place, 1.3e-5 + place * 1e-7)),
  ]).join("\n"));
  shell("wordsearch compare --load seeds.jsonl --html seeds.html");
});

/** WebKit's driver can return from opening a page before its modules have run. */
const ready = (page) => says(page, "#case-count", "case");
const visit = (address, device, use) => visitPage(address, device, (page) => ready(page).then(() => use(page)));
const commands = (page) => page.locator(".command pre").allTextContents();
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

/** Where on the screen the chart in `section` has the first dot of a solver's line. */
async function firstDot(page, section, label) {
  await page.locator(`${section} canvas`).scrollIntoViewIfNeeded();
  return page.locator(`${section} canvas`).evaluate((canvas, wanted) => {
    const [chart, { left, top }] = [window.Chart.getChart(canvas), canvas.getBoundingClientRect()];
    const place = chart.data.datasets.findIndex(({ label, data }) => (wanted ?? label) === label && data[0]?.open);
    const [{ x, y }] = chart.getDatasetMeta(place).data;
    return [left + x, top + y];
  }, label);
}

for (const device of [DESKTOP, PHONE]) {
  test(`a verdict leads to a timeout and its commands, ${device.viewport.width} wide`, () => visit("families.html", device, async (page) => {
    await says(page, ".verdict:nth-child(1)", "EVERYDAY");
    await says(page, "#matrix", "ordinary letters");
    await inspect(page, "opening");
    await page.click(".verdict:nth-child(2) > p:last-child a");
    await says(page, "#standings h2", "Hard");
    const timeouts = page.locator("#ranking tr", { hasText: "recursive" }).locator(".timed-out");
    const count = (await timeouts.innerText()).replace("timeout", "case");
    await timeouts.click();
    await says(page, "#subset", "recursive: timeout");
    await says(page, "#case-count", count);
    await page.click(FIRST_CASE);
    await says(page, "#detail .sought", "word");
    const [compare] = await commands(page);
    assert.match(shell(`${compare} --per-case --format csv`), /^recursive,.*,timed-out,/m);
    await inspect(page, "case");
  }));

  test(`sweeps, maps and the baseline lead to their cases, ${device.viewport.width} wide`, () => visit("sweep.html", device, async (page) => {
    await redraws(page, "#sweeps canvas", () => page.selectOption("#sweep-measure", "steps"));
    await page.mouse.click(...(await firstDot(page, "#sweeps")));
    await says(page, "#subset", "length 8");
    await says(page, "#case-count", /^6 cases/);
    await says(page, "#map-caption", "least median time");
    await page.click("#winners tbody tr:last-child td:last-child a");
    await says(page, "#subset", "length 64, letters 3");
    await page.click("#baseline td a");
    await says(page, "#duel-summary", /the baseline.*typically takes/);
    await page.mouse.click(...(await firstDot(page, "#duel")));
    await says(page, "#detail", "letters=");
    await page.click("#close");
  }));
}

test("a view survives a link, a reload and Back", () => visit("families.html", DESKTOP, async (page) => {
  const shown = async () => [await page.innerText("main"), await page.inputValue("#scope"), await page.inputValue("#search"), await page.isVisible("#detail")];
  const steps = [
    () => page.selectOption("#scope", "1"),
    () => page.click("#chips [value=bitboard]"),
    () => page.click("#only"),
    () => page.selectOption("#second", "trie"),
    () => page.click("#case-table thead th:last-child a"),
    () => page.locator("#search").pressSequentially("text"),
    () => page.click(FIRST_CASE),
  ];
  const views = [];
  for (const step of steps) {
    views.push(await shown());
    await step();
  }
  const last = await shown();
  await visit(`families.html${await hashOf(page)}`, DESKTOP, async (other) => {
    assert.deepEqual([await other.innerText("main"), await other.isVisible("#detail")], [last[0], true]);
    assert((await scrolled(other)) > 0);
  });
  await page.reload();
  await ready(page);
  assert.deepEqual(await shown(), last);
  for (const earlier of views.reverse()) {
    await page.goBack();
    assert.deepEqual(await shown(), earlier);
  }
}));

test("an address that makes no sense shows the usual view", () =>
  visit("sweep.html#scope=99&pick=x&sweep=-1&plot=7&map=z&first=9&list=duel.8.8&page=1e9&cells=no&case=-3&sort=--&at=none", DESKTOP, (page) =>
    says(page, "#case-count", "of 96 cases")));

test("the menu replaces a family that was clicked", () => visit("families.html", DESKTOP, async (page) => {
  const all = await page.innerText("#case-count");
  await page.click("#matrix td a");
  await says(page, "#cases h2", "text");
  await page.selectOption("#scope", "0");
  await says(page, "#case-count", all);
}));

test("the keyboard reaches the cases soon, and the bar and headings stay still", () => visit("families.html", DESKTOP, async (page) => {
  let presses = 0;
  for (; !(await page.evaluate(() => document.activeElement.closest("#case-table") !== null)); presses++) await page.keyboard.press("Tab");
  assert(presses < 50, `${presses} presses`);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.innerText(":focus"), await page.innerText(FIRST_CASE));

  const place = await scrolled(page);
  await page.focus("#chips button");
  await page.keyboard.press("Tab");
  assert.equal(await scrolled(page), place);

  await page.setViewportSize({ width: 1280, height: 500 });
  const gap = await page.locator("#case-table").evaluate((box) => {
    box.scrollTop = 100;
    return [box.scrollTop, Math.round(box.querySelector("thead").getBoundingClientRect().top - box.getBoundingClientRect().top)];
  });
  assert.deepEqual(gap, [100, 0]);
}));

test("head to head gives each solver its own colour", () => visit("families.html", DESKTOP, async (page) => {
  await page.selectOption("#first", "auto");
  await page.selectOption("#second", "recursive");
  const colourOf = (locator) => locator.first().evaluate((it) => it.style.getPropertyValue("--colour"));
  for (const outcome of await page.locator("#duel-outcomes a").all()) {
    const [solver] = (await outcome.innerText()).match(/auto|recursive/) ?? [];
    assert.equal(await colourOf(outcome), solver ? await colourOf(page.locator(`#chips [value=${solver}] .swatch`)) : "var(--series-7)");
  }
}));

test("a faded line gives no values", () => visit("sweep.html", DESKTOP, async (page) => {
  await page.click("#chips [value=bitboard]");
  for (const solver of ["bitboard", "recursive"]) {
    await page.mouse.move(...(await firstDot(page, "#sweeps", solver)));
    await page.waitForFunction(() => window.Chart.getChart(document.querySelector("#sweeps canvas")).tooltip.title?.[0] === "bitboard");
  }
}));

test("faults are shown, the user's text stays text, and every case has its board", () => visit("faults.html", DESKTOP, async (page) => {
  await says(page, "#faults", "Wrong: on missing, yes");
  await page.click(FIRST_CASE);
  await says(page, "#detail-title", MARKUP);
  for (const command of await commands(page)) shell(command);
  await inspect(page, "markup");
  await page.keyboard.press("Escape");

  await page.locator("#case-table tr", { hasText: "missing" }).locator(".wrong").click();
  await says(page, "#detail", "eight neighbours");
  assert.match(shell((await commands(page))[0], [1]), /Wrong: on case 1, yes/);
  await page.click("#close");

  await page.locator(FIRST_CASE, { hasText: "list" }).click();
  await says(page, "#detail .board", "a b c d");
  await says(page, "#detail .sought", /words w0 .*…/);
  await page.click("#close");

  await page.selectOption("#first", "recursive");
  await page.selectOption("#second", "auto");
  await page.locator("#duel-outcomes a", { hasText: "only auto answers" }).click();
  await says(page, FIRST_CASE, "endless");
}));

test("a pooled solver's timeouts lead to a seed that timed out", () => visit("seeds.html", DESKTOP, async (page) => {
  await says(page, "#chances", /walk 16 75%/);
  await says(page, "#portfolio", "The best choice answers 4 of 4 cases");
  await page.click("#ranking .timed-out");
  await says(page, "#case-table tbody", "1 timeout");
  await page.locator(FIRST_CASE, { hasText: "case-2" }).click();
  assert((await commands(page)).every((command) => command.includes("walk:seed=2")));
  await page.click("#close");
}));

test("head to head lists the pair's own ratios, and its labels have room", () => visit("seeds.html", DESKTOP, async (page) => {
  await page.selectOption("#second", "trie");
  const gaps = await page.locator("#duel canvas").evaluate((canvas) => {
    const { x } = window.Chart.getChart(canvas).scales;
    return x.ticks.slice(1).map((_, place) => x.getPixelForTick(place + 1) - x.getPixelForTick(place));
  });
  assert(gaps.length > 0 && gaps.every((gap) => gap > 50), `${gaps}`);
  await page.selectOption("#first", "trie");
  await page.selectOption("#second", "walk");
  await page.click("#duel-outcomes a");
  await says(page, "#case-table", /trie ÷ walk .* case-3 .* 0\.03× .* case-2 .* 0\.04×/);
}));

test("a link opens where the reader was, and typing changes the address seldom", () => visit("families.html", DESKTOP, async (page) => {
  await page.locator("#contents a", { hasText: "Ranking" }).click();
  await page.evaluate(() => document.querySelector("#cases").scrollIntoView());
  await page.waitForFunction(() => location.hash === "#at=cases");
  const changes = await page.evaluate(() => {
    let count = 0;
    const [box, replace] = [document.querySelector("#search"), history.replaceState.bind(history)];
    history.replaceState = (...all) => (count++, replace(...all));
    for (let key = 0; key < 150; key++) Object.assign(box, { value: `${box.value}t` }).dispatchEvent(new Event("input"));
    return count;
  });
  assert(changes < 5, `${changes} changes`);
  await page.waitForFunction(() => location.hash.includes("t".repeat(150)));
}));

test("on a phone every solver is in the legend, tooltips fit, and the focus stays in sight", () => visit("seeds.html", PHONE, async (page) => {
  const inSight = await page.locator("#chips button, #answered .legend .name").evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect()).filter(({ width, right }) => width > 0 && right <= innerWidth).length);
  assert.equal(inSight, 20);

  await page.focus("#duel canvas");
  await page.keyboard.press("ArrowRight");
  const fits = await page.locator("#duel canvas").evaluate((canvas) => {
    const { tooltip, width } = window.Chart.getChart(canvas);
    return tooltip.width > 0 && tooltip.x >= 0 && tooltip.x + tooltip.width <= width;
  });
  assert(fits);

  await page.focus("#case-table thead th:last-child a");
  await page.keyboard.press("ArrowDown");
  for (let presses = 0; presses < 8; presses++) {
    await page.keyboard.press("ArrowLeft");
    assert(await page.evaluate(() => document.activeElement.getBoundingClientRect().left >= document.activeElement.closest("tr").cells[0].getBoundingClientRect().right));
  }

  await page.click("#chips button");
  for (const [button, after] of [["#unpick", "#chips"], ["#next", "#next"]]) {
    await page.press(button, "Enter");
    assert(await page.evaluate((selector) => document.activeElement.closest(selector) !== null, after));
  }
}));

test("one case has no plots", () => {
  shell("wordsearch compare ab --board ab --solver auto --timeout 60 --html one.html");
  return visit("one.html", DESKTOP, async (page) => {
    await says(page, "#verdicts", "had no rival");
    assert.equal(await page.locator("canvas:visible").count(), 0);
  });
});

test("ten thousand cases can be paged, sorted and searched", { skip: BROWSER !== "chromium" }, () => {
  const [run, ...results] = shell("cat before.jsonl").trim().split("\n").map((line) => JSON.parse(line));
  const copies = Array.from({ length: 105 }, (_, copy) => results.map((it) => ({ ...it, case: `${copy}-${it.case}`, id: `copy${copy}-${it.id}` })));
  save("many.jsonl", [run, ...copies.flat()].map((it) => JSON.stringify(it)).join("\n"));
  shell("wordsearch compare --load many.jsonl --html many.html");
  return visit("many.html", DESKTOP, async (page) => {
    await page.click("#next");
    await says(page, "#case-count", "21 to 40 of 10,080 cases");
    for (const copy of ["copy0-", "copy104-"]) {
      await page.click("#case-table th a");
      await says(page, FIRST_CASE, copy);
    }
    await page.fill("#search", "copy42- length=8");
    await says(page, "#case-count", /^12 cases/);
  });
});
