// The engine's questions and answers, which src/explorer defines.

import { send } from "./transport.js";

/** @typedef {import("./position.js").Player} Player */
/** @typedef {import("./position.js").Position} Position */
/** @typedef {"N" | "P" | "L" | "R"} Outcome */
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
 * @property {[number, number]} span The least and the greatest x in it, but for the vacant points.
 * @property {number} radius
 * @property {Point[]} points The vertices in order, and then the vacant points.
 * @property {string[]} edge As in a Position.
 * @property {Pick<Position, import("./position.js").Mark | "remove">} marks With the moves as stones.
 * @property {boolean} has_own_marks Whether the pasted text holds any.
 * @property {string} name
 * @property {number} vertices
 * @property {number} edges
 * @property {boolean} on_lattice
 * @property {boolean} triangular
 * @property {Player} turn
 * @property {Player | null} winner
 * @property {string} opening The rule of Cats and Dogs for this move, if there is one.
 * @property {string[]} opening_moves
 * @property {string} format That a graph was read in. Empty for the board syntax.
 * @property {string[]} warnings
 */
/** @typedef {{wins: boolean | null, move: string | null}} FirstMove */
/** @typedef {{svg: string, tikz: string}} Figure */
/** @typedef {Figure & {explanation: string, narrow_svg: string}} Strategy The last if `room` is given. */
/**
 * At a limit, an analysis may give the limit alone.
 * @template T
 * @typedef {Partial<T> & {limit?: string | null}} Analysis
 */
/**
 * @typedef {object} Answers
 * @property {View & {limit?: string}} view
 * @property {Analysis<Figure>} figure
 * @property {Analysis<{move: string, wins: boolean | null, method: string}>} engine
 * @property {Analysis<{winning: string[], losing: string[]}>} moves
 * @property {Analysis<{margins: {move: string, margin: string}[]}>} margins
 * @property {Analysis<{line: string[]}>} line
 * @property {Analysis<{outcome: Outcome | null, left_first: FirstMove, right_first: FirstMove,
 *   method: string}>} outcome
 * @property {Analysis<Figure & {temperature: string, mean: string, left_stop: string,
 *   right_stop: string, bounds: [string, string]}>} temperature
 * @property {Analysis<{value: string, abridged: boolean}>} value
 * @property {Analysis<Strategy>} strategy
 * @property {Analysis<{certificate: string}>} certificate
 * @property {Analysis<{certificate: string, explanation: string, lessons: string[], refutation: string | null,
 *   cases: {outcome: Outcome | null}[]}>} prove
 * @property {Analysis<{status: "valid" | "false" | "malformed" | "unknown", claim: string,
 *   reason: string, family: string, least: number[], base: number[],
 *   cases: {step: number}[], temperatures: object[]}>} check
 * @property {Analysis<Strategy & {position: Partial<Position>, claim: string, winner: Player}>} member
 */
/** @typedef {{seconds: number, nodes: number, stage: string} | "waiting"} Progress */
/** @typedef {Progress | {interim: any}} News An interim answer holds what is certain so far. */
/** @typedef {{signal?: AbortSignal, onNews?: (news: News) => void}} Listener */
/** @typedef {{status: number, answer: any}} Reply */
/** @typedef {(route: string, fields: object, listener: Listener) => Promise<Reply>} Send */

/** For a request's fields: the user is waiting for it, and can stop it. */
export const NO_TIME_LIMIT = { seconds: 0 };

/** The request was at fault, so it is no use to send it again. */
export class Refusal extends Error {}
/** The request did not reach the engine, or its answer did not come back. */
export class Unreachable extends Error {}

/**
 * Once the signal is aborted, neither news nor an answer comes.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} fields
 * @param {Listener} [listener]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, fields, { signal, onNews } = {}) {
  const { status, answer } = await new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    /** @type {(news: News) => unknown} */
    const whileWanted = (news) => signal?.aborted || onNews?.(news);
    send(route, fields, { signal, onNews: whileWanted }).then(resolve, (error) => reject(new Unreachable(error?.message)));
  });
  signal?.throwIfAborted();
  if (status !== 200) throw status < 500 ? new Refusal(answer.error) : new Error(answer.error);
  return answer;
}

/**
 * @param {Position} position
 * @returns {Promise<View>}
 */
export async function viewOf(position) {
  const view = await ask("view", position);
  if (view.limit) throw new Error(`the board could not be drawn: ${view.limit}`);
  return view;
}
