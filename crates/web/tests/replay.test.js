// What a reader does with the page of `wordsearch trace`, and what it must then show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSER, DESKTOP, MARKUP, PHONE, PROJECTOR, inspect, redraws, save, says, shell, visit } from "./harness.js";

const STRATEGIES = "recursive,recursive-inplace,iterative,bitboard,trie,trie-textbook,iterative+prune,trie+prune";
const STATUS = "#panels .status";
const LAST = "#panels section:last-child";
const BOARD = "#panels canvas";

/** In the page: steps to the end, and notes each card's announced move, marked lines and grids. */
function watchEveryFrame() {
  const [frames, slider] = [[], document.querySelector("#slider")];
  while (slider.value !== slider.max) {
    document.querySelector("#forward").click();
    const step = Number(document.querySelector("#position").textContent.split(" ")[1].replace(",", ""));
    frames.push([...document.querySelectorAll("#panels section")].map((card) => ({
      step,
      kind: card.dataset.kind,
      next: card.querySelector(".state .next")?.dataset.cell,
      lines: card.querySelectorAll(".code [aria-current]").length,
      grids: [...card.querySelectorAll(".bits")].map((grid) => grid.textContent),
    })));
  }
  return { frames, searches: JSON.parse(document.querySelector("#data").textContent).searches };
}

for (const [name, input] of Object.entries({
  "a small board": "ABCESEEEFS --board ABCE/SFES/ADEE",
  "eight neighbours and an absent word": "abbac --board aba/bxb/axx/xxc --diagonal",
  "a board past 128 cells": `abbabc --board abab${"x".repeat(40)}/bbba${"x".repeat(40)}/abbxc${"x".repeat(39)}`,
  "a list": "--board oaan/etae/ihkr/iflv --dict list.txt",
  "a tile of two letters": "--board 'qu i t/e t e' --dict list.txt",
})) {
  test(`each strategy's view announces the move that it really makes next, on ${name}`, async () => {
    save("list.txt", "oat\noath\noaten\neat\npea\nearn\nquite\nquit\ntet\n");
    shell(`wordsearch trace ${input} --solver ${STRATEGIES} --html views.html`);
    await visit("views.html", DESKTOP, async (page) => {
      const { frames, searches } = await page.evaluate(watchEveryFrame);
      for (const [index, { solver, strategy, visits, turns }] of searches.entries()) {
        if (strategy === null) continue;
        const [announced, setUp] = [new Set(), turns.length === 1 ? visits.step[0] - 1 : 0];
        for (const { step, next, lines, grids } of frames.map((cards) => cards[index])) {
          assert.equal(lines, 1, `${solver} at step ${step}`);
          if (grids.length === 4) {
            const all = [...grids[0]].map((bit, at) => (bit === "·" ? bit : bit & grids[1][at] & grids[2][at]));
            assert.equal(all.join(""), grids[3], `the masks at step ${step}`);
          }
          if (typeof next !== "string") continue;
          const coming = visits.step.findIndex((visited) => visited - setUp > step);
          assert.equal(Number(next), visits.cell[coming], `${solver} at step ${step}`);
          announced.add(coming);
        }
        assert.equal(announced.size, visits.depth.filter((depth) => depth > 0).length, solver);
      }
      assert(searches.filter(({ strategy }) => strategy !== null).length >= 6);
    });
  });
}

test("four strategies fit a projector, and the keys work", async () => {
  shell("wordsearch trace ABCESEEEFS --board ABCE/SFES/ADEE --solver recursive,iterative,bitboard,trie --html lesson.html");
  await visit("lesson.html", PROJECTOR, async (page) => {
    await says(page, "#account", /The word is there.*same tree.*luck/);
    await redraws(page, BOARD, () => page.click("#forward"));
    await says(page, STATUS, "Starts with “A” at (0, 0). Next it wants “B”, which 1 free neighbour holds.");
    await page.press("#forward", "Space");
    await says(page, "#position", "Step 2 ");
    await says(page, "#play", "Play");
    await page.waitForFunction(() => location.hash === "#step=2");
    await page.reload();
    await says(page, "#position", "Step 2 ");
    assert.equal(await page.textContent("#panels .bits"), "110000000000");

    await page.keyboard.press("Shift+D");
    await says(page, "[data-kind=dead-end] .status", "Dead end");
    assert(await page.locator(LAST).evaluate((card) => card.getBoundingClientRect().bottom <= innerHeight));
    await inspect(page, "replay-dead-end");
    await page.keyboard.press("ArrowRight");
    await says(page, "[data-kind=retreat] .status", "with 1 cell freed");

    await page.selectOption("#speed", "8");
    await page.click("#play");
    await page.click("[value=heat]");
    await says(page, "#play", "Play");
    await says(page, STATUS, "Visits");
    await page.keyboard.press("End");
    assert.equal(await page.locator("[data-kind=found]").count(), 4);
  });
});

test("a proof is marked on the board", async () => {
  shell("wordsearch trace --family rooms --id rooms/17x17-78-0 --solver bitboard:max-steps=1000,constraint --html rooms.html");
  await visit("rooms.html", DESKTOP, async (page) => {
    await says(page, "#why", /constraint proves it.*No answer from bitboard/);
    await redraws(page, `${LAST} canvas`, () => page.click("[value=struck]"));
    await says(page, `${LAST} .status`, /The whole word.*[Ss]haded/);
  });
});

