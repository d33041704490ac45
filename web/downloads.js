// Files for the user. One that must be computed goes on, whatever happens to the board meanwhile.

import { NO_TIME_LIMIT } from "./api.js";
import { button } from "./dom.js";
import { addNotice, closeButton } from "./notices.js";
import { perform } from "./task.js";

/**
 * @param {string} name
 * @returns {string}
 */
export function stemOf(name) {
  return name.replace(/[^\w+']+/g, "-").slice(0, 40) || "board";
}

/**
 * @param {string} file
 * @param {string} content
 * @returns {void}
 */
export function saveFile(file, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/**
 * @template {keyof import("./api.js").Answers} Route
 * @param {string} file
 * @param {Route} route
 * @param {object} fields
 * @param {(answer: import("./api.js").Answers[Route]) => string | undefined} contentOf
 * @returns {void}
 */
export function download(file, route, fields, contentOf) {
  const { notice, body } = addNotice(file);
  const wanted = new AbortController();
  const close = () => {
    wanted.abort();
    notice.remove();
  };
  notice.append(closeButton(close, `Give up ${file}`));
  void perform({
    container: body,
    name: file,
    route,
    fields: { ...fields, ...NO_TIME_LIMIT },
    signal: wanted.signal,
    unknown: () => "There is nothing to download",
    render(answer) {
      const content = contentOf(answer);
      if (!content) return [];
      saveFile(file, content);
      close();
      return [];
    },
  });
}

/**
 * @param {string} text
 * @param {string} what
 * @param {() => void} action
 * @returns {HTMLElement}
 */
export function downloadButton(text, what, action) {
  const made = button(text, action, `Download the ${what}`);
  made.className = "download";
  return made;
}

/**
 * @param {string} what
 * @param {string} stem
 * @param {Partial<import("./api.js").Figure>} figure
 * @returns {HTMLElement[]}
 */
export function figureButtons(what, stem, { svg = "", tikz = "" }) {
  return [
    downloadButton("SVG", `${what} as SVG`, () => saveFile(`${stem}-${what}.svg`, svg)),
    downloadButton("TikZ", `${what} as TikZ`, () => saveFile(`${stem}-${what}.tex`, tikz)),
  ];
}
