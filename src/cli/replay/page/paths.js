"use strict";

const MOST_NODES_SEARCHED = 4000;
const NODES_PER_CORNER = 3;

/**
 * A squad's route is recorded by where it enters each region. This joins those places along the
 * floor, so that it is not drawn through walls. A leg with a leap or a lift in it stays straight.
 */
class Paths {
  /** @type {Map<string, Point[]> | undefined} the nodes in each square of the plan */ squares;
  /** @type {Map<string, Point[]>} */ legs = new Map();

  /**
   * @param {Game} game
   * @param {Camera} camera
   */
  constructor(game, camera) {
    this.game = game;
    this.camera = camera;
    this.stride = 1.6 * nodeSpacing(game);
  }

  /** @param {Point[]} places */
  through(places) {
    return places.flatMap((to, i) => {
      if (i === 0) return [to];
      const key = `${places[i - 1]} ${to}`;
      const leg = this.legs.get(key) ?? this.search(places[i - 1], to);
      this.legs.set(key, leg);
      return leg;
    });
  }

  /**
   * Seen from the side, a route goes through the air.
   * @returns {Point[]}
   */
  nodes() {
    const { tiles, places } = this.game;
    if (!tiles || !this.camera.sideOn) return places.nodes.flatMap(({ points }) => points);
    return tiles.rows.flatMap((row, y) =>
      [...row.matchAll(/\./g)].map(
        ({ index = 0 }) =>
          /** @type {Point} */ ([(index + 0.5) * tiles.size, 0, -(y + 0.5) * tiles.size]),
      ),
    );
  }

  /** @param {Point} point */
  squareOf(point) {
    return this.camera.plan(point).map((units) => Math.floor(units / this.stride));
  }

  /** @param {Point} point */
  neighbours(point) {
    if (!this.squares) {
      this.squares = new Map();
      for (const node of this.nodes()) {
        const key = this.squareOf(node).join();
        if (!this.squares.get(key)?.push(node)) this.squares.set(key, [node]);
      }
    }
    const [column, row] = this.squareOf(point);
    const near = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].flatMap((y) => this.squares?.get(`${column + x},${row + y}`) ?? []),
    );
    return near.filter((node) => distance(node, point) <= this.stride);
  }

  /**
   * A* to within a stride of `to`.
   * @param {Point} from
   * @param {Point} to
   * @returns {Point[]} the corners after `from`
   */
  search(from, to) {
    /** @typedef {{at: Point, gone: number, whole: number, before?: Step}} Step */
    /** @type {Step[]} */
    const open = [{ at: from, gone: 0, whole: 0 }];
    const seen = new Set();
    while (open.length > 0 && seen.size < MOST_NODES_SEARCHED) {
      const best = open.reduce((least, each, i) => (each.whole < open[least].whole ? i : least), 0);
      const [step] = open.splice(best, 1);
      if (distance(step.at, to) <= this.stride) {
        const nodes = [to];
        for (let each = step; each.before; each = each.before) nodes.push(each.at);
        return nodes.filter((_, i) => i % NODES_PER_CORNER === 0).reverse();
      }
      for (const at of this.neighbours(step.at).filter((node) => !seen.has(node))) {
        const gone = step.gone + distance(step.at, at);
        seen.add(at);
        open.push({ at, gone, whole: gone + distance(at, to), before: step });
      }
    }
    return [to];
  }
}
