// The WebAssembly. The page reads boards with a copy of its own, so that the editor never lags
// behind the text. Searches go to a worker, one at a time, where they can be stopped.

/** @import { Input } from "pages/playground/input.js" */

/**
 * @typedef {object} Outline What the board's box holds.
 * @property {string[][] | null} tiles Null unless it is a small board.
 * @property {string | string[] | null} sought The word or the list, if it is a whole problem.
 * @property {boolean} diagonal
 */

/** Why there is no result. */
export class Refusal extends Error {
  /** @param {{field: string, message: string}} refusal The id of the field at fault may be empty. */
  constructor({ field, message }) {
    super(message);
    this.field = field;
  }
}

/**
 * Gives a function from a request to its response, both in JSON. A worker is made from the source
 * of this and of `serve`, so they use nothing from outside.
 * @param {string} packed The module, as the page holds it.
 */
async function load(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  // Not a Blob, which Safari's workers cannot read.
  const unpacked = await new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(unpacked, { host: { milliseconds: () => performance.now() } });
  const { memory, buffer, respond } = /** @type {{memory: WebAssembly.Memory, buffer: (length: number) => number, respond: () => number}} */ (instance.exports);
  /** @param {number} length */
  const view = (length) => {
    // The memory may move as the buffer grows, so it is looked up afterwards.
    const start = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  return (/** @type {string} */ request) => {
    const encoded = new TextEncoder().encode(request);
    view(encoded.length).set(encoded);
    return new TextDecoder().decode(view(respond()));
  };
}

/** The worker's script. The first message is the module, and each later one is a request. @param {typeof load} loadModule */
function serve(loadModule) {
  onmessage = ({ data: packed }) => {
    const loaded = loadModule(packed);
    onmessage = ({ data }) => loaded.then((respond) => postMessage(respond(data))).catch((error) => postMessage({ failure: String(error) }));
  };
}

/** @param {string} task @param {Input} input */
const request = (task, input) => JSON.stringify({ task, ...input }, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((request: string) => string) | undefined} */
  #respond;
  isBusy = false;

  /** @param {string} module As the page holds it. */
  constructor(module) {
    this.module = module;
    // If the module cannot be loaded, the first search says so.
    this.isLoaded = load(module).then((respond) => (this.#respond = respond), () => {});
  }

  /** @param {Input} input @returns {Outline} */
  outline(input) {
    const response = this.#respond && JSON.parse(this.#respond(request("outline", { ...input, words: "" })));
    return response && !response.refusal ? response : { tiles: null, sought: null, diagonal: input.diagonal };
  }

  /** The notes say what the readers had to choose. @param {Input} input @returns {Promise<{recording: import("pages/replay/data.js").Recording, notes: string[]}>} */
  record(input) {
    return this.#ask(request("record", input));
  }

  /** The seconds that each solver takes. All must be known to finish. @param {Input} input @returns {Promise<number[]>} */
  time(input) {
    return this.#ask(request("time", input));
  }

  /** The request at work is never answered. Only ending a worker can stop a search in it. */
  stop() {
    if (!this.isBusy) return;
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    [this.#worker, this.isBusy] = [null, false];
  }

  /** @template Response @param {string} question @returns {Promise<Response>} */
  #ask(question) {
    this.stop();
    if (this.#worker === null) {
      this.#worker = new Worker(`data:text/javascript,${encodeURIComponent(`(${serve})(${load})`)}`);
      this.#worker.postMessage(this.module);
    }
    const worker = this.#worker;
    this.isBusy = true;
    return new Promise((resolve, reject) => {
      /** @param {string} cause */
      const fail = (cause) => {
        this.stop();
        reject(new Refusal({ field: "", message: `the solvers could not run in this browser (${cause})` }));
      };
      worker.onerror = (event) => fail(event.message ?? "it has no workers");
      worker.onmessage = ({ data }) => {
        if (typeof data !== "string") return fail(data.failure);
        this.isBusy = false;
        const response = JSON.parse(data);
        if (response.refusal) reject(new Refusal(response.refusal));
        else resolve(response);
      };
      worker.postMessage(question);
    });
  }
}
