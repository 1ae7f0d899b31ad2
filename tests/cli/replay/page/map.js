// The map page.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { FIXTURE, RED, folder, browser, teamai, placeOf, colourAt, click } = require("./rig.js");

/** Three regions of the fixture's yard, in a row: west sees mid, and not east. */
const PLACES = [
  { type: "places", chokepoints: [[13.5, 2.5, 0]] },
  { type: "post", objective: 0, at: [4.5, 8.5, 0], watch: [6.5, 8.5, 0] },
  ...["west", "<img src=x>", "east"].flatMap((name, index) => [
    { type: "region", index, name, centre: [4.5 + 6 * index, 2.5, 0], sees: [[1], [0], []][index] },
    { type: "nodes", region: index, points: [0, 1].map((y) => [4.5 + 6 * index, 1.5 + y, 0]) },
  ]),
  { type: "way", region: 0, objective: 1, name: "top", length: 100, points: [[10.5, 0.5, 0]] },
  { type: "way", region: 0, objective: 1, name: "low", length: 130, points: [[10.5, 9.5, 0]] },
].map((record) => JSON.stringify({ ...record, ms: 100 }));

const mapPage = `${folder}/a-map.html`;

/** @param {string} hash */
async function openMap(hash) {
  const lines = FIXTURE.split("\n");
  lines.splice(17, 0, ...PLACES);
  fs.writeFileSync(`${folder}/a.jsonl`, lines.join("\n"));
  teamai("map", "a.jsonl");
  await browser.open(mapPage, hash);
}

function mapTests() {
  const regionColours = () =>
    Promise.all([4.5, 10.5, 16.5].map((x) => colourAt("ground", [x, 1.5, 0])));

  it("colours regions, and lights up what a clicked one sees", async () => {
    await openMap("");
    const plain = await regionColours();
    assert.equal(new Set(plain).size, 3);
    await browser.mouse(await placeOf([4.5, 1.5, 0]), "down", "up");
    assert.equal(await browser.text("#chosen"), "west at 4.5 2.5 0, sees 1 other region");
    assert.equal(await browser.text("#regions"), "<img src=x> in sight east west");
    const [chosen, seen, hidden] = await regionColours();
    await click("#regions button");
    assert.deepEqual(await regionColours(), [seen, chosen, hidden]);
    await browser.press("Escape");
    assert.deepEqual(await regionColours(), plain);
    assert.equal(await browser.read(`document.querySelectorAll("img").length`), 0);
  });

  it("draws routes, chokepoints and posts, each of which can be switched off", async () => {
    await openMap("region=west&to=blue+flag");
    assert.equal(await browser.text("#ways"), "top quickest low 30% longer");
    const spots = [[10.5, 9.5, 0], [13.5, 2.4, 0], [4.5, 8.5, 0]];
    const marks = () => Promise.all(spots.map((point) => colourAt("play", point)));
    assert.deepEqual(await marks(), ["#ffd83d", "#ff9f43", RED]);
    await browser.press("r", "c");
    await click("[data-layer=posts]");
    for (const colour of await marks()) assert.ok(!["#ffd83d", "#ff9f43", RED].includes(colour));
    await openMap("region=east");
    assert.match(await browser.text("#ways"), /^None/);
  });

  it("shows the routes between an arena map's flags", async () => {
    teamai("map", "lanes", "--output", mapPage);
    await browser.open(mapPage);
    assert.equal(await browser.text("#title"), "lanes");
    assert.equal(await browser.read("goal.value"), "blue flag");
    assert.ok((await browser.read("ways.children.length")) >= 3);
  });
}

module.exports = { mapTests };
