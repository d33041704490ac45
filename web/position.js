// A position as the user has built it, its edits, and its form in the page's address.

/** @typedef {"left" | "right"} Player */
/** @typedef {"left" | "right" | "tint_left" | "tint_right"} Mark */
/**
 * @typedef {object} Position
 * @property {string} board In the board syntax, unless there is a graph.
 * @property {string} graph The text of a graph file.
 * @property {string[]} add Lattice points.
 * @property {string[]} remove
 * @property {string[]} left
 * @property {string[]} right
 * @property {string[]} tint_left
 * @property {string[]} tint_right
 * @property {string[]} moves
 * @property {string} first
 * @property {string} engine
 * @property {string} layout
 */

const VERSION = "1";
const WORDS = /** @type {const} */ (["board", "graph", "first", "engine", "layout"]);
const MARKS = /** @type {const} */ (["left", "right", "tint_left", "tint_right"]);
const LISTS = /** @type {const} */ (["add", "remove", ...MARKS, "moves"]);

/** @type {Position} */
const BLANK = {
  board: "",
  graph: "",
  add: [],
  remove: [],
  left: [],
  right: [],
  tint_left: [],
  tint_right: [],
  moves: [],
  first: "left",
  engine: "right",
  layout: "auto",
};

/** @type {Position} */
export const OPENING = { ...BLANK, board: "tri:5,3+R2+R3" };

/**
 * @param {string} hash
 * @returns {Position}
 */
export function fromHash(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  if ((fields.get("v") ?? VERSION) !== VERSION) {
    throw new Error("this address was made by a later version of snortlab");
  }
  if (!fields.has("board") && !fields.has("graph")) return OPENING;
  const position = { ...BLANK };
  for (const word of WORDS) position[word] = fields.get(word) ?? BLANK[word];
  for (const list of LISTS) position[list] = fields.getAll(list);
  return position;
}

/**
 * @param {Position} position
 * @returns {string}
 */
export function toHash(position) {
  /** @type {(field: string, text: string) => string} */
  const entry = (field, text) =>
    `&${field}=${encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
  const words = WORDS.filter((word) => position[word] !== BLANK[word]);
  return [
    `#v=${VERSION}`,
    ...words.map((word) => entry(word, position[word])),
    ...LISTS.flatMap((list) => position[list].map((name) => entry(list, name))),
  ].join("");
}

/**
 * Another board, with the same settings.
 * @param {Position} position
 * @param {{board: string} | {graph: string}} source
 * @returns {Position}
 */
export function withBoard({ first, engine, layout }, source) {
  return { ...BLANK, first, engine, layout, ...source };
}

/**
 * Who makes the move with this index.
 * @param {Position} position
 * @param {number} index
 * @returns {Player}
 */
export function moverOf(position, index) {
  return (position.first === "left") === (index % 2 === 0) ? "left" : "right";
}

/**
 * The position before the user's last move, if there is one.
 * @param {Position} position
 * @returns {Position | undefined}
 */
export function beforeLastMove(position) {
  const index = position.moves.findLastIndex((_, k) => moverOf(position, k) !== position.engine);
  return index < 0 ? undefined : { ...position, moves: position.moves.slice(0, index) };
}

/**
 * The same position with its moves as stones, so that no edit can make one of them illegal.
 * @param {Position} position
 * @returns {Position}
 */
function settled(position) {
  /** @type {(player: Player) => string[]} */
  const stones = (player) => [
    ...position[player],
    ...position.moves.filter((_, k) => moverOf(position, k) === player),
  ];
  const first = moverOf(position, position.moves.length);
  return { ...position, left: stones("left"), right: stones("right"), moves: [], first };
}

/**
 * @param {Position} position
 * @param {string} name
 * @param {readonly (typeof LISTS)[number][]} lists
 * @returns {Position}
 */
function without(position, name, lists) {
  const result = { ...position };
  for (const list of lists) result[list] = position[list].filter((other) => other !== name);
  return result;
}

/**
 * Gives a vertex the mark, or takes it away. A stone replaces every other mark, and a tint a stone.
 * @param {Position} position
 * @param {string} name
 * @param {Mark} mark
 * @returns {Position}
 */
export function toggleMark(position, name, mark) {
  const now = settled(position);
  if (now[mark].includes(name)) return without(now, name, [mark]);
  const cleared = without(now, name, mark.startsWith("tint") ? ["left", "right"] : MARKS);
  return { ...cleared, [mark]: [...cleared[mark], name] };
}

/**
 * Adds an empty point, brings back a removed one, or removes a vertex.
 * @param {Position} position
 * @param {import("./api.js").Point} point
 * @returns {Position}
 */
export function togglePoint(position, { name, place, state }) {
  const now = without(settled(position), name, MARKS);
  if (state === "vacant") return { ...now, add: [...now.add, place] };
  if (state === "removed") return without(now, name, ["remove"]);
  if (now.add.includes(place)) return without(now, place, ["add"]);
  return { ...now, remove: [...now.remove, name] };
}
