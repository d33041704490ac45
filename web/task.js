// A request as the user sees it: progress and a way to stop, and then the answer or a way to go on.

import { NO_TIME_LIMIT, ask } from "./api.js";
import { button, capitalised, causeOf, element, refill, sentence } from "./dom.js";

/** @typedef {import("./api.js").Answers} Answers */

const COUNT = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

/**
 * @param {import("./api.js").Progress} progress
 * @param {string} [usual] For when the engine names no stage.
 * @returns {[string, string]} What is being done, and how much of it.
 */
export function progressText(progress, usual = "working") {
  if (progress === "waiting") return ["Waiting for other analyses, here or in another tab…", ""];
  const { stage, seconds, nodes } = progress;
  const positions = nodes > 0 ? `, ${COUNT.format(nodes)} positions` : "";
  return [`${capitalised(stage || usual)}…`, `${Math.floor(seconds)} s${positions}`];
}

/**
 * @template {keyof Answers} Route
 * @typedef {object} Task
 * @property {HTMLElement} container
 * @property {string} name Of what is sought, for the labels of the buttons.
 * @property {Route} route
 * @property {object} fields
 * @property {AbortSignal} signal Aborted when the answer would be out of date. The container is then
 *   left to its next task.
 * @property {(answer: Answers[Route]) => (Node | string)[]} render What is known, even at a limit.
 * @property {string} [doing] For when the engine names no stage.
 * @property {string} [unknown] The word for what a limit leaves.
 */

/**
 * Takes away at once whatever the container held. Resolves when the request has ended in any way.
 * @template {keyof Answers} Route
 * @param {Task<Route>} task
 * @returns {Promise<void>}
 */
export async function perform(task) {
  const { container, name, route, fields, signal, render, unknown = "Unknown" } = task;
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  const [doing, amount] = [element("span", "", "Working…"), element("span", "quiet")];
  // It keeps its height for a moment, so that what is below does not jump at each move.
  container.style.setProperty("--held", `${container.offsetHeight}px`);
  container.setAttribute("aria-busy", "true");
  const line = element("p", "", doing, " ", amount);
  refill(container, element("div", "working", line, button("Stop", stop, `Stop: ${name}`)));

  let stage = "";
  /** @type {(progress: import("./api.js").Progress) => void} */
  const onProgress = (progress) => {
    [doing.textContent, amount.textContent] = progressText(progress, task.doing);
    if (progress !== "waiting") stage = progress.stage;
  };
  /** @type {(text: string, offer: string) => HTMLElement} */
  const ending = (text, offer) => {
    const again = () => perform({ ...task, fields: { ...fields, ...NO_TIME_LIMIT } });
    const way = offer && button(offer, again, `${offer}: ${name}`);
    return element("div", "ending", element("p", "quiet", sentence(text)), way);
  };

  let shown;
  try {
    const answer = await ask(route, fields, { signal: stopper.signal, onProgress });
    if (signal.aborted) return;
    const { limit } = answer;
    shown = render(answer);
    const offer = limit?.includes("time limit") ? "Try longer" : "";
    if (limit) shown.push(ending(`${unknown}: ${limit}`, offer));
  } catch (error) {
    const stopped = stage ? `stopped at “${stage}”` : "stopped";
    shown = [ending(stopper.signal.aborted ? stopped : causeOf(error), "Try again")];
  }
  if (signal.aborted) return;
  container.setAttribute("aria-busy", "false");
  refill(container, ...shown);
}
