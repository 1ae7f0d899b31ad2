"use strict";

const FLOOR_COLOUR = "#111824";
const WALL_EDGE = "#4a5b7a";
const TILE_COLOURS = new Map([
  ["#", "#28334a"],
  ["=", "#3b4254"],
  ["!", "#6b2a2e"],
]);
const FLOOR_PIXELS = 2048; // along the longer side of the picture of a floor
const STOREY_RADII = 3.75; // more than anyone climbs in a jump

/**
 * Prepares the map's ground, and returns what draws it in the plan's units.
 * @param {Game} game
 * @param {Camera} camera
 * @param {number} ceiling floors above this height are cut away
 * @returns {(pen: Pen) => void}
 */
function groundPainter(game, camera, ceiling = Infinity) {
  if (game.tiles) return tilePainter(game.tiles, camera);
  if (game.floors.length > 0) return floorPainter(game, camera, ceiling);
  const { left, top, right, bottom } = camera.bounds;
  const margin = game.rectangle ? game.bodyRadius : 0;
  const field = new Path2D();
  field.rect(left + margin, top + margin, right - left - 2 * margin, bottom - top - 2 * margin);
  return (pen) => {
    paintFloor(pen, field, camera, Math.max(right - left, bottom - top) / 24);
    paintEdges(pen, field, camera);
  };
}

/**
 * @param {Pen} pen
 * @param {Path2D} area
 * @param {Camera} camera
 * @param {number} gap between the lines of the grid
 */
function paintFloor(pen, area, camera, gap) {
  const { left, top, right, bottom } = camera.bounds;
  const grid = new Path2D();
  for (let x = left; x < right; x += gap) grid.rect(x, top, 0, bottom - top);
  for (let y = top; y < bottom; y += gap) grid.rect(left, y, right - left, 0);
  pen.save();
  pen.fillStyle = FLOOR_COLOUR;
  pen.fill(area);
  pen.clip(area);
  pen.strokeStyle = "#ffffff08";
  pen.lineWidth = 1 / camera.scale;
  pen.stroke(grid);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Path2D} edges
 * @param {Camera} camera
 */
function paintEdges(pen, edges, camera) {
  pen.strokeStyle = WALL_EDGE;
  pen.lineWidth = 1 / camera.scale;
  pen.stroke(edges);
}

/**
 * @param {TilesRecord} tiles
 * @param {Camera} camera
 * @returns {(pen: Pen) => void}
 */
function tilePainter({ rows, size }, camera) {
  const width = rows[0]?.length ?? 0;
  const picture = document.createElement("canvas");
  const brush = freshPen(picture, width, rows.length, 1);
  rows.forEach((row, y) => {
    for (const { 0: run, index = 0 } of row.matchAll(/#+|=+|!+/g)) {
      brush.fillStyle = TILE_COLOURS.get(run[0]) ?? "";
      brush.fillRect(index, y, run.length, 1);
    }
  });
  const { left, top, right, bottom } = camera.bounds;
  const area = new Path2D();
  area.rect(left, top, right - left, bottom - top);
  return (pen) => {
    paintFloor(pen, area, camera, Math.max(4 * size, (right - left + bottom - top) / 200));
    pen.clip(area);
    pen.imageSmoothingEnabled = size * camera.scale < 1;
    pen.drawImage(picture, 0, 0, width * size, rows.length * size);
    if (size * camera.scale > 3) paintEdges(pen, edgesInView(rows, size, camera), camera);
  };
}

/**
 * Where unlike tiles meet. A large map has too many such edges to draw those out of view.
 * @param {string[]} rows
 * @param {number} size
 * @param {Camera} camera
 */
function edgesInView(rows, size, camera) {
  const [[left, right], [top, bottom]] = [camera.width, camera.height].map((pixels, axis) =>
    [-0.5, 0.5].map((side) => (camera.centre[axis] + (side * pixels) / camera.scale) / size),
  );
  const edges = new Path2D();
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(rows.length, bottom); y++) {
    const row = rows[y];
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(row.length, right); x++) {
      if (x > 0 && row[x] !== row[x - 1]) edges.rect(x * size, y * size, 0, size);
      if (y > 0 && row[x] !== rows[y - 1][x]) edges.rect(x * size, y * size, size, 0);
    }
  }
  return edges;
}

/**
 * The lowest and the highest floor, but for a stray few points.
 * @param {Game} game
 */
function heightRange({ floors, bodyRadius }) {
  const heights = Float64Array.from(floors.flatMap(({ points }) => points.map((point) => point[2])));
  heights.sort();
  const [low = 0, high = 0] = [0.01, 0.99].map((share) => heights[Math.floor(share * heights.length)]);
  return { low, high: Math.max(high, low + 2 * STOREY_RADII * bodyRadius) };
}

/** @param {number} share from 0 for the lowest floor to 1 for the highest */
function floorColour(share) {
  return `hsl(${Math.round(232 - 72 * share)}, ${Math.round(34 - 16 * share)}%, ${Math.round(17 + 24 * share)}%)`;
}

/**
 * Overlapping squares make a floor of the points. Higher floors are paler, and cast a shadow on
 * the lower ones that they cover. Those that are cut away are a faint haze.
 * @param {Game} game
 * @param {Camera} camera
 * @param {number} ceiling
 * @returns {(pen: Pen) => void}
 */
function floorPainter(game, camera, ceiling) {
  const { left, top, right, bottom } = camera.bounds;
  const { low, high } = heightRange(game);
  const density = FLOOR_PIXELS / Math.max(right - left, bottom - top);
  const side = Math.ceil(1.05 * game.floors[0].spacing * density);
  /** @type {Map<number, Point[]>} */
  const levels = new Map();
  for (const point of game.floors.flatMap(({ points }) => points)) {
    const level = point[2] > ceiling ? -Infinity : Math.round((point[2] - low) / (3 * game.bodyRadius));
    if (!levels.get(level)?.push(point)) levels.set(level, [point]);
  }
  const picture = document.createElement("canvas");
  const brush = freshPen(picture, (right - left) * density, (bottom - top) * density, 1);
  /** @type {(point: Point, margin: number, colour: string) => void} */
  const dab = (point, margin, colour) => {
    const [x, y] = camera.plan(point);
    const [across, down] = [x - left, y - top].map((units) => Math.round(units * density - side / 2));
    brush.fillStyle = colour;
    brush.fillRect(across - margin, down - margin, side + 2 * margin, side + 2 * margin);
  };
  for (const [level, points] of [...levels].sort((a, b) => a[0] - b[0])) {
    const cut = level === -Infinity;
    for (const point of cut ? [] : points) dab(point, 3, "#06090e");
    for (const point of points) {
      dab(point, 0, cut ? "#0f141d" : floorColour(clamp((point[2] - low) / (high - low), 0, 1)));
    }
  }
  return (pen) => {
    pen.imageSmoothingEnabled = camera.scale * devicePixelRatio < density;
    pen.drawImage(picture, left, top, right - left, bottom - top);
  };
}

/** @param {Game} game */
function nodeSpacing(game) {
  return game.tiles?.size || game.floors[0]?.spacing || 2 * game.bodyRadius;
}
