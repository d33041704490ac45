// A certificate's strategy on one board of its family, with the controls that choose the board.

import { ask } from "./api.js";
import { button, byId, capitalised, causeOf, element, refill, sentence } from "./dom.js";
import { figureButtons, stemOf } from "./downloads.js";
import { room, strategyFigure } from "./figures.js";
import { MARKS } from "./position.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {{n: number, k: number, first: string}} Choice A parameter is 0 if there is none. */
/**
 * @typedef {object} Members
 * @property {string} certificate
 * @property {Answers["check"]} verdict
 * @property {Choice} choice To begin with.
 * @property {AbortSignal} signal
 * @property {(choice: Choice) => void} onChoice
 * @property {(source: Partial<import("./position.js").Position>, choice: Choice) => void} onPlay
 */

/** How far a slider goes beyond the member that the proof starts from. */
const REACH = 24;

/**
 * @param {string} letter
 * @param {{least: number, base: number, step: number}} range
 * @param {number} wanted Or 0 for the base.
 * @returns {{label: HTMLElement, input: HTMLInputElement}}
 */
function slider(letter, { least, base, step }, wanted) {
  const input = document.createElement("input");
  const [min, max] = [least + ((base - least) % step), Math.max(base + REACH, wanted)];
  Object.assign(input, { type: "range", name: letter, min, max, step, value: wanted || base });
  input.setAttribute("aria-label", letter);
  const shown = element("b", "", `${letter} = ${input.value}`);
  input.addEventListener("input", () => (shown.textContent = `${letter} = ${input.value}`));
  return { label: element("label", "slider", shown, input), input };
}

/**
 * @param {Answers["member"]} answer
 * @param {Choice} choice
 * @param {Members["onPlay"]} onPlay
 * @returns {HTMLElement[]}
 */
function memberPanel(answer, choice, onPlay) {
  const { position, claim, winner, explanation = "", limit } = answer;
  if (!position || !winner) return [element("p", "quiet", sentence(`unknown: ${limit}`))];
  const start = button("Play against it", () => onPlay({ ...position, first: choice.first, engine: winner }, choice));
  start.className = "primary";
  const isMarked = [...MARKS, /** @type {const} */ ("remove")].some((list) => position[list]?.length);
  const stem = stemOf(position.board ?? "") + (isMarked ? "-marked" : "");
  return [
    element("p", "", `${claim} The certificate plays ${capitalised(winner)}.`),
    strategyFigure(answer),
    element("p", "quiet", explanation),
    element("div", "group", start, ...figureButtons("strategy", stem, answer)),
  ];
}

/**
 * @param {Members} members
 * @returns {void}
 */
export function showMembers({ certificate, verdict, choice, signal, onChoice, onPlay }) {
  const { least = [], base = [], cases = [] } = verdict;
  const step = (cases.length === 1 && least.includes(0) && cases[0]?.step) || 1;
  const [n, k] = /** @type {const} */ (["n", "k"]).map((letter, p) =>
    least[p] ? slider(letter, { least: least[p], base: base[p] ?? 0, step }, choice[letter]) : undefined,
  );
  const starter = document.createElement("select");
  starter.append(new Option("Left", "left"), new Option("Right", "right", false, choice.first === "right"));
  const controls = element("div", "group", n?.label ?? "", k?.label ?? "", element("label", "", "Starts ", starter));
  const member = element("div", "panel");
  member.id = "member";
  refill(byId("members", HTMLElement), controls, member);

  const chosen = () => ({ n: n?.input.valueAsNumber ?? 0, k: k?.input.valueAsNumber ?? 0, first: starter.value });
  // One request at a time, and always for where the sliders are now.
  const update = async () => {
    if (member.getAttribute("aria-busy") === "true") return;
    member.setAttribute("aria-busy", "true");
    for (let shown = ""; shown !== JSON.stringify(chosen()) && !signal.aborted; ) {
      const asked = chosen();
      shown = JSON.stringify(asked);
      const parts = await ask("member", { certificate, ...asked, room: room() }, { signal }).then(
        (answer) => memberPanel(answer, asked, onPlay),
        (error) => [element("p", "quiet", sentence(causeOf(error)))],
      );
      // A page that grew shorter would scroll, and take the slider from under the pointer.
      member.style.minHeight = `${member.offsetHeight}px`;
      refill(member, ...parts);
    }
    member.setAttribute("aria-busy", "false");
  };
  controls.addEventListener("input", update);
  controls.addEventListener("change", () => onChoice(chosen()));
  onChoice(chosen());
  void update();
}
