"use strict";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number, half: number}} Label a centre, and half the width */

const CAPTION_HEIGHT = 12;
const FONT = 'Inter, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';

/**
 * Clears a canvas, gives it a size in CSS pixels, and returns a pen that draws in those.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {number} density
 */
function freshPen(canvas, width, height, density = devicePixelRatio) {
  const across = Math.max(1, Math.round(width * density));
  const down = Math.max(1, Math.round(height * density));
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/**
 * Fills and outlines the present path. Pass "" to leave either out.
 * @param {Pen} pen
 * @param {string} fill
 * @param {string} outline
 * @param {number} width
 */
function paint(pen, fill, outline = "", width = 1) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (outline) {
    pen.strokeStyle = outline;
    pen.lineWidth = width;
    pen.stroke();
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} radius
 * @param {number} share of the full circle, clockwise from the top
 */
function circle(pen, [x, y], radius, share = 1) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), -Math.PI / 2, 2 * Math.PI * share - Math.PI / 2);
}

/**
 * @param {Pen} pen
 * @param {Spot[]} spots
 */
function polyline(pen, spots) {
  pen.beginPath();
  for (const [x, y] of spots) pen.lineTo(x, y);
}

/**
 * A closed shape, given as x, y, x, y and so on round the origin, then moved and enlarged.
 * @param {Pen} pen
 * @param {Spot} origin
 * @param {number} size
 * @param {number[]} corners
 */
function shape(pen, [x, y], size, corners) {
  pen.beginPath();
  for (let i = 0; i < corners.length; i += 2) {
    pen.lineTo(x + corners[i] * size, y + corners[i + 1] * size);
  }
  pen.closePath();
}

/**
 * Text below a thing, or above it if that place is taken, or else nowhere. It has a dark edge, so
 * that it reads on anything.
 * @param {Pen} pen
 * @param {Label[]} taken gains this caption's place
 * @param {string} text
 * @param {Spot} centre of the thing
 * @param {number} reach from there to the middle of the text
 * @param {string} colour
 */
function caption(pen, taken, text, [x, middle], reach, colour) {
  pen.font = `600 11px ${FONT}`;
  const half = pen.measureText(text).width / 2 + 2;
  const y = [middle + reach, middle - reach - CAPTION_HEIGHT / 2].find((row) =>
    taken.every((n) => Math.abs(n.y - row) >= CAPTION_HEIGHT || Math.abs(n.x - x) >= n.half + half),
  );
  if (y === undefined) return;
  taken.push({ x, y, half });
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = faded(INK.night, 0.85);
  pen.lineWidth = 3;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function gapBetween(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
