// Proves a family or checks a certificate, and keeps the address in step with what is on show.

import { hashOf, memberIn, noteOnAddress, writeAddress } from "./address.js";
import { NO_TIME_LIMIT } from "./api.js";
import { button, byId, causeOf, element, onSubmit, refill, reveal, sentence } from "./dom.js";
import { downloadButton, saveFile, stemOf } from "./downloads.js";
import { FAMILIES } from "./examples.js";
import { showMembers } from "./members.js";
import { pack, unpack } from "./packing.js";
import { perform } from "./task.js";

/** @typedef {import("./api.js").Answers} Answers */
/** @typedef {import("./members.js").Choice} Choice */
/**
 * @typedef {(source: Partial<import("./position.js").Position>,
 *   certified: import("./opponent.js").Certified) => void} Play
 */
/**
 * As in the address: a family to prove, with its goal; or a file's name, and its certificate if that fits.
 * @typedef {{family: string, goal: string, file: string, certificate: string}} Subject
 */

/** With the quoting that a request adds, it stays within the server's limit. */
const MOST_MEGABYTES = 48;
const HEADINGS = { valid: "Valid", false: "Not a proof", malformed: "Not a certificate", unknown: "Unknown" };
/** @type {Subject} */
const NOTHING = { family: "", goal: "", file: "", certificate: "" };
/** @type {Choice} */
const USUAL_CHOICE = { n: 0, k: 0, first: "left" };

const page = byId("theorems-page", HTMLElement);
const field = byId("family", HTMLInputElement);
const ofTemperature = byId("of-temperature", HTMLInputElement);
const results = byId("results", HTMLElement);
const search = byId("search", HTMLElement);
const proof = byId("proof", HTMLElement);
const memberCard = byId("member-card", HTMLElement);
const addressNote = byId("theorem-address", HTMLElement);

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`a certificate of more than ${MOST_MEGABYTES} MB needs the command snortlab check`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("this is not text in UTF-8, so it is no certificate");
  }
}

/**
 * @param {string} text An open case: its name, and a line for each thing that is known of it.
 * @param {number} place Only the first is unfolded.
 * @returns {HTMLElement}
 */
function lessonOf(text, place) {
  const [name = "", ...lines] = text.trimEnd().split("\n");
  const lesson = element("details", "", element("summary", "", name), ...lines.map((line) => element("p", "prose", line)));
  lesson.toggleAttribute("open", place === 0);
  return lesson;
}

export class Theorems {
  #subject = NOTHING;
  #choice = USUAL_CHOICE;
  /** Aborted when the subject changes. */
  #wanted = new AbortController();
  /** Aborted when another certificate, or none, takes the place of the one on show. */
  #checked = new AbortController();
  /** @type {{certificate: string, verdict: Answers["check"]} | undefined} */
  #accepted;
  #play;

  /** @param {Play} play Begins a game against a certificate. */
  constructor(play) {
    this.#play = play;
    onSubmit("family-form", () => this.prove(field.value.trim()));
    for (const [title, family] of Object.entries(FAMILIES)) {
      byId("families", HTMLElement).append(button(title, () => this.prove(family)));
    }
  }

  /** @returns {string} */
  get hash() {
    const { family, goal, file, certificate } = this.#subject;
    const { n, k, first } = this.#choice;
    return hashOf([["family", family]], { goal, file, n, k, first: first === "right" ? first : "", certificate });
  }

