// The board's card: shows the game, and turns clicks into moves and edits.

import { identityOf, noteOnAddress } from "./address.js";
import { ask } from "./api.js";
import { BoardView, REACH } from "./board.js";
import { byId, capitalised, counted, element, onClick, refill, sentence, setEnabled, sizeOf } from "./dom.js";
import { download, downloadButton, stemOf } from "./downloads.js";
import { asDrawing, freeSpot, toggleEdge, withVertex, withoutVertex, written } from "./drawing.js";
import { storyOf } from "./examples.js";
import { Game } from "./game.js";
import { LineView } from "./line.js";
import { showPanels } from "./panels.js";
import { BLANK, beforeLastMove, isEdited, settled, toggleMark, togglePoint } from "./position.js";
import { perform, progressText } from "./task.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./api.js").View} View */
/** @typedef {"play" | "points" | "draw" | import("./position.js").Mark} Tool */

const ADVICE = {
  left: "Click a vertex to colour it blue, or again to clear it.",
  right: "Click a vertex to colour it red, or again to clear it.",
  tint_left: "Click a vertex to keep it for Left, or again to free it.",
  tint_right: "Click a vertex to keep it for Right, or again to free it.",
  points: "Click a vertex to remove it, or a dotted point to add it.",
  draw: "Click a gap to add a vertex, or two vertices to join or part them.",
};
const COLOURS = { left: "blue", right: "red" };
const HURRIED_SECONDS = 0.2;
/** Margins come unasked, so they get little time. The likeliest moves have theirs first. */
const MARGIN_SECONDS = 3;

const field = byId("board", HTMLInputElement);
const engine = byId("engine", HTMLSelectElement);
const turn = byId("turn", HTMLSelectElement);
const marks = byId("marks", HTMLInputElement);
const square = byId("square", HTMLInputElement);
const tools = byId("tools", HTMLFieldSetElement);
const verdictLine = byId("verdicts", HTMLElement);
const nudge = byId("nudge", HTMLButtonElement);
const thought = element("span", "quiet");

/** @type {Tool} */
let tool = "play";
/**
 * The index of the vertex that the next edge starts from.
 * @type {number | undefined}
 */
let selected;
/** @type {import("./api.js").Answers["moves"] & import("./api.js").Answers["margins"]} */
let verdicts = {};
/** @type {object | undefined} */
let boardOnShow;

const board = new BoardView(byId("picture", HTMLElement), clickPoint, addVertex);
export const game = new Game({
  onChange: show,
  onUnseenMove: () => board.revealLastMove(),
  onBusy(isBusy) {
    byId("board-card", HTMLElement).setAttribute("aria-busy", String(isBusy));
    if (!game.view) byId("status", HTMLElement).textContent = isBusy ? "Loading…" : "No board could be loaded.";
  },
  onThought(news) {
    if (news === "waiting") thought.textContent = "It waits for other analyses.";
    else if ("seconds" in news) thought.textContent = news.seconds >= 1 ? progressText(news)[1] : "";
  },
});

const line = new LineView(game);

/**
 * Makes a function that begins work whenever its subject changes, and ends the work on the last.
 * @returns {(subject: string, begin: (signal: AbortSignal) => void) => void}
 */
function oneAtATime() {
  let current = { subject: "", controller: new AbortController() };
  return (subject, begin) => {
    if (subject === current.subject) return;
    current.controller.abort();
    current = { subject, controller: new AbortController() };
    begin(current.controller.signal);
  };
}
const [analyse, judge, name] = [oneAtATime(), oneAtATime(), oneAtATime()];

/**
 * @param {View} view
 * @returns {string}
 */
function stemFor(view) {
  return stemOf(view.name) + (isEdited(game.position, view) ? "-edited" : "");
}

/**
 * @param {View} view
 * @returns {[string, string]} The headline, and the detail.
 */
function statusOf({ turn: mover, winner, opening }) {
  const { position, news } = game;
  const player = capitalised(mover);
  const opponent = game.certified ? "The certificate" : "The engine";
  if (winner) {
    const won = position.engine === winner ? `${opponent} wins` : "You win";
    const headline = position.engine === "none" ? `${capitalised(winner)} wins.` : `${won}, as ${capitalised(winner)}.`;
    return [headline, tool === "play" ? `${news} ${player} has no move.` : news || ADVICE[tool]];
  }
  if (game.isThinking) return [`${player} to move.`, `${news} ${opponent} is thinking…`];
  if (tool !== "play") return [`${player} to move.`, news || ADVICE[tool]];
  if (game.isEnginesTurn) return [`${player} to move.`, `${news} ${opponent} waits for your word.`];
  const hint = opening ? sentence(opening) : `Click a vertex to colour it ${COLOURS[mover]}.`;
  const headline = position.engine === "none" ? `${player} to move.` : `Your move: you are ${player}.`;
  return [headline, news && !opening ? news : `${news} ${hint}`];
}

