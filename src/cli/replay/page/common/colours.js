"use strict";

const INK = { night: "#0a0e15", text: "#e8edf5", faint: "#8693a8", line: "#232c3c", gold: "#ffe08a" };

/** A team's own colour, then those of its other squads: kin to it, so the team stays obvious. */
const TEAM_SHADES = new Map([
  ["red", ["#ff5a5f", "#ffb04d", "#ff9ed2", "#ffe0c2", "#e0703a", "#d94a9a"]],
  ["blue", ["#4d9fff", "#5fe6e0", "#b3a4ff", "#d2ecff", "#2cb3c9", "#7479ff"]],
  ["green", ["#3ddc84", "#b6f05a", "#a8ecc8", "#e4ffe0", "#23a06b", "#7fb53a"]],
  ["yellow", ["#ffd83d", "#fff4a8", "#c9a227", "#fffbe6", "#e6c878", "#bdb84e"]],
]);
const NEUTRAL = "#cfd8e6";
const ORDER_SHADES = ["attack", "defend", "freelance", "human"];

/** Where each plays for itself, a player's team is a number. Neighbours differ most in colour. */
const LONER_COLOURS = [0, 1, 2, 4, 5].flatMap((n) => [...TEAM_SHADES.values()].map((s) => s[n]));

/** @param {string} team */
function teamColour(team) {
  return TEAM_SHADES.get(team)?.[0] ?? LONER_COLOURS[Number(team) % LONER_COLOURS.length] ?? NEUTRAL;
}

/**
 * @param {string} colour as #rrggbb
 * @param {number} opacity from 0 to 1
 */
function faded(colour, opacity) {
  const byte = Math.round(255 * Math.min(1, Math.max(0, opacity)));
  return colour + byte.toString(16).padStart(2, "0");
}

/** Gives a squad, for life, the shade that is least in use as it forms: its order's, on a tie. */
class SquadShades {
  /** @type {Map<number, string>} */ bySquad = new Map();
  /** @type {Map<number, string>} */ byPlayer = new Map();
  /** @type {Map<string, number>} */ wearers = new Map();

  /**
   * @param {SquadRecord} record
   * @param {string} team
   */
  join(record, team) {
    this.leave(record.player);
    const shade = this.bySquad.get(record.squad) ?? this.choose(team, record.order);
    this.bySquad.set(record.squad, shade);
    this.byPlayer.set(record.player, shade);
    this.wearers.set(shade, this.count(shade) + 1);
  }

  /** @param {number} player */
  leave(player) {
    const shade = this.byPlayer.get(player);
    if (shade) this.wearers.set(shade, this.count(shade) - 1);
    this.byPlayer.delete(player);
  }

  /** @param {string} shade */
  count(shade) {
    return this.wearers.get(shade) ?? 0;
  }

  /**
   * @param {string} team
   * @param {string} order
   */
  choose(team, order) {
    const shades = TEAM_SHADES.get(team) ?? [teamColour(team)];
    const usual = shades[ORDER_SHADES.indexOf(order)] ?? shades[0];
    const spareFirst = [...shades].reverse();
    return spareFirst.reduce((best, s) => (this.count(s) < this.count(best) ? s : best), usual);
  }
}
