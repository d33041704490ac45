// The board's card: shows the game, and turns clicks into moves and edits.

import { BoardView } from "./board.js";
import { byId, capitalised, counted, element, onClick, refill, sentence, sizeOf } from "./dom.js";
import { download, downloadButton, stemOf } from "./downloads.js";
import { asDrawing, freeSpot, toggleEdge, withVertex, withoutVertex } from "./drawing.js";
import { storyOf } from "./examples.js";
import { Game, identityOf } from "./game.js";
import { showPanels } from "./panels.js";
import { beforeLastMove, isEdited, settled, toggleMark, togglePoint } from "./position.js";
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
/** @type {import("./api.js").Answers["moves"]} */
let verdicts = {};

const board = new BoardView(byId("picture", HTMLElement), clickPoint, addVertex);
export const game = new Game({
  onChange: show,
  onEngineMove: () => board.revealLastMove(),
  onThought(progress) {
    const [doing, amount] = progressText(progress);
    thought.textContent = progress === "waiting" ? doing : progress.seconds >= 1 ? amount : "";
  },
});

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
    return [headline, tool === "play" ? `${news} ${player} has no move.` : `${news} ${ADVICE[tool]}`];
  }
  if (game.isThinking) return [`${player} to move.`, `${opponent} is thinking…`];
  if (tool !== "play") return [`${player} to move.`, `${news} ${ADVICE[tool]}`];
  if (game.isEnginesTurn) return [`${player} to move.`, `${news} ${opponent} waits for your word.`];
  const hint = opening ? sentence(opening) : `Click a vertex to colour it ${COLOURS[mover]}.`;
  const headline = position.engine === "none" ? `${player} to move.` : `Your move: you are ${player}.`;
  return [headline, news && !opening ? news : `${news} ${hint}`];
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
  if (!marks.checked || view.winner || view.opening || game.isThinking) return;
  void perform({
    container: verdictLine,
    name: "marking the moves",
    doing: "marking the moves",
    route: "moves",
    fields: game.position,
    signal,
    unknown: "The rest are unknown",
    render(answer) {
      board.mark((verdicts = answer));
      const { winning = [], losing = [] } = answer;
      const count = counted(winning.length, "winning move", "winning moves");
      return [element("p", "", `${capitalised(view.turn)} has ${count} and ${losing.length} losing.`)];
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
  const given = source || view.name || position.board;
  const edited = isEdited(position, view);
  field.value = source || edited ? "" : given;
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
  });
  judge(`${identity} ${marks.checked} ${game.isThinking}`, (signal) => markMoves(view, signal));
  name(`${game.number} ${identityOf({ ...position, moves: [] })}`, () => showName(view));
  board.show(view, {
    withGhosts: tool === "points",
    canvas: tool !== "draw" ? "none" : position.at.length > 0 ? "kept" : "fresh",
    lastMove: position.moves.at(-1),
    selected: view.points[selected ?? -1]?.name,
  });
  if (tool !== "draw") board.mark(verdicts);

  const [headline, detail] = statusOf(view);
  const swatch = element("i", `swatch ${view.winner ?? view.turn}`);
  byId("status", HTMLElement).replaceChildren(element("b", "", swatch, headline), " ", detail.trim(), " ", thought);
  thought.textContent = "";
  nudge.hidden = !game.isEnginesTurn || (tool !== "play" && !game.isThinking);
  nudge.textContent = game.isThinking ? "Move now" : "Let it move";
  nudge.classList.toggle("late", game.isThinking);
  byId("size", HTMLElement).textContent = sizeOf(view);
  byId("warnings", HTMLElement).textContent = view.warnings.map(sentence).join(" ");
  byId("story", HTMLElement).textContent = isEdited(position, view) ? "" : storyOf(position);

  engine.value = position.engine;
  turn.value = view.turn;
  square.checked = position.layout === "square";
  byId("square-choice", HTMLElement).hidden = !view.triangular;
  byId("drawing-tools", HTMLElement).hidden = tool !== "draw";
  byId("ghost-key", HTMLElement).hidden = tool !== "points";
  enable("undo", game.canUndo);
  enable("restart", beforeLastMove(position) !== undefined);
  enable("delete-vertex", selected !== undefined);
}

/**
 * Unlike a disabled button, one that is only marked so keeps the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 * @returns {void}
 */
function enable(id, isEnabled) {
  byId(id, HTMLElement).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {(drawing: Position, view: View) => Position | undefined} edit
 * @returns {void}
 */
function draw(edit) {
  void game.change((position, view) => edit(asDrawing(position, view), view)).then(show);
}

/**
 * @param {import("./drawing.js").Spot} [spot]
 * @returns {void}
 */
function addVertex(spot) {
  draw((drawing, { points }) => {
    const taken = points.filter(({ state }) => state !== "vacant");
    return withVertex(drawing, spot ?? freeSpot(taken, taken.at(selected ?? -1) ?? { x: 0, y: 0 }), selected);
  });
}

/** @returns {void} */
function deleteVertex() {
  draw((drawing) => (selected === undefined ? undefined : withoutVertex(drawing, selected)));
}

/**
 * The click is read when its turn comes, against the board as it is by then.
 * @param {import("./api.js").Point} clicked
 * @returns {void}
 */
function clickPoint({ name: vertex, place }) {
  const used = tool;
  /** @type {(view: View) => number} */
  const indexIn = (view) => view.points.findIndex((point) => point.place === place || point.name === vertex);
  if (used === "play") return void game.play(vertex);
  if (used === "draw") {
    return draw((drawing, view) => {
      const [from, to] = [selected, indexIn(view)];
      selected = from === undefined && to >= 0 ? to : undefined;
      return from === undefined || from === to || to < 0 ? undefined : toggleEdge(drawing, from, to);
    });
  }
  void game.change((position, view) => {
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
marks.addEventListener("change", show);
onClick("nudge", () => game.wakeEngine(game.isThinking ? { seconds: HURRIED_SECONDS } : {}));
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