/**
 * @param {View} view
 * @param {import("./api.js").Answers["moves"]} answer
 * @returns {string}
 */
function countOf(view, { winning = [], losing = [], limit }) {
  const count = `${counted(winning.length, "winning move", "winning moves")} and ${losing.length} losing`;
  if (!limit) return `${capitalised(view.turn)} has ${count}.`;
  return winning.length + losing.length > 0 ? `Found so far: ${count}.` : "";
}

/**
 * Without them the marks still say who wins, so a failure needs no word.
 * @param {AbortSignal} signal
 * @returns {void}
 */
function markMargins(signal) {
  ask("margins", { ...game.position, seconds: MARGIN_SECONDS }, { signal }).then(
    ({ margins }) => board.mark((verdicts = { ...verdicts, margins })),
    () => undefined,
  );
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {void}
 */
function markMoves(view, signal) {
  verdicts = {};
  verdictLine.setAttribute("aria-busy", "false");
  refill(verdictLine);
  if (game.position.verdicts === "hidden" || view.winner || view.opening || game.isThinking) return;
  void perform({
    container: verdictLine,
    name: "marking the moves",
    doing: "marking the moves",
    route: "moves",
    fields: game.position,
    signal,
    unknown: (answer) => (countOf(view, answer) ? "The rest are unknown" : "No move is judged yet"),
    render(answer) {
      board.mark((verdicts = answer));
      if (!answer.limit) markMargins(signal);
      return [element("p", "", countOf(view, answer))];
    },
  });
}

/**
 * The field holds the board's name only while that is all there is to the board.
 * @param {View} view
 * @returns {void}
 */
function showName(view) {
  const { position } = game;
  const source = position.graph ? "a pasted graph" : position.vertex.length > 0 ? "a drawing" : "";
  const rules = position.rules === BLANK.rules ? "" : "Cats and Dogs";
  const given = source || rules || view.name || position.board;
  const edited = isEdited(position, view);
  field.value = source || rules || edited ? "" : given;
  field.placeholder = edited ? `${given}, edited` : given;
}

/**
 * The board and all that is said of it change in this one step.
 * @returns {void}
 */
function show() {
  const { position, view } = game;
  if (!view) return;
  const identity = identityOf(position);
  analyse(identity, (signal) => {
    selected = undefined;
    showPanels({ position, stem: stemFor(view) }, view, signal);
    line.show(signal);
  });
  judge(`${identity} ${position.verdicts} ${game.isThinking}`, (signal) => markMoves(view, signal));
  name(identityOf({ ...position, moves: [] }), () => showName(view));
  const story = byId("story", HTMLElement);
  if (game.board !== boardOnShow) {
    boardOnShow = game.board;
    showName(view);
    story.textContent = storyOf(position);
  }
  story.classList.toggle("void", isEdited(position, view) || position.add.length > 0 || !storyOf(position));
  board.show(view, {
    withGhosts: tool === "points",
    isCanvas: tool === "draw",
    isDrawing: position.vertex.length > 0,
    board: game.board,
    lastMove: position.moves.at(-1),
    selected: view.points[selected ?? -1]?.name,
  });
  board.mark(verdicts);

  const [headline, detail] = statusOf(view);
  const swatch = element("i", `swatch ${view.winner ?? view.turn}`);
  byId("status", HTMLElement).replaceChildren(element("b", "", swatch, headline), " ", detail.trim(), " ", thought);
  thought.textContent = "";
  nudge.textContent = game.isThinking ? "Move now" : "Let it move";
  nudge.classList.toggle("primary", game.isEnginesTurn && !game.isThinking && tool === "play");
  byId("size", HTMLElement).textContent = sizeOf(view);
  byId("warnings", HTMLElement).textContent = view.warnings.map(sentence).join(" ");
  byId("game-address", HTMLElement).textContent = noteOnAddress(!game.certified || !!game.certified.origin);

  engine.value = position.engine;
  turn.value = view.turn;
  marks.checked = position.verdicts === "shown";
  square.checked = position.layout === "square";
  byId("square-choice", HTMLElement).hidden = !view.triangular;
  byId("drawing-tools", HTMLElement).hidden = tool !== "draw";
  setEnabled("nudge", game.isEnginesTurn);
  setEnabled("undo", game.canUndo);
  setEnabled("restart", beforeLastMove(position) !== undefined);
  setEnabled("delete-vertex", selected !== undefined);
}

/**
 * @param {(drawing: Position, view: View) => Position | undefined} edit
 * @returns {Promise<void>}
 */
function draw(edit) {
  return game.click((position, view) => edit(asDrawing(position, view), view)).then(show);
}

/**
 * @param {import("./drawing.js").Spot} [spot]
 * @returns {void}
 */
function addVertex(spot) {
  const added = draw((drawing, { points, radius }) => {
    const taken = points.filter(({ state }) => state !== "vacant");
    // The gap may have been filled since the click, by the click before.
    if (spot && taken.some(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) < radius + REACH)) return undefined;
    return withVertex(drawing, spot ?? freeSpot(taken, taken.at(selected ?? -1) ?? { x: 0, y: 0 }), selected);
  });
  // With no pointer on the board, it may move to bring the new vertex into sight.
  if (!spot) void added.then(() => board.revealAll());
}

