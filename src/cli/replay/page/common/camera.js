"use strict";

/** @typedef {[number, number]} Spot across and down, on the plan or in pixels */

const MOST_ZOOM = 40;
const MAP_MARGIN = 18;

/** Flattens the game's points into a plan, and shows part of the plan in a window of pixels. */
class Camera {
  width = 1;
  height = 1;
  zoom = 1;

  /** @param {Game} game */
  constructor(game) {
    this.sideOn = game.map.space === "side-on";
    /** -1 if the game's second axis points up the picture. */
    this.down = game.tiles && !this.sideOn ? 1 : -1;
    this.bounds = boundsOf(game, this);
    /** @type {Spot} */
    this.centre = [0, 0];
    this.reset();
  }

  reset() {
    const { left, top, right, bottom } = this.bounds;
    this.centre = [(left + right) / 2, (top + bottom) / 2];
    this.zoom = 1;
  }

  /** Pixels for each of the game's units. */
  get scale() {
    const { left, top, right, bottom } = this.bounds;
    const across = Math.max(1, this.width - 2 * MAP_MARGIN) / (right - left);
    const down = Math.max(1, this.height - 2 * MAP_MARGIN) / (bottom - top);
    return this.zoom * Math.min(across, down);
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  plan(point) {
    return [point[0], this.down * point[this.sideOn ? 2 : 1]];
  }

  /**
   * @param {Point} point
   * @returns {Spot}
   */
  pixel(point) {
    const [x, y] = this.plan(point);
    const scale = this.scale;
    return [
      this.width / 2 + (x - this.centre[0]) * scale,
      this.height / 2 + (y - this.centre[1]) * scale,
    ];
  }

  /**
   * Lets `painter` draw in the plan's units.
   * @param {Pen} pen
   * @param {(pen: Pen) => void} painter
   */
  paint(pen, painter) {
    pen.save();
    pen.translate(this.width / 2, this.height / 2);
    pen.scale(this.scale, this.scale);
    pen.translate(-this.centre[0], -this.centre[1]);
    painter(pen);
    pen.restore();
  }

  /**
   * Drags the picture by some pixels.
   * @param {number} across
   * @param {number} down
   */
  drag(across, down) {
    const { left, top, right, bottom } = this.bounds;
    this.centre = [
      clamp(this.centre[0] - across / this.scale, left, right),
      clamp(this.centre[1] - down / this.scale, top, bottom),
    ];
  }

  /**
   * Magnifies, keeping what is at `pixel` in place.
   * @param {number} factor
   * @param {Spot} pixel
   */
  magnify(factor, [x, y] = [this.width / 2, this.height / 2]) {
    const zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.drag((this.width / 2 - x) * growth, (this.height / 2 - y) * growth);
    if (zoom === 1) this.reset();
  }
}

/** A rectangle of the plan that grows to hold what it is shown. */
class Bounds {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  /**
   * @param {Spot} spot
   * @param {number} margin
   */
  include([x, y], margin) {
    this.left = Math.min(this.left, x - margin);
    this.top = Math.min(this.top, y - margin);
    this.right = Math.max(this.right, x + margin);
    this.bottom = Math.max(this.bottom, y + margin);
  }
}

/**
 * The ground; or, if the host gave none, wherever anyone went.
 * @param {Game} game
 * @param {Camera} camera
 */
function boundsOf(game, camera) {
  const { tiles, floors, rectangle, bodyRadius } = game;
  const bounds = new Bounds();
  if (tiles) includeTiles(bounds, tiles);
  if (rectangle) {
    bounds.include([0, 0], bodyRadius);
    bounds.include([rectangle.width, -rectangle.height], bodyRadius);
  }
  for (const { points, spacing } of floors) {
    for (const point of points) bounds.include(camera.plan(point), spacing);
  }
  if (bounds.right > bounds.left) return bounds;
  for (const frame of game.frames.entries) {
    for (const row of frame.bodies) bounds.include(camera.plan(pointOf(row)), 4 * bodyRadius);
  }
  if (!(bounds.right > bounds.left)) bounds.include([0, 0], bodyRadius);
  return bounds;
}

/**
 * Leaves out the bare sky or solid rock round the part of a grid that has features.
 * @param {Bounds} bounds
 * @param {TilesRecord} tiles
 */
function includeTiles(bounds, { rows, size }) {
  rows.forEach((row, y) => {
    for (let x = 1; y > 0 && x < row.length; x++) {
      const isCorner = (row[x] === row[x - 1]) !== (rows[y - 1][x] === rows[y - 1][x - 1]);
      if (isCorner) bounds.include([x * size, y * size], size);
    }
  });
}
