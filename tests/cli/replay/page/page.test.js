// The replay and map pages, used as a person would in a browser.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { after, afterEach, describe } = require("node:test");
const { handsTests } = require("./hands.js");
const { mapTests } = require("./map.js");
const { replayTests } = require("./playing.js");
const { browser, folder } = require("./rig.js");
const { storyTests } = require("./story.js");

describe(`the pages in ${browser.constructor.name}`, () => {
  afterEach(async () => assert.deepEqual(await browser.takeErrors(), []));
  after(async () => {
    await browser.close();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  replayTests();
  storyTests();
  handsTests();
  mapTests();
});
