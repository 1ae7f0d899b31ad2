// What the pages' tests share. TEAMAI_COMMAND is the built command, and TEAMAI_BROWSER may be "firefox".
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const { Chromium } = require("./chromium.js");
const { Firefox } = require("./firefox.js");

const FIXTURE = fs.readFileSync(`${__dirname}/../version1.jsonl`, "utf8");
const [RED, AMBER, BLUE] = ["#ff5a5f", "#ffb04d", "#4d9fff"];

const folder = fs.mkdtempSync(`${tmpdir()}/teamai-page-`);
const page = `${folder}/a.html`;
const browser = new (process.env.TEAMAI_BROWSER === "firefox" ? Firefox : Chromium)(
  `${folder}/profile`,
);

/** @param {string[]} words */
function teamai(...words) {
  return execFileSync(process.env.TEAMAI_COMMAND, words, { cwd: folder, stdio: "pipe" }).toString();
}

/**
 * @param {string} hash
 * @param {string} recording
 * @param {{width: number, height: number}} [size]
 */
async function open(hash, recording = FIXTURE, size = undefined) {
  fs.writeFileSync(`${folder}/a.jsonl`, recording);
  teamai("replay", "a.jsonl");
  await browser.open(page, hash, size);
}

const CAMERA = "(window.replay?.stage ?? viewer.atlas).camera";

/**
 * Where a point of the game is on the screen.
 * @param {number[]} point
 */
async function placeOf(point) {
  const [x, y] = await browser.read(`${CAMERA}.pixel([${point}])`);
  return { x, y: y + (await browser.read(`document.querySelector("main").offsetTop`)) };
}

/**
 * What a canvas shows at a point of the game, as #rrggbb.
 * @param {"play" | "ground"} canvas
 * @param {number[]} point
 */
async function colourAt(canvas, point) {
  const pen = `document.getElementById("${canvas}").getContext("2d")`;
  const pixel = `...${CAMERA}.pixel([${point}])`;
  /** @type {number[]} */
  const bytes = await browser.read(`[...${pen}.getImageData(${pixel}, 1, 1).data]`);
  return `#${bytes
    .slice(0, 3)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")}`;
}

/** @param {string} selector */
async function click(selector) {
  await browser.mouse(await browser.place(selector), "down", "up");
}

/**
 * Clicks the first of some elements that says something.
 * @param {string} selector
 * @param {string} words
 */
async function clickOn(selector, words) {
  await browser.read(`document.querySelector("[data-wanted]")?.removeAttribute("data-wanted")`);
  const all = `[...document.querySelectorAll(${JSON.stringify(selector)})]`;
  await browser.read(
    `${all}.find((e) => e.textContent.includes(${JSON.stringify(words)})).dataset.wanted = 1`,
  );
  await click("[data-wanted]");
}

/**
 * @param {string} selector
 * @returns {Promise<string[]>}
 */
function texts(selector) {
  return browser.read(
    `[...document.querySelectorAll(${JSON.stringify(selector)})].map((e) => e.textContent)`,
  );
}

module.exports = {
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
  clickOn,
  texts,
};
