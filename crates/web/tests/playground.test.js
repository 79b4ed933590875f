// The committed docs/playground.html, against the program as it is now. If the steps differ, run
// `cargo xtask playground`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import { BROWSER, DESKTOP, MARKUP, PHONE, PICTURES, PROJECTOR, ROOT, hashOf, inspect, redraws, save, says, shell, visit as visitAny } from "./harness.js";

const PAGE = join(ROOT, "docs/playground.html");
const STRATEGIES = ["recursive", "iterative", "bitboard", "trie"];
const ENDLESS = { board: Array(8).fill("aaaaaaaa").join("\n"), words: `${"a".repeat(50)}b` };

const address = (fields) => `${PAGE}#${new URLSearchParams(fields)}`;
const started = (page) => page.waitForSelector("#editor:not([inert])");
const visit = (file, device, use) => visitAny(file, device, (page) => started(page).then(() => use(page)));
const answered = (page) => page.waitForSelector("#replay:not([inert]):not([hidden])");
const rests = (page) => says(page, "#quickest", "Time in this browser");
const button = (page, hasText) => page.locator("button", { hasText }).first();
const IN_CHROMIUM = { skip: BROWSER !== "chromium" };

/** Gives numbers below a limit, the same for the same seed. */
const seeded = (seed) => (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;

/** Pastes through the browser's own clipboard, over all of a box. */
async function pasteOver(page, box, text) {
  await page.evaluate((copied) => addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", copied);
    event.preventDefault();
    event.stopPropagation();
  }, { once: true, capture: true }), text);
  await page.focus(box);
  for (const key of ["Control+a", "Control+c", "Control+v"]) await page.keyboard.press(key);
}

test("the file is small, holds its licences, and names no folder of the machine that built it", () => {
  const text = readFileSync(PAGE, "utf8");
  const { module, licences } = JSON.parse(text.match(/id="data">(.*?)<\/script>/s)[1]);
  assert(Buffer.byteLength(text) < 2e6);
  for (const name of ["wordsearch", "serde_json", "Apache License"]) assert(licences.includes(name), name);
  const code = inflateSync(Buffer.from(module, "base64")).toString("latin1");
  assert.equal(code.match(/\.cargo|\.rustup|crates\.io|\/(home|root|Users)\//)?.[0], undefined);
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
      await answered(page);
      const [shown, found] = await Promise.all(["#totals .steps", "#panels .found"].map((selector) => page.locator(selector).allTextContents()));
      for (const [at, solver] of solvers.entries()) {
        const { answer, steps } = answers[at][index];
        const status = Array.isArray(answer) ? "finished" : answer ? "found" : "absent";
        const start = STRATEGIES.includes(solver) ? `${status} in ${steps.toLocaleString("en")} step` : status;
        assert(shown[at].startsWith(start), `${solver}: "${shown[at]}", and not "${start}", on ${line}`);
        if (status === "finished") assert(found[at].startsWith(`${answer.length} found`), found[at]);
      }
    }
  });
});

/** For each example, in order, a check of what its lesson claims against what the solvers did. */
const CLAIMS = {
  "LeetCode 79": ({ why }) => assert.match(why, /^The word is there/),
  "Dead ends": async ({ page }) => {
    await page.click("#start");
    await page.click("#dead-end");
    await says(page, "#panels .status", "Dead end");
    await page.click("#forward");
    await says(page, "#panels section:nth-child(2) [aria-current]", "pop");
  },
  "Step cost": ({ why }) => assert.match(why, /^The word is not there.* in [\d,]+ visits each/),
  "A list": ({ why, steps: [recursive, trie] }) => assert(trie > recursive && why.includes("costs more steps than it saves"), why),
  "A long list": ({ why, steps: [recursive, trie] }) => assert(trie < recursive && /of 256 words.*the tree saves steps/.test(why), why),
  "Rarer end": ({ why, steps: [plain, pruned] }) => assert(pruned * 10 < plain && why.includes("starts from the last letter"), why),
  "Planes": async ({ page, why }) => {
    assert.match(why, /auto sweeps the board until one letter has no cell left/);
    const sizes = (await statusesOfLast(page)).flatMap((status) => status.match(/^Plane ([\d,]+) cells? can still hold/)?.[1] ?? []).map(Number);
    assert(sizes.length > 3 && sizes[0] > sizes.at(-1), String(sizes));
  },
  "A proof": async ({ page, why, steps: [recursive, ...deducing] }) => {
    assert.match(why, /not there.*constraint proves it by deduction.*auto proves it by deduction/);
    assert(deducing.every((steps) => steps * 10 < recursive));
    for (const card of [2, 3]) await says(page, `#panels section:nth-child(${card}) .status`, "It can pass an orange passage only once.");
  },
  "Only auto": async ({ page, why }) => {
    const [, method] = why.match(/^The word is there\. auto takes .* ends with the method “(.*?)”.*No answer from recursive and bitboard\+prune/);
    assert.doesNotMatch(why, /deduction/);
    await says(page, "#panels section:last-child [aria-current]", method);
    assert.equal(await page.locator("#panels .prose").count(), await page.locator(".shares .swatch").count(), "a method has no line");
  },
};

