// What every page has round its map: a title, a menu of maps, layers, keys and the mouse.
"use strict";

const CLICK_WOBBLE = 4; // pixels

MODE_TITLES.set("lts", "Last team standing"); // A mode of Teeworlds' own.

/**
 * @param {Game} game
 * @param {string} host
 * @param {string} command that made the page
 */
function showTitle({ map }, host, command) {
  document.title = `${map.name} · teamai ${command}`;
  byId("title", HTMLElement).textContent = map.name;
  byId("subtitle", HTMLElement).textContent = `${MODE_TITLES.get(map.mode) ?? map.mode} · ${host}`;
}

/**
 * @param {Game[]} games
 * @param {(index: number) => void} show
 */
function bindMapMenu(games, show) {
  const maps = byId("maps", HTMLSelectElement);
  maps.append(...games.map((game, i) => new Option(`${i + 1}. ${game.map.name}`)));
  maps.hidden = games.length < 2;
  maps.addEventListener("change", () => show(maps.selectedIndex));
}

/** @returns {NodeListOf<HTMLButtonElement>} */
function layerButtons() {
  return document.querySelectorAll("button[data-layer]");
}

/** @param {Set<string>} layers */
function showLayers(layers) {
  for (const button of layerButtons()) {
    button.setAttribute("aria-pressed", String(layers.has(button.dataset.layer ?? "")));
  }
}

/** @typedef {Record<string, (() => unknown) | undefined>} KeyActions by a key's name in lower case */

/**
 * A layer's button, or its first letter, switches it.
 * @param {{toggle: (layer: string) => void, refresh: () => void}} page
 * @param {() => Camera} camera
 * @param {KeyActions} ownActions
 */
function bindLayersAndKeys(page, camera, ownActions) {
  /** @type {KeyActions} */
  const actions = {
    "+": () => camera().magnify(1.5),
    "-": () => camera().magnify(1 / 1.5),
    0: () => camera().reset(),
    ...ownActions,
  };
  for (const button of layerButtons()) {
    const layer = button.dataset.layer ?? "";
    const toggle = (actions[layer[0]] = () => page.toggle(layer));
    button.addEventListener("click", toggle);
  }
  addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLSelectElement && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    action();
    page.refresh();
  });
}

/**
 * A click chooses, a drag pans and the wheel zooms. `pick` says what is at a pixel, if anything.
 * @template T
 * @param {{camera: () => Camera, pick: (pixel: Spot) => T, choose: (thing: T) => void,
 *   refresh: () => void}} page
 */
function bindCanvas({ camera, pick, choose, refresh }) {
  const canvas = byId("play", HTMLCanvasElement);
  let dragged = 0;
  /** @type {T} */
  let pressed;
  /** @param {MouseEvent} event */
  const under = (event) => pick([event.offsetX, event.offsetY]);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    dragged = 0;
    pressed = under(event); // By the time of the click, a player may have run on.
  });
  canvas.addEventListener("pointermove", (event) => {
    canvas.style.cursor = under(event) ? "pointer" : "";
    if (event.buttons === 0) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    camera().drag(event.movementX, event.movementY);
    refresh();
  });
  canvas.addEventListener("click", () => dragged <= CLICK_WOBBLE && choose(pressed));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera().magnify(1.002 ** -event.deltaY, [event.offsetX, event.offsetY]);
    refresh();
  });
}
