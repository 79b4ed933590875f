// Runs the WebAssembly off the page's thread. The first message is the module; each later one is a request.

/** @typedef {{memory: WebAssembly.Memory, buffer: (length: number) => number, respond: () => number}} Exports */

/** @type {Promise<Exports> | undefined} */
let module;

/** @param {string} packed */
async function load(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(unpacked, { host: { milliseconds: () => performance.now() } });
  return /** @type {Exports} */ (instance.exports);
}

/** @param {Exports} exports @param {string} request */
function call({ memory, buffer, respond }, request) {
  /** @param {number} length */
  const view = (length) => {
    // The memory may move as the buffer grows, so it is looked up afterwards.
    const start = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  const bytes = new TextEncoder().encode(request);
  view(bytes.length).set(bytes);
  return new TextDecoder().decode(view(respond()));
}

onmessage = async ({ data }) => {
  if (module === undefined) {
    module = load(data);
    return;
  }
  try {
    postMessage(call(await module, data));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
