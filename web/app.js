// The two pages, the address that chooses between them, and the ways to a board.

import { fieldsOf, isFromLaterVersion, writeAddress } from "./address.js";
import { button, byId, element, keepDoubleClicksTogether, onClick, onSubmit, reveal } from "./dom.js";
import { FIRST_VERTEX } from "./drawing.js";
import { CATALOGUE, FEATURED } from "./examples.js";
import { clearError } from "./notices.js";
import { offerPaste } from "./paste.js";
import { chooseTool, game } from "./play.js";
import { Theorems } from "./theorems.js";
import { HOST_NOTE } from "./transport.js";

/** A built-in board with n or k for a size or a count. Other boards' names may hold any letters. */
const FAMILY = /(^|\+ )(?!edges:|[gs]6:)(\w+:|T\()([^ ]|(?<=,) )*(?<![a-z])[nk]([LR]\d|(?![a-z]))/i;

const catalogue = byId("catalogue", HTMLDialogElement);
const file = byId("certificate-file", HTMLInputElement);
const theorems = new Theorems((source, certified) => {
  showPage("play");
  void load(source, { certified });
});

/**
 * @param {"play" | "theorems"} shown
 * @returns {void}
 */
function showPage(shown) {
  for (const page of ["play", "theorems"]) {
    byId(`${page}-page`, HTMLElement).hidden = page !== shown;
    byId(`${page}-tab`, HTMLElement).setAttribute("aria-current", String(page === shown));
  }
  clearError();
}

/**
 * @param {Partial<import("./position.js").Position>} source
 * @param {Parameters<typeof game.load>[1]} [options]
 * @returns {Promise<void>}
 */
async function load(source, options) {
  chooseTool(source === FIRST_VERTEX ? "draw" : "play");
  if (await game.load(source, options)) reveal(byId("board-card", HTMLElement));
}

/** @returns {void} */
function followAddress() {
  const fields = fieldsOf(location.hash);
  const isTheorem = fields.has("family") && !isFromLaterVersion(fields);
  showPage(isTheorem ? "theorems" : "play");
  if (isTheorem) theorems.follow(fields);
  else void game.follow(location.hash);
}

/**
 * @param {File | undefined} certificate
 * @returns {void}
 */
function check(certificate) {
  if (!certificate) return;
  showPage("theorems");
  theorems.checkFile(certificate);
}

keepDoubleClicksTogether();
onClick("theorems-tab", () => {
  showPage("theorems");
  writeAddress(theorems.hash, true);
});
onClick("play-tab", () => {
  writeAddress(game.hash, true);
  followAddress();
});
onSubmit("board-form", () => {
  const board = byId("board", HTMLInputElement).value.trim();
  if (!FAMILY.test(board)) return void load({ board });
  showPage("theorems");
  theorems.prove(board);
});
onClick("new-drawing", () => load(FIRST_VERTEX, { canBeUndone: true }));
offerPaste(() => game.position, load);

byId("more", HTMLElement).before(
  ...FEATURED.map(({ title, board, rules = "snort" }) => button(title, () => load({ board, rules }))),
);
onClick("more", () => catalogue.showModal());
for (const [heading, boards] of Object.entries(CATALOGUE)) {
  const choices = Object.entries(boards).map(([board, title]) => {
    const choice = button(`${title} `, () => {
      catalogue.close();
      void load({ board });
    });
    choice.append(element("code", "", board));
    return choice;
  });
  catalogue.append(element("h3", "", heading), element("div", "choices", ...choices));
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
}

file.addEventListener("change", () => {
  check(file.files?.[0]);
  file.value = "";
});
window.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
window.addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  if (!document.querySelector("dialog[open]")) check(dropped);
});

byId("host", HTMLElement).textContent = HOST_NOTE;
window.addEventListener("hashchange", followAddress);
followAddress();
