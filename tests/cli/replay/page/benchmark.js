// Measures the replay page of 32 bots for 15 minutes, or of the recording that is named.
// TEAMAI_COMMAND and TEAMAI_BROWSER are as for the tests. CPU time is of all the browser's processes.
"use strict";

const fs = require("node:fs");
const { resolve } = require("node:path");
const { browser, folder, page, teamai, open } = require("./rig.js");

const TICK_MS = 10;
const PLAY_MS = 8000;

/** @returns {Map<string, number>} the CPU time so far of each of the browser's processes */
function cpuTimes() {
  /** @type {{id: string, parent: string, ms: number}[]} */
  const all = fs.readdirSync("/proc").flatMap((/** @type {string} */ id) => {
    try {
      const fields = fs.readFileSync(`/proc/${id}/stat`, "utf8").split(") ").at(-1).split(" ");
      return [{ id, parent: fields[1], ms: TICK_MS * (Number(fields[11]) + Number(fields[12])) }];
    } catch {
      return []; // Not a process, or one that has just ended.
    }
  });
  const family = all.filter(({ id }) => id === String(browser.child.pid));
  for (const { id } of family) family.push(...all.filter(({ parent }) => parent === id));
  return new Map(family.map(({ id, ms }) => [id, ms]));
}

/** @param {Map<string, number>} before */
function cpuSince(before) {
  return [...cpuTimes()].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0);
}

async function main() {
  await open(""); // The browser's own start is not the page's.
  if (process.argv[2]) teamai("replay", resolve(process.argv[2]), "--output", page);
  else teamai("match", "--bots", "16", "--seconds", "900", "--replay", page);
  await browser.read("(replay.play(false), new Promise((done) => setTimeout(done, 3000)))");
  const unopened = cpuTimes();
  await browser.open(page, "t=1:00");
  const openMs = await browser.read("new Promise(requestAnimationFrame).then(() => performance.now())");
  const [openCpuMs, opened] = [cpuSince(unopened), cpuTimes()];
  const frames = await browser.read(`new Promise((done) => {
    let count = 0;
    const end = performance.now() + ${PLAY_MS};
    const tick = (now) => (now < end ? (count++, requestAnimationFrame(tick)) : done(count));
    replay.play(true);
    requestAnimationFrame(tick);
  })`);
  const frameMs = cpuSince(opened) / frames;
  console.log(
    `${browser.constructor.name}: ${(fs.statSync(page).size / 1e6).toFixed(1)} MB;`,
    `opens in ${Math.round(openMs)} ms (${openCpuMs} ms of CPU);`,
    `${Math.round((1000 * frames) / PLAY_MS)} frames a second (${frameMs.toFixed(1)} ms of CPU each)`,
  );
  await browser.close();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

main();
