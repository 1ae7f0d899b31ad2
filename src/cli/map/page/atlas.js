"use strict";

/** One map, and what has been chosen on it. */
class Atlas {
  /** @type {Patch | undefined} */ chosen;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.camera = new Camera(game);
    this.paintGround = groundPainter(game, this.camera);
    this.patches = patchesOf(game, this.camera);
    /** @type {Moment} */
    this.moment = { game, ms: game.places.regions[0].ms, figures: new Map() };
    this.objectives = allAt(game.objectives, this.moment.ms);
    /** The objectives that routes are known to. */
    this.goals = this.objectives.filter(({ index }) =>
      game.places.ways.some(({ objective }) => objective === index),
    );
    /** Where routes start until a region is chosen: at the bomb, or else the first objective. */
    const start = this.objectives.at(game.map.mode === "bomb" ? -1 : 0);
    this.home = start && this.patchNear((node) => distance(node, start.home), Infinity);
    /** @type {ObjectiveRecord | undefined} */
    this.goal = this.goals.find((goal) => goal !== start);
  }

  get origin() {
    return this.chosen ?? this.home;
  }

  get ways() {
    return this.game.places.ways.filter(
      ({ region, objective }) => region === this.origin?.region.index && objective === this.goal?.index,
    );
  }

  /**
   * The patch with the nearest node; of floors above each other, the highest.
   * @param {(node: Point) => number} gapTo
   * @param {number} reach
   */
  patchNear(gapTo, reach) {
    /** @type {Patch | undefined} */
    let found;
    for (const patch of this.patches) {
      for (const node of patch.nodes) {
        const gap = gapTo(node);
        if (gap <= reach) [found, reach] = [patch, gap];
      }
    }
    return found;
  }

  /** @param {Spot} pixel */
  patchAt([x, y]) {
    const reach = Math.max(4, nodeSpacing(this.game) * this.camera.scale);
    return this.patchNear((node) => {
      const [across, down] = this.camera.pixel(node);
      return Math.hypot(across - x, down - y);
    }, reach);
  }

  /** @param {Set<string>} layers */
  draw(layers) {
    const { camera, moment } = this;
    const canvas = byId("play", HTMLCanvasElement);
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const ground = freshPen(byId("ground", HTMLCanvasElement), camera.width, camera.height);
    camera.paint(ground, this.paintGround);
    camera.paint(ground, (pen) => paintPatches(pen, this));

    const sketch = {
      pen: freshPen(canvas, camera.width, camera.height),
      camera,
      moment,
      size: clamp(this.game.bodyRadius * camera.scale, 7.5, 22),
      selected: 0,
      labels: [],
    };
    drawItems(sketch);
    if (layers.has("routes")) drawWays(sketch, this);
    drawSites(sketch);
    if (layers.has("chokepoints")) drawChokepoints(sketch);
    if (layers.has("posts")) drawPosts(sketch);
    if (layers.has("names")) drawRegionNames(sketch, this.patches);
  }
}
