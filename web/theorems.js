// Proves a family or checks a certificate, and then shows the strategy on each member.

import { hashOf, writeAddress } from "./address.js";
import { NO_TIME_LIMIT, ask } from "./api.js";
import { button, byId, capitalised, causeOf, element, onSubmit, picture, refill, sentence } from "./dom.js";
import { downloadButton, figureButtons, saveFile, stemOf } from "./downloads.js";
import { FAMILIES } from "./examples.js";
import { CLASSES } from "./panels.js";
import { perform } from "./task.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {import("./game.js").Certified} Certified */
/** @typedef {(source: Partial<import("./position.js").Position>, certified: Certified) => void} Play */

/** With the quoting that a request adds, it stays within the server's limit. */
const MOST_MEGABYTES = 48;
/** How far a slider goes beyond the member that the proof starts from. */
const REACH = 24;
const HEADINGS = { valid: "Valid", false: "False", malformed: "Not a certificate", unknown: "Unknown" };

const field = byId("family", HTMLInputElement);
const proof = byId("proof", HTMLElement);
const memberCard = byId("member-card", HTMLElement);

export class Theorems {
  /** Of what is on show. Empty for a certificate from a file. */
  #family = "";
  #wanted = new AbortController();
  #play;

  /** @param {Play} play Begins a game against a certificate. */
  constructor(play) {
    this.#play = play;
    /** @type {(family: string) => void} */
    const choose = (family) => {
      this.#prove(family);
      writeAddress(this.hash, true);
    };
    onSubmit("family-form", () => choose(field.value.trim()));
    for (const [title, family] of Object.entries(FAMILIES)) {
      byId("families", HTMLElement).append(button(title, () => choose(family)));
    }
  }

