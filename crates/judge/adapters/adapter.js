// Runs a JavaScript or a compiled TypeScript solution: adapter.js COPY ORIGINAL EXIST FIND_WORDS.
// See README.md.
"use strict";

const fs = require("node:fs");
const { SourceMap, createRequire } = require("node:module");
const path = require("node:path");
const { isDeepStrictEqual } = require("node:util");
const vm = require("node:vm");

const [copy, original, ...names] = process.argv.slice(2);
const TEST_LIBRARIES = /^(vitest|chai|ava|mocha|tape|@jest\/globals|(node|bun):test)$/;
/** The packages that the judge loads, with the names that it gives them. */
const JUDGE_PACKAGES = {
  lodash: ["_"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/trie": ["Trie", "TrieNode"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/set": ["EnhancedSet"],
  "@datastructures-js/graph": ["Graph", "DirectedGraph"],
  "@datastructures-js/linked-list": ["LinkedList", "DoublyLinkedList"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
};

/** Where npm installs packages for all projects: beside node, for a Windows user, and on Debian. */
const GLOBAL_FOLDERS = [
  ...["../lib", "."].map((it) => path.resolve(path.dirname(process.execPath), it, "node_modules")),
  path.join(process.env.APPDATA ?? "", "npm/node_modules"),
  "/usr/local/lib/node_modules",
  "/usr/share/nodejs",
];

/** @type {any} Takes the place of a test library, and does nothing. */
const idle = new Proxy(() => {}, { get: () => idle, apply: () => idle });
/** @type {Map<string, {exports: any}>} */
const modules = new Map();

/** @param {...unknown} fields */
function reply(...fields) {
  const bytes = Buffer.from(["\n@wordsearch", ...fields].join("\t") + "\n");
  for (let sent = 0; sent < bytes.length; ) sent += retried(() => fs.writeSync(1, bytes, sent));
}

/**
 * Node makes a pipe non-blocking once a solution has touched it.
 * @param {() => number} transfer
 */
function retried(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (/** @type {any} */ error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/**
 * What `action` gives, or nothing if it throws.
 * @param {() => any} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  for (let line = "", length; (length = retried(() => fs.readSync(0, chunk))); ) {
    line += chunk.toString("latin1", 0, length);
    if (!line.endsWith("\n")) continue;
    yield line.slice(0, -1).split("\t");
    line = "";
  }
}

/**
 * Rewrites `import` and `export`, and keeps every line's number.
 * @param {string} source
 */
function asCommonJs(source) {
  /** @type {string[]} */
  const exported = [];
  /** @type {(old: string, text: string) => string} */
  const inPlaceOf = (old, text) => text.replace(/\n/g, " ") + old.replace(/[^\n]/g, "");
  const script = source
    .replace(/^[ \t]*import\s+([\w$\s{},*]+?)\s*from\s*(['"].+?['"])/gm, (old, what, from) => {
      const pattern = what.replace(/^\*\s*as\s+/, "").replace(/\sas\s/g, ":");
      const value = /^[{*]/.test(what) ? "" : `require(${from}).default ?? `;
      return inPlaceOf(old, `var ${pattern.replace(/,\s*\{/, ` = ${value}require(${from}), {`)} = ${
        what.includes("{") ? "" : value
      }require(${from});`);
    })
    .replace(/^[ \t]*export\s*\{([^}]*)\}/gm, (old, /** @type {string} */ list) => {
      const items = list.split(",").map((item) => item.trim().split(/\s+as\s+/));
      exported.push(...items.filter(([name]) => name).map((it) => `${it.at(-1)}: ${it[0]}`));
      return inPlaceOf(old, "");
    })
    .replace(/^[ \t]*export +(default +)?(?=(?:class|function|const|let|var) +([\w$]+))/gm, (_, isDefault, name) => {
      exported.push(`${isDefault ? "default" : name}: ${name}`);
      return "";
    })
    .replace(/^[ \t]*export +default\b/gm, "exports.default =");
  return `${script}\n;Object.assign(exports, {${exported}});`;
}

/**
 * Runs a file. `variables` receives a way to read each name that it declares.
 * @param {string} file
 * @param {Record<string, () => any>} variables
 */
function load(file, variables = {}) {
  const module = { exports: {} };
  modules.set(file, module);
  const source = fs.readFileSync(file, "utf8").replace(/^#!.*/, "");
  const declared = [...source.matchAll(/\b(?:class|function|const|let|var) +([A-Za-z_$][\w$]*)/g)];
  const wanted = ["Solution", ...names, ...declared.map((match) => match[1])];
  // A word that was found in a comment may be a keyword.
  const valid = wanted.filter((word) => attempt(() => new vm.Script(`"use strict"; let ${word};`)));
  const readers = valid.map((name) => `${name}: () => ${name}`);
  const scope = {
    module,
    exports: module.exports,
    require: (/** @type {string} */ name) => requireFrom(file, name),
    __filename: original,
    __dirname: path.dirname(original),
    __share: (/** @type {object} */ found) => Object.assign(variables, found),
  };
  const strictness = /^\s*["']use strict["']/.test(source) ? '"use strict";' : "";
  /** @param {string} body */
  const compile = (body) =>
    vm.compileFunction(`${strictness} (() => { __share({${readers}}); ${body}\n})()`, Object.keys(scope), {
      filename: file,
    });
  // As it is, as a module, and as methods with no class.
  const forms = [source, asCommonJs(source), `class Solution { ${source}\n}`];
  const form = forms.find((body) => attempt(() => compile(body))) ?? forms[1];
  compile(form)(...Object.values(scope));
  return module;
}

/**
 * @param {string} file
 * @param {string} name
 */
function requireFrom(file, name) {
  if (TEST_LIBRARIES.test(name)) return idle;
  if (!name.startsWith(".")) return requirePackage(name);
  const base = file === copy && !/ts$/.test(original) ? original : file;
  const helper = createRequire(base).resolve(name.replace(/\.ts$/, ""));
  return helper.endsWith(".json") ? require(helper) : (modules.get(helper) ?? load(helper)).exports;
}

/** @param {string} name */
function requirePackage(name) {
  const own = createRequire(original);
  const shared = GLOBAL_FOLDERS.map((folder) => path.join(folder, name)).find(fs.existsSync);
  return attempt(() => own(name)) ?? own(shared ?? name);
}

function provideGlobals() {
  for (const [name, members] of Object.entries(JUDGE_PACKAGES)) {
    for (const member of members) {
      /** @param {unknown} value */
      const set = (value) => Object.defineProperty(globalThis, member, { value, writable: true });
      const get = () => {
        const loaded = requirePackage(name);
        return Reflect.get(set(loaded[member] ?? loaded), member);
      };
      Object.defineProperty(globalThis, member, { get, set, configurable: true });
    }
  }
  // A trial at the bottom of the file must not end the process, or wait for its input.
  const { readFileSync } = fs;
  const refuse = () => {
    throw new Error("a solution cannot read input or exit");
  };
  Object.assign(process, { exit: refuse });
  Object.assign(fs, {
    readFileSync: (/** @type {any} */ file, /** @type {any} */ options) =>
      file === 0 || file === "/dev/stdin" ? refuse() : readFileSync(file, options),
  });
  // Writing at once keeps a solution's printing from piling up, or from splitting a reply.
  const write = (/** @type {any} */ text) => Boolean(retried(() => fs.writeSync(2, text)));
  Object.assign(process.stdout, { write });
  Object.assign(process.stderr, { write });
}

/**
 * What gives the function or method called `name`, each time on a new object.
 * @param {Record<string, () => any>} variables
 * @param {string} name
 * @returns {() => (board: string[][], asked: string | string[]) => any}
 */
function find(variables, name) {
  const plain = attempt(variables[name]);
  if (typeof plain === "function") return () => plain;
  const { exports } = modules.get(copy) ?? {};
  const outer = [...Object.values(variables).map(attempt), exports];
  for (const owner of [...outer, ...outer.flatMap((value) => Object.values(value ?? {}))]) {
    if (typeof owner?.prototype?.[name] === "function") return () => owner.prototype[name].bind(new owner());
    if (owner !== idle && typeof owner?.[name] === "function") return () => owner[name].bind(owner);
    if (typeof owner === "function" && owner.name === name) return () => owner;
  }
  throw new Error(`${name} is neither a function of the file nor a method of a class`);
}

/**
 * The lines of the solution in an error's stack, innermost first.
 * @param {any} error
 */
function linesOf(error) {
  const places = String(error?.stack).split(`${copy}:`).slice(1);
  return places.map((place) => parseInt(place));
}

/** @param {any} error */
function describe(error) {
  let [line] = linesOf(error);
  if (line && fs.existsSync(`${copy}.map`)) {
    const map = new SourceMap(JSON.parse(fs.readFileSync(`${copy}.map`, "utf8")));
    line = Reflect.get(map.findEntry(line - 1, Infinity), "originalLine") + 1;
  }
  const message = String(error?.message ?? error).split("\n")[0];
  return `${error?.name ?? "Error"}${line ? ` on line ${line}` : ""}: ${message}`;
}

function main() {
  provideGlobals();
  /** @type {Record<string, () => any>} */
  const variables = {};
  try {
    load(copy, variables);
  } catch (/** @type {any} */ error) {
    // What follows the last definition is the author's own trial, which may want a test runner.
    const lines = fs.readFileSync(copy, "utf8").split("\n");
    const [line] = linesOf(error).slice(-2);
    const definition = /^(export )?(class|function|\w+ \w+ = (function|\(.*=>))/;
    if (error?.name === "SyntaxError" || !line || lines.slice(line).some((it) => definition.test(it))) throw error;
  }
  const [exist, findWords] = names.map((name) => (name ? find(variables, name) : idle));
  reply("ready");
  let /** @type {any} */ board, /** @type {any} */ call;
  for (const [method, keep, height, ...fields] of requests()) {
    const given = fields.splice(0, Number(height)).map((row) => [...row]);
    board ??= given.map((row) => [...row]);
    const start = process.hrtime.bigint();
    call ??= method === "exist" ? exist() : findWords();
    const answer = method === "exist" ? [Boolean(call(board, fields[0]))] : [...call(board, fields)];
    const time = process.hrtime.bigint() - start;
    reply("answer", time, isDeepStrictEqual(board, given) ? "intact" : "changed", ...answer);
    if (keep !== "object") call = undefined;
    if (keep !== "board") board = undefined;
  }
}

const exit = process.exit.bind(process);
try {
  main();
} catch (/** @type {any} */ error) {
  const advice = error?.code === "MODULE_NOT_FOUND" ? "; install it with npm" : "";
  retried(() => fs.writeSync(2, `\n${describe(error)}${advice}\n`));
  exit(1);
}
