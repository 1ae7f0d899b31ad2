// What the tests do with a browser. chromium.js and firefox.js have the rest.
"use strict";

/** @typedef {{x: number, y: number}} Place */

/** True once the page has unpacked its recording. */
const READY = "(window.replay ?? window.viewer) !== undefined";

class Browser {
  /**
   * The value of an expression in the page, once that has drawn whatever was due.
   * @param {string} expression
   * @returns {Promise<any>}
   */
  async read(expression) {
    throw new Error(`no browser to read ${expression}`);
  }

  /**
   * Waits until an expression is true.
   * @param {string} expression
   */
  async until(expression) {
    const limit = Date.now() + 30000;
    while (!(await this.read(expression))) {
      if (Date.now() > limit) throw new Error(`never true: ${expression}`);
    }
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
    await this.read(`${query}.scrollIntoView({ block: "nearest", inline: "nearest" })`);
    const box = await this.read(`${query}.getBoundingClientRect().toJSON()`);
    return { x: box.left + share * box.width, y: box.top + box.height / 2 };
  }
}

module.exports = { Browser, READY };
