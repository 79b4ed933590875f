// Safari's engine, as WebKitGTK. Playwright drives only its own build of WebKit, so this gives the
// part of its API that the tests use, over WebDriver. It needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE007", Shift: "\uE008", Control: "\uE009", Escape: "\uE00C", Space: "\uE00D",
  End: "\uE010", Home: "\uE011", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015", Delete: "\uE017",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Repeats `attempt` until it gives something, or `patience` milliseconds have passed. */
async function until(attempt, patience, what) {
  for (const start = Date.now(); ; await sleep(25)) {
    const result = await attempt();
    if (result) return result;
    assert(Date.now() - start < patience, `waited in vain for ${what}`);
  }
}

/** A browser of its own, with one page, whose `close` ends it. */
export async function openWebKit({ viewport }, patience) {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(2 * patience) });
    const { value } = await response.json();
    assert(response.ok, `${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  try {
    await until(() => request("GET", "/status").catch(() => false), patience, "WebKitWebDriver");
    const { sessionId } = await request("POST", "/session", { capabilities: {} });
    const page = new Page((path, body) => request(body ? "POST" : "GET", `/session/${sessionId}/${path}`, body), patience);
    page.close = () => page.reportFaults().finally(() => request("DELETE", `/session/${sessionId}`)).finally(() => driver.kill());
    await page.setViewportSize(viewport);
    return page;
  } catch (error) {
    driver.kill();
    throw error;
  }
}

class Page extends EventEmitter {
  constructor(send, patience) {
    super();
    Object.assign(this, { send, patience });
    const point = (x, y, ...more) => this.#act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 }, ...more]);
    this.mouse = { move: (x, y) => point(x, y), click: (x, y) => point(x, y, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }) };
    this.keyboard = {
      press: (chord) => {
        const keys = chord.split(/\+(?!$)/).map((key) => KEYS[key] ?? key);
        return this.#act("key", [...keys.map((value) => ({ type: "keyDown", value })), ...keys.toReversed().map((value) => ({ type: "keyUp", value }))]);
      },
      type: async (text) => {
        for (const key of text) await this.keyboard.press(key === "\n" ? "Enter" : key);
      },
    };
  }

  #act(type, actions) {
    return this.send("actions", { actions: [{ type, id: type, actions }] });
  }

  /** Calls `action` in the page, and waits for its result. */
  run(action, ...args) {
    return this.send("execute/sync", { script: `return (${action})(...arguments)`, args: args.map((value) => value ?? null) });
  }

  evaluate = (action, argument) => this.run(action, argument);
  waitForFunction = (test, argument) => until(() => this.run(test, argument), this.patience, test);
  waitForTimeout = sleep;
  goto = (url) => this.#load("url", { url });
  reload = () => this.#load("refresh", {});
  locator = (selector, options) => new Locator(this, []).locator(selector, options);
  viewportSize = () => this.viewport;

  /** WebDriver passes on no errors, so the page collects them once it has loaded. */
  async #load(command, body) {
    await this.reportFaults();
    await this.send(command, body);
    await this.waitForFunction(() => document.readyState === "complete");
    await this.run(() => {
      window.faults = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (event) => window.faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`));
      }
    });
  }

  async reportFaults() {
    for (const stack of await this.run(() => window.faults?.splice(0) ?? [])) this.emit("pageerror", { stack });
  }

  /** The window cannot be as narrow as a phone, and `viewportSize` gives what it became. */
  async setViewportSize({ width, height }) {
    const inside = () => this.run(() => ({ width: innerWidth, height: innerHeight }));
    const [outer, inner] = [await this.send("window/rect"), await inside()];
    await this.send("window/rect", { width, height: height + outer.height - inner.height });
    this.viewport = await until(() => inside().then((size) => size.height === height && size), this.patience, "the window's size");
  }

  /** The browser sometimes never delivers one, and no test judges a picture, so they are taken only if PICTURES is set. */
  async screenshot({ path }) {
    if (process.env.PICTURES) writeFileSync(path, await this.send("screenshot"), "base64");
  }
}

