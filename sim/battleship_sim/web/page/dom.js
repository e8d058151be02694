// Small helpers for the document. What a pupil types or prints only ever goes in as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export const findAll = (selector, within = document) =>
  Array.from(within.querySelectorAll(selector));

/** @type {Contents} */
export const contents = JSON.parse(find("#contents").textContent);

/** @param {string} hex */
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (b) => parseInt(b, 16));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} name
 * @param {BlobPart} data
 */
export function download(name, data) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * Show a line across the top of the page, until it is dismissed.
 * @param {string} words
 */
export function notify(words) {
  find("#notice p").textContent = words;
  find("#notice").hidden = false;
}

/** @param {string} words a notice that is no longer true */
export function withdraw(words) {
  if (find("#notice p").textContent === words) find("#notice").hidden = true;
}

/**
 * Ask a question, and give the value of the button that is pressed. It has no form, which a
 * sandboxed frame would not submit.
 * @param {string} question
 * @param {Record<string, string>} choices "no" is first, since Enter and Esc both give that.
 *   "yes" takes the fields, and is what Enter gives in one.
 * @param {HTMLElement[]} more fields, or more buttons
 * @returns {Promise<string>}
 */
export function ask(question, choices, ...more) {
  const buttons = Object.entries(choices).map(([value, words]) => make("button", { value }, words));
  const tools = make("div", { className: "tools" }, ...buttons);
  const dialog = make("dialog", { id: "question" }, make("p", {}, question), ...more, tools);
  const fields = [...dialog.querySelectorAll("input")];
  /** @param {string} value */
  const answer = (value) => {
    if (value !== "yes" || fields.every((field) => field.reportValidity())) dialog.close(value);
  };
  for (const button of dialog.querySelectorAll("button"))
    button.onclick = () => answer(button.value);
  for (const field of fields) {
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      answer("yes");
    };
  }
  document.body.append(dialog);
  dialog.showModal();
  const first = dialog.querySelector("input, textarea, select, [aria-current]") ?? buttons[0];
  /** @type {HTMLElement} */ (first).focus();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue || "no");
    };
  });
}
