// The dialog for a pasted graph. It says what the text is read as, since a slip can turn one format
// into another. Nothing but the user changes the text.

import { viewOf } from "./api.js";
import { byId, causeOf, element, onClick, onSubmit, sentence, sizeOf } from "./dom.js";
import { BLANK } from "./position.js";

/** @type {Record<string, string>} */
const FORMATS = {
  "": "a built-in board",
  edges: "an edge list",
  csv: "an edge list",
  "counted-edges": "an edge list below its counts",
  pairs: "a list of pairs",
  adjlist: "adjacency lists",
  matrix: "a matrix",
  dimacs: "DIMACS",
  dot: "DOT",
  graphml: "GraphML",
  json: "JSON",
  picture: "a picture",
  "tri-picture": "a triangular picture",
  "grid-picture": "a square picture",
  graph6: "graph6",
  sparse6: "sparse6",
};
const PAUSE_MS = 120;

const dialog = byId("paste-dialog", HTMLDialogElement);
const text = byId("graph", HTMLTextAreaElement);
const format = byId("format", HTMLSelectElement);
const reading = byId("reading", HTMLElement);

/** The timer of the latest text, which also tells its answer from earlier ones. */
let latest = 0;

/**
 * @param {string} cause
 * @returns {HTMLElement}
 */
function doubt(cause) {
  return element("span", "doubt", ` ${sentence(cause)}`);
}

/**
 * Says how the text is read, unless it changes meanwhile.
 * @returns {Promise<{graph: string, format: string} | undefined>} The text, if it is a graph.
 */
async function read() {
  const [timer, source] = [latest, { graph: text.value, format: format.value }];
  try {
    const view = await viewOf({ ...BLANK, ...source });
    if (timer !== latest) return undefined;
    const found = `Read as ${FORMATS[view.format] ?? view.format}: ${sizeOf(view)}.`;
    reading.replaceChildren(element("b", "", found), ...view.warnings.map(doubt));
    return source;
  } catch (error) {
    if (timer === latest) reading.replaceChildren(doubt(causeOf(error)));
    return undefined;
  }
}

/** @returns {void} */
function readSoon() {
  reading.replaceChildren();
  clearTimeout(latest);
  latest = setTimeout(() => text.value && read(), PAUSE_MS);
}

/**
 * @param {() => import("./position.js").Position} current
 * @param {(source: Partial<import("./position.js").Position>) => unknown} load
 * @returns {void}
 */
export function offerPaste(current, load) {
  format.append(...Object.keys(FORMATS).map((name) => new Option(name || "whatever it looks like", name)));
  // A format is chosen for one text. It does not pass to a text that replaces that one, nor to an
  // edit on a later visit, when the user no longer has the choice in mind.
  let isChosenNow = false;
  text.addEventListener("beforeinput", () => {
    const isReplaced = text.value !== "" && text.selectionEnd - text.selectionStart >= text.value.trim().length;
    if (isReplaced || !isChosenNow) format.value = "";
  });
  text.addEventListener("input", () => {
    if (!text.value) format.value = "";
    readSoon();
  });
  format.addEventListener("change", () => {
    isChosenNow = true;
    readSoon();
  });
  onClick("paste", () => {
    if (!text.value) ({ graph: text.value, format: format.value } = current());
    isChosenNow = false;
    readSoon();
    dialog.showModal();
  });
  onSubmit("paste-form", async () => {
    const source = await read();
    if (!source) return;
    dialog.close();
    load(source);
  });
}
