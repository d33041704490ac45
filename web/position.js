// A position as the user has built it, and its edits. Its fields are those of the address.

/** @typedef {"left" | "right"} Player */
/** @typedef {"left" | "right" | "tint_left" | "tint_right"} Mark */
/** @typedef {import("./api.js").View} View */
/**
 * @typedef {object} Position
 * @property {string} board In the board syntax, unless there is a graph or a drawing.
 * @property {string} graph The text of a graph file.
 * @property {string} format Of that text. Empty: as it looks.
 * @property {string} marks "bare" if the marks in that text are left out.
 * @property {string[]} vertex The names in a drawing.
 * @property {string[]} edge "1-2" joins its first two vertices.
 * @property {string[]} at "x,y" for each of them. With none they are laid out.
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
 * @property {string} verdicts "hidden" if the moves are not marked as winning and losing.
 * @property {string} rules
 */
/** @typedef {Pick<Position, "engine" | "layout" | "verdicts">} Settings */

export const MARKS = /** @type {const} */ (["left", "right", "tint_left", "tint_right"]);

/** @type {Position} */
export const BLANK = {
  board: "",
  graph: "",
  format: "",
  marks: "read",
  vertex: [],
  edge: [],
  at: [],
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
  verdicts: "shown",
  rules: "snort",
};

/** @type {Position} */
export const OPENING = { ...BLANK, board: "tri:5,3+R2+R3" };

/**
 * Another board, with the same settings.
 * @param {Settings} settings
 * @param {Partial<Position>} source
 * @returns {Position}
 */
export function withBoard({ engine, layout, verdicts }, source) {
  return { ...BLANK, engine, layout, verdicts, ...source };
}

/**
 * Whether more than moves has changed the board.
 * @param {Position} position
 * @param {View} view
 * @returns {boolean}
 */
export function isEdited(position, view) {
  const lists = /** @type {const} */ (["remove", ...MARKS]);
  // Added points are part of a name that the board syntax can give.
  return lists.some((list) => position[list].length > 0) || (position.add.length > 0 && !view.name);
}

/**
 * @param {Position} position
 * @param {number} index Of a move, from 0.
 * @returns {Player}
 */
export function moverOf({ first }, index) {
  return (first === "left") === (index % 2 === 0) ? "left" : "right";
}

/**
 * What an edit has done that the picture does not show.
 * @param {Position} before
 * @param {Position} after
 * @returns {string}
 */
export function newsOfEdit(before, after) {
  if (before.rules !== BLANK.rules && after.rules === BLANK.rules) {
    return "This is now plain Snort, without the opening rule of Cats and Dogs.";
  }
  return before.moves.length > 0 && after.moves.length === 0 ? "The moves so far are now stones." : "";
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
 * The same position with every mark in its lists, where an edit can reach it: those of a pasted
 * text too, and the moves as stones.
 * @param {Position} position
 * @param {View} view
 * @returns {Position}
 */
export function settled(position, view) {
  const marks = view.has_own_marks ? "bare" : BLANK.marks;
  return { ...position, ...view.marks, marks, moves: [], first: view.turn, rules: BLANK.rules };
}

/**
 * @param {Position} position
 * @param {string} name
 * @param {readonly (Mark | "add" | "remove")[]} lists
 * @returns {Position}
 */
export function without(position, name, lists) {
  const result = { ...position };
  for (const list of lists) result[list] = position[list].filter((other) => other !== name);
  return result;
}

/**
 * Gives a vertex the mark, or takes it away. A stone replaces every other mark, and a tint a stone.
 * @param {Position} now A settled position.
 * @param {string} name
 * @param {Mark} mark
 * @returns {Position}
 */
export function toggleMark(now, name, mark) {
  if (now[mark].includes(name)) return without(now, name, [mark]);
  const cleared = without(now, name, mark.startsWith("tint") ? ["left", "right"] : MARKS);
  return { ...cleared, [mark]: [...cleared[mark], name] };
}

/**
 * Adds an empty point, brings back a removed one, or removes a vertex.
 * @param {Position} position A settled one.
 * @param {import("./api.js").Point} point
 * @returns {Position}
 */
export function togglePoint(position, { name, place, state }) {
  const now = without(position, name, MARKS);
  if (state === "vacant") return { ...now, add: [...now.add, place] };
  if (state === "removed") return without(now, name, ["remove"]);
  if (now.add.includes(place)) return without(now, place, ["add"]);
  return { ...now, remove: [...now.remove, name] };
}
