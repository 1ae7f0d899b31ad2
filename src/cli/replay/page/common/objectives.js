"use strict";

/**
 * All that drawing a moment needs. `size` is a player's radius in pixels, and `labels` has the
 * places that captions have taken.
 * @typedef {{pen: Pen, camera: Camera, moment: Moment, size: number, selected: number,
 *   labels: Label[]}} Sketch
 */

/** @param {Sketch} sketch */
function drawItems({ pen, camera, moment, size }) {
  for (const item of allAt(moment.game.items, moment.ms)) {
    const { corners, colour } = ITEM_LOOKS.get(item.kind) ?? OTHER_ITEM;
    shape(pen, camera.pixel(item.at), 0.5 * size, corners);
    paint(pen, faded(colour, item.present ? 0.7 : 0.14));
  }
}

/**
 * Each objective's place: a flag's stand, a control point, a target or a goal.
 * @param {Sketch} sketch
 */
function drawSites({ pen, camera, moment, size, labels }) {
  for (const objective of allAt(moment.game.objectives, moment.ms)) {
    if (moment.game.map.mode === "bomb" && objective.kind === "carry") continue; // It has no stand.
    const centre = camera.pixel(objective.home);
    const radius = Math.max(objective.radius * camera.scale, 2.3 * size);
    const colour = teamColour(objective.team);
    pen.globalAlpha = objective.disabled ? 0.3 : 1;
    drawGlow(pen, centre, radius + 6 * size, colour);
    pen.setLineDash(objective.kind === "carry" ? [3, 5] : []);
    circle(pen, centre, radius);
    paint(pen, faded(colour, 0.12), faded(colour, 0.7), 1.5);
    pen.setLineDash([]);
    if (objective.progress) {
      circle(pen, centre, radius, clamp(objective.progress / 100, 0, 1));
      paint(pen, "", INK.text, 3.5);
    }
    drawEmblem(pen, objective.kind, centre, size, colour);
    caption(pen, labels, objective.name.toUpperCase(), centre, radius + 11, colour);
    pen.globalAlpha = 1;
  }
}

/**
 * @param {Pen} pen
 * @param {Spot} centre
 * @param {number} radius
 * @param {string} colour
 */
function drawGlow(pen, centre, radius, colour) {
  const glow = pen.createRadialGradient(...centre, 0, ...centre, radius);
  glow.addColorStop(0, faded(colour, 0.25));
  glow.addColorStop(1, faded(colour, 0));
  circle(pen, centre, radius);
  pen.fillStyle = glow;
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} kind
 * @param {Spot} centre
 * @param {number} size
 * @param {string} colour
 */
function drawEmblem(pen, kind, centre, size, colour) {
  if (kind === "deliver") {
    circle(pen, centre, 1.1 * size);
    paint(pen, INK.night, colour, 0.45 * size);
  } else if (kind !== "carry") {
    shape(pen, centre, 1.3 * size, kind === "hold" ? HEXAGON : DIAMOND);
    paint(pen, faded(colour, 0.45), colour, 2);
  }
}

/**
 * A site at which the bomb is planted lies where the bomb does.
 * @param {ObjectiveRecord} objective
 */
function isPlanted(objective) {
  return objective.kind === "use" && objective.state === "dropped";
}

/**
 * Flags, and a ball or a bomb: the thing to carry that is no team's own.
 * @param {Sketch} sketch
 */
function drawCarried({ pen, camera, moment, size }) {
  for (const objective of allAt(moment.game.objectives, moment.ms)) {
    const held = moment.figures.get(objective.carrier)?.pose?.at;
    const believed = moment.belief?.objectives.find(([index]) => index === objective.index);
    const lying = moment.belief ? believed && pointOf(believed) : objective.at;
    const at = objective.state === "home" ? objective.home : held ?? lying;
    const planted = isPlanted(objective);
    if (!(objective.kind === "carry" || planted) || objective.disabled || !at) continue;
    const isBall = objective.team === "none" || planted;
    const colour = isBall ? "#fff3b0" : teamColour(objective.team);
    const [x, y] = camera.pixel(at);
    if (objective.state !== "home") {
      pen.globalCompositeOperation = "destination-over";
      drawGlow(pen, [x, y], 5 * size, colour);
      pen.globalCompositeOperation = "source-over";
    }
    /** @type {Spot} */
    const grip = held ? [x + 1.1 * size, y - 0.9 * size] : [x, isBall ? y : y + 0.8 * size];
    if (isBall) circle(pen, grip, 0.75 * size);
    else shape(pen, grip, 1.15 * size, PENNANT);
    paint(pen, colour, "#ffffff", 1);
  }
}
