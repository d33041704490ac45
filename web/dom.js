// Small helpers. Text from users reaches the page only as text nodes and attribute values.

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} [label] For those who do not see what it stands beside.
 * @returns {HTMLButtonElement}
 */
export function button(text, action, label) {
  const made = document.createElement("button");
  made.type = "button";
  made.textContent = text;
  if (label) made.setAttribute("aria-label", label);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 * @returns {void}
 */
export function onClick(id, action) {
  byId(id, HTMLElement).addEventListener("click", action);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 * @returns {void}
 */
export function onSubmit(id, action) {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Unlike a disabled button, one that is only marked so keeps the focus.
 * @param {string} id
 * @param {boolean} isEnabled
 * @returns {void}
 */
export function setEnabled(id, isEnabled) {
  byId(id, HTMLElement).setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * Replaces what it holds. If the focus was there, it stays there.
 * @param {HTMLElement} container
 * @param {(Node | string)[]} children
 * @returns {void}
 */
export function refill(container, ...children) {
  const hadFocus = container.contains(document.activeElement);
  container.replaceChildren(...children);
  if (!hadFocus) return;
  container.tabIndex = -1;
  container.focus({ preventScroll: true });
}

/**
 * Scrolls to the result of a choice, unless its start is well in sight.
 * @param {HTMLElement} result
 * @returns {void}
 */
export function reveal(result) {
  const { top } = result.getBoundingClientRect();
  if (top < 0 || top > 0.55 * innerHeight) result.scrollIntoView({ block: "start" });
}

/**
 * The first click of a double click may close a menu, or put a new thing under the pointer. The
 * second then does nothing.
 * @returns {void}
 */
export function keepDoubleClicksTogether() {
  /** @type {Element | null} */
  let first = null;
  /** @type {(event: MouseEvent) => void} */
  const guard = (event) => {
    const thing = event.target instanceof Element ? event.target.closest("button, label, summary, .point, svg") : null;
    if (event.detail <= 1) first = thing;
    if (thing === first) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("click", guard, { capture: true });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * One of the engine's pictures, without its white ground.
 * @param {string} text
 * @returns {SVGSVGElement}
 */
export function picture(text) {
  const svg = document.adoptNode(
    new DOMParser().parseFromString(text, "image/svg+xml").documentElement,
  );
  if (!(svg instanceof SVGSVGElement)) throw new Error("the picture could not be read");
  svg.querySelector(":scope > rect")?.remove();
  return svg;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} text
 * @returns {string}
 */
export function sentence(text) {
  return capitalised(text).replace(/[^.?!…]$/, "$&.");
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 * @returns {string}
 */
export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * @param {import("./api.js").View} view
 * @returns {string}
 */
export function sizeOf({ vertices, edges }) {
  return `${counted(vertices, "vertex", "vertices")}, ${counted(edges, "edge", "edges")}`;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
