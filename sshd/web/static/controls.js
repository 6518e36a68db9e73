/** The buttons, the places to tap on the board, and dialogs. */

import { byId, element } from "./dom.js";

/** @import { Button, Dialog, Zone } from "./types.js" */

/** After a tap, that button and any that are new wait this long, in case it was a double tap. */
const SETTLE_MS = 350;

export class Controls {
  #tap;
  #tappedAt = -Infinity;
  /** @type {Element[]} */
  #unanswered = [];

  /** @param {(label: string) => void} tap */
  constructor(tap) {
    this.#tap = tap;
  }

  /** The host has heard every tap. */
  answered() {
    for (const button of this.#unanswered.splice(0)) this.#hold(button);
  }

  /** @param {Button[]} buttons */
  showButtons(buttons) {
    this.#fill(byId("buttons"), buttons, (button, [label, main]) => {
      button.textContent = label;
      button.classList.toggle("main", main);
    });
  }

  /**
   * @param {Zone[]} zones
   * @param {[number, number]} grid
   */
  showZones(zones, [columns, rows]) {
    /** @type {[string, Zone][]} */
    const named = zones.map((zone) => [zone[4], zone]);
    this.#fill(byId("zones"), named, (button, [label, [x, y, width, height]]) => {
      button.setAttribute("aria-label", label);
      button.style.inset = `${(100 * y) / rows}% auto auto ${(100 * x) / columns}%`;
      button.style.width = `${(100 * width) / columns}%`;
      button.style.height = `${(100 * height) / rows}%`;
    });
  }

  /** @param {Dialog | null} dialog */
  showDialog(dialog) {
    const opened = dialog && (byId("dialog").hidden || byId("title").textContent !== dialog.title);
    byId("dialog").hidden = !dialog;
    byId("title").textContent = dialog?.title ?? "";
    byId("words").replaceChildren(...(dialog ? words(dialog) : []));
    this.#fill(byId("items"), dialog?.items ?? [], (button, [label, about, current]) => {
      button.replaceChildren(label, element("small", about));
      button.classList.toggle("current", current);
    });
    if (opened) {
      byId("dialog").scrollTop = 0;
      byId("dialog").focus();
    }
    document.querySelector(".keys .current")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * A button that stays is left in place, so that it keeps the focus and any tap in progress.
   * @template {[string, ...unknown[]]} Entry
   * @param {HTMLElement} parent
   * @param {Entry[]} entries
   * @param {(button: HTMLElement, entry: Entry) => void} dress
   */
  #fill(parent, entries, dress) {
    const old = /** @type {HTMLElement[]} */ ([...parent.children]);
    const buttons = entries.map((entry) => {
      const kept = old.findIndex((each) => each.dataset.label === entry[0]);
      const button = (kept >= 0 && old.splice(kept, 1)[0]) || this.#button(entry[0]);
      dress(button, entry);
      return button;
    });
    for (const gone of old) gone.remove();
    buttons.forEach((button, n) => {
      if (parent.children[n] !== button) parent.insertBefore(button, parent.children[n] ?? null);
    });
  }

  /** @param {string} label */
  #button(label) {
    const button = element("button", "");
    button.dataset.label = label;
    this.#hold(button);
    button.addEventListener("pointerdown", (event) => event.preventDefault()); // keeps the keyboard
    button.addEventListener("click", () => {
      if (button.hasAttribute("aria-disabled")) return;
      this.answered();
      this.#tappedAt = performance.now();
      // An item may lead to another dialog, and then "Back" wouldn't mean what it does now.
      const back = byId("items").contains(button) ? byId("buttons").children : [];
      this.#unanswered = [button, ...back];
      for (const each of this.#unanswered) each.setAttribute("aria-disabled", "true");
      this.#tap(label);
    });
    return button;
  }

  /** @param {Element} button */
  #hold(button) {
    const left = this.#tappedAt + SETTLE_MS - performance.now();
    button.setAttribute("aria-disabled", "true");
    const release = () => button.removeAttribute("aria-disabled");
    if (left > 0) setTimeout(release, left);
    else release();
  }
}

/** @param {Dialog} dialog */
function words({ note, text, qr }) {
  const paragraphs = text.filter(([words]) => words);
  return [
    ...(qr ? [code(qr)] : []),
    ...(note ? [element("p", note)] : []),
    ...paragraphs.map(([words, heading]) => element(heading ? "h3" : "p", words)),
  ];
}

/** @param {string[]} modules */
function code(modules) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  canvas.width = canvas.height = modules.length;
  canvas.role = "img";
  canvas.ariaLabel = "The QR code for this room";
  modules.forEach((row, y) => {
    [...row].forEach((module, x) => {
      pen.fillStyle = module === "#" ? "#000" : "#fff";
      pen.fillRect(x, y, 1, 1);
    });
  });
  return canvas;
}
