// What every page has round its map: a title, a menu of maps, layers, keys and the mouse.
"use strict";

const CLICK_WOBBLE = 6; // pixels
const PAN_STEP = 80;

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

/** @typedef {Record<string, (() => unknown) | undefined>} KeyActions by a key's name in lower case;
 * an arrow's may follow "shift+" */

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
    "=": () => camera().magnify(1.5),
    0: () => camera().reset(),
    "shift+arrowleft": () => camera().drag(PAN_STEP, 0),
    "shift+arrowright": () => camera().drag(-PAN_STEP, 0),
    "shift+arrowup": () => camera().drag(0, PAN_STEP),
    "shift+arrowdown": () => camera().drag(0, -PAN_STEP),
    ...ownActions,
  };
  for (const button of layerButtons()) {
    const layer = button.dataset.layer ?? "";
    const toggle = (actions[layer[0]] = () => page.toggle(layer));
    button.addEventListener("click", toggle);
  }
  addEventListener("keydown", (event) => {
    const shifted = event.shiftKey && event.key.startsWith("Arrow");
    const action = actions[(shifted ? "shift+" : "") + event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    event.preventDefault();
    action();
    page.refresh();
  });
}

/**
 * Has the control in focus a use of its own for the key?
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  if (target instanceof HTMLInputElement) return target.type !== "range" && key !== "Escape";
  if (target instanceof HTMLSelectElement) return key === " " || key.startsWith("Arrow");
  return target instanceof HTMLButtonElement && key === " ";
}

/**
 * A click chooses, a drag pans, and the wheel or two fingers zoom. `pick` says what is at a pixel.
 * @template T
 * @param {{camera: () => Camera, pick: (pixel: Spot) => T, choose: (thing: T) => void,
 *   refresh: () => void}} page
 */
function bindCanvas({ camera, pick, choose, refresh }) {
  const canvas = byId("play", HTMLCanvasElement);
  /** @type {Map<number, Spot>} the pointers that are down */
  const held = new Map();
  let dragged = 0;
  /** @type {T} */
  let pressed;
  /**
   * @param {MouseEvent} event
   * @returns {Spot}
   */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOf(event));
    dragged = held.size > 1 ? Infinity : 0;
    pressed = pick(pixelOf(event)); // By the time of the click, a player may have run on.
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [held.get(event.pointerId), pixelOf(event)];
    canvas.style.cursor = !from && pick(to) ? "pointer" : "";
    if (!from) return;
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    held.set(event.pointerId, to);
    dragged += gapBetween(from, to);
    camera().drag((to[0] - from[0]) / held.size, (to[1] - from[1]) / held.size);
    if (other) {
      const factor = Math.max(1, gapBetween(other, to)) / Math.max(1, gapBetween(other, from));
      camera().magnify(factor, [(other[0] + to[0]) / 2, (other[1] + to[1]) / 2]);
    }
    refresh();
  });
  canvas.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId));
  canvas.addEventListener("click", () => dragged <= CLICK_WOBBLE && choose(pressed));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera().magnify(1.002 ** -event.deltaY, pixelOf(event));
    refresh();
  });
}
