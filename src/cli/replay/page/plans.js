// What the teams have in mind: regions, squads' plans, and where one team believes the enemy to be.
"use strict";

/** A squad's label would hide too much of a larger crowd. */
const MOST_SQUADS_LABELLED = 8;
const SAME_NAME_GAP = 200; // pixels

/**
 * As "gathering, top route, go at 1:35". Empty if the squad has no plan.
 * @param {Game} game
 * @param {number} squad
 * @param {number} ms
 * @param {Figure[]} figures
 */
function planText(game, squad, ms, figures) {
  const plan = game.plans.get(squad)?.at(ms);
  if (!plan?.plan) return "";
  const members = figures.filter((figure) => figure.squad?.squad === squad);
  const carriers = allAt(game.objectives, ms).map(({ carrier }) => carrier);
  if (plan.plan === "escort" && members.every(({ id }) => carriers.includes(id))) {
    return "carrying";
  }
  const { go_ms = 0 } = plan;
  return [
    plan.plan === "attack" ? plan.phase : `${plan.plan}: ${plan.phase}`,
    plan.route.replace(/^the /, ""),
    go_ms > ms && `go at ${clockText(go_ms)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Each squad's route as a broad band, and its phase and go-time.
 * @param {Sketch} sketch
 * @param {Paths} paths
 * @param {Figure[]} figures those whose squads are to be shown
 */
function drawPlans({ pen, camera, moment, size, labels }, paths, figures) {
  const { game, ms } = moment;
  const squads = new Set(figures.flatMap(({ squad }) => squad?.squad ?? []));
  for (const id of squads) {
    const members = figures.filter(({ squad }) => squad?.squad === id);
    const [{ colour, squad }] = members;
    const plan = game.plans.get(id)?.at(ms);
    const goal = allAt(game.objectives, ms).find(({ name }) => name === squad?.objective);
    const places = members.flatMap(({ pose }) => (pose ? [pose.at] : []));
    const [foremost] = goal
      ? places.sort((a, b) => distance(a, goal.home) - distance(b, goal.home))
      : places;
    if (!plan?.plan || !foremost) continue;
    if (goal && plan.points.length > 0) {
      const spots = paths.through([...plan.points, goal.home]).map((point) => camera.pixel(point));
      polyline(pen, spots);
      paint(pen, "", faded(colour, 0.2), 1.1 * size);
      drawArrows(pen, spots, 0.55 * size, faded(colour, 0.75));
    }
    const { go_ms = 0 } = plan;
    if (go_ms > ms || (plan.points.length > 0 && squads.size <= MOST_SQUADS_LABELLED)) {
      const text = go_ms > ms ? `${plan.phase}, go in ${Math.ceil((go_ms - ms) / 1000)} s` : plan.phase;
      caption(pen, labels, text, camera.pixel(foremost), -3.2 * size - 6, INK.gold);
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Spot[]} spots
 * @param {number} size
 * @param {string} colour
 */
function drawArrows(pen, spots, size, colour) {
  let since = 0;
  spots.slice(1).forEach((to, i) => {
    const from = spots[i];
    since += gapBetween(from, to);
    if (since < 18 * size) return;
    since = 0;
    pen.save();
    pen.translate((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
    pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    shape(pen, [0, 0], size, ARROW);
    paint(pen, colour);
    pen.restore();
  });
}

/**
 * The regions' names, as many as fit with room between them and round the objectives.
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {Game} game
 */
function drawPlaceNames(pen, camera, game) {
  /** @type {{name: string, spot: Spot}[]} */
  const taken = allAt(game.objectives, Infinity).map(({ home }) => ({
    name: "",
    spot: camera.pixel(home),
  }));
  for (const { name, centre } of game.places.regions) {
    const spot = camera.pixel(centre);
    const crowds = (/** @type {typeof taken[0]} */ other) =>
      other.name === name
        ? gapBetween(other.spot, spot) < SAME_NAME_GAP
        : Math.abs(other.spot[1] - spot[1]) < 34 &&
          Math.abs(other.spot[0] - spot[0]) < (other.name ? 95 : 50);
    if (taken.some(crowds)) continue;
    taken.push({ name, spot });
    caption(pen, [], name, spot, 0, game.tiles ? INK.faint : "#b4bfd0");
  }
}

/**
 * The moment as a team saw it. An enemy keeps its pose if the team had just sensed it.
 * @param {Moment} moment
 * @param {string} team
 * @returns {Moment}
 */
function asBelievedBy(moment, team) {
  const belief = moment.game.beliefs.get(team)?.at(moment.ms);
  if (!belief) return moment;
  const fresh = new Map(
    belief.enemies.flatMap((row) => (row[4] === 0 ? [[row[0], pointOf(row)]] : [])),
  );
  const figures = new Map(moment.figures);
  for (const [id, figure] of figures) {
    if (figure.identity.team === team) continue;
    const at = fresh.get(id);
    const pose = at && figure.pose && { ...figure.pose, at };
    const colour = teamColour(figure.identity.team);
    figures.set(id, { ...figure, pose, colour, squad: undefined, task: undefined, leads: false });
  }
  return { ...moment, figures, belief };
}

/** Shades each region by how many unsensed enemies a team expects in it. */
class Suspicions {
  /** @type {BeliefRecord | undefined} the one that the picture is of */
  shown;
  picture = document.createElement("canvas");

  /**
   * @param {Game} game
   * @param {Camera} camera
   */
  constructor(game, camera) {
    const { left, top, right, bottom } = camera.bounds;
    this.bounds = camera.bounds;
    this.cell = Math.max(nodeSpacing(game), Math.max(right - left, bottom - top) / HEAT_CELLS);
    this.width = Math.ceil((right - left) / this.cell);
    this.height = Math.ceil((bottom - top) / this.cell);
    /** Each cell's region, or -1; of those above each other, the highest. */
    this.regions = new Int16Array(this.width * this.height).fill(-1);
    const nodes = game.places.nodes.flatMap(({ region, points }) =>
      points.map((at) => ({ region, at })),
    );
    for (const { region, at } of nodes.sort((a, b) => a.at[2] - b.at[2])) {
      const [x, y] = camera.plan(at);
      const column = clamp(Math.floor((x - left) / this.cell), 0, this.width - 1);
      this.regions[Math.floor((y - top) / this.cell) * this.width + column] = region;
    }
  }

  /**
   * Draws in the plan's units.
   * @param {Pen} pen
   * @param {BeliefRecord} belief
   */
  paint(pen, belief) {
    const { width, height, cell, bounds } = this;
    if (belief !== this.shown) {
      const image = new ImageData(width, height);
      const opacities = belief.regions.map((perCent) => 255 * suspicionOpacity(perCent / 100));
      this.regions.forEach((region, i) =>
        image.data.set([...SUSPICION, opacities[region] ?? 0], 4 * i),
      );
      freshPen(this.picture, width, height, 1).putImageData(image, 0, 0);
      this.shown = belief;
    }
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.picture, bounds.left, bounds.top, width * cell, height * cell);
  }
}

/** @type {Rgb} */
const SUSPICION = [190, 120, 255];

/** @param {number} enemies */
function suspicionOpacity(enemies) {
  return 0.55 * Math.sqrt(clamp(enemies, 0, 1));
}

function suspicionScale() {
  const colours = [0, 0.25, 1].map((enemies) => `rgba(${SUSPICION}, ${suspicionOpacity(enemies)})`);
  return colourScale("Enemies expected", colours, ["0", "¼", "1+"]);
}

/**
 * A dashed ring where the team last sensed each enemy that it has lost.
 * @param {Sketch} sketch
 */
function drawLastSeen({ pen, camera, moment, size, labels }) {
  for (const row of moment.belief?.enemies ?? []) {
    const figure = moment.figures.get(row[0]);
    if (!figure || row[4] === 0) continue;
    const centre = camera.pixel(pointOf(row));
    drawGhost(pen, centre, size, figure.colour);
    const text = `${figure.identity.name}, ${row[4]} s ago`;
    caption(pen, labels, text, centre, 1.3 * size + 9, faded(figure.colour, 0.8));
  }
}

/**
 * The same ring round a flag, ball or bomb that is drawn where the team last knew it to be.
 * @param {Sketch} sketch
 */
function drawLastKnown({ pen, camera, moment, size, labels }) {
  for (const row of moment.belief?.objectives ?? []) {
    const objective = moment.game.objectives.get(row[0])?.at(moment.ms);
    if (objective?.kind !== "carry" || objective.disabled || objective.state === "home") continue;
    const inSight = objective.state === "carried" ? moment.figures.get(objective.carrier)?.pose : row[4] === 0;
    if (inSight) continue;
    const centre = camera.pixel(pointOf(row));
    drawGhost(pen, centre, 1.7 * size, INK.text);
    const text = row[4] > 0 ? `last seen ${row[4]} s ago` : "last seen here";
    caption(pen, labels, text, centre, -2.3 * size - 9, INK.text);
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} size
 * @param {string} colour
 */
function drawGhost(pen, centre, size, colour) {
  pen.setLineDash([3, 4]);
  circle(pen, centre, size);
  paint(pen, faded(colour, 0.15), colour, 1.5);
  pen.setLineDash([]);
}
