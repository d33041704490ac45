// The engine's picture of the board, with a button over each point.

import { picture, shape } from "./dom.js";

/** @typedef {import("./api.js").Point} Point */
/**
 * @typedef {object} Look
 * @property {boolean} withGhosts Whether to offer the points that could be added.
 * @property {"none" | "fresh" | "kept"} canvas Room to draw in. A kept one does not move.
 * @property {string} [lastMove]
 * @property {string} [selected]
 */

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

// A zoom is in pixels to a point of the picture.
const TALLEST = 380;
const LARGEST_ZOOM = 2.6;
const LEAST_ZOOM = 1.1;
const SCROLLING_ZOOM = 1.5;
const DRAWING_ZOOM = 1.7;
const DRAWING_MARGIN = 30;
const BADGE_ROOM = 3;

/**
 * @param {Point} point
 * @returns {boolean}
 */
function isGhost(point) {
  return point.state === "vacant" || point.state === "removed";
}

/**
 * @param {Point} point
 * @param {number} radius
 * @returns {SVGElement}
 */
function pointButton(point, radius) {
  const corner = `translate(${0.85 * radius} ${-0.85 * radius})`;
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
    shape("circle", { class: "hit", r: radius + 7.5 }),
    shape("circle", { class: "ring", r: radius + 3.2 }),
    shape("circle", { class: "halo", r: radius + 5.4 }),
    isGhost(point) ? shape("circle", { class: "ghost", r: 4 }) : "",
    shape("use", { class: "badge wins", href: "#wins", transform: corner }),
    shape("use", { class: "badge loses", href: "#loses", transform: corner }),
  );
}

export class BoardView {
  /** @type {Map<Point, SVGElement>} */
  #buttons = new Map();
  /**
   * The one point that the Tab key stops at. If it goes, the nearest takes over.
   * @type {Point | undefined}
   */
  #cursor;
  /** @type {DOMRect | undefined} */
  #canvas;
  #size = { width: 1, height: 1 };
  #container;
  #onPoint;
  #onCanvas;

