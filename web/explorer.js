// The page's state: one position, the way back from it, and what follows each change.

import { ask, cancelAll, wasCancelled } from "./api.js";
import { BoardView } from "./board.js";
import { byId, capitalised, causeOf, counted, element, sizeOf } from "./dom.js";
import { outdatePanels, refreshPanels } from "./panels.js";
import { OPENING, beforeLastMove, toHash, toggleMark, togglePoint } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {"play" | "points" | import("./position.js").Mark} Tool */

const ADVICE = {
  left: "Click a vertex to colour it blue, or again to clear it.",
  right: "Click a vertex to colour it red, or again to clear it.",
  tint_left: "Click a vertex to keep it for Left, or again to free it.",
  tint_right: "Click a vertex to keep it for Right, or again to free it.",
  points: "Click a vertex to remove it, or a dotted point to add it.",
};

/**
 * @param {unknown} error
 * @returns {void}
 */
export function report(error) {
  if (wasCancelled(error)) return;
  byId("error", HTMLElement).textContent = `${capitalised(causeOf(error))}.`;
}

export class Explorer {
  position = OPENING;
  /** @type {import("./api.js").View | undefined} */
  view;
  /** @type {Tool} */
  tool = "play";
  marksMoves = true;
  /** @type {Position[]} */
  #past = [];
  /** Changes take turns, so that each of two quick clicks builds on the one before. */
  #queue = Promise.resolve();
  #board = new BoardView(byId("picture", HTMLElement), (point) => this.#click(point));
  #onShow;

  /** @param {() => void} onShow Brings the controls up to date. */
  constructor(onShow) {
    this.#onShow = onShow;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#past.length > 0 || beforeLastMove(this.position) !== undefined;
  }

  /**
   * Makes a change that can be undone. One that the server refuses leaves all as it was.
   * @param {(position: Position) => Position} edit
   * @returns {Promise<void>}
   */
  change(edit) {
    return this.#inTurn(async () => {
      const before = this.view && this.position;
      const next = edit(this.position);
      await this.#enter(next, "", () => before && this.#past.push(before));
    });
  }

  /** @returns {Promise<void>} */
  undo() {
    return this.#inTurn(async () => {
      const earlier = this.#past.at(-1) ?? beforeLastMove(this.position);
      if (earlier) await this.#enter(earlier, "", () => this.#past.pop());
    });
  }

  /**
   * Shows the same position again, after a change of tool or of marking.
   * @returns {Promise<void>}
   */
  refresh() {
    return this.#inTurn(() => this.#enter(this.position));
  }

  /**
   * @param {() => Promise<void>} step
   * @returns {Promise<void>}
   */
  #inTurn(step) {
    this.#queue = this.#queue.then(step).catch(report).finally(this.#onShow);
    return this.#queue;
  }

  /** @returns {boolean} */
  get #engineToMove() {
    return this.tool === "play" && !this.view?.winner && this.view?.turn === this.position.engine;
  }

  /**
   * @param {import("./api.js").Point} point
   * @returns {void}
   */
  #click(point) {
    const tool = this.tool;
    void this.change((position) => {
      if (tool === "points") return togglePoint(position, point);
      if (tool !== "play") return toggleMark(position, point.name, tool);
      if (this.#engineToMove) throw new Error("it is the engine's turn");
      return { ...position, moves: [...position.moves, point.name] };
    });
  }

  /**
   * @param {Position} position
   * @param {string} [news] What has just happened.
   * @param {() => unknown} [whenAccepted]
   * @returns {Promise<void>}
   */
  async #enter(position, news = "", whenAccepted) {
    const view = await ask("view", position);
    whenAccepted?.();
    this.position = position;
    this.view = view;
    cancelAll();
    history.replaceState(null, "", toHash(position));
    this.#show(view, news);
    outdatePanels();
    (this.#engineToMove ? this.#playForEngine(position) : this.#markMoves(position)).catch(report);
    refreshPanels(position);
  }

  /**
   * @param {import("./api.js").View} view
   * @param {string} news
   * @returns {void}
   */
  #show(view, news) {
    this.#board.show(view, this.tool === "points", this.position.moves.at(-1));
    const mover = capitalised(view.turn);
    const headline = view.winner ? `${capitalised(view.winner)} wins.` : `${mover} to move.`;
    let detail = view.winner ? `${news} ${mover} has no move.` : news;
    if (this.#engineToMove) detail = "The engine is thinking…";
    if (this.tool !== "play") detail = ADVICE[this.tool];
    byId("status", HTMLElement).replaceChildren(element("b", "", headline), ` ${detail.trim()}`);
    byId("size", HTMLElement).textContent = sizeOf(view);
    byId("warnings", HTMLElement).textContent = view.warnings.map(capitalised).join(". ");
    byId("verdicts", HTMLElement).textContent = "";
    byId("error", HTMLElement).textContent = "";
  }

  /**
   * @param {Position} position
   * @returns {Promise<void>}
   */
  async #playForEngine(position) {
    const { move, wins, limit } = await ask("engine", position);
    if (move === undefined) throw new Error(`the engine stopped: ${limit}`);
    const news = `The engine played ${move}${wins === null ? `, a guess: ${limit}` : ""}.`;
    await this.#inTurn(async () => {
      if (this.position !== position || !this.#engineToMove) return;
      await this.#enter({ ...position, moves: [...position.moves, move] }, news);
    });
  }

  /**
   * @param {Position} position
   * @returns {Promise<void>}
   */
  async #markMoves(position) {
    if (!this.marksMoves || this.view?.winner) return;
    const verdicts = byId("verdicts", HTMLElement);
    verdicts.textContent = "Judging the moves…";
    const { winning = [], losing = [], limit } = await ask("moves", position);
    this.#board.mark(winning, losing);
    verdicts.textContent =
      `✓ ${counted(winning.length, "winning move", "winning moves")}, × ${losing.length} losing` +
      (limit ? `; the rest are unknown: ${limit}` : "");
  }
}
