// The two pages, the address that chooses between them, and the ways to a board.

import { fieldsOf, toHash, writeAddress } from "./address.js";
import { button, byId, element, onClick, onSubmit } from "./dom.js";
import { FIRST_VERTEX } from "./drawing.js";
import { CATALOGUE, FEATURED } from "./examples.js";
import { clearError } from "./notices.js";
import { offerPaste } from "./paste.js";
import { chooseTool, game } from "./play.js";
import { Theorems } from "./theorems.js";
import { HOST_NOTE } from "./transport.js";

/** A built-in board with n or k for a size or a count. Other boards' names may hold any letters. */
const FAMILY = /(^|\+ )(?!edges:|[gs]6:)\w+:[^ ]*(?<![a-z])[nk]([LR]\d|(?![a-z]))/i;

const catalogue = byId("catalogue", HTMLDialogElement);
const file = byId("certificate-file", HTMLInputElement);
const theorems = new Theorems((source, certified) => {
  showPage("play");
  void load(source, certified).then(() => byId("picture", HTMLElement).querySelector("svg")?.scrollIntoView({ block: "center" }));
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
  if (shown === "play") window.dispatchEvent(new Event("resize"));
}

/**
 * @param {Partial<import("./position.js").Position>} source
 * @param {import("./game.js").Certified} [certified]
 * @returns {Promise<void>}
 */
function load(source, certified) {
  chooseTool("play");
  return game.load(source, certified);
}

/** @returns {void} */
function followAddress() {
  const family = fieldsOf(location.hash).get("family");
  showPage(family === null ? "play" : "theorems");
  if (family === null) void game.follow(location.hash);
  else theorems.follow(family.trim());
}

/**
 * @param {string} [family]
 * @returns {void}
 */
function goToTheorems(family = "") {
  showPage("theorems");
  theorems.follow(family);
  writeAddress(theorems.hash, true);
}

/**
 * @param {File | undefined} certificate
 * @returns {void}
 */
function check(certificate) {
  if (!certificate) return;
  showPage("theorems");
  void theorems.checkFile(certificate);
}

onClick("theorems-tab", () => goToTheorems());
onClick("play-tab", () => {
  writeAddress(toHash(game.position), true);
  followAddress();
});
onSubmit("board-form", () => {
  const board = byId("board", HTMLInputElement).value.trim();
  if (FAMILY.test(board)) goToTheorems(board);
  else void load({ board });
});
onClick("new-drawing", () => game.load(FIRST_VERTEX).then(() => chooseTool("draw")));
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
