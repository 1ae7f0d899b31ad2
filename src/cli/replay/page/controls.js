"use strict";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const LEAP_MS = 5000;
const NUDGE_MS = 100;

/** @param {Viewer} viewer */
function showControls(viewer) {
  const { ms, game, playing } = viewer;
  const slider = byId("slider", HTMLInputElement);
  slider.max = String(game.lengthMs);
  slider.value = String(ms);
  slider.setAttribute("aria-valuetext", clockText(ms));
  setText(byId("clock", HTMLElement), clockText(ms));
  setText(byId("length", HTMLElement), `/ ${clockText(game.lengthMs)}`);
  byId("toggle", HTMLElement).setAttribute("aria-label", playing ? "Pause" : "Play");
  choose("speed", SPEEDS.indexOf(viewer.speed));
  choose("maps", viewer.gameIndex);
  choose("believer", [...game.beliefs.keys()].indexOf(viewer.believer) + 1);
  choose("floors", viewer.floor);
  byId("show-report", HTMLElement).setAttribute("aria-pressed", String(viewer.panel === "report"));
  byId("show-help", HTMLElement).setAttribute("aria-pressed", String(viewer.panel === "help"));
  showLayers(viewer.layers);
}

/**
 * Setting a menu in every frame would fight with a reader who has it open.
 * @param {string} id
 * @param {number} index
 */
function choose(id, index) {
  const menu = byId(id, HTMLSelectElement);
  if (menu.selectedIndex !== index) menu.selectedIndex = index;
}

/**
 * The menus and layers that this map has a use for.
 * @param {Viewer} viewer
 */
function offerChoices({ game, stage }) {
  const believers = [...game.beliefs.keys()].map(
    (team) => `As ${game.teams.get(team)?.last?.name ?? team} believed`,
  );
  const floors = stage.storeys.cuts.map((_, i) =>
    i === 0 ? "Lowest floor" : `Lowest ${i + 1} floors`,
  );
  /** @type {[string, string, string[]][]} */
  const menus = [
    ["believer", "As it was", believers],
    ["floors", "All floors", floors],
  ];
  for (const [id, usual, others] of menus) {
    const menu = byId(id, HTMLSelectElement);
    menu.replaceChildren(...[usual, ...others].map((text) => new Option(text)));
    menu.hidden = others.length === 0;
  }
  byId("plans-layer", HTMLElement).hidden = game.plans.size === 0;
  byId("locations-layer", HTMLElement).hidden = game.places.regions.length === 0;
}

/** @param {Viewer} viewer */
function bindButtons(viewer) {
  const speed = byId("speed", HTMLSelectElement);
  speed.append(...SPEEDS.map((each) => new Option(`${each}×`)));
  speed.addEventListener("change", () => (viewer.speed = SPEEDS[speed.selectedIndex]));

  bindMapMenu(viewer.recording.games, (index) => viewer.showGame(index));
  const believer = byId("believer", HTMLSelectElement);
  believer.addEventListener("change", () => viewer.believe(believer.selectedIndex));
  const floors = byId("floors", HTMLSelectElement);
  floors.addEventListener("change", () => viewer.cutAt(floors.selectedIndex));
  const clicks = {
    toggle: () => viewer.play(!viewer.playing),
    "show-help": () => viewer.togglePanel("help"),
    "close-help": () => viewer.togglePanel("help"),
    "show-report": () => viewer.togglePanel("report"),
    "close-report": () => viewer.togglePanel("report"),
    "copy-link": () => copyAddress(viewer),
    "round-before": () => seekRound(viewer, -1),
    "round-after": () => seekRound(viewer, 1),
  };
  for (const [id, action] of Object.entries(clicks))
    byId(id, HTMLElement).addEventListener("click", action);
}

/**
 * Goes to the start of the next round, or of the one before. Past either end is another map.
 * @param {Viewer} viewer
 * @param {1 | -1} direction
 */
function seekRound(viewer, direction) {
  const { rounds } = viewer.game;
  const wanted = rounds.countAt(viewer.ms) + direction;
  if (wanted < 0 || wanted > rounds.entries.length) {
    viewer.showGame(viewer.gameIndex + direction);
    if (viewer.game.rounds !== rounds) return;
  }
  viewer.jump(wanted < 1 ? 0 : (rounds.entries[wanted - 1]?.ms ?? viewer.ms));
}

/**
 * Goes to the next line of the log, or the one before.
 * @param {Viewer} viewer
 * @param {1 | -1} direction
 */
function seekNews(viewer, direction) {
  const { shown } = viewer.log;
  const index = direction > 0 ? shown.countAt(viewer.ms) : shown.countAt(viewer.ms - 1) - 1;
  viewer.play(false);
  viewer.jump(shown.entries[index]?.ms ?? viewer.ms);
}

/** @param {Viewer} viewer */
function bindKeys(viewer) {
  /** @param {number} change */
  const shiftSpeed = (change) =>
    (viewer.speed = SPEEDS[SPEEDS.indexOf(viewer.speed) + change] ?? viewer.speed);
  /** @param {number} ms */
  const nudge = (ms) => {
    viewer.play(false);
    viewer.jump(viewer.ms + ms);
  };
  bindLayersAndKeys(viewer, () => viewer.stage.camera, {
    " ": () => viewer.play(!viewer.playing),
    arrowleft: () => viewer.jump(viewer.ms - LEAP_MS),
    arrowright: () => viewer.jump(viewer.ms + LEAP_MS),
    arrowup: () => shiftSpeed(1),
    arrowdown: () => shiftSpeed(-1),
    ",": () => nudge(-NUDGE_MS),
    ".": () => nudge(NUDGE_MS),
    "[": () => seekNews(viewer, -1),
    "]": () => seekNews(viewer, 1),
    home: () => viewer.jump(0),
    end: () => viewer.jump(Infinity),
    pageup: () => seekRound(viewer, -1),
    pagedown: () => seekRound(viewer, 1),
    j: () => viewer.select(viewer.squadList.neighbour(1)),
    k: () => viewer.select(viewer.squadList.neighbour(-1)),
    b: () => viewer.believe(byId("believer", HTMLSelectElement).selectedIndex + 1),
    v: () => viewer.cutAt(viewer.floor + 1),
    c: () => copyAddress(viewer),
    m: () => viewer.togglePanel("report"),
    "?": () => viewer.togglePanel("help"),
    escape: () => viewer.dismiss(),
  });
}
