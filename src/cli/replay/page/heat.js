"use strict";

/** @typedef {{at: Point, weight: number}} HeatSource */
/** @typedef {[number, number, number]} Rgb */

const HEAT_CELLS = 320; // along the map's longer side
const HEAT_REACH = 9; // cells

/** @type {Rgb[]} from faint to hottest */
const DEATH_RAMP = [
  [110, 30, 130],
  [225, 60, 80],
  [255, 160, 50],
  [255, 248, 190],
];
/** @type {Rgb[]} */
const STUCK_RAMP = [
  [10, 120, 110],
  [40, 210, 120],
  [230, 255, 150],
];

/**
 * Prepares a heat map. `paint` draws it in the plan's units. `hottest` is the weight at its hottest
 * spot, to which each source adds less the farther off it is.
 * @param {HeatSource[]} sources
 * @param {Rgb[]} ramp
 * @param {Camera} camera
 * @returns {{paint: (pen: Pen) => void, hottest: number}}
 */
function heatMap(sources, ramp, camera) {
  const { left, top, right, bottom } = camera.bounds;
  const cell = Math.max(right - left, bottom - top) / HEAT_CELLS;
  const width = Math.ceil((right - left) / cell);
  const height = Math.ceil((bottom - top) / cell);
  const heat = new Float32Array(width * height);
  for (const { at, weight } of sources) {
    const [x, y] = camera.plan(at);
    const column = clamp((x - left) / cell - 0.5, 0, width - 1);
    const row = clamp((y - top) / cell - 0.5, 0, height - 1);
    warm(heat, width, [Math.round(column), Math.round(row)], weight);
  }
  const picture = document.createElement("canvas");
  const hottest = heat.reduce((a, b) => Math.max(a, b), 0);
  freshPen(picture, width, height, 1).putImageData(colourHeat(heat, width, ramp, hottest || 1), 0, 0);
  return { paint: (pen) => pen.drawImage(picture, left, top, width * cell, height * cell), hottest };
}

/**
 * @param {Float32Array} heat
 * @param {number} width
 * @param {Spot} cell
 * @param {number} weight
 */
function warm(heat, width, [column, row], weight) {
  const lastRow = Math.min(heat.length / width - 1, row + HEAT_REACH);
  const lastColumn = Math.min(width - 1, column + HEAT_REACH);
  for (let y = Math.max(0, row - HEAT_REACH); y <= lastRow; y++) {
    for (let x = Math.max(0, column - HEAT_REACH); x <= lastColumn; x++) {
      const nearness = 1 - ((x - column) ** 2 + (y - row) ** 2) / HEAT_REACH ** 2;
      if (nearness > 0) heat[y * width + x] += weight * nearness ** 3;
    }
  }
}

/**
 * The square root keeps a single event visible beside the hottest spot.
 * @param {Float32Array} heat
 * @param {number} width
 * @param {Rgb[]} ramp
 * @param {number} hottest
 */
function colourHeat(heat, width, ramp, hottest) {
  const image = new ImageData(width, heat.length / width);
  heat.forEach((value, i) => {
    const share = Math.sqrt(Math.max(0, value) / hottest) || 0;
    const place = share * (ramp.length - 1);
    const step = Math.min(Math.floor(place), ramp.length - 2);
    const colour = ramp[step].map((low, c) => low + (ramp[step + 1][c] - low) * (place - step));
    image.data.set([...colour, Math.min(215, 420 * share)], 4 * i);
  });
  return image;
}

/**
 * @param {string} title
 * @param {Rgb[]} ramp
 * @param {number} hottest
 */
function heatScale(title, ramp, hottest) {
  const marks = [0, hottest / 4, hottest].map((value) => String(Number(value.toPrecision(2))));
  return colourScale(title, ramp.map((colour) => `rgb(${colour})`), marks);
}
