"use strict";

const CLICK_REACH = 20; // pixels

/** The map and all that moves on it. The ground has its own canvas, redrawn only if need be. */
class Stage {
  groundKey = "";
  /** @type {Map<number, (pen: Pen) => void>} by the height at which they are cut */
  grounds = new Map();
  /** @type {Suspicions | undefined} */ suspicions;
  /** @type {ReturnType<journeyOf>} of the capture that has been chosen */ journey = [];

  /**
   * @param {Viewer} viewer
   * @param {Game} game
   */
  constructor(viewer, game) {
    this.viewer = viewer;
    this.game = game;
    this.camera = new Camera(game);
    this.storeys = new Storeys(game);
    this.paths = new Paths(game, this.camera);
    const deaths = game.kills.entries.flatMap(({ at }) => (at ? [{ at, weight: 1 }] : []));
    const stuck = game.stuck.entries.map(({ at, for_ms }) => ({ at, weight: for_ms / 1000 }));
    this.heatMaps = [
      { layer: "deaths", title: "Deaths at a spot", ramp: DEATH_RAMP, sources: deaths },
      { layer: "stuck", title: "Seconds stuck at a spot", ramp: STUCK_RAMP, sources: stuck },
    ].map((each) => ({ ...each, ...heatMap(each.sources, each.ramp, this.camera) }));
  }

  /** Floors above this height are cut away. */
  get ceiling() {
    return this.storeys.cuts[this.viewer.floor - 1] ?? Infinity;
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { camera, viewer } = this;
    const canvas = byId("play", HTMLCanvasElement);
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const followed = viewer.layers.has("follow") && moment.figures.get(viewer.selected)?.pose;
    if (followed) camera.centre = camera.plan(followed.at);
    this.drawGround(moment);

    const crowded = moment.figures.size > MOST_FIGURES_IN_DETAIL;
    const least = crowded ? 3.5 : clamp(camera.width / 90, 5, 7.5);
    const sketch = {
      pen: freshPen(canvas, camera.width, camera.height),
      camera,
      moment,
      size: clamp(moment.game.bodyRadius * camera.scale, least, 22),
      selected: viewer.selected,
      labels: [],
    };
    const figures = [...moment.figures.values()];
    /** @param {string} layer */
    const shownIn = (layer) =>
      figures.filter((figure) => viewer.layers.has(layer) || figure.id === viewer.selected);
    drawItems(sketch);
    drawSites(sketch);
    drawLastKnown(sketch);
    drawPlans(sketch, this.paths, shownIn("plans"));
    for (const figure of shownIn("routes")) if (figure.task) drawRoute(sketch, figure);
    drawJourney(sketch, this.journey);
    if (!moment.belief) drawTrails(sketch);
    drawFighting(sketch);
    this.drawFigures(sketch, figures);
    drawCarried(sketch);
    drawNames(sketch, shownIn("names"));
    drawLastSeen(sketch);
  }

  /**
   * The lowest first. One who is under a floor, or above the cut, is faint.
   * @param {Sketch} sketch
   * @param {Figure[]} figures
   */
  drawFigures(sketch, figures) {
    const { storeys, ceiling } = this;
    const posed = figures.flatMap((figure) => (figure.pose ? [{ figure, pose: figure.pose }] : []));
    for (const { figure, pose } of posed.sort((a, b) => a.pose.at[2] - b.pose.at[2])) {
      sketch.pen.globalAlpha = storeys.exist && storeys.isOutOfView(pose.at, ceiling) ? 0.4 : 1;
      drawFigure(sketch, figure, pose);
    }
    sketch.pen.globalAlpha = 1;
    if (this.game.map.space === "3d") drawHeightMarks(sketch, storeys.storey);
  }

  /** @param {Moment} moment */
  drawGround({ belief }) {
    const { camera, ceiling, game } = this;
    const { layers } = this.viewer;
    const view = [camera.width, camera.height, camera.zoom, camera.centre, devicePixelRatio];
    const key = [...view, ceiling, belief?.team, belief?.ms, ...layers].join();
    if (key === this.groundKey) return;
    this.groundKey = key;
    const pen = freshPen(byId("ground", HTMLCanvasElement), camera.width, camera.height);
    const ground = this.grounds.get(ceiling) ?? groundPainter(game, camera, ceiling);
    this.grounds.set(ceiling, ground);
    camera.paint(pen, ground);
    const heat = this.heatMaps.filter(({ layer }) => layers.has(layer));
    for (const { paint } of heat) camera.paint(pen, paint);
    if (belief) {
      const suspicions = (this.suspicions ??= new Suspicions(game, camera));
      camera.paint(pen, () => suspicions.paint(pen, belief));
    }
    if (layers.has("locations")) drawPlaceNames(pen, camera, game);
    rebuild("scales", [game.map.ms, heat.map(({ layer }) => layer), belief !== undefined], () => [
      ...heat.map(({ title, ramp, hottest }) => heatScale(title, ramp, hottest)),
      ...(belief ? [suspicionScale()] : []),
      ...(this.storeys.exist ? [this.storeys.scale()] : []),
    ]);
  }

  /**
   * The nearest player to a pixel, or 0 if none is near.
   * @param {Moment} moment
   * @param {Spot} pixel
   */
  playerAt(moment, pixel) {
    let [found, nearest] = [0, CLICK_REACH];
    for (const { id, pose } of moment.figures.values()) {
      const gap = pose ? gapBetween(this.camera.pixel(pose.at), pixel) : Infinity;
      if (gap < nearest) [found, nearest] = [id, gap];
    }
    return found;
  }
}

/**
 * A bar of colours, with marks spread evenly under it.
 * @param {string} title
 * @param {string[]} colours
 * @param {string[]} marks
 */
function colourScale(title, colours, marks) {
  const bar = element("div", "bar");
  bar.style.background = `linear-gradient(90deg, ${colours.join()})`;
  const numbers = element("div", "marks", ...marks.map((mark) => element("span", "", mark)));
  return element("div", "scale", title, bar, numbers);
}

/** @param {Viewer} viewer */
function bindStage(viewer) {
  bindCanvas({
    camera: () => viewer.stage.camera,
    pick: (pixel) => viewer.stage.playerAt(asBelievedBy(viewer.moment(), viewer.believer), pixel),
    choose: (player) => viewer.select(player),
    refresh: () => viewer.refresh(),
  });
}
