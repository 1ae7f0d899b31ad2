// The page's scripts share one scope and load in any order, so none uses another until this starts.
"use strict";

/**
 * The page's viewer, for the browser's console.
 * @type {Viewer | undefined}
 */
var replay;

addEventListener("DOMContentLoaded", async () => {
  if (!("DecompressionStream" in window)) {
    byId("title", HTMLElement).textContent = "This page needs a newer browser.";
    return;
  }
  const source = byId("recording", HTMLScriptElement);
  const viewer = (replay = new Viewer(await readRecording(source.text)));
  source.remove();
  bindButtons(viewer);
  bindKeys(viewer);
  bindStage(viewer);
  bindTimeline(viewer);
  followAddress(viewer);
  addEventListener("hashchange", () => followAddress(viewer));
  addEventListener("resize", () => viewer.refresh());
});
