// Carries requests to the engine in workers. In the static site it stands beside api.js.

/** @typedef {import("../api.js").Reply} Reply */

export const HOST_NOTE =
  "The engine runs in your browser, and nothing is sent anywhere. DOT and GraphML files, " +
  "boards of more than 600 vertices, censuses and written proofs need the native program, snortlab.";

const SECONDS = 10;
const MOST_AT_ONCE = 6;
/** Requests that must never wait behind a search. */
const QUICK = ["view", "figure", "member"];
/** Most requests that are given up end by themselves within this, and their worker is kept. */
const GRACE_MS = 100;
/** A sixteenth of the device's memory, or of 4 GB if the browser does not tell. */
const MEGABYTES = 64 * Math.min(8, "deviceMemory" in navigator ? Number(navigator.deviceMemory) : 4);

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function bytesOf(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} gave ${response.status}`);
  return response.arrayBuffer();
}

/** @typedef {{module: WebAssembly.Module, script: string}} Engine */

/**
 * Workers start from the script's copy in memory, so the host is never asked for anything again.
 * @returns {Promise<Engine>}
 */
async function fetchEngine() {
  const [code, glue, worker] = await Promise.all([bytesOf("engine.wasm"), bytesOf("engine.js"), bytesOf("worker.js")]);
  // Not compileStreaming, which needs the host to know the type of a .wasm file.
  const module = await WebAssembly.compile(code);
  return { module, script: URL.createObjectURL(new Blob([glue, "\n;", worker], { type: "text/javascript" })) };
}

/** @type {Promise<Engine> | undefined} */
let fetched;

/**
 * After a failure, the next request tries again.
 * @returns {Promise<Engine>}
 */
function engine() {
  return (fetched ??= fetchEngine().catch((error) => {
    fetched = undefined;
    throw new Error(`the engine could not be loaded: ${error.message}`);
  }));
}
engine().catch(() => undefined);

/**
 * Each remembers its last boards and certificate, so it is asked about the same topic again.
 * @type {{worker: Worker, topic: string}[]}
 */
const idle = [];
/** @type {(() => void)[]} */
const waiting = [];
let running = 0;

/**
 * @param {string} topic
 * @param {string} script
 * @returns {Worker}
 */
function hire(topic, script) {
  const own = idle.findIndex((one) => one.topic === topic);
  const [found] = own >= 0 || idle.length >= MOST_AT_ONCE ? idle.splice(Math.max(own, 0), 1) : [];
  return found?.worker ?? new Worker(script);
}

/**
 * A worker that computes hears no message, and memory is not shared, so only ending it stops it.
 * @param {Worker} worker
 * @param {string} topic
 * @param {object} message
 * @param {import("../api.js").Listener} listener
 * @returns {Promise<Reply>}
 */
function run(worker, topic, message, { signal, onNews }) {
  return new Promise((resolve, reject) => {
    let grace = 0;
    const giveUp = () => {
      grace = setTimeout(() => {
        worker.terminate();
        reject(signal?.reason);
      }, GRACE_MS);
    };
    /** @type {(isSpent: boolean) => void} */
    const finish = (isSpent) => {
      clearTimeout(grace);
      signal?.removeEventListener("abort", giveUp);
      if (isSpent) worker.terminate();
      else idle.push({ worker, topic });
    };
    signal?.addEventListener("abort", giveUp);
    worker.onmessage = ({ data }) => {
      if (!data.reply) return onNews?.(data);
      finish(data.isSpent);
      resolve(data.reply);
    };
    worker.onerror = () => {
      finish(true);
      reject(new Error("the engine could not be started; reload the page"));
    };
    worker.postMessage(message);
  });
}

/** @type {import("../api.js").Send} */
export async function send(route, fields, listener) {
  const { module, script } = await engine();
  const isQuick = QUICK.includes(route);
  while (!isQuick && running >= MOST_AT_ONCE) {
    listener.onNews?.("waiting");
    await new Promise((resolve) => waiting.push(() => resolve(undefined)));
  }
  listener.signal?.throwIfAborted();
  const shared = { moves: "engine", margins: "engine", line: "outcome", temperature: "value", prove: "check", member: "check" };
  const topic = "certificate" in fields ? "check" : (Reflect.get(shared, route) ?? route);
  const request = JSON.stringify(fields);
  running += Number(!isQuick);
  try {
    const seconds = isQuick ? 0 : SECONDS;
    return await run(hire(topic, script), topic, { module, route, request, seconds, megabytes: MEGABYTES }, listener);
  } finally {
    running -= Number(!isQuick);
    for (const wake of waiting.splice(0)) wake();
  }
}
