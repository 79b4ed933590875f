// The page's side of the worker: one request at a time, which can be stopped.

/** @import { Input } from "pages/playground/form.js" */

/**
 * @typedef {object} Recorded
 * @property {import("pages/replay/data.js").Recording} recording
 * @property {string[]} notes What the readers had to choose.
 * @property {{tiles: string[][] | null, pasted: {words: string, diagonal: boolean} | null}} fields
 *   The tiles of a small board; and what a pasted problem says for the editor's other fields.
 */

/**
 * @typedef {object} Time
 * @property {string} solver
 * @property {number | null} seconds
 * @property {number} steps
 * @property {"verified" | "confirmed" | "unconfirmed" | "unexpected" | "wrong" | "undecided"} check
 */

/** Why there is no result. */
export class Refusal extends Error {
  /** @param {{field: string, message: string}} refusal The id of the field at fault may be empty. */
  constructor({ field, message }) {
    super(message);
    this.field = field;
  }
}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  isBusy = false;

  /** @param {string} module As the page holds it. */
  constructor(module) {
    this.module = module;
  }

  /** @param {Input} input @returns {Promise<Recorded>} */
  record(input) {
    return this.#ask({ task: "record", ...input });
  }

  /** @param {Input} input @returns {Promise<Time[]>} */
  time(input) {
    return this.#ask({ task: "time", ...input });
  }

  /** The request at work is never answered. Only ending a worker can stop a search in it. */
  stop() {
    if (!this.isBusy) return;
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    [this.#worker, this.isBusy] = [null, false];
  }

  /** @template Response @param {object} request @returns {Promise<Response>} */
  #ask(request) {
    this.stop();
    if (this.#worker === null) {
      this.#worker = new Worker(import.meta.resolve("pages/playground/worker.js"));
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
      worker.postMessage(JSON.stringify(request));
    });
  }
}
