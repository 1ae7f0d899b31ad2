// The replay page's report, log, plans, beliefs, floors and rounds.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const {
  FIXTURE,
  BLUE,
  folder,
  page,
  browser,
  teamai,
  open,
  colourAt,
  click,
  clickOn,
  texts,
} = require("./rig.js");

const GOLD = "#ffe08a";

/**
 * The fixture, with more records among those of its first frame.
 * @param {object[]} records
 */
function fixtureWith(...records) {
  const lines = FIXTURE.split("\n");
  lines.splice(17, 0, ...records.map((record) => JSON.stringify({ ms: 40, ...record })));
  return lines.join("\n");
}

const REGIONS = [
  { type: "places", chokepoints: [] },
  ...["porch", "hall"].flatMap((name, index) => [
    { type: "region", index, name, centre: [8.5 + 7 * index, 6.5, 0], sees: [] },
    { type: "nodes", region: index, points: [[8.5 + 7 * index, 9.5, 0]] },
  ]),
];

/** What the page writes on a canvas as it draws the present moment afresh. */
function captionsOn(/** @type {"play" | "ground"} */ canvas) {
  return browser.read(`(() => {
    const [written, pen] = [[], document.getElementById("${canvas}").getContext("2d")];
    pen.fillText = (text) => written.push(text);
    replay.stage.groundKey = "";
    replay.draw(0);
    delete pen.fillText;
    return written;
  })()`);
}

