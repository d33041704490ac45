// The part of the page's address after "#", which holds a game or a theorem.

import { BLANK, MARKS, OPENING } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {Record<string, string | number | undefined>} Extras Those that are empty or 0 are left out. */

const VERSION = "3";
/** Each version only added fields. */
const KNOWN_VERSIONS = ["1", "2", VERSION];
const WORDS = /** @type {const} */ (["board", "graph", "format", "marks", "rules", "first", "engine", "layout", "verdicts"]);
const LISTS = /** @type {const} */ (["vertex", "at", "edge", "add", "remove", ...MARKS, "moves"]);
const SETTINGS = /** @type {const} */ ([
  ["engine", ["none", "left", "right"]],
  ["layout", ["auto", "square"]],
  ["verdicts", ["shown", "hidden"]],
]);

/**
 * @param {[string, string][]} entries
 * @param {Extras} extras
 * @returns {string}
 */
export function hashOf(entries, extras) {
  const all = [["v", VERSION], ...entries, ...Object.entries(extras).filter(([, value]) => value)];
  /** @type {(text: unknown) => string} */
  const encoded = (text) => encodeURIComponent(String(text)).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `#${all.map(([field, text]) => `${field}=${encoded(text)}`).join("&")}`;
}

/**
 * @param {Position} position
 * @param {Extras} [extras]
 * @returns {string}
 */
export function toHash(position, extras = {}) {
  /** @type {[string, string][]} */
  const entries = [];
  for (const word of WORDS) if (position[word] !== BLANK[word]) entries.push([word, position[word]]);
  for (const list of LISTS) for (const name of position[list]) entries.push([list, name]);
  return hashOf(entries, extras);
}

/**
 * The same for two positions just if they are the same game so far, drawn alike.
 * @param {Position} position
 * @returns {string}
 */
export function identityOf(position) {
  return toHash({ ...position, engine: "", verdicts: "" });
}

/**
 * A "+" that someone typed in a board is a plus. Where pluses are escaped, it is a space.
 * @param {string} hash
 * @returns {URLSearchParams}
 */
export function fieldsOf(hash) {
  const parts = hash.replace(/^#/, "").split("&");
  /** @type {(part: string) => boolean} */
  const isTyped = (part) => /^(board|family|against)=/.test(part) && !/%2B/i.test(part);
  const escaped = parts.map((part) => (isTyped(part) ? part.replaceAll("+", "%2B") : part));
  return new URLSearchParams(escaped.join("&"));
}

/**
 * @param {URLSearchParams} fields
 * @returns {boolean}
 */
export function isFromLaterVersion(fields) {
  return !KNOWN_VERSIONS.includes(fields.get("v") ?? VERSION);
}

/**
 * @param {URLSearchParams} fields
 * @returns {{n: number, k: number}} 0 for one that is not given.
 */
export function memberIn(fields) {
  /** @type {(letter: string) => number} */
  const size = (letter) => Number(/^\d{1,6}$/.exec(fields.get(letter) ?? "") ?? 0);
  return { n: size("n"), k: size("k") };
}

/**
 * @param {string} hash
 * @returns {{position: Position, faults: string[]}}
 */
function read(hash) {
  const fields = fieldsOf(hash);
  if (isFromLaterVersion(fields)) throw new Error("this address was made by a later version of snortlab");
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
 * programs cut off, in the format that versions 1 and 2 assumed for a text with two readings, and
 * with ever fewer moves.
 * @param {string} hash
 * @returns {Generator<{position: Position, faults: string[], isPart?: boolean}>}
 */
export function* readings(hash) {
  const whole = read(hash);
  yield whole;
  if (/\([^)&]*$/.test(hash)) yield read(`${hash})`);
  const { position, faults } = whole;
  if (position.graph && !position.format && ["1", "2"].includes(fieldsOf(hash).get("v") ?? "")) {
    const note = "the pasted text has two readings, and is shown in the one that the address was made with";
    for (const format of ["picture", "edges"]) yield { position: { ...position, format }, faults: [...faults, note] };
  }
  for (let kept = position.moves.length - 1; kept >= 0; kept -= 1) {
    yield { position: { ...position, moves: position.moves.slice(0, kept) }, faults, isPart: true };
  }
}

/**
 * @param {boolean} isWhole
 * @returns {string}
 */
export function noteOnAddress(isWhole) {
  return isWhole
    ? "The address of this page holds what is on show, so it can be kept or sent."
    : "This certificate is too long for the address of the page. To share it, send its file.";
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
