// The committed docs/playground.html, against the program as it is now. If the steps differ, run
// `cargo xtask playground`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { DESKTOP, MARKUP, PHONE, PICTURES, PROJECTOR, ROOT, inspect, save, says, shell, visit } from "./harness.js";

const PAGE = join(ROOT, "docs/playground.html");
const STRATEGIES = ["recursive", "iterative", "bitboard", "trie"];
const ENDLESS = { board: Array(8).fill("aaaaaaaa").join("\n"), words: `${"a".repeat(50)}b` };

const address = (fields) => `${PAGE}#${new URLSearchParams(fields)}`;
const rests = (page) => page.waitForSelector("#timing:not([hidden])");

test("the file is small, holds its licences, and names no folder of the machine that built it", () => {
  const text = readFileSync(PAGE, "utf8");
  const { module, licences } = JSON.parse(text.match(/id="data">(.*?)<\/script>/s)[1]);
  assert(Buffer.byteLength(text) < 2e6);
  for (const name of ["wordsearch", "serde_json", "Apache License"]) assert(licences.includes(name), name);
  assert.doesNotMatch(inflateSync(Buffer.from(module, "base64")).toString("latin1"), /\.cargo|\.rustup|crates\.io|\/(home|root|Users)\//);
});

test("it gives the program's answers, and its steps for the four strategies", async () => {
  const cases = [
    "--family planted --size 3x4,9x9,15x15 --length 9 --letters 3",
    "--family random --size 6x6,14x14 --length 9 --letters 4 --cases 2",
    "--family random --size 5x5 --length 8 --letters 5 --diagonal --cases 2",
    "--family lists --size 5x5 --length 40 --letters 4",
  ].flatMap((options) => shell(`wordsearch generate ${options}`).trim().split("\n"));
  cases.push(JSON.stringify({ board: [["Qu", "é"], ["t", "e"]], word: "Quéet" }), JSON.stringify({ board: ["ab"], word: "" }));
  save("cases.jsonl", cases.join("\n"));
  const solvers = [...STRATEGIES, "auto"];
  const answers = solvers.map((solver) => shell(`wordsearch solve --json --solver ${solver} cases.jsonl`, [0, 1]).trim().split("\n").map(JSON.parse));
  assert(answers[0].some(({ answer }) => answer === true) && answers[0].some(({ answer }) => answer === false));

  await visit(address({ board: "a", words: "a", solvers, seconds: 60 }), DESKTOP, async (page) => {
    for (const [index, line] of cases.entries()) {
      await page.fill("#board", line);
      await page.waitForFunction((text) => new URLSearchParams(location.hash.slice(1)).get("board") === text, line);
      await rests(page);
      const [shown, found] = await Promise.all(["#totals .steps", "#panels .found"].map((it) => page.locator(it).allTextContents()));
      for (const [at, solver] of solvers.entries()) {
        const { answer, steps } = answers[at][index];
        const status = Array.isArray(answer) ? "finished" : answer ? "found" : "absent";
        const start = STRATEGIES.includes(solver) ? `${status} in ${steps.toLocaleString("en")} step` : status;
        assert(shown[at].startsWith(start), `${solver}: "${shown[at]}", and not "${start}", on ${line}`);
        if (status === "finished") assert(found[at].startsWith(`${answer.length} found`), found[at]);
      }
      assert.equal(await page.locator("#times .good").count(), solvers.length, line);
    }
  });
});

for (const device of [PROJECTOR, PHONE]) {
  test(`each example runs, and keeps its place in the history, ${device.viewport.width} wide`, async () => {
    await visit(PAGE, device, async (page) => {
      await says(page, "#answer", "The word is there.");
      await says(page, "#panels section:last-child .status", "Found");
      for (const [index, button] of (await page.locator("#examples button").all()).entries()) {
        await button.click();
        await rests(page);
        assert.equal(await button.getAttribute("aria-pressed"), "true");
        assert.equal(await page.locator("#times .bad").count(), 0);
        await inspect(page, `playground-${index}`);
      }
      await says(page, "#why", /^auto .*No answer from/);
      await page.goBack();
      await says(page, "#why", "constraint proves it");
    });
  });
}

test("the manual's picture shows four states on a projector", () => visit(PAGE, { ...PROJECTOR, reducedMotion: "reduce" }, async (page) => {
  await page.getByRole("button", { name: "Dead ends" }).click();
  await rests(page);
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await says(page, "#panels section:nth-child(2) .frames", "(1, 3) S ↓(2, 3)↑(0, 3) (1, 2) E none (0, 2) C →(0, 3)");
  const bottom = await page.locator("#panels").evaluate((it) => it.getBoundingClientRect().bottom);
  assert(bottom <= PROJECTOR.viewport.height);
  const clip = { x: 0, y: 0, width: PROJECTOR.viewport.width, height: bottom + 6 };
  // The times are those of whatever machine runs the tests.
  await page.screenshot({ path: join(PICTURES, "playground.png"), clip, style: ".time { display: none } :focus-visible { outline: 0 }" });
}));

test("cells are edited by keyboard, and the address repeats the input", async () => {
  await visit(address({ board: "ab\ncd", words: "ax" }), DESKTOP, async (page) => {
    await says(page, "#answer", "not there");
    await page.focus("#board");
    for (const key of ["Tab", "ArrowDown", "x"]) await page.keyboard.press(key);
    await says(page, "#answer", "is there");
    await page.reload();
    await says(page, "#answer", "is there");
    assert.equal(await page.inputValue("#board"), "ab\nxd");

    await page.fill("#words", "AD");
    await says(page, "#answer", "not there");
    await page.click("#rules summary");
    for (const rule of ["#diagonal", "#ignoreCase"]) await page.check(rule);
    await says(page, "#answer", "is there");
  });
});

test("bad input gets the program's message and stays, and text from the address stays text", async () => {
  await visit(address({ board: JSON.stringify([[MARKUP, "b"]]), words: JSON.stringify(`${MARKUP}b`) }), PHONE, async (page) => {
    await says(page, "#answer", "is there");
    await inspect(page, "playground-markup");
    await page.fill("#board", "abc\nde");
    await page.waitForSelector("#message.bad");
    const message = (await page.textContent("#message")).slice(1, -1);
    assert(shell("printf 'abc\\nde' | wordsearch find a 2>&1", [2]).includes(message), message);
    assert.equal(await page.inputValue("#board"), "abc\nde");
  });
});

test("a search that never ends can be stopped, and otherwise meets its limit", async () => {
  await visit(address({ ...ENDLESS, seconds: 60 }), DESKTOP, async (page) => {
    await says(page, "#run", "Stop");
    await page.click("#run");
    await says(page, "#activity", "Stopped");
    await page.goto(`${page.url().split("#")[0]}#${new URLSearchParams({ ...ENDLESS, seconds: 0.25, solvers: "bitboard,auto" })}`);
    await says(page, "#why", "No answer from bitboard: timed out after 0.25 s.");
    await says(page, "#answer", "not there");
  });
});

test("a board of 200×200 with 1,000 letters is searched and played", async () => {
  const { board, word } = JSON.parse(shell("wordsearch generate --family planted --size 200x200 --letters 5 --length 1000"));
  await visit(address({ board: board.join("\n"), words: word, seconds: 10 }), DESKTOP, async (page) => {
    await says(page, "#answer", "The word is there.");
    await page.click("#start");
    await page.click("#dead-end");
    await says(page, "[data-kind=dead-end] .status", "Dead end");
  });
});