function storyTests() {
  it("ends with the report that --summary prints, whose lines lead to their moments", async () => {
    teamai("match", "--seconds", "120", "--record", "m.jsonl", "--replay", page);
    const summary = teamai("replay", "m.jsonl", "--summary").replace(/ +/g, " ");
    await browser.open(page, "t=119.9");
    assert.equal(await browser.read("report.hidden"), true);
    await browser.press(" ");
    await browser.until("!report.hidden");
    const lines = await texts("#report h2, #report h3, #report .finding");
    assert.ok(lines.length > 3);
    for (const line of lines) assert.ok(summary.includes(line), line);
    const rows = await browser.read(
      `[...document.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent))`,
    );
    assert.equal(rows.length, 8);
    for (const [name, ...figures] of rows)
      assert.ok(summary.includes(` ${figures.join(" ")} ${name}\n`), name);

    const [time] = await texts("#report .moment");
    await click("#report .finding");
    assert.deepEqual([await browser.text("#clock"), await browser.read("report.hidden")], [time, true]);
    await click("#show-report");
    assert.equal(await browser.read("report.hidden"), false);
  });

  it("has the whole log, which can be filtered, and keeps it after a click", async () => {
    const { players } = JSON.parse(
      teamai("match", "--mode", "tdm", "--bots", "8", "--json", "--replay", page),
    );
    await browser.open(page, "t=0");
    for (const name of ["Objectives", "Chat"]) await clickOn("#filters button", name);
    await browser.until(`(log.scrollTop += 500, [...log.children].every((chunk) => chunk.firstChild))`);
    const deaths = players.reduce(
      (/** @type {number} */ sum, /** @type {any} */ each) => sum + each.deaths,
      0,
    );
    assert.ok(deaths > 100);
    assert.equal((await texts("#log button")).length, deaths);
    const [first] = await texts("#log time");
    await click("#log button");
    assert.equal(await browser.text("#clock"), first);
    assert.equal((await texts("#log button")).length, deaths);

    await click("#search");
    await browser.press(..."vesna");
    const found = await texts("#log button");
    assert.ok(found.length > 0 && found.every((line) => line.includes("Vesna")));
    assert.equal(await browser.read(`replay.layers.has("stuck")`), false);
  });

  it("draws a capture's whole route", async () => {
    await open("t=10&show=");
    assert.notEqual(await colourAt("play", [20.5, 5, 0]), GOLD);
    await clickOn("#log button", "Vesna captured the blue flag");
    assert.equal(await colourAt("play", [20.5, 5, 0]), GOLD);
  });

  it("shows places, a squad's plan and what its commander compared", async () => {
    const plan = { plan: "attack", phase: "gathering", route: "the low route", go_ms: 3000 };
    const points = [
      [8.5, 9.5, 0],
      [15.5, 9.5, 0],
    ];
    const command = { type: "command", team: "red", text: "1 on <b>: 57% against 43% for 0" };
    await open("t=1", fixtureWith(...REGIONS, command, { type: "plan", squad: 11, points, ...plan }));
    assert.match(
      await browser.text("#squads"),
      /1 on <b>: 57% against 43% for 0 Attack blue flag gathering, low route, go at 0:03/,
    );
    assert.ok((await captionsOn("play")).includes("gathering, go in 2 s"));
    assert.deepEqual(await captionsOn("ground"), ["porch", "hall"]);
    assert.notEqual(await colourAt("play", [9.5, 9.5, 0]), "#000000");
    await browser.press("p", "l");
    assert.equal(await colourAt("play", [9.5, 9.5, 0]), "#000000");
    assert.deepEqual(await captionsOn("ground"), []);
  });

  it("shows the map as a team believed it to be", async () => {
    const belief = {
      type: "belief",
      team: "red",
      enemies: [[3, 12.5, 8.5, 0, 4]],
      objectives: [],
      regions: [0, 100],
    };
    await open("t=1", fixtureWith(...REGIONS, belief));
    const regions = () => Promise.all([8.5, 15.5].map((x) => colourAt("ground", [x, 9.5, 0])));
    const [floor] = await regions();
    assert.equal(await colourAt("play", [18.5, 8.5, 0]), BLUE);
    await browser.press("b");
    assert.equal(await browser.read("believer.value"), "As Iron Guard believed");
    assert.notEqual(await colourAt("play", [18.5, 8.5, 0]), BLUE);
    assert.ok((await captionsOn("play")).includes("Ana, 4 s ago"));
    assert.deepEqual(
      (await regions()).map((colour) => colour !== floor),
      [false, true],
    );
  });

  it("marks a stolen flag as only last seen where a team believed it to be", async () => {
    const { ms, index, home } = JSON.parse(FIXTURE.match(/^.*"carried".*$/m)[0]);
    const belief = { type: "belief", team: "blue", enemies: [], objectives: [[index, ...home, 2]], regions: [] };
    await open(`t=${ms / 1000 + 0.1}&as=blue`, fixtureWith(belief));
    assert.ok((await captionsOn("play")).includes("last seen 2 s ago"));
    await browser.press("Home");
    assert.ok(!(await captionsOn("play")).includes("last seen 2 s ago"));
  });

  it("dates an older recording's reason once the facts have changed", async () => {
    await open("t=3&player=Odo");
    assert.match(await browser.text("#card"), /leader the order list says defend/);
    await browser.press("ArrowRight");
    assert.match(await browser.text("#card"), /at 0:00: the order list says defend/);
  });

  it("shows who is above whom, and cuts away upper floors", async () => {
    const square = (/** @type {number} */ z, /** @type {number} */ side) =>
      Array.from({ length: side * side }, (_, i) => [32 * (i % side), 32 * Math.floor(i / side), z]);
    const records = [
      { type: "teamai-recording", version: 1, host: "test", chat: "orders" },
      { type: "map", name: "loft", mode: "tdm", space: "3d", body_radius: 16 },
      { type: "floor", spacing: 32, points: [...square(0, 20), ...square(200, 10)] },
      ...[1, 2].map((player) => ({
        type: "player",
        player,
        name: `P${player}`,
        team: "blue",
        bot: true,
      })),
      {
        type: "frame",
        bodies: [
          [1, 64, 64, 0, 0, 100, 0],
          [2, 192, 192, 200, 0, 100, 0],
        ],
      },
    ];
    await open("t=0&show=", records.map((record) => JSON.stringify({ ...record, ms: 0 })).join("\n"));
    const opacities = () =>
      browser.read(
        `[[64, 64, 0], [192, 192, 0]].map((at) => play.getContext("2d").getImageData(...replay.stage.camera.pixel(at), 1, 1).data[3] === 255)`,
      );
    const floors = () => Promise.all([128, 500].map((x) => colourAt("ground", [x, 128, 0])));
    assert.equal(new Set(await floors()).size, 2);
    assert.deepEqual(await opacities(), [false, true]);
    assert.match(await browser.text("#scales"), /Height of the floor 0 100 200/);
    await browser.press("v");
    assert.equal(new Set(await floors()).size, 1);
    assert.deepEqual(await opacities(), [true, false]);
  });

  it("steps through rounds", async () => {
    teamai("match", "--mode", "bomb", "--seconds", "120", "--record", "r.jsonl", "--replay", page);
    const starts = [...fs.readFileSync(`${folder}/r.jsonl`, "utf8").matchAll(/"round","ms":(\d+)/g)]
      .map((found) => Number(found[1]))
      .filter((ms) => ms > 2000);
    await browser.open(page, "round=2");
    assert.equal(await browser.read("replay.ms"), starts[0]);
    await click("#round-after");
    assert.deepEqual(
      [await browser.text("#round-number"), await browser.read("replay.ms")],
      ["Round 3", starts[1]],
    );
    await browser.press("PageUp", "PageUp");
    assert.equal(await browser.text("#clock"), "0:00");
  });
}

module.exports = { storyTests };
