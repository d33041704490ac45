// A certificate that plays one side of one game.

import { memberIn, toHash } from "./address.js";
import { ask } from "./api.js";
import { unpack } from "./packing.js";
import { moverOf } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/**
 * A certificate, and the member of its family that is meant.
 * @typedef {object} Certified
 * @property {string} certificate
 * @property {{against: string} | {certificate: string} | undefined} origin How an address gives it: by the
 *   family to prove, or packed. Some are too long for that.
 * @property {number} n
 * @property {number} k
 */

/**
 * @param {Position} position
 * @returns {string}
 */
function startOf(position) {
  return toHash({ ...position, moves: [], layout: "", verdicts: "" });
}

/**
 * The game up to each move of the engine's side.
 * @param {Position} position
 * @returns {string[]}
 */
function enginesLines(position) {
  const { moves, engine } = position;
  return moves.flatMap((_, k) => (moverOf(position, k) === engine ? JSON.stringify(moves.slice(0, k + 1)) : []));
}

/**
 * @param {URLSearchParams} fields Of an address.
 * @returns {Promise<Certified | undefined>}
 */
export async function certifiedIn(fields) {
  const [against, packed] = [fields.get("against"), fields.get("certificate")];
  if (packed) return { certificate: await unpack(packed), origin: { certificate: packed }, ...memberIn(fields) };
  if (!against) return undefined;
  const { certificate, limit } = await ask("prove", { family: against });
  if (!certificate) throw new Error(`${against} was not proved again: ${limit}`);
  return { certificate, origin: { against }, ...memberIn(fields) };
}

export class Opponent {
  #start;
  /** @type {Set<string>} */
  #lines = new Set();

  /**
   * @param {Certified} certified
   * @param {Position} position In which it has played the engine's side so far.
   */
  constructor(certified, position) {
    this.certified = certified;
    this.#start = startOf(position);
    this.hasPlayed(position);
  }

  /**
   * @param {Position} position
   * @returns {void}
   */
  hasPlayed(position) {
    for (const line of enginesLines(position)) this.#lines.add(line);
  }

  /**
   * It has no strategy after an edit, or after a move for its side that it did not choose.
   * @param {Position} position
   * @returns {boolean}
   */
  canPlay(position) {
    return startOf(position) === this.#start && enginesLines(position).every((line) => this.#lines.has(line));
  }
}
