"use strict";

const TRAIL_MS = 1600;
const GRAVE_MS = 4000;
/** In a larger crowd, trails and names would hide the players. */
const MOST_FIGURES_IN_DETAIL = 80;

/**
 * @param {Sketch} sketch
 * @param {Figure} figure
 */
function drawRoute({ pen, camera, moment, selected }, figure) {
  const spots = routeAhead(figure, moment.ms).map((point) => camera.pixel(point));
  const end = spots.at(-1);
  if (!end) return;
  const chosen = figure.id === selected;
  const colour = faded(figure.colour, chosen ? 1 : 0.7);
  pen.setLineDash(chosen ? [7, 6] : [1, 5]);
  polyline(pen, spots.reverse()); // From the end, so that the dashes keep still.
  paint(pen, "", colour, chosen ? 2.2 : 1.8);
  pen.setLineDash([]);
  circle(pen, end, chosen ? 4 : 2.5);
  paint(pen, INK.night, colour, 1.5);
}

/** @param {Sketch} sketch */
function drawTrails({ pen, camera, moment, size }) {
  const { game, ms, figures } = moment;
  if (figures.size > MOST_FIGURES_IN_DETAIL) return;
  const heads = new Map([...figures].map(([id, figure]) => [id, figure.pose?.at]));
  pen.lineCap = "butt";
  for (const frame of game.frames.between(ms - TRAIL_MS, ms).reverse()) {
    const freshness = 1 - (ms - frame.ms) / TRAIL_MS;
    for (const row of frame.bodies) {
      const [head, tail] = [heads.get(row[0]), pointOf(row)];
      if (!head || !isStride(game, head, tail)) continue;
      heads.set(row[0], tail);
      polyline(pen, [camera.pixel(head), camera.pixel(tail)]);
      const colour = figures.get(row[0])?.colour ?? NEUTRAL;
      paint(pen, "", faded(colour, 0.4 * freshness), size * (0.25 + 0.75 * freshness));
    }
  }
  pen.lineCap = "round";
}

/**
 * Shots, and a cross that fades wherever someone has just died.
 * @param {Sketch} sketch
 */
function drawFighting({ pen, camera, moment, size }) {
  const { game, ms, figures } = moment;
  for (const kill of game.kills.between(ms - GRAVE_MS, ms)) {
    if (!kill.at) continue;
    const colour = teamColour(game.identity(kill.player, ms)?.team ?? "none");
    pen.save();
    pen.translate(...camera.pixel(kill.at));
    pen.rotate(Math.PI / 4);
    shape(pen, [0, 0], 0.9 * size, PLUS);
    paint(pen, faded(colour, 0.8 * (1 - (ms - kill.ms) / GRAVE_MS)));
    pen.restore();
  }
  for (const { pose } of figures.values()) {
    const victim = pose && figures.get(pose.target)?.pose;
    if (!victim) continue;
    const [from, to] = [camera.pixel(pose.at), camera.pixel(victim.at)];
    const tracer = pen.createLinearGradient(...from, ...to);
    tracer.addColorStop(0, "#fff2c0d0");
    tracer.addColorStop(1, "#fff2c010");
    polyline(pen, [from, to]);
    pen.strokeStyle = tracer;
    pen.lineWidth = 1.2;
    pen.stroke();
  }
}

/**
 * The squad's colour inside, and the team's round it as far as its health goes. Humans are square.
 * @param {Sketch} sketch
 * @param {Figure} figure
 * @param {Pose} pose
 */
function drawFigure({ pen, camera, size, selected }, figure, pose) {
  const [x, y] = camera.pixel(pose.at);
  const team = teamColour(figure.identity.team);
  pen.save();
  pen.translate(x, y);
  pen.rotate(camera.down * pose.facing);
  shape(pen, [0, 0], size, NOSE);
  paint(pen, team);
  pen.restore();

  circle(pen, [x, y], size);
  paint(pen, INK.night, faded(team, 0.35), 0.3 * size);
  circle(pen, [x, y], size, clamp(pose.health / 100, 0, 1));
  paint(pen, "", team, 0.3 * size);
  if (figure.identity.bot) circle(pen, [x, y], 0.68 * size);
  else shape(pen, [x, y], 0.55 * size, SQUARE);
  paint(pen, figure.colour);

  if (figure.leads) {
    shape(pen, [x, y - 1.85 * size], 0.7 * size, CROWN);
    paint(pen, "#ffe08a", INK.night, 0.8);
  }
  if (figure.id === selected) {
    circle(pen, [x, y], 2.7 * size);
    paint(pen, "#ffffff12", INK.text, 1.5);
  }
}

/**
 * Names, as far as they fit without covering another caption. The selected player's comes first.
 * @param {Sketch} sketch
 * @param {Figure[]} figures
 */
function drawNames({ pen, camera, size, selected, labels }, figures) {
  const first = figures.filter((figure) => figure.id === selected);
  const inOrder = figures.length > MOST_FIGURES_IN_DETAIL ? first : new Set([...first, ...figures]);
  for (const { id, identity, pose, colour } of inOrder) {
    if (!pose) continue;
    const chosen = id === selected;
    const reach = (chosen ? 2.7 : 1.3) * size + 9;
    caption(pen, labels, identity.name, camera.pixel(pose.at), reach, chosen ? INK.text : colour);
  }
}