/** @returns {void} */
function deleteVertex() {
  void draw((drawing) => (selected === undefined ? undefined : withoutVertex(drawing, selected)));
}

/**
 * The click is read when its turn comes, against the board as it is by then.
 * @param {import("./api.js").Point} clicked
 * @param {boolean} isRepeat Only a drawing has a use for it, to end one edge and begin the next.
 * @returns {void}
 */
function clickPoint(clicked, isRepeat) {
  const used = tool;
  if (isRepeat && used !== "draw") return;
  /** @type {(view: View) => number} */
  const indexIn = (view) => view.points.findIndex((point) => written(point) === written(clicked));
  if (used === "play") return void game.play(clicked.name);
  if (used === "draw") {
    return void draw((drawing, view) => {
      const [from, to] = [selected, indexIn(view)];
      selected = from === undefined && to >= 0 ? to : undefined;
      return from === undefined || from === to || to < 0 ? undefined : toggleEdge(drawing, from, to);
    });
  }
  void game.click((position, view) => {
    const [now, point] = [settled(position, view), view.points[indexIn(view)]];
    return point && (used === "points" ? togglePoint(now, point) : toggleMark(now, point.name, used));
  });
}

/**
 * @param {Tool} chosen
 * @returns {void}
 */
export function chooseTool(chosen) {
  tool = chosen;
  selected = undefined;
  for (const radio of tools.querySelectorAll("input")) radio.checked = radio.value === tool;
  show();
}

tools.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) chooseTool(/** @type {Tool} */ (target.value));
});
engine.addEventListener("change", () => void game.set({ engine: engine.value }));
square.addEventListener("change", () => void game.set({ layout: square.checked ? "square" : "auto" }));
turn.addEventListener("change", () => {
  const first = turn.value;
  void game.change((position, view) => ({ ...(position.moves.length > 0 ? settled(position, view) : position), first }));
});
marks.addEventListener("change", () => void game.set({ verdicts: marks.checked ? "shown" : "hidden" }));
nudge.addEventListener("click", ({ detail }) => {
  if (game.isEnginesTurn && detail <= 1) game.wakeEngine(game.isThinking ? { seconds: HURRIED_SECONDS } : {});
});
onClick("undo", () => game.undo());
onClick("restart", () => {
  const step = { news: "The game starts again.", wakesEngine: true };
  void game.change((position) => beforeLastMove(position) && { ...position, moves: [] }, step);
});
onClick("add-vertex", () => addVertex());
onClick("delete-vertex", deleteVertex);
onClick("tidy", () => draw((drawing) => ({ ...drawing, at: [] })));
byId("picture", HTMLElement).addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  if (key.toLowerCase() === "u") void game.undo();
  if (tool !== "draw") return;
  if (key.toLowerCase() === "a") addVertex();
  if (key === "Delete" || key === "Backspace") deleteVertex();
  if (key === "Escape") chooseTool("draw");
});
for (const [text, form, ending] of /** @type {const} */ ([["SVG", "svg", "svg"], ["TikZ", "tikz", "tex"]])) {
  const save = () =>
    game.view && download(`${stemFor(game.view)}.${ending}`, "figure", game.position, (figure) => figure[form]);
  byId("board-downloads", HTMLElement).append(downloadButton(text, `board as ${text}`, save));
}
