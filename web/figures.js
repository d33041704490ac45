// A strategy's figure, at a size at which its labels can be read.

import { element, picture } from "./dom.js";

/** Pixels to a point of the figure, which makes its labels 9 pixels high. */
const LEAST_ZOOM = 1.2;
const LARGEST_ZOOM = 1.6;
// In pixels.
const WIDEST_PHONE = 600;
const CARD_MARGINS = 38;

/**
 * How wide a figure may be on a phone, in points. A wider screen gives 0, and scrolls a long figure.
 * @returns {number}
 */
export function room() {
  const { clientWidth } = document.documentElement;
  return clientWidth > WIDEST_PHONE ? 0 : Math.max(0, clientWidth - CARD_MARGINS) / LEAST_ZOOM;
}

/**
 * @param {Partial<import("./api.js").Strategy>} strategy
 * @returns {HTMLElement}
 */
export function strategyFigure({ svg = "", narrow_svg = svg }) {
  const drawn = picture(narrow_svg);
  const { width } = drawn.viewBox.baseVal;
  drawn.style.width = `clamp(${LEAST_ZOOM * width}px, 100%, ${LARGEST_ZOOM * width}px)`;
  return element("div", "figure", drawn);
}
