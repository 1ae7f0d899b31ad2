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
  byId("clock", HTMLElement).textContent = clockText(ms);
  byId("length", HTMLElement).textContent = `/ ${clockText(game.lengthMs)}`;
  byId("toggle", HTMLElement).setAttribute("aria-label", playing ? "Pause" : "Play");
  byId("speed", HTMLSelectElement).selectedIndex = SPEEDS.indexOf(viewer.speed);
  byId("maps", HTMLSelectElement).selectedIndex = viewer.gameIndex;
  showLayers(viewer.layers);
}

/** @param {Viewer} viewer */
function bindButtons(viewer) {
  const speed = byId("speed", HTMLSelectElement);
  speed.append(...SPEEDS.map((each) => new Option(`${each}×`)));
  speed.addEventListener("change", () => (viewer.speed = SPEEDS[speed.selectedIndex]));

  bindMapMenu(viewer.recording.games, (index) => viewer.showGame(index));
  byId("toggle", HTMLElement).addEventListener("click", () => viewer.play(!viewer.playing));
  byId("show-help", HTMLElement).addEventListener("click", toggleHelp);
}

function toggleHelp() {
  byId("help", HTMLElement).toggleAttribute("hidden");
}

/**
 * Goes to the next piece of news other than chat, or the one before.
 * @param {Viewer} viewer
 * @param {1 | -1} direction
 */
function seekNews(viewer, direction) {
  const { news } = viewer.game;
  let i = direction > 0 ? news.countAt(viewer.ms) : news.countAt(viewer.ms - 1) - 1;
  while (news.entries[i]?.kind === "chat") i += direction;
  viewer.play(false);
  viewer.seek(news.entries[i]?.ms ?? viewer.ms);
}

/** @param {Viewer} viewer */
function bindKeys(viewer) {
  /** @param {number} change */
  const shiftSpeed = (change) =>
    (viewer.speed = SPEEDS[SPEEDS.indexOf(viewer.speed) + change] ?? viewer.speed);
  /** @param {number} ms */
  const nudge = (ms) => {
    viewer.play(false);
    viewer.seek(viewer.ms + ms);
  };
  bindLayersAndKeys(viewer, () => viewer.stage.camera, {
    " ": () => viewer.play(!viewer.playing),
    arrowleft: () => viewer.seek(viewer.ms - LEAP_MS),
    arrowright: () => viewer.seek(viewer.ms + LEAP_MS),
    arrowup: () => shiftSpeed(1),
    arrowdown: () => shiftSpeed(-1),
    ",": () => nudge(-NUDGE_MS),
    ".": () => nudge(NUDGE_MS),
    "[": () => seekNews(viewer, -1),
    "]": () => seekNews(viewer, 1),
    home: () => viewer.seek(0),
    end: () => viewer.seek(Infinity),
    escape: () => viewer.select(0),
    "?": toggleHelp,
  });
}
