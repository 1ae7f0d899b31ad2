"use strict";

/** A longer wait for a picture, as in a hidden tab, does not count as playing time. */
const LONGEST_FRAME_MS = 250;

/** What is being watched, and the loop that shows it. It draws only when something has changed. */
class Viewer {
  gameIndex = 0;
  ms = 0;
  playing = false;
  speed = 1;
  /** A player's id, or 0. */
  selected = 0;
  layers = new Set(["routes", "names"]);
  squadList = new SquadList(this);
  drawPending = false;
  drawnAt = 0;

  /** @param {Recording} recording with at least one game */
  constructor(recording) {
    this.recording = recording;
    this.stage = new Stage(this, this.game);
    this.timeline = new Timeline(this.game);
    showHeading(recording, this.game);
    this.seek(0);
  }

  get game() {
    return this.recording.games[this.gameIndex];
  }

  moment() {
    return momentOf(this.game, this.ms);
  }

  /** @param {number} index */
  showGame(index) {
    if (index === this.gameIndex || !this.recording.games[index]) return;
    this.gameIndex = index;
    this.stage = new Stage(this, this.game);
    this.timeline = new Timeline(this.game);
    showHeading(this.recording, this.game);
    this.seek(0);
  }

  /** @param {number} ms */
  seek(ms) {
    this.ms = clamp(ms, this.game.frames.entries[0]?.ms ?? 0, this.game.lengthMs);
    this.refresh();
  }

  /** @param {number} id */
  select(id) {
    this.selected = id;
    this.refresh();
  }

  /** @param {boolean} playing */
  play(playing) {
    if (playing && this.ms >= this.game.lengthMs) this.seek(0);
    this.playing = playing;
    this.drawnAt = performance.now();
    this.refresh();
  }

  /** @param {string} layer */
  toggle(layer) {
    if (!this.layers.delete(layer)) this.layers.add(layer);
    if (layer === "follow" && this.layers.has(layer) && this.stage.camera.zoom === 1) {
      this.stage.camera.magnify(2.5);
    }
    this.refresh();
  }

  refresh() {
    if (!this.drawPending) requestAnimationFrame((now) => this.draw(now));
    this.drawPending = true;
  }

  /** @param {number} now */
  draw(now) {
    this.drawPending = false;
    if (this.playing) {
      this.seek(this.ms + this.speed * clamp(now - this.drawnAt, 0, LONGEST_FRAME_MS));
      this.playing = this.ms < this.game.lengthMs;
      this.drawnAt = now;
    }
    const moment = this.moment();
    this.stage.draw(moment);
    this.timeline.draw();
    this.squadList.show(moment);
    showScore(moment);
    showRoundClock(moment);
    showCard(moment, this.selected);
    showLog(this);
    showControls(this);
  }
}
