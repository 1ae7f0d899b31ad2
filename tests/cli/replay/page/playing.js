// The replay page as a player of recordings.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const {
  FIXTURE,
  RED,
  AMBER,
  BLUE,
  folder,
  page,
  browser,
  teamai,
  open,
  placeOf,
  colourAt,
  click,
  texts,
} = require("./rig.js");

function replayTests() {
  it("ranks the players of a free-for-all, and names the winner at its end", async () => {
    let result = { winner: null, players: [] };
    for (let seed = 1; result.winner === null; seed++) {
      result = JSON.parse(
        teamai(...`match --mode ffa --seconds 90 --json --record f.jsonl --seed ${seed}`.split(" ")),
      );
    }
    /** @type {number[]} */
    const kills = result.players.map((/** @type {{kills: number}} */ { kills }) => kills);
    await open("t=90", fs.readFileSync(`${folder}/f.jsonl`, "utf8"));
    assert.deepEqual(
      await texts("#score b"),
      kills
        .sort((a, b) => b - a)
        .slice(0, 3)
        .map(String),
    );
    assert.equal((await texts("#score .name"))[0], `${result.winner} wins`);
    assert.equal((await texts("#squads .member")).length, 4);
    assert.ok(
      (await browser.text("#report h2")).startsWith(`${result.winner} won with ${kills[0]} kills`),
    );
  });

  it("draws the map, and each player in its squad's colour, between frames", async () => {
    await open("t=1.04");
    assert.equal(await colourAt("play", [8.5, 2.5, 0]), RED);
    assert.equal(await colourAt("play", [5.5, 7.5, 0]), AMBER);
    assert.equal(await colourAt("play", [18.5, 8.5, 0]), BLUE);
    const tiles = [0.5, 11.5, 7.5].map((x) => colourAt("ground", [x, 4.5, 0]));
    assert.equal(new Set(await Promise.all(tiles)).size, 3);
    assert.match(await browser.text("#squads"), /Attack blue flag Vesna attacking Defend red flag Odo/);
    assert.equal(await browser.read(`document.querySelectorAll(".leader").length`), 2);
  });

  it("tells a bot's task and reasons when it is clicked", async () => {
    await open("t=1.04");
    await browser.mouse(await placeOf([8.5, 2.5, 0]), "down", "up");
    assert.match(
      await browser.text("#card"),
      /^Vesna .* Attacking taking a route .* Attack blue flag, as leader the order list says attack/,
    );
    await browser.press("End", "Escape");
    assert.match(await browser.text("#card"), /1 kill .* under Odo the team is winning/);
    await browser.mouse(await placeOf([15, 6, 0]), "down", "up");
    assert.match(await browser.text("#card"), /^Click a player/);
  });

  it("scrubs, with the score and each decision's reason", async () => {
    await open("t=0");
    assert.equal(await browser.text("#score"), "Iron Guard 0 Blue 0");
    await browser.mouse(await browser.place("#slider", 0.6));
    assert.match(await browser.text("#tip"), /more defence .* defend red flag the team is winning/);
    await browser.mouse(await browser.place("#slider", 0.47), "down", "up");
    assert.equal(await browser.text("#clock"), "0:09");
    assert.equal(await browser.text("#score"), "Iron Guard 1 Blue 0");
    assert.match(
      await browser.text("#log"),
      /Vesna took the blue flag 0:04 Vesna killed Ana 0:08 Vesna captured the blue flag/,
    );
  });

  it("plays to the end, and obeys the keys", async () => {
    await open("t=0");
    await browser.press("ArrowRight", "ArrowRight", "]");
    assert.equal(await browser.text("#clock"), "0:15");
    await browser.press("ArrowUp", "ArrowUp", "ArrowUp", " ");
    assert.equal(await browser.read("speed.value"), "8×");
    while (await browser.read("replay.playing"));
    assert.equal(await browser.text("#clock"), "0:20");
    await click("#toggle");
    await browser.press(" ");
    assert.deepEqual(await browser.read("[replay.playing, replay.ms < 20000]"), [false, true]);
  });

  it("switches routes and heat maps", async () => {
    await open("t=1&show=routes");
    const picture = () => browser.read("play.toDataURL()");
    const withRoutes = await picture();
    await browser.press("r");
    assert.notEqual(await picture(), withRoutes);

    const spots = () => Promise.all([18.5, 5.5].map((x, i) => colourAt("ground", [x, 8.5 - i, 0])));
    const [floor] = await spots();
    await click("[data-layer=deaths]");
    assert.deepEqual(
      (await spots()).map((colour) => colour !== floor),
      [true, false],
    );
    await browser.press("d", "s");
    assert.deepEqual(
      (await spots()).map((colour) => colour !== floor),
      [false, true],
    );
  });

  it("changes map, and draws floors, fields and every kind of objective", async () => {
    await open("map=2&t=0");
    assert.equal(await browser.text("#title"), "tower");
    assert.notEqual(await colourAt("ground", [400, 200, 0]), await colourAt("ground", [0, 200, 0]));
    assert.equal(await colourAt("play", [400, 200, 0]), "#fff3b0");
    const sites = () => Promise.all([0, 200, 400].map((x) => colourAt("play", [x, 0, 0])));
    const before = await sites();
    await browser.press("End");
    assert.deepEqual(
      (await sites()).map((colour, i) => colour !== before[i]),
      [true, true, false],
    );
    assert.match(await browser.text("#log"), /Iron Guard took point A .* Gate is locked/);

    await browser.read(`(maps.selectedIndex = 2, maps.dispatchEvent(new Event("change")))`);
    assert.equal(await colourAt("play", [100, 500, 0]), RED);
    assert.ok((await placeOf([100, 500, 0])).y < (await placeOf([100, 100, 0])).y);
  });

  it("shows a real match, with names and chat that look like HTML, as text", async () => {
    const names = ["<img src=x onerror=alert(1)>", "</script><b>", "<!--<script>"];
    const bots = names.map((name) => `[bot ${name}]\n`).join("");
    fs.writeFileSync(`${folder}/odd.ini`, `[team]\nname = </title><i>&amp\n${bots}`);
    fs.writeFileSync(`${folder}/orders`, "0:00 Ana join blue\n0:01 Ana say </script><h1>hi\n");
    const setup = ["--red", "odd.ini", "--orders", "orders", "--mode", "tdm", "--seconds", "40"];
    const { teams } = JSON.parse(
      teamai("match", ...setup, "--json", "--replay", page, "--record-chat", "all"),
    );
    await browser.open(page, `t=2&player=${encodeURIComponent(names[0])}`);
    for (const name of names) assert.ok((await browser.text("#squads")).includes(name), name);
    assert.ok((await browser.text("#card")).startsWith(names[0]));
    assert.ok((await browser.text("#log")).includes("Ana “</script><h1>hi”"));
    assert.equal(await browser.read(`document.querySelectorAll("img, i, h1").length`), 1);
    await browser.press("End");
    const score = `</title><i>&amp ${teams[0].score} Blue ${teams[1].score}`;
    assert.equal(await browser.text("#score"), score);
    for (const name of names) assert.ok((await texts("#report th")).includes(name), name);
    assert.equal(await browser.read(`document.querySelectorAll("img, i, h1").length`), 1);
    assert.equal(await browser.read(`document.getElementById("cut-short").hidden`), true);
  });

  it("shows a bomb round's clocks, and the bomb where it is planted", async () => {
    fs.writeFileSync(`${folder}/nobody.ini`, "[team]\nsize = 0");
    const setup = ["--mode", "bomb", "--blue", "nobody.ini", "--seconds", "1"];
    teamai("match", ...setup, "--record", "bomb.jsonl", "--replay", page);
    const lines = fs.readFileSync(`${folder}/bomb.jsonl`, "utf8").trim().split("\n");
    const site = lines
      .map((/** @type {string} */ line) => JSON.parse(line))
      .find((/** @type {any} */ record) => record.kind === "use" && record.at);
    await browser.open(page, "t=2.5&show=");
    assert.equal(await browser.text("#round"), "Round 0:58");
    await browser.open(page, `t=${site.ms / 1000 + 10.5}&show=`);
    assert.equal(await browser.text("#round"), "Bomb 0:20");
    assert.equal(await colourAt("play", site.at), "#fff3b0");
    assert.ok((await browser.text("#log")).includes(` planted the bomb at ${site.name}`));
    await open("t=1");
    assert.equal(await browser.read("round.hidden"), true);
  });

  it("opens a recording that was cut short, even before its first frame", async () => {
    await open("t=99", FIXTURE.slice(0, FIXTURE.indexOf('"for_ms"')));
    assert.equal(await browser.text("#clock"), "0:04");
    assert.equal(await browser.read(`document.getElementById("cut-short").hidden`), false);
    await open("", FIXTURE.slice(0, FIXTURE.indexOf('"rows"')));
    assert.equal(await browser.text("#title"), "yard");
  });

  it("passes over what later versions add", async () => {
    const grown = FIXTURE.replaceAll('"bot":true', '"bot":true,"clan":{}')
      .replaceAll(",100,0]", ",100,0,7]")
      .replaceAll('"kind":"health"', '"kind":"constructor"')
      .replace('{"type":"chat"', '{"type":"weather","ms":2500}\n$&');
    await open("t=1.04", grown);
    assert.equal(await colourAt("play", [8.5, 2.5, 0]), RED);
  });

  it("never lets one caption cover another", async () => {
    teamai("match", "--bots", "12", "--seconds", "40", "--mode", "dom", "--replay", "a.html");
    await browser.open(page, "t=0");
    /** @type {number[][][]} left, right and middle of each caption at each moment */
    const moments = await browser.read(`Array.from({ length: 20 }, (_, i) => {
      const boxes = [];
      const pen = document.getElementById("play").getContext("2d");
      pen.fillText = (text, x, y) => {
        const half = pen.measureText(text).width / 2;
        boxes.push([x - half, x + half, y]);
      };
      replay.seek(2000 * i + 500);
      replay.stage.draw(replay.moment());
      return [...boxes];
    })`);
    for (const boxes of moments) {
      assert.ok(boxes.length > 4);
      for (const a of boxes) {
        const met = boxes.filter((b) => a[0] < b[1] && b[0] < a[1] && Math.abs(a[2] - b[2]) < 11);
        assert.equal(met.length, 1);
      }
    }
  });

  it("finds any moment of a recording that is hours long", async () => {
    const lines = FIXTURE.split("\n").slice(0, 17);
    for (let ms = 100; ms <= 3 * 3600 * 1000; ms += 100) {
      lines.push(`{"type":"frame","ms":${ms},"bodies":[[1,${1 + ((ms / 1000) % 20)},2,0,0,9,0]]}`);
    }
    await open(`t=${2 * 3600 + 7}`, lines.join("\n"));
    assert.equal(await browser.text("#clock"), "2:00:07");
    assert.equal(await colourAt("play", [8, 2, 0]), RED);
  });
}

module.exports = { replayTests };