  /**
   * @param {URLSearchParams} fields Of the address.
   * @returns {void}
   */
  follow(fields) {
    const [family = "", goal = "", file = "", certificate = ""] = Object.keys(NOTHING).map((key) => fields.get(key)?.trim());
    const subject = { family, goal, file, certificate };
    const choice = { ...memberIn(fields), first: fields.get("first") ?? "left" };
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) {
      this.#choice = choice;
      return this.#showMembers();
    }
    const signal = this.#begin(subject, choice);
    if (family) this.#search(family, signal);
    else if (certificate) void this.#open(unpack(certificate), signal);
    else if (file) refill(proof, element("p", "doubt", "The address does not hold this file. Drop it here again."));
  }

  /**
   * @param {string} family
   * @returns {void}
   */
  prove(family) {
    const signal = this.#begin({ ...NOTHING, family, goal: ofTemperature.checked ? "temperature" : "" }, USUAL_CHOICE);
    writeAddress(this.hash, true);
    if (family) this.#search(family, signal);
  }

  /**
   * @param {File} file
   * @returns {void}
   */
  checkFile(file) {
    const signal = this.#begin({ ...NOTHING, file: file.name }, USUAL_CHOICE);
    writeAddress(this.hash, true);
    void this.#open(textOf(file), signal);
  }

  /**
   * Takes away all that was said of the last subject.
   * @param {Subject} subject
   * @param {Choice} choice
   * @returns {AbortSignal}
   */
  #begin(subject, choice) {
    this.#wanted.abort();
    this.#dropCertificate();
    this.#wanted = new AbortController();
    [this.#subject, this.#choice, field.value] = [subject, choice, subject.family];
    ofTemperature.checked = subject.goal === "temperature";
    const title = subject.family || subject.file || (subject.certificate && "A certificate");
    byId("proof-title", HTMLElement).textContent = title;
    for (const panel of [search, proof]) {
      panel.setAttribute("aria-busy", "false");
      refill(panel);
    }
    addressNote.textContent = subject.family ? noteOnAddress(true) : "";
    results.hidden = !title;
    if (title) reveal(results);
    return this.#wanted.signal;
  }

  /** @returns {void} */
  #dropCertificate() {
    this.#checked.abort();
    this.#checked = new AbortController();
    this.#accepted = undefined;
    memberCard.hidden = true;
  }

  /** @returns {void} */
  #amendAddress() {
    if (!page.hidden) writeAddress(this.hash, false);
  }

  /**
   * @param {Promise<string>} text
   * @param {AbortSignal} signal
   * @returns {Promise<void>}
   */
  async #open(text, signal) {
    try {
      const certificate = await text;
      const packed = this.#subject.certificate || (await pack(certificate));
      if (signal.aborted) return;
      this.#subject = { ...this.#subject, certificate: packed };
      this.#amendAddress();
      addressNote.textContent = noteOnAddress(packed !== "");
      this.#check(certificate, []);
    } catch (error) {
      if (!signal.aborted) refill(proof, element("p", "doubt", sentence(causeOf(error))));
    }
  }

  /**
   * @param {string} family
   * @param {AbortSignal} signal
   * @returns {void}
   */
  #search(family, signal) {
    const { goal } = this.#subject;
    let shown = { certificate: "", proved: 0 };
    /** @type {(answer: Answers["prove"]) => HTMLElement[]} */
    const render = ({ certificate, explanation = "", cases = [], lessons = [], refutation, limit }) => {
      const notes = refutation ? [element("p", "prose", sentence(refutation))] : lessons.map(lessonOf);
      const proved = cases.filter(({ outcome }) => outcome).length;
      // A second try that is stopped sooner than the first takes nothing away.
      if (!certificate || certificate === shown.certificate || (limit && proved < shown.proved)) return notes;
      shown = { certificate, proved };
      const save = () => saveFile(`${stemOf(family)}.json`, certificate);
      // What is shown as proved is what the checker says of the very text that is offered.
      this.#check(certificate, [
        element("details", "", element("summary", "", goal ? "How it is proved" : "How it is won"), element("p", "prose", explanation)),
        element("div", "group", downloadButton("Certificate", "theorem's certificate", save)),
      ]);
      return notes;
    };
    const unknown = () => (shown.certificate ? "The rest is still open" : "Unknown");
    const fields = { family, goal, ...NO_TIME_LIMIT };
    void perform({ container: search, name: "the proof", route: "prove", fields, signal, render, unknown });
  }

  /**
   * @param {string} certificate
   * @param {HTMLElement[]} more To show below a valid claim.
   * @returns {void}
   */
  #check(certificate, more) {
    this.#dropCertificate();
    const { signal } = this.#checked;
    /** @type {(verdict: Answers["check"]) => HTMLElement[]} */
    const render = (verdict) => {
      const { status, claim = "", reason = "" } = verdict;
      if (!status) return [];
      const isValid = status === "valid";
      const heading = element("b", "", `${isValid && this.#subject.family ? "Proved" : HEADINGS[status]}.`);
      const text = element("p", `verdict ${status}`, heading, " ", isValid ? claim : sentence(reason));
      if (status === "false") return [text, element("p", "quiet", "What it claims may be true or false.")];
      if (!isValid) return [text];
      // Bounds on temperatures come with no strategy.
      if (!verdict.temperatures) this.#accepted = { certificate, verdict };
      this.#showMembers();
      return [text, ...more];
    };
    const fields = { certificate, ...NO_TIME_LIMIT };
    void perform({ container: proof, name: "the check", route: "check", fields, signal, render });
  }

  /** @returns {void} */
  #showMembers() {
    if (!this.#accepted) return;
    const { certificate, verdict } = this.#accepted;
    const { family, certificate: packed } = this.#subject;
    const origin = family ? { against: family } : packed ? { certificate: packed } : undefined;
    memberCard.hidden = false;
    showMembers({
      certificate,
      verdict,
      signal: this.#checked.signal,
      choice: this.#choice,
      onChoice: (choice) => {
        this.#choice = choice;
        this.#amendAddress();
      },
      onPlay: (source, { n, k }) => this.#play(source, { certificate, origin, n, k }),
    });
  }
}