/** What the last card says in each frame, until its verdict. */
const statusesOfLast = (page) => page.evaluate(() => {
  const [statuses, card] = [[], document.querySelector("#panels section:last-child")];
  document.querySelector("#start").click();
  while (!["found", "absent"].includes(card.dataset.kind)) {
    document.querySelector("#forward").click();
    statuses.push(card.querySelector(".status").textContent);
  }
  return statuses;
});

for (const device of BROWSER === "chromium" ? [PROJECTOR, PHONE] : [PROJECTOR]) {
  test(`each example bears out its lesson, ${device.viewport.width} wide`, () => visit(PAGE, device, async (page) => {
    await says(page, "#panels section:last-child .status", "Found");
    assert.deepEqual(await page.locator("#examples button").allTextContents(), Object.keys(CLAIMS));
    for (const [index, [name, check]] of Object.entries(CLAIMS).entries()) {
      await button(page, name).click();
      await rests(page);
      await says(page, "#examples [aria-pressed=true]", name);
      await inspect(page, `playground-${index}`);
      const steps = (await page.locator("#totals .steps").allTextContents()).map((text) => Number(text.replace(/\D/g, "")));
      await check({ page, steps, why: await page.innerText("#account") });
      assert((await page.locator("#quickest").boundingBox()).y + (await page.evaluate(() => scrollY)) < 900, "the times are far down");
    }
    await page.goBack();
    await says(page, "#why", "constraint proves it");
  }));
}

test("the manual's picture shows four states on a projector", IN_CHROMIUM, () => visit(PAGE, { ...PROJECTOR, reducedMotion: "reduce" }, async (page) => {
  await button(page, "Dead ends").click();
  await rests(page);
  for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
  await says(page, "#panels section:nth-child(2) .frames", "(1, 3) S ↓(2, 3)↑(0, 3) (1, 2) E none (0, 2) C →(0, 3)");
  const bottom = await page.locator("#panels").evaluate((node) => node.getBoundingClientRect().bottom);
  assert(bottom <= PROJECTOR.viewport.height, `the cards end at ${bottom}`);
  const clip = { x: 0, y: 0, width: PROJECTOR.viewport.width, height: bottom + 6 };
  // The times are those of whatever machine runs the tests.
  await page.screenshot({ path: join(PICTURES, "playground.png"), clip, style: "#quickest { visibility: hidden } :focus-visible { outline: 0 }" });
}));

test("each link to a solution leads to a file", IN_CHROMIUM, () => {
  const solvers = [...STRATEGIES, "recursive-inplace", "auto"];
  return visit(address({ board: "a", words: "a", solvers }), DESKTOP, async (page) => {
    await answered(page);
    const links = await page.locator(".solutions a").evaluateAll((nodes) => nodes.map((node) => node.href));
    assert.equal(links.length, 4 * solvers.length);
    assert.deepEqual(links.filter((link) => !existsSync(fileURLToPath(link))), []);
  });
});