test("an engine's restart is no dead end, and its winning turn has room on the slider", async () => {
  shell("wordsearch trace --family packed --id packed/10x10-100-0 --solver auto:without=bitboard --events 2000 --timeout 0 --html engines.html");
  await visit("engines.html", DESKTOP, async (page) => {
    await page.locator(".shares button", { hasText: "the winning turn" }).click();
    assert(await page.locator("#slider").evaluate((slider) => slider.value / slider.max < 0.9));
    await page.locator(".shares button", { hasText: "constraint" }).click();
    const seen = await page.evaluate(() => {
      const [statuses, slider] = [[], document.querySelector("#slider")];
      while (slider.value !== slider.max && !statuses.at(-1)?.startsWith("Starts again")) {
        document.querySelector("#dead-end").click();
        statuses.push(document.querySelector(".status").textContent);
      }
      return statuses;
    });
    assert.match(seen.at(-1), /^Starts again/);
  });
});

test("auto's scan shows its planes, and then backtracks within them", async () => {
  shell("wordsearch trace ABCESEEEFS --board ABCE/SFES/ADEE --solver auto --html scan.html");
  await visit("scan.html", DESKTOP, async (page) => {
    await says(page, "#why", "by the method “scan”");
    await redraws(page, BOARD, () => page.click("#forward"));
    await says(page, STATUS, "Plane 2 cells can still hold letter 10, “S”.");
    await says(page, "[aria-current]", "keeps a plane for each letter");
    const titles = await page.evaluate(() => Array.from({ length: 40 }, () => {
      document.querySelector("#forward").click();
      return document.querySelector(".status strong").textContent;
    }));
    assert.deepEqual([...titles.slice(0, 10), titles.at(-1)], [...Array(9).fill("Plane"), "Forward", "Found"]);
  });
});

test("a large board keeps its letters, and a finger on it scrolls the page", { skip: BROWSER !== "chromium" }, async () => {
  shell("wordsearch generate --family planted --size 200x200 --letters 5 --length 400 --seed 1 | wordsearch trace --cases - --solver recursive,bitboard --html large.html");
  await visit("large.html", PHONE, async (page) => {
    await page.click("[value=result]");
    await says(page, "#fit", "Fit");
    await redraws(page, BOARD, () => page.click("#fit"));
    await says(page, "#fit", "Close up");
    await redraws(page, BOARD, () => page.click("#fit"));

    await page.locator(BOARD).first().scrollIntoViewIfNeeded();
    const { x, y } = await page.locator(BOARD).first().boundingBox();
    const before = await page.evaluate(() => scrollY);
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: x + 100, y: y + 220 });
    for (const up of [30, 60, 90]) await touch("touchMove", { x: x + 100, y: y + 220 - up });
    await touch("touchEnd");
    await page.waitForFunction((old) => scrollY > old, before);
    assert(await page.isChecked("#follow"));
  });
});

test("only a trie speaks of a tree, and the pseudocode says where a search starts", async () => {
  shell("wordsearch trace quite --board 'qu i t/e t e' --solver recursive,recursive+prune --html tiles.html");
  await visit("tiles.html", DESKTOP, async (page) => {
    for (const key of ["Home", "ArrowRight", "ArrowRight"]) {
      await page.keyboard.press(key);
      assert.doesNotMatch(await page.innerText("#panels"), /tree/);
    }
  });
  shell("wordsearch trace aab --board aaab --solver recursive+prune --html backwards.html");
  await visit("backwards.html", DESKTOP, async (page) => {
    await says(page, STATUS, "looks for the word backwards");
    await says(page, "[aria-current]", "reverse word");
  });
});

test("a cut recording says that its count of words is partial", async () => {
  save("cut.txt", "oa\noat\noath\neat\nrain\ntea\n");
  shell("wordsearch trace --board oaan/etae/ihkr/iflv --dict cut.txt --solver trie-textbook --events 3 --html cut.html");
  await visit("cut.html", DESKTOP, async (page) => {
    await page.keyboard.press("End");
    await says(page, ".found", "4 found");
    await page.keyboard.press("ArrowLeft");
    await says(page, STATUS, "Still searching");
    await says(page, ".found", "2 found in the part that was recorded: oa, oat");
  });
});

test("repair is explained, and each of its drafts shows what it gained", async () => {
  shell(`wordsearch trace b${"a".repeat(58)}c --board baaaaaaa/${"aaaaaaaa/".repeat(6)}aaaaaaca --solver walk-repair --html repair.html`);
  await visit("repair.html", DESKTOP, async (page) => {
    const status = await page.evaluate(() => {
      const [shown, slider] = [document.querySelector(".status"), document.querySelector("#slider")];
      while (slider.value !== slider.max && !shown.textContent.includes("orange")) document.querySelector("#forward").click();
      return shown.textContent;
    });
    const [, now, before] = status.match(/places (\d+) of 60 letters. The one before placed (\d+)/);
    assert(Number(now) > Number(before), status);
    await says(page, "[aria-current]", "lengthens");
  });
});

test("tiles and words stay text", async () => {
  save("markup.json", JSON.stringify({ board: [[MARKUP, "<!--"], ["&amp;", "é"]], words: [`${MARKUP}<!--é`] }));
  shell("wordsearch trace --cases markup.json --html markup.html");
  await visit("markup.html", PHONE, async (page) => {
    await page.keyboard.press("End");
    await says(page, ".found", `1 found: ${MARKUP}<!--é`);
  });
});
