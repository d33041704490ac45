// A request as the user sees it: progress and a way to stop, and then the answer or a way to go on.

import { NO_TIME_LIMIT, Refusal, ask } from "./api.js";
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
 * @property {(answer: Answers[Route]) => string} [unknown] The words for what a limit leaves.
 * @property {Answers[Route]} [known] From an earlier try. Stop keeps it.
 */

/**
 * Takes away at once whatever the container held. Resolves when the request has ended in any way.
 * @template {keyof Answers} Route
 * @param {Task<Route>} task
 * @returns {Promise<void>}
 */
export async function perform(task) {
  const { container, name, route, fields, signal, render, unknown = () => "Unknown" } = task;
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  signal.addEventListener("abort", stop);
  const [doing, amount] = [element("span", "", "Working…"), element("span", "quiet")];
  // It keeps its height for a moment, so that what is below does not jump at each move.
  container.style.setProperty("--held", `${container.offsetHeight}px`);
  container.setAttribute("aria-busy", "true");
  const line = element("p", "", doing, " ", amount);
  refill(container, element("div", "working", line, button("Stop", stop, `Stop: ${name}`)));

  let { known } = task;
  let stage = "";
  /** @type {(news: import("./api.js").News) => void} */
  const onNews = (news) => {
    if (news !== "waiting" && "interim" in news) return void (known = news.interim);
    [doing.textContent, amount.textContent] = progressText(news, task.doing);
    if (news !== "waiting") stage = news.stage;
  };
  /** @type {(text: string, offer: string) => HTMLElement} */
  const ending = (text, offer) => {
    const again = () => perform({ ...task, known, fields: { ...fields, ...NO_TIME_LIMIT } });
    const way = offer && button(offer, again, `${offer}: ${name}`);
    return element("div", "ending", element("p", "quiet", sentence(text)), way);
  };

  let limit;
  let offer = "";
  try {
    known = await ask(route, fields, { signal: stopper.signal, onNews });
    limit = known.limit;
    if (limit?.includes("time limit")) offer = "Try longer";
  } catch (error) {
    const stopped = stage ? `stopped at “${stage}”` : "stopped";
    limit = stopper.signal.aborted ? stopped : causeOf(error);
    if (!(error instanceof Refusal)) offer = "Try again";
  }
  if (signal.aborted) return;
  const shown = known ? render({ ...known, limit }) : [];
  if (limit) shown.push(ending(known ? `${unknown(known)}: ${limit}` : limit, offer));
  container.setAttribute("aria-busy", "false");
  refill(container, ...shown);
}
