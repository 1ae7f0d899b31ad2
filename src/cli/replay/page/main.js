// The page's scripts share one scope and load in any order, so none uses another until this starts.
"use strict";

/**
 * The page's viewer, for the browser's console.
 * @type {Viewer | undefined}
 */
var replay;

/**
 * Obeys an address such as page.html#map=2&t=95&player=Vesna&show=deaths. With no time, it plays.
 * @param {Viewer} viewer
 */
function followAddress(viewer) {
  const wanted = new URLSearchParams(location.hash.slice(1));
  viewer.showGame(Number(wanted.get("map") ?? 1) - 1);
  viewer.seek(1000 * Number(wanted.get("t")) || 0);
  const figures = [...viewer.moment().figures.values()];
  viewer.select(figures.find(({ identity }) => identity.name === wanted.get("player"))?.id ?? 0);
  const layers = wanted.get("show");
  if (layers !== null) {
    viewer.layers.clear();
    for (const layer of layers.split(",")) viewer.toggle(layer);
  }
  viewer.play(!wanted.has("t") && !matchMedia("(prefers-reduced-motion)").matches);
}

addEventListener("DOMContentLoaded", () => {
  const source = byId("recording", HTMLScriptElement);
  const viewer = (replay = new Viewer(readRecording(source.text)));
  source.remove();
  bindButtons(viewer);
  bindKeys(viewer);
  bindStage(viewer);
  bindTimeline(viewer);
  followAddress(viewer);
  addEventListener("hashchange", () => followAddress(viewer));
  addEventListener("resize", () => viewer.refresh());
});
