// The page's scripts share one scope and load in any order, so none uses another until this starts.
"use strict";

/**
 * The page's viewer, for the browser's console.
 * @type {MapViewer | undefined}
 */
var viewer;

/** Shows one of a recording's maps, and the panel beside it. */
class MapViewer {
  layers = new Set(["names", "chokepoints", "routes", "posts"]);
  drawPending = false;

  /** @param {Recording} recording with regions on at least one map */
  constructor(recording) {
    this.host = recording.host;
    this.games = recording.games.filter((game) => game.places.regions.length > 0);
    this.atlas = new Atlas(this.games[0]);
  }

  /** @param {number} index */
  showGame(index) {
    this.atlas = new Atlas(this.games[index] ?? this.games[0]);
    const { game, goals } = this.atlas;
    showTitle(game, this.host, "map");
    byId("maps", HTMLSelectElement).selectedIndex = this.games.indexOf(game);
    byId("goal", HTMLElement).replaceChildren(...goals.map(({ name }) => new Option(name)));
    byId("journey", HTMLElement).hidden = goals.length === 0;
    const buttons = this.listed.map((patch) => {
      const choice = button("", () => this.choose(patch), ...row(patch.region.name, ""));
      return tinted(choice, `hsl(${patch.hue}, 45%, 45%)`);
    });
    byId("regions", HTMLElement).replaceChildren(...buttons);
    this.refresh();
  }

  get listed() {
    return [...this.atlas.patches].sort((a, b) => a.region.name.localeCompare(b.region.name));
  }

  /** @param {Patch | undefined} patch a second time to choose none */
  choose(patch) {
    this.atlas.chosen = patch === this.atlas.chosen ? undefined : patch;
    this.refresh();
  }

  /** @param {string} layer */
  toggle(layer) {
    if (!this.layers.delete(layer)) this.layers.add(layer);
    this.refresh();
  }

  refresh() {
    if (!this.drawPending) requestAnimationFrame(() => this.draw());
    this.drawPending = true;
  }

  draw() {
    this.drawPending = false;
    this.atlas.draw(this.layers);
    showLayers(this.layers);
    this.showChosen();
    this.showWays();
  }

  showChosen() {
    const { chosen } = this.atlas;
    const hint = "Click a region for what can be seen from it, and the routes from it.";
    /** @param {RegionRecord} region */
    const describe = ({ name, centre, sees }) => [
      element("b", "", name),
      `at ${centre.join(" ")}, sees ${counted(sees.length, "other region")}`,
    ];
    const lines = chosen ? describe(chosen.region) : [element("span", "hint", hint)];
    byId("chosen", HTMLElement).replaceChildren(...lines);
    this.listed.forEach((patch, i) => {
      const button = byId("regions", HTMLElement).children[i];
      button.setAttribute("aria-pressed", String(patch === chosen));
      const seen = chosen?.region.sees.includes(patch.region.index);
      button.children[1].textContent = seen ? "in sight" : "";
    });
  }

  showWays() {
    const { origin, goal, goals, ways } = this.atlas;
    byId("origin", HTMLElement).textContent = origin?.region.name ?? "";
    byId("goal", HTMLSelectElement).selectedIndex = goal ? goals.indexOf(goal) : -1;
    const rows = ways.map(({ name, length }, i) => {
      const cost = length > 100 ? `${length - 100}% longer` : "quickest";
      return tinted(element("p", "", ...row(name, cost)), wayColour(i));
    });
    const none = goal ? [element("span", "hint", "None: it is near, or out of reach.")] : [];
    byId("ways", HTMLElement).replaceChildren(...(rows.length > 0 ? rows : none));
  }
}

/**
 * @param {string} name
 * @param {string} note
 */
function row(name, note) {
  return [element("span", "name", name), element("small", "", note)];
}

/**
 * Obeys an address such as page.html#map=2&region=mid&to=blue+flag&show=names,routes.
 * @param {MapViewer} shown
 */
function followAddress(shown) {
  const wanted = new URLSearchParams(location.hash.slice(1));
  shown.showGame(Number(wanted.get("map") ?? 1) - 1);
  const { atlas } = shown;
  atlas.chosen = atlas.patches.find(({ region }) => isSameName(region.name, wanted.get("region")));
  atlas.goal = atlas.goals.find(({ name }) => isSameName(name, wanted.get("to"))) ?? atlas.goal;
  shown.layers = new Set(wanted.get("show")?.split(",") ?? shown.layers);
}

/** @param {MapViewer} shown */
function bindControls(shown) {
  bindMapMenu(shown.games, (index) => shown.showGame(index));
  const goal = byId("goal", HTMLSelectElement);
  goal.addEventListener("change", () => {
    shown.atlas.goal = shown.atlas.goals[goal.selectedIndex];
    shown.refresh();
  });
  bindCanvas({
    camera: () => shown.atlas.camera,
    pick: (pixel) => shown.atlas.patchAt(pixel),
    choose: (patch) => shown.choose(patch),
    refresh: () => shown.refresh(),
  });
  bindLayersAndKeys(shown, () => shown.atlas.camera, { escape: () => shown.choose(undefined) });
}

addEventListener("DOMContentLoaded", async () => {
  const source = byId("recording", HTMLScriptElement);
  const shown = (viewer = new MapViewer(await readRecording(source.text)));
  source.remove();
  bindControls(shown);
  followAddress(shown);
  addEventListener("hashchange", () => followAddress(shown));
  addEventListener("resize", () => shown.refresh());
});
