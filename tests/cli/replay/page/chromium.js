// Drives headless Chromium through the DevTools protocol, over a pipe. CHROMIUM names the program.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { pathToFileURL } = require("node:url");
const { Browser, READY } = require("./browser.js");

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
];

const SHIFT = 8;
const KEY_CODES = new Map([
  ["Tab", 9],
  [" ", 32],
]);

class Chromium extends Browser {
  /** @type {string[]} the page's exceptions and logged errors, such as a refused request */
  errors = [];
  /** @type {Map<number | string, (message: any) => void>} by a call's id or an event's name */
  awaited = new Map();
  calls = 0;
  /** @type {string | undefined} */
  sessionId;

  /** @param {string} profile an empty folder */
  constructor(profile) {
    super();
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const flags = [...FLAGS, ...asRoot, `--user-data-dir=${profile}`];
    this.child = spawn(process.env.CHROMIUM ?? "chromium", flags, {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    let unfinished = "";
    this.child.stdio[4].setEncoding("utf8").on("data", (/** @type {string} */ text) => {
      const messages = (unfinished + text).split("\0");
      unfinished = messages.pop() ?? "";
      for (const message of messages) this.receive(JSON.parse(message));
    });
  }

  /** @param {any} message */
  receive(message) {
    const { id, method, params } = message;
    this.awaited.get(id ?? method)?.(message);
    if (method === "Runtime.exceptionThrown") {
      this.errors.push(params.exceptionDetails.exception.description);
    } else if (method === "Log.entryAdded" && params.entry.level === "error") {
      this.errors.push(params.entry.text);
    }
  }

  /**
   * @param {string} method
   * @param {object} params
   * @returns {Promise<any>}
   */
  async call(method, params = {}) {
    const id = ++this.calls;
    const reply = new Promise((resolve) => this.awaited.set(id, resolve));
    const { sessionId } = this;
    this.child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await reply;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /**
   * Shows a file in a new tab, in place of the last.
   * @param {string} path
   * @param {string} hash
   */
  async open(path, hash = "", { width = 1600, height = 900, deviceScaleFactor = 1 } = {}) {
    if (this.sessionId) await this.call("Page.close");
    this.sessionId = undefined;
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.call("Target.attachToTarget", { targetId, flatten: true });
    this.sessionId = sessionId;
    for (const domain of ["Page", "Runtime", "Log"]) await this.call(`${domain}.enable`);
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await this.call("Emulation.setDeviceMetricsOverride", metrics);
    const loaded = new Promise((resolve) => this.awaited.set("Page.loadEventFired", resolve));
    await this.call("Page.navigate", { url: `${pathToFileURL(path)}#${hash}` });
    await loaded;
    await this.until(READY);
  }

  /**
   * @param {string} expression
   * @returns {Promise<any>}
   */
  async read(expression) {
    const { result, exceptionDetails } = await this.call("Runtime.evaluate", {
      expression: `new Promise(requestAnimationFrame).then(() => (${expression}))`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /**
   * @param {import("./browser.js").Place} place
   * @param {("down" | "up")[]} strokes of the left button there
   */
  async mouse(place, ...strokes) {
    await this.call("Input.dispatchMouseEvent", { type: "mouseMoved", ...place });
    for (const stroke of strokes) {
      const type = stroke === "down" ? "mousePressed" : "mouseReleased";
      await this.call("Input.dispatchMouseEvent", { type, button: "left", clickCount: 1, ...place });
    }
  }

  /** @param {string[]} names as in a key's event, each perhaps after "Shift+" */
  async press(...names) {
    for (const name of names) {
      const key = name.replace("Shift+", "");
      const stroke = {
        key,
        modifiers: key === name ? 0 : SHIFT,
        windowsVirtualKeyCode: KEY_CODES.get(key),
      };
      await this.call("Input.dispatchKeyEvent", {
        type: "keyDown",
        text: key.length > 1 ? "" : key,
        ...stroke,
      });
      await this.call("Input.dispatchKeyEvent", { type: "keyUp", ...stroke });
    }
  }

  /**
   * Puts two fingers on either side of a place, and moves them apart.
   * @param {import("./browser.js").Place} place
   * @param {number[]} reaches from the place, in turn
   */
  async pinch({ x, y }, ...reaches) {
    for (const [i, reach] of reaches.entries()) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: x + side * reach, y }));
      await this.call("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
    }
    await this.call("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** @returns {Promise<string>} a PNG file in base 64 */
  async screenshot() {
    return (await this.call("Page.captureScreenshot")).data;
  }

  async takeErrors() {
    return this.errors.splice(0);
  }

  async close() {
    this.sessionId = undefined;
    await Promise.all([once(this.child, "exit"), this.call("Browser.close")]);
  }
}

module.exports = { Chromium };
