// All text reaches the page as text nodes, so nothing that was typed can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The words of a command, which a line should not break within.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function unbroken(text) {
  return text.split(/( )/).map((word) => (word === " " ? word : make("span", {}, word)));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function find(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * An input, a button or a list to choose from.
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (find(id));
}

/**
 * @template {HTMLCanvasElement | OffscreenCanvas} Canvas
 * @param {Canvas} canvas
 * @returns {Canvas extends OffscreenCanvas ? OffscreenCanvasRenderingContext2D : CanvasRenderingContext2D}
 */
export function penOf(canvas) {
  return /** @type {any} */ (canvas.getContext("2d"));
}

/**
 * Shows a message with a button that takes it away. An empty one shows nothing.
 * @param {string} id
 * @param {string} text
 * @param {() => void} dismiss
 */
export function showMessage(id, text, dismiss = () => showMessage(id, "")) {
  const button = make("button", { className: "dismiss", ariaLabel: "Dismiss", onclick: dismiss });
  // Taking the focus from a field would submit it again.
  button.onmousedown = (event) => event.preventDefault();
  find(id).replaceChildren(...(text ? [text, button] : []));
}

/** @param {string} text What went wrong, if it belongs to no field. */
export function showNotice(text) {
  showMessage("error", text);
}
