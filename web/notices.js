// Errors and downloads float at the foot of the window: always in sight, and they move nothing.

import { button, byId, causeOf, element, sentence } from "./dom.js";

const error = byId("error", HTMLElement);

/** @returns {void} */
export function clearError() {
  error.replaceChildren();
}

/**
 * @param {unknown} cause
 * @returns {void}
 */
export function report(cause) {
  error.replaceChildren(element("p", "", sentence(causeOf(cause))), button("×", clearError, "Close"));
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
