// The window onto the board. Its size, its zoom and what is at each place in it change only when
// it is asked to fit a picture, so an edit moves neither the board nor the controls below it.

// A zoom is in pixels to a point of the picture.
const LARGEST_ZOOM = 2.6;
const LEAST_ZOOM = 1.1;
/** A board that would have to shrink further than this to fit the width scrolls. */
const TIGHTEST_ZOOM = 0.95;
const SCROLLING_ZOOM = 1.5;
const DRAWING_ZOOM = 1.7;
/** In points. */
const DRAWING_MARGIN = 30;
// In pixels.
const USUAL_HEIGHT = 380;
const LEAST_HEIGHT = 180;
const DRAWING_HEIGHT = 320;
const SCROLL_BAR = 18;

export class Frame {
  #zoom = 1;
  /** The part of the picture's plane that can be scrolled to. */
  #plane = new DOMRect();
  #container;
  #svg;

  /**
   * @param {HTMLElement} container
   * @param {SVGElement} svg
   */
  constructor(container, svg) {
    this.#container = container;
    this.#svg = svg;
  }

  /**
   * Takes the height that suits a board.
   * @param {DOMRect} box
   * @param {boolean} isDrawing
   * @returns {void}
   */
  resize(box, isDrawing) {
    const zoom = this.#zoomFor(box, USUAL_HEIGHT, LARGEST_ZOOM);
    const bar = zoom * box.width > this.#container.offsetWidth + 1 ? SCROLL_BAR : 0;
    const height = Math.max(zoom * box.height + bar, isDrawing ? DRAWING_HEIGHT : LEAST_HEIGHT);
    this.#container.style.height = `${Math.ceil(height)}px`;
  }

  /**
   * Puts a picture in the middle, as large as fits.
   * @param {DOMRect} box
   * @param {boolean} leavesRoom For it to grow in.
   * @returns {void}
   */
  fit(box, leavesRoom) {
    const { offsetWidth, offsetHeight } = this.#container;
    const margin = leavesRoom ? 2 * DRAWING_MARGIN : 0;
    const roomy = Math.min(offsetWidth / (box.width + margin), offsetHeight / (box.height + margin));
    const largest = leavesRoom ? Math.min(DRAWING_ZOOM, roomy) : LARGEST_ZOOM;
    const zoom = (this.#zoom = this.#zoomFor(box, offsetHeight, largest));
    const width = Math.max(box.width, (offsetWidth - 1) / zoom);
    const bar = zoom * width > offsetWidth + 1 ? SCROLL_BAR : 1;
    const height = Math.max(box.height, (offsetHeight - bar) / zoom);
    this.#lay(new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height));
    this.#container.scrollTo(0, 0);
  }

  /**
   * Makes room for a picture that has grown, and leaves everything where it is on the screen.
   * @param {DOMRect} box
   * @returns {void}
   */
  hold(box) {
    const old = this.#plane;
    const zoom = this.#zoom;
    const [left = 0, top = 0, right = 0, bottom = 0] = [
      old.left - box.left,
      old.top - box.top,
      box.right - old.right,
      box.bottom - old.bottom,
    ].map((excess) => Math.max(0, Math.round(excess * zoom)));
    const { scrollLeft, scrollTop } = this.#container;
    const [width, height] = [old.width + (left + right) / zoom, old.height + (top + bottom) / zoom];
    this.#lay(new DOMRect(old.x - left / zoom, old.y - top / zoom, width, height));
    if (left + top > 0) this.#container.scrollTo(scrollLeft + left, scrollTop + top);
  }

  /**
   * @param {DOMRect} box
   * @param {number} height
   * @param {number} largest
   * @returns {number}
   */
  #zoomFor(box, height, largest) {
    const fitting = (this.#container.offsetWidth - 1) / box.width;
    if (fitting < TIGHTEST_ZOOM) return Math.max(LEAST_ZOOM, Math.min(SCROLLING_ZOOM, (height - SCROLL_BAR) / box.height));
    return Math.min(fitting, Math.max(LEAST_ZOOM, Math.min(largest, height / box.height)));
  }

  /**
   * @param {DOMRect} plane
   * @returns {void}
   */
  #lay(plane) {
    this.#plane = plane;
    this.#svg.setAttribute("viewBox", `${plane.x} ${plane.y} ${plane.width} ${plane.height}`);
    this.#svg.style.width = `${plane.width * this.#zoom}px`;
    this.#svg.style.height = `${plane.height * this.#zoom}px`;
  }
}
