// The engine's picture of the board, with a button over each point. A button lasts as long as its
// point does, so that a redrawing loses neither the focus nor a click that is under way.

import { picture, shape } from "./dom.js";
import { written } from "./drawing.js";
import { Frame } from "./frame.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {import("./api.js").View} View */
/**
 * @typedef {object} Look
 * @property {boolean} withGhosts Whether to offer the points that could be added.
 * @property {boolean} isCanvas Whether to leave room to draw in.
 * @property {boolean} isDrawing Whether the user has drawn it.
 * @property {object} board Another for each board that is loaded.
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

const BADGE_ROOM = 3;
/** How far beyond a vertex a click still counts as on it, in points. */
export const REACH = 7.5;

/**
 * @param {Point} point
 * @returns {boolean}
 */
function isGhost(point) {
  return point.state === "vacant" || point.state === "removed";
}

/**
 * Whether the vertices of one picture are all in the other, at the same places.
 * @param {View} one
 * @param {View} other
 * @returns {boolean}
 */
function areAligned(one, other) {
  const [fewer = [], more] = [one, other]
    .map(({ points }) => points.filter(({ state }) => state !== "vacant").map(written))
    .sort((a, b) => a.length - b.length);
  const places = new Set(more);
  return fewer.every((place) => places.has(place));
}

/**
 * @param {Point} point
 * @param {number} radius
 * @returns {SVGElement}
 */
function pointButton({ x, y }, radius) {
  const corner = `translate(${0.85 * radius} ${-0.85 * radius})`;
  return shape(
    "g",
    { class: "point", role: "button", tabindex: -1, transform: `translate(${x} ${y})` },
    shape("title", {}),
    shape("circle", { class: "hit", r: radius + REACH }),
    shape("circle", { class: "ring", r: radius + 3.2 }),
    shape("circle", { class: "halo", r: radius + 5.4 }),
    shape("circle", { class: "ghost", r: 4 }),
    shape("use", { class: "badge wins", href: "#wins", transform: corner }),
    shape("use", { class: "badge loses", href: "#loses", transform: corner }),
    shape("g", { class: "badge margin", transform: corner }, shape("rect", { y: -6.4, height: 8, rx: 4 }), shape("text", { y: -0.2 })),
  );
}

/**
 * @param {SVGElement} target
 * @param {Point} point
 * @returns {void}
 */
function describe(target, { name, state }) {
  Object.assign(target.dataset, { name, state });
  delete target.dataset["verdict"];
  delete target.dataset["margin"];
  target.setAttribute("aria-label", `${name}, ${STATES[state]}`);
  target.firstElementChild?.replaceChildren(name);
}

/**
 * The badge grows to the left, so that it needs no more room beside the board.
 * @param {SVGElement} target
 * @param {string} margin
 * @param {boolean} wins It gives a margin of 0 its sign.
 * @returns {void}
 */
function showMargin(target, margin, wins) {
  const text = (wins ? "+" : "−") + margin.replace("-", "");
  const width = 4.2 * text.length + 4;
  target.dataset["margin"] = margin;
  const [pill, label] = [target.querySelector(".margin rect"), target.querySelector(".margin text")];
  pill?.setAttribute("x", String(5 - width));
  pill?.setAttribute("width", String(width));
  label?.setAttribute("x", String(5 - width / 2));
  label?.replaceChildren(text);
}

export class BoardView {
  /** @type {Map<Point, SVGElement>} */
  #buttons = new Map();
  /**
   * The one point that the Tab key stops at. If it goes, the nearest takes over.
   * @type {Point | undefined}
   */
  #cursor;
  /** @type {{view: View, look: Look, box: DOMRect} | undefined} */
  #shown;
  #ink = shape("g", { class: "ink" });
  #svg = shape("svg", { role: "group", "stroke-linecap": "round", "stroke-linejoin": "round" }, this.#ink);
  #container;
  #frame;
  #onPoint;

