// Says, beside the pasted text, what it is read as: a slip can turn one format into another.

import { ask } from "./api.js";
import { byId, capitalised, causeOf, element, sizeOf } from "./dom.js";
import { OPENING, withBoard } from "./position.js";

/** @type {Record<string, string>} */
const FORMATS = {
  "": "a built-in board",
  edges: "an edge list",
  csv: "an edge list",
  "counted-edges": "an edge list below its counts",
  adjlist: "adjacency lists",
  matrix: "a matrix",
  dimacs: "DIMACS",
  dot: "DOT",
  graphml: "GraphML",
  json: "JSON",
  picture: "a picture",
};
const PAUSE_MS = 120;

/** The timer of the latest text, which also tells its answer from earlier ones. */
let latest = 0;

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function doubt(text) {
  return element("span", "doubt", ` ${capitalised(text).replace(/[^.?]$/, "$&.")}`);
}

/**
 * @param {string} graph
 * @returns {Promise<HTMLElement[]>}
 */
async function describe(graph) {
  try {
    const view = await ask("view", withBoard(OPENING, { graph }));
    const read = `Read as ${FORMATS[view.format] ?? view.format}: ${sizeOf(view)}.`;
    return [element("b", "", read), ...view.warnings.map(doubt)];
  } catch (error) {
    return [doubt(causeOf(error))];
  }
}

/**
 * @param {string} graph
 * @returns {void}
 */
export function showReading(graph) {
  const reading = byId("reading", HTMLElement);
  reading.replaceChildren();
  clearTimeout(latest);
  const timer = setTimeout(async () => {
    const parts = graph ? await describe(graph) : [];
    if (timer === latest) reading.replaceChildren(...parts);
  }, PAUSE_MS);
  latest = timer;
}
