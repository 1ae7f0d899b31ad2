// Drives headless Chromium through the DevTools protocol, over a pipe. CHROMIUM names the program.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { pathToFileURL } = require("node:url");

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

class Browser {
  /** @type {string[]} the page's exceptions and logged errors, such as a refused request */
  errors = [];
  /** @type {Map<number | string, (message: any) => void>} by a call's id or an event's name */
  awaited = new Map();
  calls = 0;
  /** @type {string | undefined} */
  sessionId;

  /** @param {string} profile an empty folder */
  constructor(profile) {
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
  }

  /**
   * The value of an expression in the page, once that has drawn whatever was due.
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
   * @param {string} selector
   * @returns {Promise<string>} as it is shown, on one line
   */
  async text(selector) {
    const shown = await this.read(`document.querySelector(${JSON.stringify(selector)}).innerText`);
    return shown.replace(/\s+/g, " ").trim();
  }

  /**
   * A place on the screen, some way across an element.
   * @param {string} selector
   * @returns {Promise<{x: number, y: number}>}
   */
  async place(selector, share = 0.5) {
    const query = `document.querySelector(${JSON.stringify(selector)})`;
    const box = await this.read(`${query}.getBoundingClientRect().toJSON()`);
    return { x: box.left + share * box.width, y: box.top + box.height / 2 };
  }

  /** @param {{x: number, y: number}} place */
  async hover(place) {
    await this.call("Input.dispatchMouseEvent", { type: "mouseMoved", ...place });
  }

  /** @param {{x: number, y: number}} place */
  async click(place) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.call("Input.dispatchMouseEvent", { type, button: "left", clickCount: 1, ...place });
    }
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      for (const type of ["keyDown", "keyUp"]) {
        await this.call("Input.dispatchKeyEvent", { type, key });
      }
    }
  }

  async close() {
    this.sessionId = undefined;
    await Promise.all([once(this.child, "exit"), this.call("Browser.close")]);
  }
}

module.exports = { Browser };
