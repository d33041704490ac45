// Runs the engine of apps/wasm on one request at a time. A worker's script is Emscripten's engine.js
// followed by this file.

/* global createEngine */

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 96 << 20;
/** The sizes of memory that apps/wasm links the engine for. */
const MEGABYTES = { initial: 24, most: 1024 };
const PAGES_PER_MEGABYTE = 16;

/**
 * @typedef {object} Engine
 * @property {(route: number, request: number, seconds: number, megabytes: number) => void} _answer
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(pointer: number) => void} _free
 * @property {Uint8Array} HEAPU8
 */
/** @type {Engine | undefined} */
let engine;

/**
 * @param {string} line
 * @returns {void}
 */
function tell(line) {
  const news = JSON.parse(line);
  const isSpent = (engine?.HEAPU8.length ?? 0) > MOST_BYTES_KEPT;
  postMessage("status" in news ? { reply: news, isSpent } : news);
}

/**
 * @param {WebAssembly.Module} module
 * @param {number} megabytes An analysis's limit.
 * @returns {Promise<Engine>}
 */
function start(module, megabytes) {
  // Safari on iOS is reported to refuse a large maximum, so this asks for no more than is needed.
  const most = Math.min(MEGABYTES.most, Math.ceil(2 * megabytes) + MEGABYTES.initial);
  const wasmMemory = new WebAssembly.Memory({ initial: MEGABYTES.initial * PAGES_PER_MEGABYTE, maximum: most * PAGES_PER_MEGABYTE });
  /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, take) => take(new WebAssembly.Instance(module, imports));
  // @ts-expect-error It is defined by engine.js.
  return createEngine({ tell, instantiateWasm, wasmMemory });
}

onmessage = async ({ data: { module, route, request, seconds, megabytes } }) => {
  try {
    engine ??= await start(module, megabytes);
    const [name, body] = [engine.stringToNewUTF8(route), engine.stringToNewUTF8(request)];
    if (!name || !body) throw new RangeError("there is no room for the request");
    engine._answer(name, body, seconds, megabytes);
    engine._free(name);
    engine._free(body);
  } catch (error) {
    // The browser's own stack and memory end with these, the second in Firefox.
    const isLimit = error instanceof RangeError || String(error).startsWith("InternalError");
    const reply = isLimit
      ? { status: 200, answer: { limit: "the browser ran out of memory; the native program has more" } }
      : { status: 500, answer: { error: `the engine failed: ${error}` } };
    postMessage({ reply, isSpent: true });
  }
};
