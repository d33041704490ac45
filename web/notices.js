// Errors and downloads float at the foot of the window: always in sight, and they move nothing.

import { button, byId, causeOf, element, sentence } from "./dom.js";

const error = byId("error", HTMLElement);
let isPassingError = false;

/** @returns {void} */
export function clearError() {
  error.replaceChildren();
}

/** @returns {void} */
export function clearPassingError() {
  if (isPassingError) clearError();
}

/**
 * @param {unknown} cause
 * @param {{isPassing?: boolean, retry?: () => unknown}} [options] A passing error speaks of the
 *   position on show, and may be false of the next.
 * @returns {void}
 */
export function report(cause, { isPassing = false, retry } = {}) {
  isPassingError = isPassing;
  const offer = retry ? button("Try again", retry) : "";
  error.replaceChildren(element("p", "", sentence(causeOf(cause))), offer, closeButton(clearError, "Close"));
}

/**
 * @param {() => void} action
 * @param {string} label
 * @returns {HTMLElement}
 */
export function closeButton(action, label) {
  const made = button("×", action, label);
  made.className = "close";
  return made;
}

/**
 * @param {string} title
 * @returns {{notice: HTMLElement, body: HTMLElement}}
 */
export function addNotice(title) {
  const body = element("div", "");
  const notice = element("div", "notice", element("b", "", title), body);
  error.before(notice);
  return { notice, body };
}
