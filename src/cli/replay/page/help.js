// The symbols in the help, drawn by the code that draws them on the map.
"use strict";

const SYMBOL_SIZE = 7;
/** @type {Spot} */
const SYMBOL_CENTRE = [22, 15];

/** @returns {[string, (pen: Pen) => void][]} */
function symbols() {
  const [red, blue] = [teamColour("red"), teamColour("blue")];
  const [at, size] = [SYMBOL_CENTRE, SYMBOL_SIZE];
  /** @type {(bot: boolean, colour: string) => (pen: Pen) => void} */
  const player = (bot, colour) => (pen) =>
    drawBody(pen, at, size, { bot, team: red, colour, facing: 0, health: 70 });
  /** @type {(corners: number[], colour: string, scale?: number) => (pen: Pen) => void} */
  const solid =
    (corners, colour, scale = 1) =>
    (pen) => {
      shape(pen, corners === PENNANT ? [at[0] - 4, at[1] + 6] : at, scale * size, corners);
      paint(pen, colour);
    };
  /** @type {(colour: string, width: number, dashes?: number[]) => (pen: Pen) => void} */
  const line =
    (colour, width, dashes = []) =>
    (pen) => {
      pen.setLineDash(dashes);
      polyline(pen, [
        [6, at[1]],
        [38, at[1]],
      ]);
      paint(pen, "", colour, width);
    };
  /** @type {(fill: string, outline: string, share?: number) => (pen: Pen) => void} */
  const disc =
    (fill, outline, share = 1) =>
    (pen) => {
      circle(pen, at, fill ? size : 1.5 * size, share);
      paint(pen, fill, outline, share < 1 ? 3 : 1.5);
    };
  /** @type {(...painters: ((pen: Pen) => void)[]) => (pen: Pen) => void} */
  const row =
    (...painters) =>
    (pen) =>
      painters.forEach((painter, i) => {
        pen.save();
        pen.translate((i - (painters.length - 1) / 2) * (painters.length > 2 ? 11 : 18), 0);
        painter(pen);
        pen.restore();
      });
  /** @param {News["kind"]} kind */
  const mark = (kind) => (/** @type {Pen} */ pen) => drawMark(pen, kind, at, "blue");
  const items = [...ITEM_LOOKS.values(), OTHER_ITEM].map(({ corners, colour }) =>
    solid(corners, colour, 0.6),
  );
  return [
    [
      "A bot. Its ring is its team and health, its centre its squad, and its point the way it faces",
      player(true, "#ffb04d"),
    ],
    ["A human, or another's bot", player(false, red)],
    ["A squad's leader", solid(CROWN, INK.gold)],
    ["The chosen player", disc("", INK.text)],
    [
      "Above or below the chosen player, or else the one beside it",
      row(
        (pen) => drawHeightMark(pen, at, size, true),
        (pen) => drawHeightMark(pen, at, size, false),
      ),
    ],
    [
      "Faint: under a floor, or above the floors shown",
      (pen) => ((pen.globalAlpha = 0.4), player(true, red)(pen)),
    ],
    [
      "Where the believing team last sensed an enemy, or a flag that has gone",
      (pen) => drawGhost(pen, at, size, blue),
    ],
    ["A death", (pen) => drawGrave(pen, at, size, blue)],
    ["A shot", line("#fff2c0", 1.2)],
    ["Where a player has just been", line(faded(red, 0.35), 5)],
    ["The way that a bot means to walk", line(red, 1.8, [1, 5])],
    [
      "A squad's route, from region to region",
      (pen) => (line(faded(blue, 0.25), 8)(pen), solid(ARROW, blue, 0.6)(pen)),
    ],
    ["A capture's whole route, with a ring where it was let go", line(INK.gold, 3)],
    ["A flag or hostage; a dashed circle is its home", solid(PENNANT, red)],
    ["A ball or bomb", disc("#fff3b0", "#ffffff")],
    ["A goal or rescue zone", (pen) => drawEmblem(pen, "deliver", at, size, blue)],
    ["A control point; faint if locked", (pen) => drawEmblem(pen, "hold", at, size, blue)],
    [
      "A target or bomb site; faint if locked or destroyed",
      (pen) => drawEmblem(pen, "use", at, size, blue),
    ],
    ["Progress on either", disc("", INK.text, 0.6)],
    ["Health, armour, a weapon, a power-up; faint if taken", row(...items)],
    [
      "Wall, wall without grip, hazard",
      row(...[...TILE_COLOURS.values()].map((colour) => solid(SQUARE, colour, 0.7))),
    ],
    [
      "Timeline: a point, another objective's news, chat",
      row(mark("score"), mark("objective"), mark("chat")),
    ],
    ["Timeline: a change of strategy, or of squad", row(mark("strategy"), mark("squad"))],
    ["Timeline: a team's score. Pale upright lines begin rounds", line(blue, 1.75)],
  ];
}

/** @param {Viewer} viewer */
function showHelp(viewer) {
  byId("help", HTMLElement).hidden = viewer.panel !== "help";
  if (viewer.panel !== "help") return;
  rebuild("symbols", 0, () =>
    symbols().flatMap(([meaning, painter]) => {
      const picture = document.createElement("canvas");
      painter(freshPen(picture, 2 * SYMBOL_CENTRE[0], 2 * SYMBOL_CENTRE[1]));
      return [element("dt", "", picture), element("dd", "", meaning)];
    }),
  );
}
