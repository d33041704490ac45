// One position, the way back from it, and the engine's turns. It knows nothing of the page's layout.

import { readings, toHash, writeAddress } from "./address.js";
import { ask, viewOf } from "./api.js";
import { causeOf } from "./dom.js";
import { clearError, report } from "./notices.js";
import { OPENING, beforeLastMove, withBoard } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./api.js").View} View */
/** @typedef {{certificate: string, n: number, k: number}} Certified */
/**
 * @typedef {object} Step
 * @property {string} [news] What has just happened.
 * @property {boolean} [wakesEngine] Moves and new games do. A setting or an edit never makes it move.
 * @property {"replace" | "push" | "keep" | "amend"} [address] To amend is to replace it only if it
 *   holds the position before.
 * @property {() => unknown} [whenAccepted]
 */

/**
 * The same for two positions just if they are the same game so far.
 * @param {Position} position
 * @returns {string}
 */
export function identityOf(position) {
  return toHash({ ...position, engine: "" });
}

/**
 * @param {Position} position
 * @returns {string}
 */
function startOf(position) {
  return toHash({ ...position, moves: [], layout: "" });
}

export class Game {
  position = OPENING;
  /** @type {View | undefined} */
  view;
  news = "";
  /** Counts the boards that have been loaded. */
  number = 0;
  /**
   * Set while the engine chooses a move.
   * @type {AbortController | undefined}
   */
  #thinking;
  /** @type {Position[]} */
  #past = [];
  /** @type {{start: string, fields: Certified} | undefined} */
  #opponent;
  /** Changes take turns, so that each of two quick clicks builds on the one before. */
  #queue = Promise.resolve();
  #listener;

