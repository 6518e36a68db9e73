/** Finding and making elements. Text only ever goes in as `textContent`. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} text
 */
export function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  made.dir = "auto";
  return made;
}

/**
 * @param {string} name
 * @param {boolean} on
 */
export const setMode = (name, on) => document.body.classList.toggle(name, on);
