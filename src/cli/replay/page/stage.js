"use strict";

const CLICK_REACH = 20; // pixels

/** The map and all that moves on it. The ground has its own canvas, redrawn only if need be. */
class Stage {
  groundKey = "";

  /**
   * @param {Viewer} viewer
   * @param {Game} game
   */
  constructor(viewer, game) {
    this.viewer = viewer;
    this.camera = new Camera(game);
    const deaths = game.kills.entries.flatMap(({ at }) => (at ? [{ at, weight: 1 }] : []));
    const stuck = game.stuck.entries.map(({ at, for_ms }) => ({ at, weight: for_ms }));
    this.paintGround = groundPainter(game, this.camera);
    this.heatMaps = new Map([
      ["deaths", heatPainter(deaths, DEATH_RAMP, this.camera)],
      ["stuck", heatPainter(stuck, STUCK_RAMP, this.camera)],
    ]);
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { camera, viewer } = this;
    const canvas = byId("play", HTMLCanvasElement);
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const followed = viewer.layers.has("follow") && moment.figures.get(viewer.selected)?.pose;
    if (followed) camera.centre = camera.plan(followed.at);
    this.drawGround();

    const least = moment.figures.size > MOST_FIGURES_IN_DETAIL ? 3.5 : 7.5;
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
    for (const figure of shownIn("routes")) drawRoute(sketch, figure);
    drawTrails(sketch);
    drawFighting(sketch);
    for (const figure of figures) if (figure.pose) drawFigure(sketch, figure, figure.pose);
    drawCarried(sketch);
    drawNames(sketch, shownIn("names"));
  }

  drawGround() {
    const { camera } = this;
    const heat = [...this.heatMaps].filter(([layer]) => this.viewer.layers.has(layer));
    const view = [camera.width, camera.height, camera.zoom, camera.centre, devicePixelRatio];
    const key = [...view, ...heat.map(([layer]) => layer)].join();
    if (key === this.groundKey) return;
    this.groundKey = key;
    const pen = freshPen(byId("ground", HTMLCanvasElement), camera.width, camera.height);
    for (const painter of [this.paintGround, ...heat.map(([, paintHeat]) => paintHeat)]) {
      camera.paint(pen, painter);
    }
  }

  /**
   * The nearest player to a pixel, or 0 if none is near.
   * @param {Moment} moment
   * @param {Spot} pixel
   */
  playerAt(moment, [x, y]) {
    let [found, nearest] = [0, CLICK_REACH];
    for (const { id, pose } of moment.figures.values()) {
      if (!pose) continue;
      const [across, down] = this.camera.pixel(pose.at);
      const gap = Math.hypot(across - x, down - y);
      if (gap < nearest) [found, nearest] = [id, gap];
    }
    return found;
  }
}

/** @param {Viewer} viewer */
function bindStage(viewer) {
  bindCanvas({
    camera: () => viewer.stage.camera,
    pick: (pixel) => viewer.stage.playerAt(viewer.moment(), pixel),
    choose: (player) => viewer.select(player),
    refresh: () => viewer.refresh(),
  });
}
