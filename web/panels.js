// The analyses beside the board. Each is asked for, and fills in, by itself.

import { byId, element, picture, refill } from "./dom.js";
import { download, downloadButton, figureButtons } from "./downloads.js";
import { room, strategyFigure } from "./figures.js";
import { perform } from "./task.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {{position: import("./position.js").Position, stem: string}} Subject */

const CLASSES = {
  N: "The first player wins",
  P: "The second player wins",
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
};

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
function outcomePanel({ outcome, left_first, right_first, method }) {
  if (!outcome) return [];
  /** @type {(first: import("./api.js").FirstMove | undefined) => string} */
  const result = (first) => (first?.wins ? `wins at ${first.move}` : "loses");
  return [
    element("p", "class", element("b", "", outcome), CLASSES[outcome]),
    facts({ "Left first": result(left_first), "Right first": result(right_first), By: method }),
  ];
}

/**
 * @param {Answers["temperature"]} answer
 * @param {Subject} subject
 * @returns {HTMLElement[]}
 */
function temperaturePanel(answer, { stem }) {
  const { temperature, mean, left_stop, right_stop, bounds, svg } = answer;
  if (!svg) {
    const range = temperature ?? (bounds && `from ${bounds[0]} to ${bounds[1]}`);
    return range ? [facts({ Temperature: range, Mean: mean })] : [];
  }
  return [
    facts({ Temperature: temperature, Mean: mean, Stops: `${left_stop}, ${right_stop}` }),
    element("div", "thermograph", picture(svg)),
    element("div", "group", ...figureButtons("thermograph", stem, answer)),
  ];
}

/**
 * @param {Answers["value"]} answer
 * @param {Subject} subject
 * @returns {HTMLElement[]}
 */
function valuePanel({ value, abridged }, { position, stem }) {
  if (value === undefined) return [];
  /** @type {(text: string, what: string, form: object) => HTMLElement} */
  const offer = (text, what, form) =>
    downloadButton(text, what, () =>
      download(`${stem}-value.txt`, "value", { ...position, ...form }, (whole) => whole.value),
    );
  const offers = [offer("Whole", "whole value", { length: "whole" })];
  const text = element("p", "value", value);
  text.tabIndex = 0;
  if (!abridged) return [text, element("div", "group", ...offers)];
  offers.push(offer("With shared parts", "value with shared parts", { parts: "shared" }));
  const note = "This is only its start. With shared parts named, the rest is much shorter.";
  return [text, element("p", "quiet", note), element("div", "group", ...offers)];
}

/**
 * @param {Answers["strategy"]} answer
 * @param {Subject} subject
 * @returns {HTMLElement[]}
 */
function strategyPanel(answer, { position, stem }) {
  if (!answer.svg) return [];
  const certificate = downloadButton("Certificate", "certificate", () =>
    download(`${stem}.json`, "certificate", position, (proof) => proof.certificate),
  );
  return [
    strategyFigure(answer),
    element("p", "quiet", answer.explanation ?? ""),
    element("div", "group", ...figureButtons("strategy", stem, answer), certificate),
  ];
}

/**
 * @param {object} answer At a limit.
 * @returns {string}
 */
function unknownPart(answer) {
  if ("temperature" in answer) return "The thermograph is unknown";
  return "bounds" in answer ? "The exact temperature is unknown" : "Unknown";
}

/**
 * @param {string[]} ids
 * @param {string} note
 * @returns {void}
 */
function leave(ids, note) {
  for (const panel of ids.map((id) => byId(id, HTMLElement))) {
    panel.style.setProperty("--held", `${panel.offsetHeight}px`);
    panel.setAttribute("aria-busy", String(note.endsWith("…")));
    refill(panel, element("p", "quiet", note));
  }
}

/**
 * Every earlier answer is gone by the time this returns.
 * @param {Subject} subject
 * @param {import("./api.js").View} view
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function showPanels(subject, view, signal) {
  if (view.opening) {
    return leave(["outcome", "temperature", "value", "strategy"], "Given after the first two moves.");
  }
  /**
   * @template {"outcome" | "temperature" | "value" | "strategy"} Route
   * @param {Route} route
   * @param {(answer: Answers[Route], of: Subject) => HTMLElement[]} panel
   * @returns {Promise<void>}
   */
  const fill = (route, panel) =>
    perform({
      container: byId(route, HTMLElement),
      name: route,
      route,
      fields: { ...subject.position, room: room() },
      signal,
      render: (answer) => panel(answer, subject),
      unknown: unknownPart,
    });
  void fill("outcome", outcomePanel);
  void fill("strategy", strategyPanel);
  leave(["value"], "After the temperature…");
  void fill("temperature", temperaturePanel).then(() => {
    if (!signal.aborted) void fill("value", valuePanel);
  });
}
