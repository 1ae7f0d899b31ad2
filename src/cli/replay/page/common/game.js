"use strict";

const SHORTEST_ROUND_MS = 1000;

/** One player's story on one map. */
class Player {
  /** @type {Track<PlayerRecord>} */ identity = new Track();
  /** @type {Track<SquadRecord>} */ squad = new Track();
  /** @type {Track<TaskRecord>} */ task = new Track();
  /** @type {Track<RouteRecord>} */ route = new Track();
  /** @type {Track<DeedRecord>} */ kills = new Track();
  /** @type {Track<DeedRecord>} */ deaths = new Track();
  leftMs = Infinity;
}

/** What the bots knew of a map. */
class Places {
  /** @type {RegionRecord[]} */ regions = [];
  /** @type {NodesRecord[]} */ nodes = [];
  /** @type {WayRecord[]} */ ways = [];
  /** @type {PostRecord[]} */ posts = [];
  /** @type {Point[]} */ chokepoints = [];
}

/** All that happened on one map, with its own clock from 0. */
class Game {
  lengthMs = 0;
  /** @type {TilesRecord | undefined} */ tiles;
  /** @type {FloorRecord[]} */ floors = [];
  /** @type {RectangleRecord | undefined} */ rectangle;
  /** @type {Map<number, Player>} */ players = new Map();
  /** @type {Map<string, Track<TeamRecord>>} */ teams = new Map();
  /** @type {Map<string, Track<GameScoreRecord>>} */ gameScores = new Map();
  /** @type {Map<number, Track<ObjectiveRecord>>} */ objectives = new Map();
  /** @type {Map<number, Track<ItemRecord>>} */ items = new Map();
  /** @type {Track<FrameRecord>} */ frames = new Track();
  /** @type {Track<ClocksRecord>} */ clocks = new Track();
  /** @type {Track<KillRecord>} */ kills = new Track();
  /** @type {Track<StuckRecord>} */ stuck = new Track();
  /** @type {Map<number, Track<PlanRecord>>} by squad */ plans = new Map();
  /** @type {Map<string, Track<CommandRecord>>} */ commands = new Map();
  /** @type {Map<string, Track<BeliefRecord>>} */ beliefs = new Map();
  /** @type {Track<{ms: number, round?: number}>} the starts of those after the first */
  rounds = new Track();
  /** @type {ReportRecord[]} */ reports = [];
  /** @type {Track<News>} */ news = new Track();
  /** @type {Map<number, string>} each player's team of one */ loners = new Map();
  places = new Places();
  /** @type {Places | undefined} */ nextPlaces;
  shades = new SquadShades();

  /** @param {MapRecord} map */
  constructor(map) {
    this.map = map;
    this.teamless = map.teamless === true;
    this.bodyRadius = map.body_radius > 0 ? map.body_radius : 1;
  }

  /** @param {number} id */
  player(id) {
    const player = this.players.get(id) ?? new Player();
    this.players.set(id, player);
    return player;
  }

  /**
   * A player can speak or die just before the frame that introduces it.
   * @param {number} id
   * @param {number} ms
   * @returns {PlayerRecord | undefined}
   */
  identity(id, ms) {
    const track = this.players.get(id)?.identity;
    return track?.at(ms) ?? track?.entries[0];
  }

  /**
   * Without teams, each player is shown as a team of one, whose score is its kills.
   * @param {number} id
   * @param {number} ms
   */
  countKills(id, ms) {
    const player = this.players.get(id);
    const identity = player?.identity.last;
    if (!player || !identity || identity.team === "none") return;
    const { team, name } = identity;
    trackFor(this.teams, team).add({ type: "team", ms, team, name, score: player.kills.entries.length });
  }

  /** @param {PlayerRecord} record */
  takeLoner(record) {
    const known = this.loners.get(record.player) ?? String(this.loners.size);
    if (record.team !== "none") this.loners.set(record.player, (record.team = known));
    this.player(record.player).identity.add(record);
    this.countKills(record.player, record.ms);
  }

  /** A game may have room for more teams than play in it. Call this after the last record. */
  dropEmptyTeams() {
    const manned = [...this.players.values()].flatMap(({ identity }) => identity.entries.map(({ team }) => team));
    for (const [team, { entries }] of [...this.teams].slice(2)) {
      if (!manned.includes(team) && entries.every(({ score }) => score === 0)) this.teams.delete(team);
    }
  }

  /** @param {DeedRecord} deed */
  takeDeed(deed) {
    if (deed.round && deed.ms > (this.rounds.last?.ms ?? 0) + SHORTEST_ROUND_MS) this.rounds.add(deed);
    if (deed.victim) this.player(deed.victim).deaths.add(deed);
    if (deed.kind !== "kill" || !deed.player) return;
    this.player(deed.player).kills.add(deed);
    if (this.teamless) this.countKills(deed.player, deed.ms);
  }

  /**
   * Records of a type that this version does not know only move the clock on.
   * @param {AnyRecord} record
   */
  take(record) {
    record.ms = this.lengthMs = Math.max(this.lengthMs, record.ms - this.map.ms);
    const news = newsOf(this, record);
    if (news) this.news.add(news);
    switch (record.type) {
      case "frame":
        return this.frames.add(record);
      case "route":
        return this.player(record.player).route.add(record);
      case "task":
        return this.player(record.player).task.add(record);
      case "squad":
        this.shades.join(record, this.identity(record.player, record.ms)?.team ?? "none");
        return this.player(record.player).squad.add(record);
      case "player":
        if (this.teamless) return this.takeLoner(record);
        return this.player(record.player).identity.add(record);
      case "leave":
        this.player(record.player).leftMs = record.ms;
        return this.shades.leave(record.player);
      case "kill":
        return this.kills.add(record);
      case "deed":
        return this.takeDeed(record);
      case "report":
        return void this.reports.push(record);
      case "plan":
        if (record.go_ms !== undefined) record.go_ms -= this.map.ms;
        return trackFor(this.plans, record.squad).add(record);
      case "command":
        return trackFor(this.commands, record.team).add(record);
      case "game-score":
        return trackFor(this.gameScores, record.team).add(record);
      case "belief":
        return trackFor(this.beliefs, record.team).add(record);
      case "clocks":
        return this.clocks.add(record);
      case "stuck":
        return this.stuck.add(record);
      case "team":
        return this.teamless ? undefined : trackFor(this.teams, record.team).add(record);
      case "objective":
        return trackFor(this.objectives, record.index).add(record);
      case "item":
        return trackFor(this.items, record.index).add(record);
      case "region":
        // The last graph's regions stand until the next one's begin to come.
        if (this.nextPlaces) [this.places, this.nextPlaces] = [this.nextPlaces, undefined];
        this.places.regions.push(record);
        break;
      case "places":
        this.nextPlaces = Object.assign(new Places(), { chokepoints: record.chokepoints });
        break;
      case "post":
        this.nextPlaces?.posts.push(record);
        break;
      case "nodes":
        this.places.nodes.push(record);
        break;
      case "way":
        this.places.ways.push(record);
        break;
      case "tiles":
        this.tiles = record;
        break;
      case "floor":
        this.floors.push(record);
        break;
      case "rectangle":
        this.rectangle = record;
    }
  }
}