/** In the page: the elements that a chain of selectors and indexes leads to. */
function follow(chain) {
  return chain.reduce((found, { selector, text, index }) => {
    if (selector === undefined) return found.slice(index).slice(0, 1);
    const all = found.flatMap((parent) => [...parent.querySelectorAll(selector.replace(/:visible$/, ""))]);
    const wanted = (node) => node.textContent.toLowerCase().includes(text.toLowerCase()) && (!selector.endsWith(":visible") || node.getClientRects().length > 0);
    return [...new Set(all)].filter(wanted);
  }, [document]);
}

class Locator {
  constructor(page, chain) {
    Object.assign(this, { page, chain });
  }

  locator = (selector, { hasText = "" } = {}) => new Locator(this.page, [...this.chain, { selector, text: hasText }]);
  nth = (index) => new Locator(this.page, [...this.chain, { index }]);
  first = () => this.nth(0);
  last = () => this.nth(-1);
  evaluateAll = (action, argument) => this.page.run(`(chain, argument) => (${action})((${follow})(chain), argument)`, this.chain, argument);
  count = () => this.evaluateAll((nodes) => nodes.length);
  all = async () => Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  allTextContents = () => this.evaluateAll((nodes) => nodes.map((node) => node.textContent));
  allInnerTexts = () => this.evaluateAll((nodes) => nodes.map((node) => node.innerText));
  isVisible = () => this.evaluateAll(([node]) => node?.getClientRects().length > 0);
  waitFor = () => until(this.isVisible, this.page.patience, JSON.stringify(this.chain));

  /** Waits for the first element, and calls `action` with it in the page. */
  evaluate = async (action, argument) => {
    const attempt = () => this.evaluateAll(`async ([node], argument) => node && [await (${action})(node, argument)]`, argument);
    return (await until(attempt, this.page.patience, JSON.stringify(this.chain)))[0];
  };

  innerText = () => this.evaluate((node) => node.innerText);
  textContent = () => this.evaluate((node) => node.textContent);
  inputValue = () => this.evaluate((node) => node.value);
  isChecked = () => this.evaluate((node) => node.checked);
  getAttribute = (name) => this.evaluate((node, wanted) => node.getAttribute(wanted), name);
  boundingBox = () => this.evaluate((node) => node.getBoundingClientRect().toJSON());
  focus = () => this.evaluate((node) => node.focus());
  scrollIntoViewIfNeeded = () => this.evaluate((node) => node.scrollIntoViewIfNeeded());
  hover = async () => this.page.mouse.move(...(await this.#target()));
  click = async () => this.page.mouse.click(...(await this.#target()));
  check = async () => (await this.isChecked()) || this.click();
  press = (key) => this.focus().then(() => this.page.keyboard.press(key));
  pressSequentially = (text) => this.focus().then(() => this.page.keyboard.type(text));

  fill = (text) => this.evaluate((node, wanted) => {
    node.focus();
    node.select();
    document.execCommand(wanted === "" ? "delete" : "insertText", false, wanted);
  }, text);

  selectOption = (choice) => this.evaluate((node, wanted) => {
    node.value = [...node.options].find((option) => option.value === wanted || option.label === wanted).value;
    for (const type of ["input", "change"]) node.dispatchEvent(new Event(type, { bubbles: true }));
  }, choice);

  setInputFiles = async (path) => this.page.send(`element/${(await this.evaluate((node) => node))[ELEMENT]}/value`, { text: path });

  /** Waits until the element can be brought into view with nothing over it. */
  #target() {
    const attempt = () => this.evaluate((node) => {
      for (const block of ["nearest", "center", "end"]) {
        node.scrollIntoView({ block, inline: block });
        const { x = 0, y = 0, width = 0, height = 0 } = node.getClientRects()[0] ?? {};
        const points = [0.5, 0.9].map((across) => [x + width * across, y + height / 2]);
        const clear = points.find((point) => node.contains(document.elementFromPoint(...point)));
        if (clear) return clear;
      }
      return null;
    });
    return until(attempt, this.page.patience, `a clear way to ${JSON.stringify(this.chain)}`);
  }
}

// As in Playwright, `page.click(selector)` is short for `page.locator(selector).click()`.
for (const name of "click hover check fill focus press selectOption setInputFiles innerText textContent inputValue isChecked isVisible getAttribute".split(" ")) {
  Page.prototype[name] = function (selector, argument) {
    return this.locator(selector)[name](argument);
  };
}
Page.prototype.waitForSelector = function (selector) {
  return this.locator(selector).waitFor();
};
