// The analyses beside the board. Each is asked for, and fills in, by itself.

import { ask, wasCancelled } from "./api.js";
import { byId, causeOf, element, picture } from "./dom.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {import("./position.js").Position} Position */

const PANELS = /** @type {const} */ (["outcome", "value", "strategy"]);
const CLASSES = {
  N: "The first player wins",
  P: "The second player wins",
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
};
const PATIENCE_MS = 400;

/**
 * @param {string | null | undefined} cause
 * @returns {HTMLElement[]}
 */
function unknown(cause) {
  return [element("p", "quiet", `Unknown: ${cause}.`)];
}

/**
 * @param {Record<string, string | undefined>} rows
 * @returns {HTMLElement}
 */
function facts(rows) {
  const cells = Object.entries(rows).flatMap(([term, text]) => [
    element("dt", "", term),
    element("dd", "", text ?? "unknown"),
  ]);
  return element("dl", "", ...cells);
}

/**
 * @param {Answers["outcome"]} answer
 * @returns {HTMLElement[]}
 */
function outcomePanel({ outcome, left_first, right_first, method, limit }) {
  if (!outcome) return unknown(limit);
  /** @type {(first: import("./api.js").FirstMove | undefined) => string} */
  const result = (first) => (first?.wins ? `wins at ${first.move}` : "loses");
  return [
    element("p", "class", element("b", "", outcome), CLASSES[outcome]),
    facts({ "Left first": result(left_first), "Right first": result(right_first), By: method }),
  ];
}

/**
 * @param {Answers["value"]} answer
 * @returns {HTMLElement[]}
 */
function valuePanel({ value, temperature, mean, left_stop, right_stop, svg, limit }) {
  if (!svg) return unknown(limit);
  return [
    element("p", "value", value ?? ""),
    facts({ Temperature: temperature, Mean: mean, Stops: `${left_stop}, ${right_stop}` }),
    element("div", "figure", picture(svg)),
  ];
}

/**
 * @param {Answers["strategy"]} answer
 * @returns {HTMLElement[]}
 */
function strategyPanel({ svg, explanation, limit }) {
  if (!svg) return unknown(limit);
  return [element("div", "figure", picture(svg)), element("p", "quiet", explanation ?? "")];
}

/**
 * @template {(typeof PANELS)[number]} Route
 * @param {Route} route
 * @param {Position} position
 * @param {(answer: Answers[Route]) => HTMLElement[]} render
 * @returns {Promise<void>}
 */
async function fill(route, position, render) {
  const panel = byId(route, HTMLElement);
  try {
    panel.replaceChildren(...render(await ask(route, position)));
  } catch (error) {
    if (wasCancelled(error)) return;
    panel.replaceChildren(...unknown(causeOf(error)));
  }
  panel.ariaBusy = "false";
}

let patience = 0;

/**
 * Fades the answers for the last position, and soon takes away any that has not been replaced.
 * @returns {void}
 */
export function outdatePanels() {
  const panels = PANELS.map((id) => byId(id, HTMLElement));
  for (const panel of panels) panel.ariaBusy = "true";
  clearTimeout(patience);
  patience = setTimeout(() => {
    for (const panel of panels.filter((one) => one.ariaBusy === "true")) {
      panel.replaceChildren(element("p", "working", "Working…"));
    }
  }, PATIENCE_MS);
}

/**
 * @param {Position} position
 * @returns {void}
 */
export function refreshPanels(position) {
  void fill("outcome", position, outcomePanel);
  void fill("value", position, valuePanel);
  void fill("strategy", position, strategyPanel);
}
