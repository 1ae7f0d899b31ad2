"use strict";

const WAY_COLOURS = ["#ffffff", "#ffd83d", "#5fe6e0", "#ff9ed2"];
const CHOKEPOINT_COLOUR = "#ff9f43";
const GOLDEN_RATIO = 0.618;

/** The first and last hue for the regions whose names start with a team's colour, and for others. */
const TEAM_HUES = new Map([
  ["red", [330, 385]],
  ["blue", [190, 260]],
]);
const OTHER_HUES = [45, 170];

/** A region as it is drawn: a square on each of its nodes. */
class Patch {
  squares = new Path2D();

  /**
   * @param {RegionRecord} region
   * @param {Point[]} nodes
   * @param {number} hue shared by the regions of one name
   * @param {number} spacing between neighbouring nodes
   * @param {Camera} camera
   */
  constructor(region, nodes, hue, spacing, camera) {
    this.region = region;
    this.nodes = nodes;
    this.hue = hue;
    for (const node of nodes) {
      const [x, y] = camera.plan(node);
      this.squares.moveTo(x, y);
      this.squares.lineTo(x + spacing / 100, y);
    }
  }

  /**
   * With a region chosen, that is the brightest, and those that it cannot see are grey.
   * @param {Patch | undefined} chosen
   */
  colour(chosen) {
    if (!chosen) return `hsl(${this.hue}, 42%, 33%)`;
    if (chosen === this) return "hsl(48, 62%, 42%)";
    return chosen.region.sees.includes(this.region.index) ? "hsl(48, 42%, 25%)" : "hsl(220, 12%, 13%)";
  }
}

/**
 * The lowest first, so that higher floors cover lower ones.
 * @param {Game} game
 * @param {Camera} camera
 */
function patchesOf(game, camera) {
  const { regions, nodes } = game.places;
  const names = [...new Set(regions.map(({ name }) => name))];
  return regions
    .map((region) => {
      const points = nodes.flatMap((some) => (some.region === region.index ? some.points : []));
      const [first, last] = TEAM_HUES.get(region.name.split(" ")[0]) ?? OTHER_HUES;
      const hue = first + (last - first) * ((GOLDEN_RATIO * names.indexOf(region.name)) % 1);
      return new Patch(region, points, hue, nodeSpacing(game), camera);
    })
    .sort((a, b) => a.region.centre[2] - b.region.centre[2]);
}

/**
 * Draws in the plan's units. Each patch has a dark edge, which parts it from its neighbours.
 * @param {Pen} pen
 * @param {Atlas} atlas
 */
function paintPatches(pen, { game, camera, patches, chosen }) {
  const spacing = 1.02 * nodeSpacing(game);
  pen.lineCap = "square";
  for (const patch of patches) {
    pen.strokeStyle = INK.night;
    pen.lineWidth = spacing + 2 / camera.scale;
    pen.stroke(patch.squares);
    pen.strokeStyle = patch.colour(chosen);
    pen.lineWidth = spacing;
    pen.stroke(patch.squares);
  }
}

/** @param {Sketch} sketch */
function drawChokepoints({ pen, camera, moment, size }) {
  for (const point of moment.game.places.chokepoints) {
    shape(pen, camera.pixel(point), 0.7 * size, HOURGLASS);
    paint(pen, CHOKEPOINT_COLOUR, INK.night);
  }
}

/** @param {Sketch} sketch */
function drawPosts({ pen, camera, moment, size }) {
  for (const { objective, at, watch } of moment.game.places.posts) {
    const colour = teamColour(moment.game.objectives.get(objective)?.at(moment.ms)?.team ?? "none");
    polyline(pen, [camera.pixel(at), camera.pixel(watch)]);
    paint(pen, "", faded(colour, 0.8), 1.5);
    circle(pen, camera.pixel(at), 0.55 * size);
    paint(pen, colour, INK.night);
  }
}

/**
 * A route is known by where it enters each region, so its straight legs can cut through walls.
 * Earlier routes are wider, and show on both sides of later ones where they run together.
 * @param {Sketch} sketch
 * @param {Atlas} atlas
 */
function drawWays({ pen, camera }, { origin, goal, ways }) {
  if (!origin || !goal) return;
  ways.forEach((way, i) => {
    const points = [origin.region.centre, ...way.points, goal.home];
    polyline(pen, points.map((point) => camera.pixel(point)));
    paint(pen, "", wayColour(i), Math.max(1.5, 4.5 - i));
  });
}

/** @param {number} index */
function wayColour(index) {
  return WAY_COLOURS[index % WAY_COLOURS.length];
}

/**
 * @param {Sketch} sketch
 * @param {Patch[]} patches
 */
function drawRegionNames({ pen, camera, labels }, patches) {
  for (const { region } of patches) {
    caption(pen, labels, region.name, camera.pixel(region.centre), 6, INK.text);
  }
}