  /**
   * @param {HTMLElement} container
   * @param {(point: Point) => void} onPoint
   * @param {(spot: DOMPoint) => void} onCanvas For a click beside the points.
   */
  constructor(container, onPoint, onCanvas) {
    this.#container = container;
    this.#onPoint = onPoint;
    this.#onCanvas = onCanvas;
    window.addEventListener("resize", () => this.#fit());
  }

  /**
   * @param {import("./api.js").View} view
   * @param {Look} look
   * @returns {void}
   */
  show(view, { withGhosts, canvas, lastMove, selected }) {
    const svg = picture(view.svg);
    svg.setAttribute("role", "group");
    const points = view.points.filter((point) => withGhosts || !isGhost(point));
    if (canvas !== "kept") this.#canvas = undefined;
    if (canvas !== "none") this.#spread(svg, points);
    const box = svg.viewBox.baseVal;
    const [left, right] = [view.span[0] - BADGE_ROOM, view.span[1] + BADGE_ROOM];
    this.#size = { width: canvas === "none" ? right - left : box.width, height: box.height };
    // With its ghosts the board takes the same room, so that the tools below it do not move.
    if (canvas === "none" && !withGhosts) Object.assign(box, { x: left, width: right - left });
    this.#buttons = new Map(points.map((point) => [point, pointButton(point, view.radius)]));
    for (const [point, target] of this.#buttons) {
      target.classList.toggle("last", point.name === lastMove);
      target.classList.toggle("chosen", point.name === selected || view.opening_moves.includes(point.name));
      if (canvas !== "none") target.setAttribute("aria-pressed", String(point.name === selected));
      target.addEventListener("click", () => this.#activate(point));
      target.addEventListener("keydown", (event) => this.#onKey(point, event));
      svg.append(target);
    }

    const hadFocus = this.#container.contains(document.activeElement);
    const { scrollLeft } = this.#container;
    this.#container.replaceChildren(svg);
    this.#fit();
    this.#container.scrollLeft = scrollLeft;
    const old = this.#cursor;
    /** @type {(point: Point) => number} */
    const distance = ({ place, x, y }) => (!old || place === old.place ? -1 : Math.hypot(x - old.x, y - old.y));
    const [current] = points.toSorted((a, b) => distance(a) - distance(b));
    if (current) this.#moveCursor(current, hadFocus);
  }

  /**
   * @param {{winning?: string[], losing?: string[]}} verdicts
   * @returns {void}
   */
  mark({ winning = [], losing = [] }) {
    for (const [point, target] of this.#buttons) {
      const wins = winning.includes(point.name);
      if (isGhost(point) || (!wins && !losing.includes(point.name))) continue;
      target.dataset["verdict"] = wins ? "wins" : "loses";
      const verdict = wins ? "a winning move" : "a losing move";
      target.setAttribute("aria-label", `${point.name}, ${STATES[point.state]}, ${verdict}`);
    }
  }

  /**
   * Scrolls the last move into sight, if it is not.
   * @returns {void}
   */
  revealLastMove() {
    const move = this.#container.querySelector(".last")?.getBoundingClientRect();
    if (!move) return;
    const frame = this.#container.getBoundingClientRect();
    if (move.left < frame.left || move.right > frame.right) {
      this.#container.scrollLeft += (move.left + move.right - frame.left - frame.right) / 2;
    }
    // A user who has scrolled away from the board is not pulled back.
    if (frame.bottom < 0 || frame.top > innerHeight) return;
    scrollBy(0, Math.min(move.top, 0) + Math.max(move.bottom - innerHeight, 0));
  }

  /**
   * A wide board scrolls sooner than shrink beyond use.
   * @returns {void}
   */
  #fit() {
    const svg = this.#container.querySelector("svg");
    if (!svg) return;
    const { width, height } = this.#size;
    const fitting = this.#container.clientWidth / width;
    const wanted = this.#canvas ? fitting : Math.min(fitting, LARGEST_ZOOM, TALLEST / height);
    const zoom = fitting < LEAST_ZOOM ? SCROLLING_ZOOM : Math.max(wanted, LEAST_ZOOM);
    svg.style.width = `${Math.floor(zoom * width)}px`;
    svg.style.height = `${Math.floor(zoom * height)}px`;
  }

  /**
   * @param {SVGSVGElement} svg
   * @param {Point[]} points
   * @returns {void}
   */
  #spread(svg, points) {
    const old = this.#canvas;
    /** @type {(point: Point) => boolean} */
    const isInside = ({ x, y }) => !!old && x >= old.left && x <= old.right && y >= old.top && y <= old.bottom;
    const box = svg.viewBox.baseVal;
    const width = Math.max(box.width + 2 * DRAWING_MARGIN, this.#container.clientWidth / DRAWING_ZOOM);
    const height = Math.max(box.height + 2 * DRAWING_MARGIN, TALLEST / 2);
    const fresh = new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
    const canvas = old && points.every(isInside) ? old : fresh;
    this.#canvas = canvas;
    svg.setAttribute("viewBox", `${canvas.x} ${canvas.y} ${canvas.width} ${canvas.height}`);
    svg.classList.add("canvas");
    svg.addEventListener("click", ({ target, clientX, clientY }) => {
      if (target instanceof Element && target.closest(".point")) return;
      this.#onCanvas(new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse()));
    });
  }

  /**
   * @param {Point} point
   * @param {boolean} focus
   * @returns {void}
   */
  #moveCursor(point, focus) {
    this.#cursor = point;
    for (const [other, target] of this.#buttons) target.tabIndex = other === point ? 0 : -1;
    if (focus) this.#buttons.get(point)?.focus({ preventScroll: true });
  }

  /**
   * @param {Point} point
   * @returns {void}
   */
  #activate(point) {
    this.#moveCursor(point, false);
    this.#onPoint(point);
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
  // Among equilateral triangles a weight of √3 or more would skip a row. Between two equally near
  // points, the slight bias keeps to a column.
  /** @type {(point: Point) => number} */
  const cost = (point) => ahead(point) + 1.4 * Math.abs(aside(point) + 0.1);
  return points.filter((point) => ahead(point) > 1).sort((a, b) => cost(a) - cost(b))[0];
}
