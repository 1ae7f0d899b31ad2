"use strict";

const LANE_HEIGHT = 14;
const AXIS_HEIGHT = 16;
const HOVER_REACH = 6; // pixels
const HOVER_LINES = 6;
const TICK_SECONDS = [1, 5, 10, 30, 60, 300, 600, 1800, 3600, 4 * 3600, 24 * 3600];

/** The score over time, with a lane of marks for each team's news. The slider lies over it. */
class Timeline {
  width = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  draw() {
    const canvas = byId("chart", HTMLCanvasElement);
    if (this.width === canvas.clientWidth) return;
    this.width = canvas.clientWidth;
    const pen = freshPen(canvas, this.width, canvas.clientHeight);
    const axisTop = canvas.clientHeight - AXIS_HEIGHT;
    const lanesTop = axisTop - LANE_HEIGHT * this.lanes().length;
    this.drawAxis(pen, axisTop);
    pen.fillStyle = faded(INK.text, 0.3);
    for (const { ms } of this.game.rounds.entries)
      pen.fillRect(Math.round(this.across(ms)), 0, 1, lanesTop);
    this.drawScores(pen, lanesTop - 4);
    this.drawMarks(pen, lanesTop);
  }

  lanes() {
    return this.game.teamless ? [] : [...this.game.teams.keys()];
  }

  /** @param {number} ms */
  across(ms) {
    return (this.width * ms) / Math.max(1, this.game.lengthMs);
  }

  /**
   * @param {Pen} pen
   * @param {number} top
   */
  drawAxis(pen, top) {
    const { lengthMs } = this.game;
    const seconds = TICK_SECONDS.find((each) => this.across(1000 * each) > 70);
    const stepMs = seconds ? 1000 * seconds : lengthMs / 4;
    for (let ms = stepMs; ms > 0 && this.across(ms) < this.width - 20; ms += stepMs) {
      pen.fillStyle = INK.line;
      pen.fillRect(Math.round(this.across(ms)), 0, 1, top);
      caption(pen, [], clockText(ms), [this.across(ms), top], 9, INK.faint);
    }
  }

  /**
   * @param {Pen} pen
   * @param {number} bottom
   */
  drawScores(pen, bottom) {
    const tracks = [...this.game.teams];
    const scores = tracks.flatMap(([, track]) => track.entries.map(({ score }) => score));
    const least = scores.reduce((a, b) => Math.min(a, b), 0);
    const most = scores.reduce((a, b) => Math.max(a, b), 1);
    tracks.forEach(([team, { entries }], i) => {
      /** @type {Spot[]} */
      const steps = entries.flatMap(({ ms, score }, n) => {
        const y = bottom - 2 * (i % 4) - ((bottom - 8) * (score - least)) / (most - least);
        return [
          [this.across(ms), y],
          [this.across(entries[n + 1]?.ms ?? this.game.lengthMs), y],
        ];
      });
      polyline(pen, [[0, bottom], ...steps, [this.width, bottom]]);
      paint(pen, faded(teamColour(team), 0.4 / Math.max(4, tracks.length)));
      polyline(pen, steps);
      paint(pen, "", teamColour(team), 1.75);
    });
  }

  /**
   * @param {Pen} pen
   * @param {number} top
   */
  drawMarks(pen, top) {
    const teams = this.lanes();
    teams.forEach((team, lane) => {
      pen.fillStyle = faded(teamColour(team), 0.08);
      pen.fillRect(0, top + LANE_HEIGHT * lane + 1, this.width, LANE_HEIGHT - 2);
    });
    const drawn = new Set();
    const marked = this.game.news.entries.filter(isMarked);
    for (const news of marked.sort((a, b) => Number(a.kind === "score") - Number(b.kind === "score"))) {
      const { team } = newsSubject(this.game, news);
      const x = Math.round(this.across(news.ms));
      const key = `${x} ${team} ${news.kind}`;
      if (drawn.has(key) || !teams.includes(team)) continue;
      drawn.add(key);
      drawMark(pen, news.kind, [x, top + LANE_HEIGHT * (teams.indexOf(team) + 0.5)], team);
    }
  }

  /**
   * The news nearest to a place along the timeline, in order of time.
   * @param {number} x
   */
  newsNear(x) {
    const msPerPixel = this.game.lengthMs / this.width;
    const ms = x * msPerPixel;
    return this.game.news
      .between(ms - HOVER_REACH * msPerPixel, ms + HOVER_REACH * msPerPixel)
      .filter(isMarked)
      .sort((a, b) => Math.abs(a.ms - ms) - Math.abs(b.ms - ms))
      .slice(0, HOVER_LINES)
      .sort((a, b) => a.ms - b.ms);
  }
}

/**
 * Fights and the commander's every thought would bury the rest.
 * @param {News} news
 */
function isMarked({ kind }) {
  return kind !== "kill" && kind !== "death" && kind !== "command";
}

/**
 * @param {Pen} pen
 * @param {News["kind"]} kind
 * @param {Spot} centre
 * @param {string} team
 */
function drawMark(pen, kind, centre, team) {
  const colour = teamColour(team);
  if (kind === "strategy") {
    shape(pen, centre, 6, DIAMOND);
    paint(pen, INK.text, colour, 1.5);
  } else if (kind === "squad") {
    shape(pen, centre, 4, DIAMOND);
    paint(pen, colour);
  } else if (kind === "score") {
    circle(pen, centre, 4);
    paint(pen, colour, INK.text, 1.5);
  } else {
    circle(pen, centre, kind === "objective" ? 2.5 : 1);
    paint(pen, faded(colour, 0.7));
  }
}

/**
 * The slider scrubs, and hovering tells the news there.
 * @param {Viewer} viewer
 */
function bindTimeline(viewer) {
  const slider = byId("slider", HTMLInputElement);
  const tip = byId("tip", HTMLElement);
  slider.addEventListener("input", () => viewer.jump(slider.valueAsNumber));
  slider.addEventListener("pointerleave", () => (tip.hidden = true));
  slider.addEventListener("pointermove", ({ offsetX }) => {
    const lines = viewer.timeline.newsNear(offsetX).map((news) => newsLine(viewer.game, news));
    tip.replaceChildren(...lines);
    tip.hidden = lines.length === 0;
    const left = clamp(offsetX - tip.offsetWidth / 2, 0, slider.clientWidth - tip.offsetWidth);
    tip.style.left = `${left}px`;
  });
}
