// The replay page's address, and its use by keyboard, mouse and touch.
"use strict";

const assert = require("node:assert/strict");
const { it } = require("node:test");
const { FIXTURE, page, browser, open, click, clickOn, texts } = require("./rig.js");

const FOCUS = "document.activeElement.querySelector('.name')?.textContent";

function handsTests() {
  it("reads an address as people write it, and keeps it up to date", async () => {
    await open("t=0:04.5&player=vESNA&show=Deaths");
    assert.deepEqual(await browser.read("[replay.ms, replay.selected, [...replay.layers]]"), [
      4500,
      1,
      ["deaths"],
    ]);
    assert.match(await browser.text("#scales"), /^Deaths at a spot 0 0.25 1$/);
    await browser.press("ArrowRight", "j", "n");
    await browser.until(`location.hash === "#t=0:09.5&player=Odo&show=deaths,names"`);
    await browser.read(`location.hash = "map=2&t=2s"`);
    await browser.until(`title.textContent === "tower" && replay.ms === 2000`);
  });

  it("copies a link that brings the same view back", async () => {
    await open("t=10");
    await clickOn("#log button", "captured");
    await browser.read(`(navigator.clipboard.writeText = async (text) => (window.copied = text), 0)`);
    await click("#copy-link");
    assert.equal(await browser.text("#copy-link"), "Copied");
    const [picture, link] = await browser.read("[play.toDataURL(), window.copied]");
    await browser.open(page, link.split("#")[1]);
    assert.ok((await browser.read("play.toDataURL()")) === picture);
  });

  it("keeps a click and the focus on a player while the squads change", async () => {
    await open("t=11");
    const odo = await browser.place(".squad:last-child .member");
    await browser.mouse(odo, "down");
    await browser.read("replay.seek(13000)");
    await browser.mouse(odo, "up");
    assert.match(await browser.text("#card"), /^Odo/);
    await browser.until(`document.querySelector(".team").querySelectorAll(".squad").length === 1`);
    assert.equal(await browser.read(FOCUS), "Odo");
    await browser.press("Tab");
    await browser.read("replay.seek(11000)");
    assert.equal(await browser.read(FOCUS), "Vesna");
    await browser.press(" ");
    assert.deepEqual(await browser.read("[replay.selected, replay.playing]"), [1, false]);
  });

  it("pans and picks players by key, and closes the help with Esc", async () => {
    await open("t=1");
    await browser.press("j", "j", "j", "k", "+");
    const [x] = await browser.read("replay.stage.camera.centre");
    await browser.press("Shift+ArrowRight", "?");
    assert.ok((await browser.read("replay.stage.camera.centre[0]")) > x);
    assert.equal(await browser.text("#clock"), "0:01");
    assert.ok((await texts("#symbols dd")).length > 20);
    const blank = `[...help.querySelectorAll("canvas")].filter((c) => !c.getContext("2d").getImageData(0, 0, c.width, c.height).data.some(Boolean))`;
    assert.equal(await browser.read(`${blank}.length`), 0);
    await browser.press("Escape");
    assert.deepEqual(await browser.read("[help.hidden, replay.selected]"), [true, 2]);
  });

  it("names the filter that hides what was looked for", async () => {
    await open("t=1");
    await clickOn("#filters button", "Kills");
    await click("#search");
    await browser.press(..."killed");
    assert.match(await browser.text("#log"), /^Nothing to show. Switch on Kills /);
  });

  it("on a phone, brings the map back after a tap on the log, which no button covers", async () => {
    await open("t=10", FIXTURE, { width: 390, height: 844 });
    await browser.read("(events.scrollIntoView(), 0)");
    assert.ok((await browser.read("play.getBoundingClientRect().top")) < 0);
    await clickOn("#log button", "captured");
    assert.ok((await browser.read("play.getBoundingClientRect().top")) >= 0);
    assert.ok(await browser.read("now.getBoundingClientRect().top >= log.getBoundingClientRect().bottom"));
  });

  it("moves the focus into the report, and back", async () => {
    await open("t=1");
    await browser.read("toggle.focus() ?? 0");
    await browser.press("m", "Tab");
    assert.equal(await browser.read("document.activeElement.id"), "close-report");
    await browser.press("Escape");
    assert.equal(await browser.read("document.activeElement.id"), "toggle");
  });

  it("on a phone, zooms with a pinch and shows the map and the card together", async () => {
    for (const size of [
      { width: 390, height: 700 },
      { width: 800, height: 390 },
    ]) {
      await open("t=1&player=Vesna", FIXTURE, size);
      const inView = await browser.read(`["play", "card", "slider"].map((id) => {
        const { top, bottom, right, height } = document.getElementById(id).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight + 1 && right <= innerWidth && height > 80;
      })`);
      assert.deepEqual(inView, [true, true, true]);
    }
    await browser.pinch(await browser.place("#play"), 30, 45, 60);
    assert.equal(Math.round(10 * (await browser.read("replay.stage.camera.zoom"))), 20);
    assert.equal(await browser.read("replay.selected"), 1);
  });
}

module.exports = { handsTests };