  /** @returns {string} */
  get hash() {
    return hashOf([["family", this.#family]]);
  }

  /**
   * @param {string} family From the address.
   * @returns {void}
   */
  follow(family) {
    if (family && family !== this.#family) this.#prove(family);
  }

  /**
   * @param {File} file
   * @returns {Promise<void>}
   */
  async checkFile(file) {
    const signal = this.#begin("", file.name);
    writeAddress(this.hash, true);
    try {
      if (file.size > MOST_MEGABYTES << 20) {
        throw new Error(`a certificate of more than ${MOST_MEGABYTES} MB needs the command snortlab check`);
      }
      const bytes = await file.arrayBuffer();
      const certificate = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
      if (!signal.aborted) this.#check(certificate, signal, []);
    } catch (error) {
      const cause = error instanceof TypeError ? "this is not text in UTF-8, so it is no certificate" : causeOf(error);
      if (!signal.aborted) refill(proof, element("p", "doubt", sentence(cause)));
    }
  }

  /**
   * Takes away all that was said of the last subject.
   * @param {string} family
   * @param {string} title
   * @returns {AbortSignal}
   */
  #begin(family, title) {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#family = field.value = family;
    byId("proof-title", HTMLElement).textContent = title;
    proof.setAttribute("aria-busy", "false");
    refill(proof);
    memberCard.hidden = true;
    const card = byId("proof-card", HTMLElement);
    card.hidden = false;
    card.scrollIntoView({ block: "nearest" });
    return this.#wanted.signal;
  }

  /**
   * @param {string} family
   * @returns {void}
   */
  #prove(family) {
    const signal = this.#begin(family, family);
    /** @type {(answer: Answers["prove"]) => HTMLElement[]} */
    const render = ({ certificate, explanation = "", limit }) => {
      if (!certificate) return [];
      const save = () => saveFile(`${stemOf(family)}.json`, certificate);
      const more = [
        ...(limit ? [element("p", "doubt", sentence(`Still open: ${limit}`))] : []),
        element("details", "", element("summary", "", "How it is won"), element("p", "prose", explanation)),
        element("div", "group", downloadButton("Certificate", "theorem's certificate", save)),
      ];
      // What is shown as proved is what the checker says of the very text that is offered.
      setTimeout(() => signal.aborted || this.#check(certificate, signal, more));
      return [];
    };
    const fields = { family, ...NO_TIME_LIMIT };
    void perform({ container: proof, name: "the proof", route: "prove", fields, signal, render });
  }

  /**
   * @param {string} certificate
   * @param {AbortSignal} signal
   * @param {HTMLElement[]} more To show below a valid claim.
   * @returns {void}
   */
  #check(certificate, signal, more) {
    /** @type {(verdict: Answers["check"]) => HTMLElement[]} */
    const render = (verdict) => {
      const { status, claim = "", reason = "" } = verdict;
      if (!status) return [];
      const isValid = status === "valid";
      if (isValid) showMembers(certificate, verdict, signal, this.#play);
      const heading = element("b", "", `${isValid && this.#family ? "Proved" : HEADINGS[status]}.`);
      const text = element("p", `verdict ${status}`, heading, " ", isValid ? claim : sentence(reason));
      return isValid ? [text, ...more] : [text];
    };
    const fields = { certificate, ...NO_TIME_LIMIT };
    void perform({ container: proof, name: "the check", route: "check", fields, signal, render });
  }
}

/**
 * @param {string} letter
 * @param {number} least
 * @param {number} base
 * @param {number} step
 * @returns {{label: HTMLElement, input: HTMLInputElement}}
 */
function slider(letter, least, base, step) {
  const input = document.createElement("input");
  const min = least + ((base - least) % step);
  Object.assign(input, { type: "range", name: letter, min, max: base + REACH, step, value: base });
  input.setAttribute("aria-label", letter);
  const shown = element("b", "", `${letter} = ${base}`);
  input.addEventListener("input", () => (shown.textContent = `${letter} = ${input.value}`));
  return { label: element("label", "slider", shown, input), input };
}

/**
 * @param {Answers["member"]} answer
 * @param {Certified & {first: string}} fields
 * @param {Play} play
 * @returns {HTMLElement[]}
 */
function memberPanel(answer, { first, ...certified }, play) {
  const { position, outcome, winner, svg, explanation = "", limit } = answer;
  if (!position || !outcome || !winner || !svg) return [element("p", "quiet", sentence(`unknown: ${limit}`))];
  const start = button("Play against it", () => play({ ...position, first, engine: winner }, certified));
  start.className = "primary";
  const name = position.board || "The certificate's graph";
  const result = `${CLASSES[outcome]}. The certificate plays ${capitalised(winner)}.`;
  return [
    element("p", "", element("b", "", `${name}: `), result),
    element("div", "figure", picture(svg)),
    element("p", "quiet", explanation),
    element("div", "group", start, ...figureButtons("strategy", stemOf(position.board ?? ""), answer)),
  ];
}

/**
 * @param {string} certificate
 * @param {Answers["check"]} verdict
 * @param {AbortSignal} signal
 * @param {Play} play
 * @returns {void}
 */
function showMembers(certificate, { least = [], base = [], cases = [] }, signal, play) {
  const step = cases.length === 1 && least.includes(0) ? cases[0]?.step : 1;
  const [n, k] = ["n", "k"].map((letter, p) => least[p] && slider(letter, least[p], base[p] ?? 0, step ?? 1));
  const starter = document.createElement("select");
  starter.append(new Option("Left", "left"), new Option("Right", "right"));
  const controls = element("div", "group", n ? n.label : "", k ? k.label : "", element("label", "", "Starts ", starter));
  const member = element("div", "panel");
  member.id = "member";
  refill(byId("members", HTMLElement), controls, member);
  memberCard.hidden = false;

  const chosen = () => ({ n: n ? n.input.valueAsNumber : 0, k: k ? k.input.valueAsNumber : 0, first: starter.value });
  // One request at a time, and always for where the sliders are now.
  const update = async () => {
    if (member.getAttribute("aria-busy") === "true") return;
    member.setAttribute("aria-busy", "true");
    for (let shown = ""; shown !== JSON.stringify(chosen()) && !signal.aborted; ) {
      shown = JSON.stringify(chosen());
      const fields = { certificate, ...chosen() };
      const parts = await ask("member", fields, { signal }).then(
        (answer) => memberPanel(answer, fields, play),
        (error) => [element("p", "quiet", sentence(causeOf(error)))],
      );
      refill(member, ...parts);
    }
    member.setAttribute("aria-busy", "false");
  };
  controls.addEventListener("input", update);
  void update();
}
