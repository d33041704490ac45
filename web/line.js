// Steps through one whole game from the position on show. Its moves are made on the board like any
// others, so the analyses follow them and the address holds them.

import { identityOf } from "./address.js";
import { byId, capitalised, element, onClick, refill, setEnabled } from "./dom.js";
import { moverOf } from "./position.js";
import { perform } from "./task.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {{start: Position, moves: string[]}} Line */

const words = byId("line", HTMLElement);

/**
 * @param {Line} line
 * @param {number} steps
 * @returns {string[]}
 */
function movesAfter({ start, moves }, steps) {
  return [...start.moves, ...moves.slice(0, steps)];
}

/**
 * @param {Line} line
 * @param {Position} position
 * @returns {number | undefined} How many of the line's moves lead to the position, if some do.
 */
function stepsTo(line, position) {
  const steps = position.moves.length - line.start.moves.length;
  const there = { ...line.start, layout: position.layout, moves: movesAfter(line, steps) };
  return steps >= 0 && identityOf(there) === identityOf(position) ? steps : undefined;
}

/**
 * @param {Line} line
 * @param {number} steps
 * @returns {string}
 */
function progressOf({ start, moves }, steps) {
  const winner = capitalised(moverOf(start, start.moves.length + moves.length - 1));
  const place = steps === 0 ? `${moves.length} to play` : `Move ${steps} of ${moves.length}`;
  return `${place}. ${winner} wins this line.`;
}

export class LineView {
  /** @type {Line | undefined} */
  #line;
  #signal = new AbortController().signal;
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    onClick("line-back", () => this.#step(-1));
    onClick("line-next", () => (this.#line ? this.#step(1) : this.#find()));
  }

  /**
   * For each new position. The line lasts for as long as the game keeps to it.
   * @param {AbortSignal} signal
   * @returns {void}
   */
  show(signal) {
    const { position, view } = this.#game;
    const steps = this.#line && stepsTo(this.#line, position);
    if (steps === undefined) this.#line = undefined;
    this.#signal = signal;
    const text = this.#line ? progressOf(this.#line, steps ?? 0) : "See the game played out, move by move.";
    words.setAttribute("aria-busy", "false");
    refill(words, element("p", "quiet", view?.opening ? "A line is given after the first two moves." : text));
    setEnabled("line-back", Boolean(steps));
    setEnabled("line-next", !view?.winner && !view?.opening);
  }

  /** @returns {void} */
  #find() {
    const { position: start, view } = this.#game;
    if (!view || view.winner || view.opening || words.getAttribute("aria-busy") === "true") return;
    /** @type {(answer: import("./api.js").Answers["line"]) => never[]} */
    const render = ({ line: moves }) => {
      this.#line = moves && { start, moves };
      this.#step(1);
      return [];
    };
    void perform({ container: words, name: "the line", route: "line", fields: start, signal: this.#signal, render });
  }

  /**
   * @param {number} by
   * @returns {void}
   */
  #step(by) {
    const line = this.#line;
    if (!line) return;
    /** @type {(position: Position) => Position | undefined} */
    const edit = (position) => {
      const steps = (stepsTo(line, position) ?? NaN) + by;
      return steps >= 0 && steps <= line.moves.length ? { ...position, moves: movesAfter(line, steps) } : undefined;
    };
    void this.#game.change(edit, { revealsMove: true });
  }
}
