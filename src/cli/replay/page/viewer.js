"use strict";

/** A longer wait for a picture, as in a hidden tab, does not count as playing time. */
const LONGEST_FRAME_MS = 250;
const USUAL_LAYERS = ["names", "plans", "locations"];

/** What is being watched, and the loop that shows it. It draws only when something has changed. */
class Viewer {
  gameIndex = 0;
  ms = 0;
  playing = false;
  speed = 1;
  /** A player's id, or 0. */
  selected = 0;
  layers = new Set(USUAL_LAYERS);
  /** The team whose beliefs the map shows, or "". */
  believer = "";
  /** How many floors are shown, from the lowest; 0 for all. */
  floor = 0;
  /** @type {"" | "report" | "help"} what lies over the map */
  panel = "";
  /** @type {Element | null} what had the focus before the panel */
  opener = null;
  /** @type {News | undefined} the capture whose route is drawn */
  traced;
  squadList = new SquadList(this);
  log = new Log(this);
  drawPending = false;
  drawnAt = 0;

  /** @param {Recording} recording with at least one game */
  constructor(recording) {
    this.recording = recording;
    this.stage = new Stage(this, this.game);
    this.timeline = new Timeline(this.game);
    showHeading(recording, this.game);
    offerChoices(this);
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
    [this.believer, this.floor, this.selected, this.traced] = ["", 0, 0, undefined];
    showHeading(this.recording, this.game);
    offerChoices(this);
    this.jump(0);
  }

  /** @param {number} ms */
  seek(ms) {
    this.ms = clamp(ms, this.game.frames.entries[0]?.ms ?? 0, this.game.lengthMs);
    this.refresh();
  }

  /**
   * Seeks at the reader's wish. The end of the map brings its report.
   * @param {number} ms
   */
  jump(ms) {
    this.seek(ms);
    this.log.follow(true);
    if (this.panel !== "help") this.panel = this.ms >= this.game.lengthMs && this.ms > 0 ? "report" : "";
  }

  /**
   * For a click on the log, which stays as it is.
   * @param {News} news
   */
  showNews(news) {
    this.seek(news.ms);
    this.panel = "";
    this.trace(news.for_ms === undefined ? undefined : news);
    if (news.player) this.select(news.player);
    if (this.traced) this.play(false);
    scrollTo(0, 0); // On a phone the log is far below the map.
  }

  /**
   * For a click on the report: stops at that moment, on the player whom it is about.
   * @param {number} ms
   * @param {number} [player]
   */
  showFinding(ms, player) {
    const news = this.game.news.between(ms - 1, ms).filter((each) => each.type === "deed" && each.player);
    this.play(false);
    this.jump(ms);
    this.panel = "";
    this.trace(news.find(({ for_ms }) => for_ms !== undefined));
    this.select(player ?? news.at(-1)?.player ?? 0);
    scrollTo(0, 0);
  }

  /** @param {News | undefined} capture */
  trace(capture) {
    this.traced = capture;
    this.stage.journey = capture ? journeyOf(this.game, capture) : [];
    this.refresh();
  }

  /** @param {number} place among the teams that have beliefs, from 1; any other for none */
  believe(place) {
    this.believer = [...this.game.beliefs.keys()][place - 1] ?? "";
    this.refresh();
  }

  /** @param {number} floor */
  cutAt(floor) {
    this.floor = this.stage.storeys.cuts[floor - 1] === undefined ? 0 : floor;
    this.refresh();
  }

  /**
   * The focus goes into it, and comes back out.
   * @param {"report" | "help"} panel
   */
  togglePanel(panel) {
    const section = byId(panel, HTMLElement);
    const within = document.activeElement?.closest(".panel");
    this.panel = this.panel === panel ? "" : panel;
    section.hidden = !this.panel;
    if (this.panel) {
      if (!within) this.opener = document.activeElement;
      section.focus({ preventScroll: true });
    } else if (within && this.opener instanceof HTMLElement) {
      this.opener.focus({ preventScroll: true });
    }
    this.refresh();
  }

  /** Closes what lies over the map, or else chooses nothing. */
  dismiss() {
    if (document.activeElement === this.log.search) {
      this.log.search.blur();
    } else if (this.panel) {
      this.togglePanel(this.panel);
    } else {
      this.trace(undefined);
      this.select(0);
    }
  }

  /** @param {number} id */
  select(id) {
    this.selected = id;
    this.refresh();
  }

  /** @param {boolean} playing */
  play(playing) {
    if (playing && this.ms >= this.game.lengthMs) this.jump(0);
    if (playing) this.log.follow(true);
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
      if (!this.playing && this.ms > 0) this.panel ||= "report";
      this.drawnAt = now;
    }
    const moment = this.moment();
    this.stage.draw(asBelievedBy(moment, this.believer));
    this.timeline.draw();
    this.squadList.show(moment);
    showScore(moment);
    showRound(moment);
    showCard(moment, this.selected);
    showReport(this);
    showHelp(this);
    showControls(this);
    this.log.show(moment);
    keepAddress(this);
  }
}
