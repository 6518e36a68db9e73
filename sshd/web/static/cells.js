/** Drawing the host's cells on the canvas. */

import { byId } from "./dom.js";

/** @import { Row } from "./types.js" */

const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
/** Phones' fonts lack these, so they are shapes. Each one's place has a bit for each quarter. */
const BLOCKS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█";
/** The two edges that each line joins, as a point on each, in cells. */
const LINES = [
  ["─═", 0, 0.5, 1, 0.5],
  ["│║", 0.5, 0, 0.5, 1],
  ["╭╔", 0.5, 1, 1, 0.5],
  ["╮╗", 0, 0.5, 0.5, 1],
  ["╰╚", 0.5, 0, 1, 0.5],
  ["╯╝", 0, 0.5, 0.5, 0],
];
const WOULD_BE_EMOJI = /^[♠♣♥☼►◄▲▼✚]$/u;

const canvas = /** @type {HTMLCanvasElement} */ (byId("cells"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
/** @type {Row[]} */
const rows = [];
/** @type {string[]} */
let colours = [];
let [across, down] = [1, 1];

/**
 * @param {[number, number]} grid
 * @param {{width: number, height: number}} size
 * @param {Record<string, string>} palette
 */
export function reshape([columns, count], { width, height }, palette) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  [across, down, colours] = [canvas.width / columns, canvas.height / count, Object.values(palette)];
  rows.length = count;
  rows.forEach(drawRow);
}

/** @param {Record<string, Row>} changed */
export function draw(changed) {
  for (const [y, row] of Object.entries(changed)) {
    rows[Number(y)] = row;
    drawRow(row, Number(y));
  }
}

/**
 * @param {Row} row
 * @param {number} y
 */
function drawRow(row, y) {
  pen.save();
  pen.beginPath();
  pen.rect(...edges(0, y, canvas.width, 1));
  pen.clip();
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  let x = 0;
  for (const [ink, run] of row) {
    const cells = [...run];
    pen.fillStyle = colours[(ink >> 5) & 31] ?? "";
    pen.fillRect(...edges(x, y, cells.length, 1));
    pen.fillStyle = pen.strokeStyle = colours[ink & 31] ?? "";
    pen.font = `${ink >> 10 ? "bold " : ""}${Math.min(across / 0.58, down * 0.85)}px ${FONT}`;
    cells.forEach((cell, n) => {
      if (cell.trim()) drawCell(cell, x + n, y, cells[n + 1] === "" ? 2 : 1);
    });
    x += cells.length;
  }
  pen.restore();
}

/**
 * @param {string} cell
 * @param {number} x
 * @param {number} y
 * @param {number} wide
 */
function drawCell(cell, x, y, wide) {
  const quarters = BLOCKS.indexOf(cell);
  const line = LINES.find(([both]) => String(both).includes(cell));
  if (quarters > 0) {
    for (const n of [0, 1, 2, 3].filter((n) => quarters & (8 >> n))) {
      pen.fillRect(...edges(x + (n % 2) / 2, y + (n >> 1) / 2, 0.5, 0.5));
    }
  } else if (cell === "░") {
    pen.fillRect(...edges(x + 0.35, y + 0.42, 0.3, 0.16));
  } else if (line) {
    drawLine(line.slice(1).map(Number), x, y, String(line[0]).endsWith(cell));
  } else {
    const text = WOULD_BE_EMOJI.test(cell) ? `${cell}\ufe0e` : cell;
    pen.fillText(text, (x + wide / 2) * across, (y + 0.54) * down, wide * across * 1.15);
  }
}

/**
 * @param {number[]} ends
 * @param {number} x
 * @param {number} y
 * @param {boolean} thick
 */
function drawLine([x1 = 0, y1 = 0, x2 = 0, y2 = 0], x, y, thick) {
  pen.lineWidth = Math.ceil(across * (thick ? 0.3 : 0.11));
  // On whole pixels, so that a line is as bright where two cells meet as anywhere else.
  const nudge = (pen.lineWidth % 2) / 2;
  /** @type {(dx: number, dy: number) => [number, number]} */
  const at = (dx, dy) => [
    Math.round((x + dx) * across) + (dx === 0.5 ? nudge : 0),
    Math.round((y + dy) * down) + (dy === 0.5 ? nudge : 0),
  ];
  pen.beginPath();
  pen.moveTo(...at(x1, y1));
  pen.arcTo(...at(0.5, 0.5), ...at(x2, y2), across / 3);
  pen.lineTo(...at(x2, y2));
  pen.stroke();
}

/**
 * A rectangle of cells in whole pixels, so that neighbours leave no seam.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @returns {[number, number, number, number]}
 */
function edges(x, y, width, height) {
  const [left, top] = [Math.round(x * across), Math.round(y * down)];
  const [right, bottom] = [Math.round((x + width) * across), Math.round((y + height) * down)];
  return [left, top, right - left, bottom - top];
}
