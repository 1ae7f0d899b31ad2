// Who is above whom on a 3D map.
"use strict";

const MOST_CUTS = 8;
const NEIGHBOUR_RADII = 24;

/** A 3D map's floors: the heights at which it can be cut, and what lies over a place. */
class Storeys {
  /** @type {Map<string, number[]>} the floors' heights in each square of the plan */
  columns = new Map();

  /** @param {Game} game */
  constructor(game) {
    const points = game.map.space === "3d" ? game.floors.flatMap((floor) => floor.points) : [];
    this.spacing = game.floors[0]?.spacing || 1;
    this.storey = STOREY_RADII * game.bodyRadius;
    this.exist = points.length > 0;
    this.range = heightRange(game);
    for (const point of points) {
      const key = this.keyOf(point);
      if (!this.columns.get(key)?.push(point[2])) this.columns.set(key, [point[2]]);
    }
    this.cuts = this.findCuts(points);
  }

  /** @param {Point} point */
  keyOf([x, y]) {
    return `${Math.round(x / this.spacing)} ${Math.round(y / this.spacing)}`;
  }

  /**
   * Just over each of the heights that most of the floor is at, from the lowest up.
   * @param {Point[]} points
   */
  findCuts(points) {
    /** @type {Map<number, number>} */
    const areas = new Map();
    for (const [, , z] of points) areas.set(Math.round(z), (areas.get(Math.round(z)) ?? 0) + 1);
    /** @type {number[]} */
    const heights = [];
    for (const [z, area] of [...areas].sort((a, b) => b[1] - a[1])) {
      const apart = heights.every((other) => Math.abs(other - z) >= this.storey);
      if (apart && heights.length < MOST_CUTS && area > points.length / 200) heights.push(z);
    }
    return heights
      .sort((a, b) => a - b)
      .slice(0, -1)
      .map((z) => z + 0.75 * this.storey);
  }

  /**
   * Is it hidden by a floor that is drawn, or itself on one that is cut away?
   * @param {Point} point
   * @param {number} ceiling
   */
  isOutOfView(point, ceiling) {
    const over = this.columns.get(this.keyOf(point)) ?? [];
    return (
      point[2] > ceiling + this.storey / 2 ||
      over.some((z) => z > point[2] + this.storey && z <= ceiling)
    );
  }

  scale() {
    const { low, high } = this.range;
    const marks = [low, (low + high) / 2, high].map((z) => String(Math.round(z)));
    return colourScale("Height of the floor", [0, 0.5, 1].map(floorColour), marks);
  }
}

/**
 * Marks each player who is a storey above or below the chosen one; or, with none chosen, above or
 * below its nearest neighbour on the map.
 * @param {Sketch} sketch
 * @param {number} storey
 */
function drawHeightMarks({ pen, camera, moment, size, selected }, storey) {
  const places = [...moment.figures.values()].flatMap(({ pose }) => (pose ? [pose.at] : []));
  if (places.length > MOST_FIGURES_IN_DETAIL) return;
  const chosen = moment.figures.get(selected)?.pose?.at;
  for (const at of places) {
    let [other, nearest] = [chosen, NEIGHBOUR_RADII * moment.game.bodyRadius];
    for (const each of chosen ? [] : places) {
      const gap = Math.hypot(each[0] - at[0], each[1] - at[1]);
      if (gap < nearest && Math.abs(each[2] - at[2]) >= storey) [other, nearest] = [each, gap];
    }
    if (!other || Math.abs(at[2] - other[2]) < storey) continue;
    const [x, y] = camera.pixel(at);
    drawHeightMark(pen, [x - 1.9 * size, y], size, at[2] > other[2]);
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} size
 * @param {boolean} above
 */
function drawHeightMark(pen, centre, size, above) {
  shape(pen, centre, (above ? 0.7 : -0.7) * size, TRIANGLE);
  paint(pen, above ? INK.text : INK.night, above ? INK.night : INK.text, 1.2);
}