test("a link holds the step, and Space plays after a click", () => visit(PAGE, DESKTOP, async (page) => {
  await button(page, "Dead ends").click();
  await says(page, "#position", /Step [1-9].* of 15/);
  await page.keyboard.press("Space");
  await says(page, "#play", "Play");
  for (const id of ["#start", "#dead-end", "#forward"]) await page.click(id);
  const shown = () => page.locator("#position, .status").allTextContents();
  const before = await shown();
  await page.waitForFunction(() => /step=\d+\.1$/.test(location.hash));
  await visit(PAGE + (await hashOf(page)), DESKTOP, async (other) => {
    await answered(other);
    assert.deepEqual(await other.locator("#position, .status").allTextContents(), before);
  });
  await page.reload();
  await answered(page);
  assert.deepEqual(await shown(), before);
}));

/** The tiles of each form that the test of random edits writes, or that the cells write. */
function tilesOf(text) {
  const listed = text.match(/\[\[.*\]\]/s);
  const rows = listed ? JSON.parse(listed[0]) : text.split("\n").map((row) => row.split(text.includes(" ") ? " " : ""));
  return rows.every((row) => row.length === rows[0].length) ? rows.flat() : [];
}

test("the box, the cells and the address agree after any edits, and nothing typed is lost", () => visit(PAGE, DESKTOP, async (page) => {
  const below = seeded(Number(process.env.SEED ?? 1) + BROWSER.length);
  const letter = () => "abc"[below(3)];
  const grid = (tile = letter, columns = 2 + below(3)) => Array.from({ length: 2 + below(2) }, () => Array.from({ length: columns }, tile));
  const boards = [
    () => grid().map((row) => row.join("")).join("\n"),
    () => grid(() => ["Qu", "é", "t"][below(3)]).map((row) => row.join(" ")).join("\n"),
    () => `Input: board = ${JSON.stringify(grid())}, word = "ab"\nOutput: true`,
    () => "abc\nde",
    () => ENDLESS.board,
  ];
  const shown = () => page.evaluate(() => ({
    board: document.querySelector("#board").value,
    words: document.querySelector("#words").value,
    cells: [...document.querySelectorAll("#cells input")].map((field) => field.value),
    diagonal: document.querySelector("#diagonal").checked,
    entry: history.state.id,
  }));
  await answered(page);
  // What each entry of the history last showed.
  let [entries, at] = [[await shown()], 0];

  const typeInCell = async (keys) => {
    const { cells, words } = entries[at];
    if (cells.length === 0) return entries[at];
    await page.focus("#board");
    for (const key of ["Tab", ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][below(4)]]) await page.keyboard.press(key);
    const index = await page.evaluate(() => [...document.querySelectorAll("#cells input")].indexOf(document.activeElement));
    for (const key of keys) await page.keyboard.press(key);
    return { words, cells: cells.with(index, keys.filter((key) => key !== "Backspace").join("")) };
  };
  const travel = async (by) => {
    if (!(at + by in entries)) return entries[at];
    await (by < 0 ? page.goBack() : page.goForward());
    return entries[(at += by)];
  };
  const putBoard = async (put) => {
    const board = boards[below(boards.length)]();
    await put(board);
    return { board, words: entries[at].words };
  };
  // Each gives what must be shown afterwards.
  const actions = {
    type: () => putBoard((board) => page.fill("#board", board)),
    paste: () => putBoard((board) => pasteOver(page, "#board", board)),
    cell: () => typeInCell([letter()]),
    tile: () => typeInCell(["Backspace", "q", "u"]),
    words: async (words = ["", "ab", "ab ba\ncc", ENDLESS.words][below(4)]) => page.fill("#words", words).then(() => ({ ...entries[at], words })),
    rule: () => page.locator("#diagonal").evaluate((box) => box.click()).then(() => ({ ...entries[at], diagonal: !entries[at].diagonal })),
    stop: () => page.evaluate(() => ["#run", "#stop"].forEach((id) => document.querySelector(id).click())).then(() => entries[at]),
    example: () => button(page, "A list").click().then(() => ({ board: "oaan\netae\nihkr\niflv" })),
    // A reload may leave the entry with a new id.
    reload: () => page.reload().then(() => started(page)).then(shown).then(({ entry }) => Object.assign(entries[at], { entry })),
    back: () => travel(-1),
    forward: () => travel(1),
  };
  const done = [];
  for (let count = 0; count < Number(process.env.EDITS ?? 60); count++) {
    done.push(Object.keys(actions)[below(Object.keys(actions).length)]);
    const wanted = await actions[done.at(-1)]();
    const now = await shown();
    assert.deepEqual(now, { ...now, ...wanted }, done.join());
    assert.deepEqual(now.cells, tilesOf(now.board), done.join());
    if (now.entry !== entries[at].entry) entries = entries.slice(0, ++at);
    entries[at] = now;
    // The address follows after a pause, and most actions should come within it.
    if (below(5) > 0) continue;
    await page.waitForFunction(({ board, words, diagonal }) => {
      const given = new URLSearchParams(location.hash.slice(1));
      return given.get("board") === board && (given.get("words") ?? "") === words && given.has("diagonal") === diagonal;
    }, now);
  }
}));

