// A graph of the user's own, and its edits. Any board becomes one when it is first drawn on.

import { MARKS, withBoard, without } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{x: number, y: number}} Spot */

const EDGE_LENGTH = 36;

/** @type {Partial<Position>} */
export const FIRST_VERTEX = { vertex: ["1"], at: ["0,0"] };

/**
 * As in the address. It also tells one point of a picture from the others, through any edit.
 * @param {Spot} spot
 * @returns {string}
 */
export function written({ x, y }) {
  return `${Math.round(x)},${Math.round(y)}`;
}

/**
 * @param {Position} drawing
 * @param {number} index From 0.
 * @returns {Position}
 */
export function withoutVertex(drawing, index) {
  if (drawing.vertex.length === 1) throw new Error("a drawing keeps at least one vertex");
  const edge = drawing.edge
    .map((text) => text.split("-").map(Number))
    .filter((ends) => !ends.includes(index + 1))
    .map((ends) => ends.map((end) => (end > index ? end - 1 : end)).join("-"));
  const unmarked = without(drawing, drawing.vertex[index] ?? "", [...MARKS, "remove"]);
  return { ...unmarked, edge, vertex: drawing.vertex.toSpliced(index, 1), at: drawing.at.toSpliced(index, 1) };
}

/**
 * The position on show, with its vertices in the same order and places. Those of a lattice are
 * numbered, as their coordinates would not fit in them.
 * @param {Position} position
 * @param {import("./api.js").View} view
 * @returns {Position}
 */
export function asDrawing(position, view) {
  const points = view.points.filter(({ state }) => state !== "vacant");
  const names = new Map(points.map(({ name }, k) => [name, view.on_lattice ? String(k + 1) : name]));
  const marks = Object.entries(view.marks).map(([list, old]) => [list, old.map((name) => names.get(name))]);
  return withBoard(position, {
    ...Object.fromEntries(marks),
    vertex: [...names.values()],
    at: points.map(written),
    edge: view.edge,
    first: view.turn,
  });
}

/**
 * @param {Position} drawing
 * @param {number} one From 0.
 * @param {number} other
 * @returns {Position}
 */
export function toggleEdge(drawing, one, other) {
  const text = `${Math.min(one, other) + 1}-${Math.max(one, other) + 1}`;
  const { edge } = drawing;
  return { ...drawing, edge: edge.includes(text) ? edge.filter((old) => old !== text) : [...edge, text] };
}

/**
 * @param {Position} drawing
 * @param {Spot} spot
 * @param {number | undefined} neighbour
 * @returns {Position}
 */
export function withVertex(drawing, spot, neighbour) {
  let number = 1;
  while (drawing.vertex.includes(String(number))) number += 1;
  const grown = { ...drawing, vertex: [...drawing.vertex, String(number)], at: [...drawing.at, written(spot)] };
  return neighbour === undefined ? grown : toggleEdge(grown, neighbour, drawing.vertex.length);
}

/**
 * Room for a vertex, as near to `near` as there is any.
 * @param {Spot[]} taken
 * @param {Spot} near
 * @returns {Spot}
 */
export function freeSpot(taken, near) {
  for (let turn = 0; ; turn += 1) {
    const reach = EDGE_LENGTH * (1 + Math.floor(turn / 6));
    const angle = (turn * Math.PI) / 3;
    const spot = { x: near.x + reach * Math.cos(angle), y: near.y + reach * Math.sin(angle) };
    if (taken.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 0.8 * EDGE_LENGTH)) return spot;
  }
}
