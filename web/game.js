// One position, the way back from it, and the engine's turns. It knows nothing of the page's layout.

import { fieldsOf, readings, toHash, writeAddress } from "./address.js";
import { Unreachable, ask, viewOf } from "./api.js";
import { causeOf } from "./dom.js";
import { clearError, clearPassingError, report } from "./notices.js";
import { Opponent, certifiedIn } from "./opponent.js";
import { OPENING, beforeLastMove, newsOfEdit, withBoard } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./api.js").View} View */
/** @typedef {import("./opponent.js").Certified} Certified */
/**
 * @typedef {object} Step
 * @property {string} [news] What has just happened.
 * @property {boolean} [wakesEngine] Moves and new games do. A setting or an edit never makes it move.
 * @property {boolean} [isByEngine]
 * @property {boolean} [revealsMove] For a move that the user did not point at.
 * @property {"replace" | "push" | "keep"} [address]
 * @property {() => unknown} [whenAccepted]
 */
/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(isBusy: boolean) => void} onBusy While a change is on its way.
 * @property {() => void} onUnseenMove
 * @property {(news: import("./api.js").News) => void} onThought
 */

export class Game {
  position = OPENING;
  /** @type {View | undefined} */
  view;
  news = "";
  /** A new object for each board that is loaded. Edits keep it. */
  board = { opponent: /** @type {Opponent | undefined} */ (undefined) };
  /**
   * Set while the engine chooses a move.
   * @type {AbortController | undefined}
   */
  #thinking;
  /** @type {Pick<Game, "position" | "board">[]} */
  #past = [];
  /** The user's choice, which a game against a certificate overrides for that game alone. */
  #engine = OPENING.engine;
  /** The address that it last wrote or followed. Any other belongs to another page or game. */
  #address = "";
  /** Counts the changes that a user who aims at the board cannot foresee. */
  #surprises = 0;
  /** Changes take turns, so that each of two quick clicks builds on the one before. */
  #queue = Promise.resolve();
  #listener;

  /** @param {Listener} listener */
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
   * The certificate that the engine follows in this position.
   * @returns {Certified | undefined}
   */
  get certified() {
    const { opponent } = this.board;
    return opponent?.canPlay(this.position) ? opponent.certified : undefined;
  }

  /** @returns {string} */
  get hash() {
    const { origin, n, k } = this.certified ?? {};
    const waits = this.isEnginesTurn && !this.isThinking ? "engine" : "";
    return toHash(this.position, { waits, ...(origin && { n, k, ...origin }) });
  }

