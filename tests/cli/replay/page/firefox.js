// Drives headless Firefox through Marionette, on a loopback port. FIREFOX names the program.
"use strict";

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const { connect } = require("node:net");
const { pathToFileURL } = require("node:url");
const { Browser, READY } = require("./browser.js");

const PROGRAM = process.env.FIREFOX ?? "firefox";

const PREFERENCES = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.w3c_touch_events.enabled": 1,
};

/** WebDriver's characters for the keys that type none. */
const KEYS = new Map(
  Object.entries({
    Tab: "\uE004",
    Shift: "\uE008",
    Escape: "\uE00C",
    PageUp: "\uE00E",
    PageDown: "\uE00F",
    End: "\uE010",
    Home: "\uE011",
    ArrowLeft: "\uE012",
    ArrowUp: "\uE013",
    ArrowRight: "\uE014",
    ArrowDown: "\uE015",
  }),
);

class Firefox extends Browser {
  /** @type {Map<number, (reply: any[]) => void>} by a call's id */
  awaited = new Map();
  calls = 0;

  /** @param {string} profile a folder to make */
  constructor(profile) {
    super();
    const lines = Object.entries(PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${value});\n`,
    );
    fs.mkdirSync(profile);
    fs.writeFileSync(`${profile}/user.js`, lines.join(""));
    this.child = spawn(PROGRAM, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
      stdio: "ignore",
      env: { ...process.env, HOME: profile },
    });
    this.connected = this.connect(`${profile}/MarionetteActivePort`);
  }

  /** @param {string} portFile */
  async connect(portFile) {
    while (!fs.existsSync(portFile) || fs.statSync(portFile).size === 0) {
      if (this.child.exitCode !== null) throw new Error("Firefox did not start");
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    this.socket = connect(Number(fs.readFileSync(portFile, "utf8")), "127.0.0.1").setEncoding("latin1");
    let unread = "";
    this.socket.on("data", (/** @type {string} */ bytes) => {
      unread += bytes;
      for (
        let head;
        (head = /^(\d+):/.exec(unread)) && unread.length >= head[0].length + Number(head[1]);
      ) {
        const end = head[0].length + Number(head[1]);
        const message = JSON.parse(Buffer.from(unread.slice(head[0].length, end), "latin1").toString());
        unread = unread.slice(end);
        this.awaited.get(message[1])?.(message);
      }
    });
    await once(this.socket, "data");
    await this.call("WebDriver:NewSession");
  }

  /**
   * @param {string} command
   * @param {object} parameters
   * @returns {Promise<any>}
   */
  async call(command, parameters = {}) {
    const id = ++this.calls;
    const reply = new Promise((resolve) => this.awaited.set(id, resolve));
    const message = JSON.stringify([0, id, command, parameters]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await reply;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  /**
   * Shows a file afresh. A window is at least 500 pixels wide.
   * @param {string} path
   * @param {string} hash
   */
  async open(path, hash = "", { width = 1600, height = 900 } = {}) {
    await this.connected;
    await this.call("WebDriver:Navigate", { url: "about:blank" });
    const frame = await this.read("outerHeight - innerHeight");
    await this.call("WebDriver:SetWindowRect", { width, height: height + frame });
    await this.call("WebDriver:Navigate", { url: `${pathToFileURL(path)}#${hash}` });
    await this.read(
      `window.errors = [], addEventListener("error", (event) => errors.push(event.message))`,
    );
    await this.until(READY);
  }

  /**
   * @param {string} expression
   * @returns {Promise<any>}
   */
  async read(expression) {
    const script = `return new Promise(requestAnimationFrame).then(() => (${expression}))`;
    return this.call("WebDriver:ExecuteScript", { script, args: [] });
  }

  /** @param {object[]} actions */
  async perform(...actions) {
    await this.call("WebDriver:PerformActions", { actions });
  }

  /**
   * @param {import("./browser.js").Place} place
   * @param {("down" | "up")[]} strokes of the left button there
   */
  async mouse({ x, y }, ...strokes) {
    const presses = strokes.map((stroke) => ({
      type: stroke === "down" ? "pointerDown" : "pointerUp",
      button: 0,
    }));
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
    await this.perform({ type: "pointer", id: "mouse", actions: [move, ...presses] });
  }

  /** @param {string[]} names as in a key's event, each perhaps after "Shift+" */
  async press(...names) {
    const actions = names.flatMap((name) => {
      const values = name.split(/(?<=^Shift)\+/).map((key) => KEYS.get(key) ?? key);
      return ["keyDown", "keyUp"].flatMap((type) => values.map((value) => ({ type, value })));
    });
    await this.perform({ type: "key", id: "keys", actions });
  }

  /**
   * Puts two fingers on either side of a place, and moves them apart.
   * @param {import("./browser.js").Place} place
   * @param {number[]} reaches from the place, in turn
   */
  async pinch({ x, y }, ...reaches) {
    const fingers = [-1, 1].map((side) => {
      const [first, ...rest] = reaches.map((reach) => ({
        type: "pointerMove",
        x: Math.round(x + side * reach),
        y: Math.round(y),
      }));
      const actions = [
        first,
        { type: "pointerDown", button: 0 },
        ...rest,
        { type: "pointerUp", button: 0 },
      ];
      return { type: "pointer", id: `finger${side}`, parameters: { pointerType: "touch" }, actions };
    });
    await this.perform(...fingers);
  }

  /** @returns {Promise<string>} a PNG file in base 64 */
  async screenshot() {
    return this.call("WebDriver:TakeScreenshot", { full: false });
  }

  async takeErrors() {
    return this.read("window.errors?.splice(0) ?? []");
  }

  async close() {
    await this.connected;
    await Promise.all([once(this.child, "exit"), this.call("Marionette:Quit")]);
    this.socket.destroy();
  }
}

module.exports = { Firefox };