  /**
   * @param {{onChange: () => void, onEngineMove: () => void,
   *   onThought: (progress: import("./api.js").Progress) => void}} listener
   */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#past.length > 0 || beforeLastMove(this.position) !== undefined;
  }

  /** @returns {boolean} */
  get isEnginesTurn() {
    return !this.view?.winner && this.view?.turn === this.position.engine;
  }

  /** @returns {boolean} */
  get isThinking() {
    return this.#thinking !== undefined;
  }

  /**
   * The certificate that the engine follows, as long as the game is the one that it is for.
   * @returns {Certified | undefined}
   */
  get certified() {
    return this.#opponent?.start === startOf(this.position) ? this.#opponent.fields : undefined;
  }

  /**
   * Begins a game on another board. The browser's Back returns to this one.
   * @param {Partial<Position>} source
   * @param {Certified} [certified]
   * @returns {Promise<void>}
   */
  load(source, certified) {
    return this.#inTurn(() => {
      const position = withBoard(this.position, source);
      const whenAccepted = () => {
        this.#past = [];
        this.number += 1;
        this.#opponent = certified && { start: startOf(position), fields: certified };
      };
      return this.#enter(position, { wakesEngine: true, address: "push", whenAccepted });
    });
  }

  /**
   * Shows as much of an address as makes sense, says what does not, and leaves the address alone.
   * @param {string} hash
   * @returns {Promise<void>}
   */
  follow(hash) {
    return this.#inTurn(async () => {
      if (this.view && hash === toHash(this.position)) return;
      /** @type {Step} */
      const step = { address: "keep", whenAccepted: () => (this.#past = []) };
      let cause = "";
      try {
        for (const { position, faults, isPart } of readings(hash)) {
          try {
            await this.#enter(position, { ...step, wakesEngine: !isPart });
          } catch (error) {
            cause ||= causeOf(error);
            continue;
          }
          if (isPart) faults.push(`the game in the address is shown up to a fault: ${cause}`);
          if (faults.length > 0) report(faults.join("; "));
          return;
        }
      } catch (error) {
        cause = causeOf(error);
      }
      if (!this.view) await this.#enter(OPENING, step);
      report(`the board in the address is not shown: ${cause}`);
    });
  }

  /**
   * Makes a change that can be undone. One that is refused leaves all as it was.
   * @param {(position: Position, view: View) => Position | undefined} edit
   * @param {Step} [step]
   * @returns {Promise<void>}
   */
  change(edit, step) {
    return this.#inTurn(async () => {
      const before = this.position;
      const next = this.view && edit(before, this.view);
      if (!next) return;
      const news = before.moves.length > 0 && next.moves.length === 0 ? "The moves so far are now stones." : "";
      await this.#enter(next, { news, ...step, whenAccepted: () => this.#past.push(before) });
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  play(name) {
    const move = (/** @type {Position} */ position) => {
      if (this.isEnginesTurn) throw new Error("it is the engine's turn");
      return { ...position, moves: [...position.moves, name] };
    };
    return this.change(move, { wakesEngine: true });
  }

  /**
   * Undo leaves these as they are.
   * @param {Partial<Pick<Position, "engine" | "layout">>} settings
   * @returns {Promise<void>}
   */
  set(settings) {
    return this.#inTurn(() => this.#enter({ ...this.position, ...settings }, {}));
  }

  /** @returns {Promise<void>} */
  undo() {
    return this.#inTurn(async () => {
      const { engine, layout } = this.position;
      const earlier = this.#past.at(-1) ?? beforeLastMove(this.position);
      if (!earlier) return;
      await this.#enter({ ...earlier, engine, layout }, { news: "Taken back.", whenAccepted: () => this.#past.pop() });
    });
  }

  /**
   * Lets the engine move, if it is its turn.
   * @param {{seconds?: number}} [limit]
   * @returns {void}
   */
  wakeEngine(limit) {
    this.#thinking?.abort();
    this.#thinking = undefined;
    if (!this.isEnginesTurn) return;
    const thinking = (this.#thinking = new AbortController());
    const { signal } = thinking;
    const { position } = this;
    this.#listener.onChange();
    ask("engine", { ...position, ...this.certified, ...limit }, { signal, onProgress: this.#listener.onThought })
      .then((answer) => this.#inTurn(() => (signal.aborted ? Promise.resolve() : this.#moveForEngine(answer))))
      .catch((error) => signal.aborted || report(error))
      .finally(() => {
        if (this.#thinking !== thinking) return;
        this.#thinking = undefined;
        this.#listener.onChange();
      });
  }

  /**
   * @param {import("./api.js").Answers["engine"]} answer
   * @returns {Promise<void>}
   */
  async #moveForEngine({ move, wins, method, limit }) {
    if (move === undefined) throw new Error(`the engine stopped: ${limit}`);
    const player = method === "certificate" ? "The certificate" : "The engine";
    const news = `${player} played ${move}${wins === null ? ", a guess" : ""}.`;
    await this.#enter({ ...this.position, moves: [...this.position.moves, move] }, { news, address: "amend" });
    this.#listener.onEngineMove();
  }

  /**
   * @param {() => Promise<void>} step
   * @returns {Promise<void>}
   */
  #inTurn(step) {
    this.#queue = this.#queue.then(step).catch((error) => {
      report(error);
      this.#listener.onChange();
    });
    return this.#queue;
  }

  /**
   * @param {Position} position
   * @param {Step} step
   * @returns {Promise<void>}
   */
  async #enter(position, { news = "", wakesEngine = false, address = "replace", whenAccepted }) {
    const view = await viewOf(position);
    whenAccepted?.();
    const before = toHash(this.position);
    this.#thinking?.abort();
    this.#thinking = undefined;
    Object.assign(this, { position, view, news });
    // The engine's move may come when the user has gone elsewhere, or has a fault to read.
    if (address !== "amend") clearError();
    const isOwnAddress = address !== "amend" || new URL(before, location.href).href === location.href;
    if (address !== "keep" && isOwnAddress) writeAddress(toHash(position), address === "push");
    if (wakesEngine && this.isEnginesTurn) this.wakeEngine();
    else this.#listener.onChange();
  }
}
