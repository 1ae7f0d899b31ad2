"use strict";

// Outlines for `shape`, as x, y, x, y and so on.
const DIAMOND = [0, -1, 1, 0, 0, 1, -1, 0];
const SQUARE = [-1, -1, 1, -1, 1, 1, -1, 1];
const NOSE = [0.8, -0.6, 1.75, 0, 0.8, 0.6];
const ARROW = [-1, -1, 1, 0, -1, 1, -0.4, 0];
const TRIANGLE = [0, -1, 1, 0.8, -1, 0.8];
const CROWN = [-1, 0.55, -1, -0.5, -0.45, 0, 0, -0.7, 0.45, 0, 1, -0.5, 1, 0.55];
const PENNANT = [-0.1, 0.4, -0.1, -2, 1.5, -1.4, 0.1, -0.85, 0.1, 0.4];
const HEXAGON = [0, -1, 0.87, -0.5, 0.87, 0.5, 0, 1, -0.87, 0.5, -0.87, -0.5];
const HOURGLASS = [-0.8, -1, 0.8, -1, -0.8, 1, 0.8, 1];
const SHIELD = [-0.8, -0.9, 0.8, -0.9, 0.8, 0.3, 0, 1, -0.8, 0.3];
const HALF_PLUS = [-1, -0.35, -0.35, -0.35, -0.35, -1, 0.35, -1, 0.35, -0.35, 1, -0.35];
const PLUS = [...HALF_PLUS, ...HALF_PLUS.map((value) => -value)];

const ITEM_LOOKS = new Map([
  ["health", { corners: PLUS, colour: "#58c994" }],
  ["armour", { corners: SHIELD, colour: "#c9b458" }],
  ["weapon", { corners: DIAMOND, colour: "#a9b4c8" }],
]);
const OTHER_ITEM = { corners: HEXAGON, colour: "#d08cff" };
