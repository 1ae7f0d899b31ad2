"use strict";

/** @typedef {{at: Point, facing: number, health: number, target: number}} Pose */

/**
 * A player at one moment. The dead, and those whom the game does not show, have no pose.
 * @typedef {object} Figure
 * @property {number} id
 * @property {Player} player
 * @property {PlayerRecord} identity
 * @property {SquadRecord | undefined} squad
 * @property {TaskRecord | undefined} task
 * @property {Pose | undefined} pose
 * @property {string} colour
 * @property {boolean} leads
 */

/**
 * With a `belief`, it is as that team saw it: an enemy has a pose only while it is sensed.
 * @typedef {{game: Game, ms: number, figures: Map<number, Figure>, belief?: BeliefRecord}} Moment
 */

/** A move between frames of more than this many body radii is a teleport, and is not smoothed. */
const LONGEST_STRIDE = 24;

/**
 * @param {Game} game
 * @param {number} ms
 * @returns {Moment}
 */
function momentOf(game, ms) {
  const poses = posesAt(game, ms);
  /** @type {Map<number, Figure>} */
  const figures = new Map();
  for (const [id, player] of game.players) {
    const identity = player.identity.at(ms);
    if (!identity || ms >= player.leftMs) continue;
    const squad = player.squad.at(ms);
    const colour = game.shades.bySquad.get(squad?.squad ?? 0) ?? teamColour(identity.team);
    const task = player.task.at(ms);
    figures.set(id, { id, player, identity, squad, task, pose: poses.get(id), colour, leads: false });
  }
  for (const member of figures.values()) {
    const leader = figures.get(member.squad?.leader ?? 0);
    if (!leader || game.teamless) continue;
    leader.leads = true;
    leader.colour = member.colour;
  }
  return { game, ms, figures };
}

/**
 * @param {Game} game
 * @param {number} ms
 * @returns {Map<number, Pose>}
 */
function posesAt(game, ms) {
  const count = game.frames.countAt(ms);
  const frame = game.frames.entries[count - 1];
  if (!frame) return new Map();
  const next = game.frames.entries[count] ?? frame;
  const share = next === frame ? 0 : (ms - frame.ms) / (next.ms - frame.ms);
  const later = new Map(next.bodies.map((row) => [row[0], row]));
  return new Map(
    frame.bodies.map((row) => {
      const to = later.get(row[0]);
      const smooth = to && isStride(game, pointOf(row), pointOf(to));
      return [row[0], poseBetween(row, smooth ? to : row, share)];
    }),
  );
}

/**
 * @param {BodyRow} from
 * @param {BodyRow} to
 * @param {number} share
 * @returns {Pose}
 */
function poseBetween(from, to, share) {
  /** @param {number} i */
  const mix = (i) => from[i] + (to[i] - from[i]) * share;
  const turn = ((to[4] - from[4] + 540) % 360) - 180;
  return {
    at: [mix(1), mix(2), mix(3)],
    facing: ((from[4] + turn * share) * Math.PI) / 180,
    health: from[5],
    target: from[6],
  };
}

/**
 * @param {BodyRow | Sighting} row
 * @returns {Point}
 */
function pointOf(row) {
  return [row[1], row[2], row[3]];
}

/**
 * @param {Game} game
 * @param {Point} from
 * @param {Point} to
 */
function isStride(game, from, to) {
  return distance(from, to) < LONGEST_STRIDE * game.bodyRadius;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/**
 * What is left of a bot's route, from where it stands.
 * @param {Figure} figure
 * @param {number} ms
 * @returns {Point[]}
 */
function routeAhead(figure, ms) {
  const points = figure.player.route.at(ms)?.points ?? [];
  const here = figure.pose?.at;
  if (!here || points.length === 0) return [];
  let next = 0;
  let leastDetour = 2 * distance(here, points[0]);
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const detour = distance(from, here) + distance(here, to) - distance(from, to);
    if (detour < leastDetour) [next, leastDetour] = [i, detour];
  }
  return [here, ...points.slice(next)];
}