  /**
   * Begins a game on another board. The browser's Back returns to this one.
   * @param {Partial<Position>} source
   * @param {{certified?: Certified, canBeUndone?: boolean}} [options]
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  load(source, { certified, canBeUndone = false } = {}) {
    this.#address = location.hash;
    return this.#inTurn(() => {
      const before = this.position;
      const position = withBoard({ ...before, engine: this.#engine }, source);
      const whenAccepted = () => {
        if (!canBeUndone) this.#past = [];
        else if (toHash(position) !== toHash(before)) this.#remember();
        this.#begin(position, certified);
      };
      const news = position.board === before.board ? newsOfEdit({ ...before, moves: [] }, position) : "";
      return this.#enter(position, { news, wakesEngine: true, address: "push", whenAccepted });
    });
  }

  /**
   * Shows as much of an address as makes sense, says what does not, and leaves the address alone.
   * @param {string} hash
   * @returns {Promise<boolean>}
   */
  follow(hash) {
    return this.#inTurn(async () => {
      try {
        if (!this.view || hash !== this.hash) await this.#enterAddress(hash);
      } catch (error) {
        if (error instanceof Unreachable) return report(error, { retry: () => this.follow(location.hash) });
        if (!this.view) await this.#enter(OPENING, { address: "keep" });
        report(`the board in the address is not shown: ${causeOf(error)}`);
      } finally {
        this.#address = hash;
      }
    });
  }

  /**
   * Makes a change that can be undone. One that is refused leaves all as it was.
   * @param {(position: Position, view: View) => Position | undefined} edit
   * @param {Step} [step]
   * @returns {Promise<boolean>}
   */
  change(edit, step) {
    const change = async () => {
      const next = this.view && edit(this.position, this.view);
      if (!next) return;
      await this.#enter(next, { news: newsOfEdit(this.position, next), ...step, whenAccepted: () => this.#remember() });
      if (step?.revealsMove) this.#listener.onUnseenMove();
    };
    return this.#inTurn(change, { isPassing: true });
  }

  /**
   * A change that was aimed at the board on show, and so is not made on any other.
   * @param {(position: Position, view: View) => Position | undefined} edit
   * @param {Step} [step]
   * @returns {Promise<boolean>}
   */
  click(edit, step) {
    const seen = this.#surprises;
    return this.change((position, view) => {
      if (seen !== this.#surprises) throw new Error("the board changed just then, so that click was not taken");
      return edit(position, view);
    }, step);
  }

  /**
   * @param {string} name
   * @returns {Promise<boolean>}
   */
  play(name) {
    const move = (/** @type {Position} */ position) => {
      if (this.isEnginesTurn) throw new Error("it is the engine's turn");
      return { ...position, moves: [...position.moves, name] };
    };
    return this.click(move, { wakesEngine: true });
  }

  /**
   * Undo leaves these as they are.
   * @param {Partial<import("./position.js").Settings>} settings
   * @returns {Promise<boolean>}
   */
  set(settings) {
    return this.#inTurn(() => {
      this.#engine = settings.engine ?? this.#engine;
      return this.#enter({ ...this.position, ...settings }, { wakesEngine: this.isThinking && !settings.engine });
    });
  }

  /** @returns {Promise<boolean>} */
  undo() {
    return this.#inTurn(async () => {
      const { position, board } = this.#past.at(-1) ?? { position: beforeLastMove(this.position), board: this.board };
      if (!position) return;
      const { engine } = board === this.board ? this.position : position;
      const { layout, verdicts } = this.position;
      const whenAccepted = () => {
        this.#past.pop();
        if (board !== this.board) this.#surprises += 1;
        this.board = board;
      };
      await this.#enter({ ...position, engine, layout, verdicts }, { news: "Taken back.", whenAccepted });
    });
  }

  /**
   * Lets the engine move, if it is its turn.
   * @param {{seconds?: number}} [limit]
   * @returns {void}
   */
  wakeEngine(limit) {
    clearError();
    this.#think(limit);
    this.#show("replace");
  }

  /** @returns {void} */
  #remember() {
    this.#past.push({ position: this.position, board: this.board });
  }

  /**
   * @param {Position} position
   * @param {Certified | undefined} certified
   * @returns {void}
   */
  #begin(position, certified) {
    this.board = { opponent: certified && new Opponent(certified, position) };
    this.#surprises += 1;
    if (!certified) this.#engine = position.engine;
  }

  /**
   * Enters the best reading that the engine accepts, or else throws the fault of the first.
   * @param {string} hash
   * @returns {Promise<void>}
   */
  async #enterAddress(hash) {
    const fields = fieldsOf(hash);
    /** @type {string[]} */
    const lost = [];
    const certified = await certifiedIn(fields).catch((error) => void lost.push(causeOf(error)));
    let refusal;
    for (const { position, faults, isPart } of readings(hash)) {
      const whenAccepted = () => {
        this.#past = [];
        this.#begin(position, certified);
      };
      try {
        await this.#enter(position, { wakesEngine: !isPart && !fields.has("waits"), address: "keep", whenAccepted });
      } catch (error) {
        if (error instanceof Unreachable) throw error;
        refusal ??= error;
        continue;
      }
      if (isPart) faults.push(`the game in the address is shown up to a fault: ${causeOf(refusal)}`);
      if (faults.length + lost.length > 0) report([...faults, ...lost].join("; "));
      return;
    }
    throw refusal;
  }

  /**
   * @param {{seconds?: number}} [limit]
   * @returns {void}
   */
  #think(limit) {
    this.#stopThinking();
    if (!this.isEnginesTurn) return;
    const { signal } = (this.#thinking = new AbortController());
    const { certificate, n, k } = this.certified ?? {};
    const fields = { ...this.position, ...(certificate && { certificate, n, k }), ...limit };
    ask("engine", fields, { signal, onNews: this.#listener.onThought })
      .then((answer) => this.#inTurn(async () => signal.aborted || this.#moveForEngine(answer)))
      .catch((error) => {
        if (signal.aborted) return;
        report(error);
        // A certificate from an address may not fit the game there. The ordinary engine can go on.
        if (!(error instanceof Unreachable)) this.board.opponent = undefined;
      })
      .finally(() => {
        if (signal.aborted) return;
        this.#stopThinking();
        this.#show("replace");
      });
  }

  /** @returns {void} */
  #stopThinking() {
    this.#thinking?.abort();
    this.#thinking = undefined;
  }

  /**
   * @param {import("./api.js").Answers["engine"]} answer
   * @returns {Promise<void>}
   */
  async #moveForEngine({ move, wins, method, limit }) {
    if (move === undefined) throw new Error(`the engine stopped: ${limit}`);
    const position = { ...this.position, moves: [...this.position.moves, move] };
    const isCertified = method === "certificate";
    const whenAccepted = () => {
      this.#surprises += 1;
      if (isCertified) this.board.opponent?.hasPlayed(position);
    };
    const news = `The ${isCertified ? "certificate" : "engine"} played ${move}${wins === null ? ", a guess" : ""}.`;
    await this.#enter(position, { news, isByEngine: true, whenAccepted });
    this.#listener.onUnseenMove();
  }

  /**
   * @param {() => Promise<unknown>} step
   * @param {{isPassing?: boolean}} [kindOfError]
   * @returns {Promise<boolean>} Whether it went without a fault.
   */
  #inTurn(step, kindOfError) {
    const result = this.#queue.then(step).then(
      () => true,
      (error) => {
        report(error, kindOfError);
        this.#listener.onChange();
        return false;
      },
    );
    /** @type {Promise<void>} */
    const queue = (this.#queue = result.then(() => this.#listener.onBusy(this.#queue !== queue)));
    this.#listener.onBusy(true);
    return result;
  }

  /**
   * @param {Position} position
   * @param {Step} step
   * @returns {Promise<void>}
   */
  async #enter(position, { news = "", wakesEngine = false, isByEngine = false, address = "replace", whenAccepted }) {
    const view = await viewOf(position);
    whenAccepted?.();
    Object.assign(this, { position, view, news });
    // The engine's move may come while the user still has a fault to read.
    if (isByEngine) clearPassingError();
    else clearError();
    if (wakesEngine) this.#think();
    else this.#stopThinking();
    this.#show(address);
  }

  /**
   * @param {Step["address"]} address
   * @returns {void}
   */
  #show(address) {
    if (address !== "keep" && location.hash === this.#address) {
      writeAddress(this.hash, address === "push");
      this.#address = location.hash;
    }
    this.#listener.onChange();
  }
}
