"use strict";

const FLOOR_COLOUR = "#111824";
const WALL_EDGE = "#4a5b7a";
const TILE_COLOURS = new Map([
  ["#", "#28334a"],
  ["=", "#3b4254"],
  ["!", "#6b2a2e"],
]);
const FLOOR_LEVELS = 12;

/**
 * Prepares the map's ground, and returns what draws it in the plan's units.
 * @param {Game} game
 * @param {Camera} camera
 * @returns {(pen: Pen) => void}
 */
function groundPainter(game, camera) {
  if (game.tiles) return tilePainter(game.tiles, camera);
  if (game.floors.length > 0) return floorPainter(game.floors, camera);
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
 * Overlapping squares make a floor of the points. Higher floors are paler, and cover lower ones.
 * @param {FloorRecord[]} floors
 * @param {Camera} camera
 * @returns {(pen: Pen) => void}
 */
function floorPainter(floors, camera) {
  const points = floors.flatMap((floor) => floor.points).sort((a, b) => a[2] - b[2]);
  const lowest = points[0]?.[2] ?? 0;
  const { spacing } = floors[0];
  const rise = Math.max((points.at(-1)?.[2] ?? 0) - lowest, 4 * spacing) || 1;
  const levels = Array.from({ length: FLOOR_LEVELS }, () => new Path2D());
  for (const point of points) {
    const [x, y] = camera.plan(point);
    const level = levels[Math.round(((point[2] - lowest) / rise) * (FLOOR_LEVELS - 1))];
    level.moveTo(x, y);
    level.lineTo(x + spacing / 100, y);
  }
  return (pen) => {
    pen.lineCap = "square";
    levels.forEach((level, height) => {
      pen.strokeStyle = `hsl(220, 28%, ${24 + 1.8 * height}%)`;
      pen.lineWidth = 1.05 * spacing + 2 / camera.scale;
      pen.stroke(level);
      pen.strokeStyle = `hsl(220, 30%, ${12 + 1.8 * height}%)`;
      pen.lineWidth = 1.05 * spacing;
      pen.stroke(level);
    });
  };
}
