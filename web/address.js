// The part of the page's address after "#", which holds a position or a family.

import { BLANK, MARKS, OPENING } from "./position.js";

/** @typedef {import("./position.js").Position} Position */

const WORDS = /** @type {const} */ (["board", "graph", "format", "marks", "rules", "first", "engine", "layout"]);
const LISTS = /** @type {const} */ (["vertex", "at", "edge", "add", "remove", ...MARKS, "moves"]);
/** A page that knows only version 1 must refuse these, and not show another board. */
const SINCE_VERSION_2 = ["format", "marks", "rules", "vertex", "family"];
const SETTINGS = /** @type {const} */ ([
  ["engine", ["none", "left", "right"]],
  ["layout", ["auto", "square"]],
]);

/**
 * @param {[string, string][]} entries
 * @returns {string}
 */
export function hashOf(entries) {
  const version = entries.some(([field]) => SINCE_VERSION_2.includes(field)) ? 2 : 1;
  /** @type {(text: string) => string} */
  const encoded = (text) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return [`#v=${version}`, ...entries.map(([field, text]) => `${field}=${encoded(text)}`)].join("&");
}

/**
 * @param {Position} position
 * @returns {string}
 */
export function toHash(position) {
  /** @type {[string, string][]} */
  const entries = [];
  for (const word of WORDS) if (position[word] !== BLANK[word]) entries.push([word, position[word]]);
  for (const list of LISTS) for (const name of position[list]) entries.push([list, name]);
  return hashOf(entries);
}

/**
 * A "+" that someone typed in a board is a plus. Where pluses are escaped, it is a space.
 * @param {string} hash
 * @returns {URLSearchParams}
 */
export function fieldsOf(hash) {
  const parts = hash.replace(/^#/, "").split("&");
  /** @type {(part: string) => boolean} */
  const isTyped = (part) => /^(board|family)=/.test(part) && !/%2B/i.test(part);
  const escaped = parts.map((part) => (isTyped(part) ? part.replaceAll("+", "%2B") : part));
  return new URLSearchParams(escaped.join("&"));
}

/**
 * @param {string} hash
 * @returns {{position: Position, faults: string[]}}
 */
function read(hash) {
  const fields = fieldsOf(hash);
  if (!["1", "2"].includes(fields.get("v") ?? "1")) {
    throw new Error("this address was made by a later version of snortlab");
  }
  if (!["board", "graph", "vertex"].some((field) => fields.has(field))) {
    return { position: OPENING, faults: [] };
  }
  const position = { ...BLANK };
  for (const word of WORDS) position[word] = fields.get(word) ?? BLANK[word];
  for (const list of LISTS) position[list] = fields.getAll(list);
  const faults = [];
  for (const [setting, choices] of SETTINGS) {
    if (choices.some((choice) => choice === position[setting])) continue;
    faults.push(`the address has ${setting}=${position[setting]}, which is taken as ${choices[0]}`);
    position[setting] = choices[0];
  }
  return { position, faults };
}

/**
 * What the address may mean, from the best reading down: as it stands, with the ")" that mail
 * programs cut off, and with ever fewer moves.
 * @param {string} hash
 * @returns {Generator<{position: Position, faults: string[], isPart?: boolean}>}
 */
export function* readings(hash) {
  const whole = read(hash);
  yield whole;
  if (/\([^)&]*$/.test(hash)) yield read(`${hash})`);
  const { position, faults } = whole;
  for (let kept = position.moves.length - 1; kept >= 0; kept -= 1) {
    yield { position: { ...position, moves: position.moves.slice(0, kept) }, faults, isPart: true };
  }
}

/**
 * @param {string} hash
 * @param {boolean} isNewPlace Whether Back should return to what was there.
 * @returns {void}
 */
export function writeAddress(hash, isNewPlace) {
  if (isNewPlace && new URL(hash, location.href).href !== location.href) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}
