// Wires the page's controls to the explorer.

import { ask, cancelAll } from "./api.js";
import { byId, saveFile } from "./dom.js";
import { Explorer, report } from "./explorer.js";
import { OPENING, fromHash, withBoard } from "./position.js";
import { showReading } from "./reading.js";

/** @typedef {"figure" | "strategy" | "value" | "certificate"} Download */

const FILE_NAMES = { figure: "", strategy: "-strategy", value: "-thermograph", certificate: "" };
const ENDINGS = { svg: "svg", tikz: "tex", certificate: "json" };

const board = byId("board", HTMLInputElement);
const graph = byId("graph", HTMLTextAreaElement);
const family = byId("family", HTMLSelectElement);
const engine = byId("engine", HTMLSelectElement);
const first = byId("first", HTMLSelectElement);
const marks = byId("marks", HTMLInputElement);
const square = byId("square", HTMLInputElement);
const undo = byId("undo", HTMLButtonElement);
const pasteForm = byId("paste-form", HTMLFormElement);
const pasteToggle = byId("paste-toggle", HTMLButtonElement);

const explorer = new Explorer(showControls);
/** @type {import("./api.js").View | undefined} */
let shownView;

/** @returns {void} */
function showControls() {
  const { position, view } = explorer;
  engine.value = position.engine;
  first.value = position.first;
  square.checked = position.layout === "square";
  undo.disabled = !explorer.canUndo;
  byId("square-choice", HTMLElement).hidden = !view?.triangular;
  // What was typed stays if it was refused, and while it is being typed.
  if (view === shownView) return;
  shownView = view;
  if (document.activeElement !== board) {
    board.value = position.graph ? "" : view?.name || position.board;
  }
  if (position.graph && document.activeElement !== graph && graph.value !== position.graph) {
    graph.value = position.graph;
    showReading(graph.value);
  }
}

/**
 * @param {HTMLButtonElement} button
 * @returns {Promise<void>}
 */
async function download(button) {
  const [route, field] = /** @type {[Download, keyof typeof ENDINGS]} */ (
    (button.dataset["download"] ?? "").split(" ")
  );
  const stem = (explorer.view?.name ?? "").replace(/[^\w+']+/g, "-").slice(0, 40) || "board";
  button.ariaBusy = "true";
  try {
    /** @type {import("./api.js").Analysis<Record<keyof typeof ENDINGS, string>>} */
    const answer = await ask(route, explorer.position);
    const content = answer[field];
    if (!content) throw new Error(`there is nothing to download: ${answer.limit}`);
    saveFile(`${stem}${FILE_NAMES[route]}.${ENDINGS[field]}`, content);
  } catch (error) {
    report(error);
  } finally {
    button.ariaBusy = "false";
  }
}

/**
 * A bad address leaves the opening board, and its cause on the page.
 * @returns {Promise<void>}
 */
async function followAddress() {
  const { hash } = location;
  await explorer.change(() => fromHash(hash));
  if (explorer.view) return;
  const cause = (byId("error", HTMLElement).textContent ?? "").replace(/\.$/, "");
  await explorer.change(() => OPENING);
  report(cause);
}

/**
 * @param {HTMLFormElement} form
 * @param {() => {board: string} | {graph: string}} source
 * @returns {void}
 */
function loadOnSubmit(form, source) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = source();
    void explorer.change((position) => withBoard(position, chosen));
  });
}

/**
 * @param {Partial<import("./position.js").Position>} fields
 * @returns {void}
 */
function set(fields) {
  void explorer.change((position) => ({ ...position, ...fields }));
}

loadOnSubmit(byId("board-form", HTMLFormElement), () => ({ board: board.value }));
loadOnSubmit(pasteForm, () => ({ graph: graph.value }));
graph.addEventListener("input", () => showReading(graph.value));
family.addEventListener("change", () => {
  const chosen = { board: family.value };
  if (chosen.board) void explorer.change((position) => withBoard(position, chosen));
});
family.addEventListener("blur", () => (family.value = ""));
pasteToggle.addEventListener("click", () => {
  pasteForm.hidden = !pasteForm.hidden;
  pasteToggle.ariaExpanded = String(!pasteForm.hidden);
  if (!pasteForm.hidden) graph.focus();
});

engine.addEventListener("change", () => set({ engine: engine.value }));
first.addEventListener("change", () => set({ first: first.value, moves: [] }));
square.addEventListener("change", () => set({ layout: square.checked ? "square" : "auto" }));
byId("restart", HTMLElement).addEventListener("click", () => set({ moves: [] }));
undo.addEventListener("click", () => void explorer.undo());
marks.addEventListener("change", () => {
  explorer.marksMoves = marks.checked;
  void explorer.refresh();
});
byId("tools", HTMLElement).addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  explorer.tool = /** @type {import("./explorer.js").Tool} */ (target.value);
  void explorer.refresh();
});
for (const button of document.querySelectorAll("button[data-download]")) {
  if (!(button instanceof HTMLButtonElement)) continue;
  button.addEventListener("click", () => void download(button));
}

byId("picture", HTMLElement).addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (key.toLowerCase() === "u" && !ctrlKey && !metaKey && !altKey) void explorer.undo();
});
window.addEventListener("hashchange", () => void followAddress());
window.addEventListener("pagehide", cancelAll);
void followAddress();