test("a reload that loses the entry's state loses nothing that was typed", () => visit(address({ board: "ab", words: "ab" }), DESKTOP, async (page) => {
  await answered(page);
  await page.fill("#board", "abc");
  await page.evaluate((stale) => {
    history.replaceState(null, "", stale);
    history.replaceState = () => {};
  }, "#board=ab&words=ab");
  await page.reload();
  await started(page);
  assert.equal(await page.inputValue("#board"), "abc");
}));

test("a pasted problem leaves the typed list alone, and its output and its rule are shown", () => visit(address({ board: "ab", words: "my list" }), DESKTOP, async (page) => {
  const statement = 'Given an m x n grid, return true if word exists in it.\n\nExample 1:\nInput: board = [["a","b"]], word = "ba"\nOutput: ';
  await page.fill("#board", `${statement}false`);
  await says(page, "#answer.bad", "The word is there. That contradicts the output given with the problem.");
  await says(page, "#problem", "the box for words is not used");
  assert.equal(await page.inputValue("#words"), "my list");

  const problem = JSON.stringify({ board: ["ab", "cd"], word: "ad", adjacency: "king" });
  await page.fill("#board", problem);
  await says(page, "#problem", "eight neighbours");
  assert(await page.isChecked("#diagonal"));
  await button(page, "Split it").click();
  await says(page, "#answer", /is there\.$/);
  const boxes = async () => [await page.inputValue("#board"), await page.inputValue("#words"), await page.isChecked("#diagonal")];
  assert.deepEqual(await boxes(), ["ab\ncd", '"ad"', true]);
  await page.goBack();
  assert.deepEqual(await boxes(), [problem, "my list", true]);
}));

test("a dictionary is pasted or opened whole, outlasts Reload and Back, and leaves the page quick", (context) => {
  // WORD_LIST names a real list to use instead.
  const below = seeded(7);
  const made = () => Array.from({ length: 174_000 }, () => Array.from({ length: 3 + below(13) }, () => "perslatginodcum"[below(15)]).join("")).join("\r\n");
  const list = process.env.WORD_LIST ? readFileSync(process.env.WORD_LIST, "utf8") : made();
  const file = save("list.txt", Buffer.from(`\uFEFF${list}`, "utf16le"));
  const words = shell("wordsearch words --board pers/latg/sine/ters --diagonal --dict list.txt --json");
  const { answer } = JSON.parse(words);
  const whole = new RegExp(`^The board has ${answer.length.toLocaleString("en")} of 1\\d\\d,\\d{3} words`);
  return visit(address({ board: "pers\nlatg\nsine\nters", words: "my\nown\nlist", diagonal: true, solvers: "trie,auto", seconds: 60 }), DESKTOP, async (page) => {
    const ways = { pasted: () => pasteOver(page, "#words", list), opened: () => page.setInputFiles("#file", file) };
    for (const [way, bring] of Object.entries(ways)) {
      await says(page, "#answer", "of 3 words");
      await page.evaluate(() => {
        let before = performance.now();
        window.longestWait = 0;
        setInterval(() => ([window.longestWait, before] = [Math.max(window.longestWait, performance.now() - before), performance.now()]), 10);
      });
      await bring();
      await says(page, "#words-rest", "more characters");
      assert((await page.inputValue("#words")).length < 3000);
      await page.press("#words", "Enter");
      await says(page, "#answer", whole);
      context.diagnostic(`${way}: the longest that a key could wait was ${Math.round(await page.evaluate(() => window.longestWait))} ms`);
      assert.deepEqual((await page.locator("#found-words button").allTextContents()).sort(), answer);

      await page.press("#words", "Backspace");
      await page.reload();
      await says(page, "#answer", whole);
      assert.match(await hashOf(page), /board=pers.*diagonal=true/);
      await page.goBack();
      assert.equal(await page.inputValue("#words"), "my\nown\nlist");
    }
    await page.setInputFiles("#file", save("latin.txt", Buffer.from("café", "latin1")));
    await says(page, "#message", "latin.txt is not text in UTF-8");
    assert.equal(await page.inputValue("#words"), "my\nown\nlist");
  });
});

