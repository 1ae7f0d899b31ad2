"use strict";

const TRAIL_MS = 1200;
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

/**
 * The older part of a trail is thinner and fainter.
 * @param {Sketch} sketch
 */
function drawTrails({ pen, camera, moment, size }) {
  const { game, ms, figures } = moment;
  if (figures.size > MOST_FIGURES_IN_DETAIL) return;
  const trails = new Map([...figures].map(([id, { pose }]) => [id, pose ? [pose.at] : []]));
  for (const frame of game.frames.between(ms - TRAIL_MS, ms).reverse()) {
    for (const row of frame.bodies) {
      const trail = trails.get(row[0]);
      const head = trail?.at(-1);
      if (head && isStride(game, head, pointOf(row))) trail?.push(pointOf(row));
    }
  }
  for (const [id, trail] of trails) {
    const spots = trail.map((point) => camera.pixel(point));
    for (const share of [1, 0.5]) {
      polyline(pen, spots.slice(0, Math.ceil(share * spots.length)));
      paint(pen, "", faded(figures.get(id)?.colour ?? NEUTRAL, 0.17), size * (1.3 - share));
    }
  }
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
    drawGrave(pen, camera.pixel(kill.at), size, faded(colour, 0.8 * (1 - (ms - kill.ms) / GRAVE_MS)));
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
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} size
 * @param {string} colour
 */
function drawGrave(pen, centre, size, colour) {
  pen.save();
  pen.translate(...centre);
  pen.rotate(Math.PI / 4);
  shape(pen, [0, 0], 0.9 * size, PLUS);
  paint(pen, colour);
  pen.restore();
}

/**
 * The squad's colour inside, and the team's round it as far as its health goes. Humans are square.
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} size
 * @param {{bot: boolean, team: string, colour: string, facing: number, health: number}} looks
 */
function drawBody(pen, centre, size, { bot, team, colour, facing, health }) {
  pen.save();
  pen.translate(...centre);
  pen.rotate(facing);
  shape(pen, [0, 0], size, NOSE);
  paint(pen, team);
  pen.restore();

  circle(pen, centre, size);
  paint(pen, INK.night, faded(team, 0.35), 0.3 * size);
  circle(pen, centre, size, clamp(health / 100, 0, 1));
  paint(pen, "", team, 0.3 * size);
  if (bot) circle(pen, centre, 0.68 * size);
  else shape(pen, centre, 0.55 * size, SQUARE);
  paint(pen, colour);
}

/**
 * @param {Sketch} sketch
 * @param {Figure} figure
 * @param {Pose} pose
 */
function drawFigure({ pen, camera, size, selected }, figure, { at, facing, health }) {
  const [x, y] = camera.pixel(at);
  const { identity, colour } = figure;
  const team = teamColour(identity.team);
  drawBody(pen, [x, y], size, { bot: identity.bot, team, colour, facing: camera.down * facing, health });
  if (figure.leads) {
    shape(pen, [x, y - 1.85 * size], 0.7 * size, CROWN);
    paint(pen, INK.gold, INK.night, 0.8);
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

/**
 * Where a thing that was carried in had been, from its home on.
 * @param {Game} game
 * @param {News} capture
 * @returns {{at: Point, carried: boolean}[]}
 */
function journeyOf(game, { ms, objective = 0, for_ms = 0 }) {
  const track = game.objectives.get(objective);
  return game.frames.between(ms - for_ms - 1, ms).flatMap((frame) => {
    const state = track?.at(Math.min(frame.ms, ms - 1));
    const row = frame.bodies.find(([player]) => player === state?.carrier);
    const at = row ? pointOf(row) : state?.at;
    return at ? [{ at, carried: row !== undefined }] : [];
  });
}

/**
 * A ring marks each place where it was let go.
 * @param {Sketch} sketch
 * @param {ReturnType<journeyOf>} journey
 */
function drawJourney({ pen, camera }, journey) {
  if (journey.length === 0) return;
  polyline(pen, journey.map(({ at }) => camera.pixel(at)));
  paint(pen, "", INK.night, 6);
  paint(pen, "", INK.gold, 3);
  journey.forEach(({ at, carried }, i) => {
    if (i > 0 && (carried || !journey[i - 1].carried)) return;
    circle(pen, camera.pixel(at), 5);
    paint(pen, i === 0 ? INK.gold : INK.night, INK.gold, 2);
  });
}