  /**
   * @param {HTMLElement} container
   * @param {(point: Point, isRepeat: boolean) => void} onPoint A repeat ends a double click.
   * @param {(spot: DOMPoint) => void} onCanvas For a click beside the points.
   */
  constructor(container, onPoint, onCanvas) {
    const svg = this.#svg;
    container.append(svg);
    this.#container = container;
    this.#frame = new Frame(container, svg);
    this.#onPoint = onPoint;
    svg.addEventListener("click", (event) => {
      const point = this.#pointOf(event);
      if (point) return this.#activate(point, event.detail > 1);
      if (!this.#shown?.look.isCanvas || !(svg instanceof SVGSVGElement)) return;
      onCanvas(new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse()));
    });
    svg.addEventListener("keydown", (event) => {
      const point = this.#pointOf(event);
      if (point) this.#onKey(point, event);
    });
    let width = container.offsetWidth;
    new ResizeObserver(() => {
      if (container.offsetWidth !== width) requestAnimationFrame(() => this.#fit(true));
      width = container.offsetWidth;
    }).observe(container);
  }

  /**
   * @param {View} view
   * @param {Look} look
   * @returns {void}
   */
  show(view, look) {
    const old = this.#shown;
    const drawn = picture(view.svg);
    this.#svg.setAttribute("aria-label", drawn.querySelector("title")?.textContent ?? "");
    this.#svg.classList.toggle("canvas", look.isCanvas);
    this.#ink.setAttribute("font-family", drawn.getAttribute("font-family") ?? "");
    this.#ink.replaceChildren(...drawn.querySelectorAll(":scope > g"));
    this.#placeButtons(view, look, view.radius === old?.view.radius);

    const { x, y, width, height } = drawn.viewBox.baseVal;
    const [left, right] = look.withGhosts ? [x, x + width] : [view.span[0] - BADGE_ROOM, view.span[1] + BADGE_ROOM];
    const box = new DOMRect(left, y, right - left, height);
    this.#shown = { view, look, box };
    if (old?.look.board !== look.board) return this.#fit(true);
    const hasSameTool = old.look.withGhosts === look.withGhosts && old.look.isCanvas === look.isCanvas;
    if (hasSameTool && areAligned(old.view, view)) this.#frame.hold(box);
    else this.#fit(false);
  }

  /**
   * @param {{winning?: string[], losing?: string[], margins?: {move: string, margin: string}[]}} verdicts
   * @returns {void}
   */
  mark({ winning = [], losing = [], margins = [] }) {
    for (const [point, target] of this.#buttons) {
      const wins = winning.includes(point.name);
      if (isGhost(point) || (!wins && !losing.includes(point.name))) continue;
      target.dataset["verdict"] = wins ? "wins" : "loses";
      const margin = margins.find(({ move }) => move === point.name)?.margin;
      if (margin) showMargin(target, margin, wins);
      const verdict = (wins ? "a winning move" : "a losing move") + (margin ? `, by ${margin.replace("-", "")}` : "");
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

  /** @returns {void} */
  revealAll() {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#container;
    if (scrollWidth > clientWidth || scrollHeight > clientHeight) this.#fit(false);
  }

  /**
   * @param {boolean} mayResize
   * @returns {void}
   */
  #fit(mayResize) {
    if (!this.#shown || this.#container.offsetWidth === 0) return;
    const { box, look } = this.#shown;
    if (mayResize) this.#frame.resize(box, look.isDrawing);
    this.#frame.fit(box, look.isCanvas || look.withGhosts);
  }

  /**
   * @param {View} view
   * @param {Look} look
   * @param {boolean} keepsRadius
   * @returns {void}
   */
  #placeButtons(view, { withGhosts, isCanvas, lastMove, selected }, keepsRadius) {
    const hadFocus = this.#svg.contains(document.activeElement);
    const spare = new Set(this.#buttons.values());
    const byPlace = new Map(keepsRadius ? [...this.#buttons].map(([point, target]) => [written(point), target]) : []);
    const points = view.points.filter((point) => withGhosts || !isGhost(point));
    this.#buttons = new Map();
    for (const point of points) {
      const kept = byPlace.get(written(point));
      const target = kept && spare.delete(kept) ? kept : this.#svg.appendChild(pointButton(point, view.radius));
      this.#buttons.set(point, target);
      describe(target, point);
      target.classList.toggle("last", point.name === lastMove);
      target.classList.toggle("chosen", point.name === selected || view.opening_moves.includes(point.name));
      if (isCanvas) target.setAttribute("aria-pressed", String(point.name === selected));
      else target.removeAttribute("aria-pressed");
    }
    for (const target of spare) target.remove();

    const old = this.#cursor;
    /** @type {(point: Point) => number} */
    const distance = ({ place, x, y }) => (!old || place === old.place ? -1 : Math.hypot(x - old.x, y - old.y));
    const [current] = points.toSorted((a, b) => distance(a) - distance(b));
    if (current) this.#moveCursor(current, hadFocus);
  }

  /**
   * @param {Event} event
   * @returns {Point | undefined}
   */
  #pointOf(event) {
    const path = event.composedPath();
    return [...this.#buttons].find(([, target]) => path.includes(target))?.[0];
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
   * @param {boolean} isRepeat
   * @returns {void}
   */
  #activate(point, isRepeat) {
    this.#moveCursor(point, false);
    this.#onPoint(point, isRepeat);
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
    else if (event.key === "Enter" || event.key === " ") this.#activate(point, false);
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
