// Has the program write pages, opens them in a browser, and checks what must hold on any page.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { openWebKit } from "./webkit.js";

/** "chromium", "firefox" or "webkit". Only Chromium imitates a phone's touch and a reader's preferences. */
export const BROWSER = process.env.WORDSEARCH_BROWSER ?? "chromium";
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** Text that would make an element, or end a script, if a page did not keep it as text. */
export const MARKUP = "</script><b id=leak>";
export const DESKTOP = { viewport: { width: 1280, height: 900 }, colorScheme: "light" };
export const PROJECTOR = { ...DESKTOP, viewport: { width: 1024, height: 768 } };
export const PHONE = { viewport: { width: 375, height: 740 }, colorScheme: "dark", hasTouch: true, isMobile: true };

const PROGRAM = resolve(process.env.WORDSEARCH ?? join(ROOT, "target/debug/wordsearch"));
export const PICTURES = join(ROOT, "target/browser", BROWSER);
const PATIENCE_MS = 30_000;

const folder = mkdtempSync(join(tmpdir(), "wordsearch-pages-"));
// No browser can look up a host, so none does anything in the background.
const browser = await {
  chromium: () => chromium.launch({
    executablePath: process.env.CHROMIUM ?? shell("command -v chromium || command -v chromium-browser || command -v google-chrome").trim(),
    args: ["--disable-gpu", "--disable-lcd-text", "--disable-quic", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"],
  }),
  firefox: () => firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX ?? shell("command -v firefox-esr || command -v firefox").trim(),
    firefoxUserPrefs: { "network.dns.disabled": true, "network.trr.mode": 5, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false },
  }),
  webkit: () => null,
}[BROWSER]();
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Runs a command in the scratch folder, with the program on the path. Returns what it prints. */
export function shell(command, statuses = [0]) {
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
  assert(statuses.includes(status), `\`${command}\` ended with ${status}: ${stderr}`);
  return stdout;
}

/** Writes a file in the scratch folder, and returns its path. */
export function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The page's address, from `#` on. */
export const hashOf = (page) => page.evaluate(() => location.hash);

async function openPage(device) {
  const page = await (browser?.newPage(BROWSER === "chromium" ? device : { viewport: device.viewport }) ?? openWebKit(device, PATIENCE_MS));
  page.setDefaultTimeout?.(PATIENCE_MS);
  // The drivers' own commands wait for a load, which a move within one page never has.
  const travel = (distance) => page.evaluate((by) => new Promise((resolve) => {
    addEventListener("popstate", () => setTimeout(resolve, 50), { once: true });
    history.go(by);
  }), distance);
  return Object.assign(page, { goBack: () => travel(-1), goForward: () => travel(1) });
}

/**
 * Opens a file, which may be followed by `#view`, and gives a page with Playwright's API to `use`.
 * Fails on a script's error or a request for another file, and ends with `inspect`.
 */
export async function visit(address, device, use) {
  const [file, view] = address.split("#");
  const url = pathToFileURL(resolve(folder, file)).href;
  const page = await openPage(device);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || faults.push(`a request for ${request.url()}`));
  try {
    await page.goto(view === undefined ? url : `${url}#${view}`);
    await use(page);
    await inspect(page, file.replace(/^.*\/|\.html$/g, ""));
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** Checks that nothing scrolls sideways or became markup, and saves a picture in target/browser. */
export async function inspect(page, name) {
  const { width } = page.viewportSize();
  mkdirSync(PICTURES, { recursive: true });
  await page.screenshot({ path: join(PICTURES, `${name}-${width}.png`), fullPage: true });
  assert(await page.evaluate((most) => document.documentElement.scrollWidth <= most, width), "the page scrolls sideways");
  assert.equal(await page.locator("#leak").count(), 0);
  assert.doesNotMatch(await page.innerText("body"), /NaN|undefined|Infinity/);
}

/** Waits until the first element for `selector` shows `wanted`, which is a text or a pattern. */
export async function says(page, selector, wanted) {
  for (const start = Date.now(); ; await page.waitForTimeout(25)) {
    const text = (await page.locator(selector).first().innerText()).replace(/\s+/g, " ");
    if (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted)) return;
    assert(Date.now() - start < PATIENCE_MS, `${selector} says \`${text}\`, and not \`${wanted}\``);
  }
}

/** Fails unless `action` changes what a canvas shows. */
export async function redraws(page, canvas, action) {
  const before = await page.locator(canvas).first().evaluate((node) => node.toDataURL());
  await action();
  await page.waitForFunction(([selector, old]) => document.querySelector(selector).toDataURL() !== old, [canvas, before]);
}