test("found words count once, keep their spelling, show their paths and can be copied", () =>
  visit(address({ board: "cat\nxgo\nxxd", words: "Cat Cat DÖG emu", ignoreCase: true, ignoreAccents: true, solvers: "recursive,trie" }), DESKTOP, async (page) => {
    await says(page, "#answer", "The board has 2 of 3 words.");
    assert.deepEqual(await page.locator("#panels .found").allTextContents(), Array(2).fill("2 found: Cat, DÖG"));
    await redraws(page, "#panels canvas", () => page.locator("#found-words button", { hasText: "Cat" }).click());
    await says(page, "#panels .status", "“Cat” starts at (0, 0).");
    await page.click("#copy");
    await says(page, "#copy", "Copied 2 words");
    await page.fill("#words", "");
    await page.keyboard.press("Control+v");
    await page.waitForFunction(() => document.querySelector("#words").value === "Cat\nDÖG\n");
  }));

for (const device of BROWSER === "chromium" ? [PROJECTOR, PHONE] : []) {
  test(`a board of any size opens with its letters, ${device.viewport.width} wide`, () => visit(address({ board: "a", words: "a" }), device, async (page) => {
    // Setting a canvas's width clears it.
    await page.evaluate(() => {
      const [pen, width] = [CanvasRenderingContext2D.prototype, Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width")];
      Object.defineProperty(HTMLCanvasElement.prototype, "width", { ...width, set(value) { width.set.call(this, value); this.classList.remove("lettered"); } });
      pen.fillText = function (text) {
        if (text === "z") this.canvas.classList.add("lettered");
      };
    });
    for (const [rows, columns] of [...[16, 17, 18, 20, 26].map((side) => [side, side]), [1, 300], [300, 1]]) {
      await page.fill("#board", Array(rows).fill("z".repeat(columns)).join("\n"));
      await answered(page);
      assert.equal(await page.locator("canvas.lettered").count(), 4, `${rows}×${columns}`);
    }
  }));
}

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
    await says(page, "#message", "The board has “a” but no “A”");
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
    await says(page, "#message.bad", /the 2nd row has 2 tiles/i);
    assert.equal(await page.inputValue("#board"), "abc\nde");
  });
});

test("a search that never ends can be stopped, and otherwise meets its limit", async () => {
  await visit(address({ ...ENDLESS, seconds: 60 }), DESKTOP, async (page) => {
    await says(page, "#activity", "Searching");
    await page.click("#stop");
    await says(page, "#activity", "Stopped");
    await page.evaluate((hash) => (location.hash = hash), String(new URLSearchParams({ ...ENDLESS, seconds: 0.25, solvers: "bitboard,auto" })));
    await says(page, "#why", "No answer from bitboard: timed out after 0.25 s.");
    await says(page, "#answer", "not there");
  });
});

test("a file that is refused during a search stays refused when the search ends", () =>
  visit(address({ ...ENDLESS, seconds: 1, solvers: "iterative,bitboard" }), DESKTOP, async (page) => {
    await page.setInputFiles("#file", save("latin.txt", Buffer.from("café", "latin1")));
    await says(page, "#message", "latin.txt is not text in UTF-8");
    await answered(page);
    assert.match(await page.innerText("#message"), /latin\.txt is not text in UTF-8/);
  }));

test("a board of 200×200 with 1,000 letters is searched and played", async () => {
  const { board, word } = JSON.parse(shell("wordsearch generate --family planted --size 200x200 --letters 5 --length 1000"));
  await visit(address({ board: board.join("\n"), words: word, seconds: 10 }), DESKTOP, async (page) => {
    await says(page, "#answer", "The word is there.");
    await page.click("#start");
    await page.click("#dead-end");
    await says(page, "[data-kind=dead-end] .status", "Dead end");
  });
});
