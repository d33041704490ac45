// The server's picture of the board, with a button over each point.

import { picture, shape } from "./dom.js";

/** @typedef {import("./api.js").Point} Point */

const STATES = {
  free: "free",
  left: "blue",
  right: "red",
  tint_left: "for Left only",
  tint_right: "for Right only",
  dead: "dead",
  removed: "removed",
  vacant: "empty point",
};

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const TALLEST = 420;
const LARGEST_ZOOM = 2.6;

/**
 * @param {Point} point
 * @returns {boolean}
 */
function isGhost(point) {
  return point.state === "vacant" || point.state === "removed";
}

/**
 * @param {string} verdict
 * @param {string} path
 * @param {number} radius
 * @returns {SVGElement}
 */
function badge(verdict, path, radius) {
  const transform = `translate(${0.8 * radius} ${-0.8 * radius})`;
  return shape(
    "g",
    { class: `badge ${verdict}`, transform },
    shape("circle", { r: verdict === "wins" ? 3.6 : 2.7 }),
    shape("path", { d: path }),
  );
}

/**
 * @param {Point} point
 * @param {number} radius
 * @returns {SVGElement}
 */
function button(point, radius) {
  return shape(
    "g",
    {
      class: "point",
      role: "button",
      tabindex: -1,
      transform: `translate(${point.x} ${point.y})`,
      "aria-label": `${point.name}, ${STATES[point.state]}`,
      "data-name": point.name,
      "data-state": point.state,
    },
    shape("title", {}, point.name),
    shape("circle", { class: "hit", r: radius + 7 }),
    shape("circle", { class: "halo", r: radius + 3.2 }),
    isGhost(point) ? shape("circle", { class: "ghost", r: 4 }) : "",
    badge("wins", "M-1.7 0.1L-0.5 1.4L1.7-1.3", radius),
    badge("loses", "M-1-1L1 1M-1 1L1-1", radius),
  );
}

export class BoardView {
  /** @type {Map<Point, SVGElement>} */
  #buttons = new Map();
  /** The place of the one button that the Tab key stops at. */
  #cursor = "";
  #container;
  #onClick;

  /**
   * @param {HTMLElement} container
   * @param {(point: Point) => void} onClick
   */
  constructor(container, onClick) {
    this.#container = container;
    this.#onClick = onClick;
  }

  /**
   * @param {import("./api.js").View} view
   * @param {boolean} withGhosts Whether to offer the points that could be added.
   * @param {string | undefined} lastMove
   * @returns {void}
   */
  show(view, withGhosts, lastMove) {
    const svg = picture(view.svg);
    svg.setAttribute("role", "group");
    const zoom = Math.min(LARGEST_ZOOM, TALLEST / svg.viewBox.baseVal.height);
    svg.style.setProperty("--zoom", String(zoom));
    const points = view.points.filter((point) => withGhosts || !isGhost(point));
    this.#buttons = new Map(points.map((point) => [point, button(point, view.radius)]));
    for (const [point, target] of this.#buttons) {
      target.classList.toggle("last", point.name === lastMove);
      target.addEventListener("click", () => this.#activate(point));
      target.addEventListener("keydown", (event) => this.#onKey(point, event));
      svg.append(target);
    }

    const hadFocus = this.#container.contains(document.activeElement);
    this.#container.replaceChildren(svg);
    const current = points.find((point) => point.place === this.#cursor) ?? points[0];
    if (current) this.#moveCursor(current, hadFocus);
  }

  /**
   * @param {string[]} winning
   * @param {string[]} losing
   * @returns {void}
   */
  mark(winning, losing) {
    for (const [point, target] of this.#buttons) {
      const wins = winning.includes(point.name);
      if (isGhost(point) || (!wins && !losing.includes(point.name))) continue;
      target.dataset["verdict"] = wins ? "wins" : "loses";
      const verdict = wins ? "a winning move" : "a losing move";
      target.setAttribute("aria-label", `${point.name}, ${STATES[point.state]}, ${verdict}`);
    }
  }

  /**
   * @param {Point} point
   * @param {boolean} focus
   * @returns {void}
   */
  #moveCursor(point, focus) {
    this.#cursor = point.place;
    for (const [other, target] of this.#buttons) target.tabIndex = other === point ? 0 : -1;
    if (focus) this.#buttons.get(point)?.focus({ preventScroll: true });
  }

  /**
   * @param {Point} point
   * @returns {void}
   */
  #activate(point) {
    this.#moveCursor(point, false);
    this.#onClick(point);
  }

  /**
   * Arrows go by the picture. Page Up and Page Down go through all the points in order, as on a
   * crowded graph the arrows may miss one.
   * @param {Point} point
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #onKey(point, event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const points = [...this.#buttons.keys()];
    const arrow = ARROWS[event.key];
    let next;
    if (arrow) next = nearestTowards(points, point, arrow);
    else if (event.key === "PageDown") next = points[points.indexOf(point) + 1];
    else if (event.key === "PageUp") next = points[points.indexOf(point) - 1];
    else if (event.key === "Enter" || event.key === " ") this.#activate(point);
    else return;
    event.preventDefault();
    if (!next) return;
    this.#moveCursor(next, true);
    this.#buttons.get(next)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @param {Point[]} points
 * @param {Point} from
 * @param {[number, number]} direction
 * @returns {Point | undefined}
 */
function nearestTowards(points, from, [dx, dy]) {
  /** @type {(point: Point) => number} */
  const ahead = (point) => (point.x - from.x) * dx + (point.y - from.y) * dy;
  /** @type {(point: Point) => number} */
  const aside = (point) => (point.x - from.x) * dy + (point.y - from.y) * -dx;
  // Between two equally near points, the slight bias keeps to a column of the triangular lattice.
  /** @type {(point: Point) => number} */
  const cost = (point) => ahead(point) + 2 * Math.abs(aside(point) + 0.1);
  return points.filter((point) => ahead(point) > 1).sort((a, b) => cost(a) - cost(b))[0];
}
