/** Fitting a grid of cells to the window. */

import { byId, setMode } from "./dom.js";

/** Two rows make a target that a finger can hit. */
const FINGER_ROW = 22;
/** The controls' usual height. A long prompt scrolls the board rather than change its grid. */
const CONTROLS = 144;
const CONTROLS_BESIDE = 250;

/** @typedef {{columns: number, rows: number, touch: boolean, width: number, height: number}} Grid */

/**
 * @param {boolean} tv
 * @returns {Grid} With the size of all the cells together, in CSS pixels.
 */
export function measure(tv) {
  const touch = !tv && (matchMedia("(pointer: coarse)").matches || innerWidth < 600);
  const beside = touch && innerWidth > innerHeight && innerWidth >= 560;
  setMode("beside", beside);
  const width = innerWidth - (beside ? CONTROLS_BESIDE : 0);
  const height = innerHeight - (tv || beside ? 0 : CONTROLS);
  let row = Math.max(20, Math.min(height / 36, width / 56));
  if (tv) row = Math.min(height / 30, width / 40);
  if (touch) row = Math.max(FINGER_ROW, Math.min(width / 22, height / 24));
  const columns = Math.min(Math.max(Math.floor(width / (row * (tv ? 0.44 : 0.5))), 40), 200);
  const rows = Math.min(Math.max(Math.floor(height / row + 0.01), 16), 60);
  return { columns, rows, touch, width, height: Math.max(height, rows * row) };
}

/** Keep the controls above the keyboard, which on iOS covers the page instead of shrinking it. */
export function followKeyboard() {
  const { height, offsetTop, scale } = visualViewport ?? { height: innerHeight };
  if ((scale ?? 1) > 1.01) return;
  document.documentElement.style.setProperty("--height", `${height}px`);
  document.documentElement.style.setProperty("--top", `${offsetTop ?? 0}px`);
  const typing = document.activeElement === byId("input");
  setMode("cramped", height < 420 || (typing && height < 0.7 * screen.height));
}
