// The server's questions and answers.

/** @typedef {import("./position.js").Player} Player */
/** @typedef {import("./position.js").Position} Position */
/**
 * @typedef {object} Point
 * @property {string} name
 * @property {string} place Its coordinates on a lattice, and otherwise its name.
 * @property {number} x
 * @property {number} y
 * @property {import("./position.js").Mark | "free" | "dead" | "removed" | "vacant"} state
 */
/**
 * @typedef {object} View
 * @property {string} svg
 * @property {number} radius
 * @property {Point[]} points
 * @property {string} name
 * @property {number} vertices
 * @property {number} edges
 * @property {boolean} triangular
 * @property {Player} turn
 * @property {Player | null} winner
 * @property {string} format That a graph was read in. Empty for the board syntax.
 * @property {string[]} warnings
 */
/** @typedef {{wins: boolean | null, move: string | null}} FirstMove */
/** @typedef {{svg: string, tikz: string}} Figure */
/**
 * At a limit, an analysis may give the limit alone.
 * @template T
 * @typedef {Partial<T> & {limit?: string | null}} Analysis
 */
/**
 * @typedef {object} Answers
 * @property {View} view
 * @property {Analysis<Figure>} figure
 * @property {Analysis<{move: string, wins: boolean | null, method: string}>} engine
 * @property {Analysis<{winning: string[], losing: string[]}>} moves
 * @property {Analysis<{outcome: "N" | "P" | "L" | "R" | null, left_first: FirstMove,
 *   right_first: FirstMove, method: string}>} outcome
 * @property {Analysis<Figure & {value: string, temperature: string, mean: string,
 *   left_stop: string, right_stop: string}>} value
 * @property {Analysis<Figure & {explanation: string}>} strategy
 * @property {Analysis<{certificate: string}>} certificate
 */

const page = crypto.randomUUID();
let change = 0;
let controller = new AbortController();

/**
 * @param {string} route
 * @param {object} fields
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
function post(route, fields, options) {
  return fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...fields, page, change }),
    ...options,
  });
}

/**
 * Drops every open question. The server stops working on them as soon as it is told.
 * @returns {void}
 */
export function cancelAll() {
  controller.abort();
  controller = new AbortController();
  change += 1;
  post("cancel", {}, { keepalive: true }).catch(() => undefined);
}

/**
 * @param {unknown} error
 * @returns {boolean}
 */
export function wasCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Position} position
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, position) {
  // A view is quick, and an edit is not a change until its view has shown it to be legal.
  const signal = route === "view" ? null : controller.signal;
  const response = await post(route, position, { signal }).catch((error) => {
    throw wasCancelled(error) ? error : new Error("the server does not answer; is it still running?");
  });
  const answer = await response.json();
  signal?.throwIfAborted();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
