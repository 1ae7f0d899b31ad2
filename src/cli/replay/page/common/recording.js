"use strict";

/** @typedef {{host: string, games: Game[], cutShort: boolean}} Recording */

/**
 * Splits JSON Lines into a game for each map that was played.
 * @param {string} text
 * @returns {Recording}
 */
function readRecording(text) {
  /** @type {Recording} */
  const recording = { host: "", games: [], cutShort: true };
  for (const line of text.split("\n")) {
    const stamp = /^{"type":"frame","ms":(\d+),/.exec(line);
    const record = stamp ? new LazyFrame(Number(stamp[1]), line) : parseRecord(line);
    if (!record) continue;
    recording.cutShort = record.type !== "end";
    if (record.type === "teamai-recording") recording.host = record.host;
    else if (record.type === "map") recording.games.push(new Game(record));
    else recording.games.at(-1)?.take(record);
  }
  const played = recording.games.filter((game) => game.frames.last);
  if (played.length > 0) recording.games = played;
  return recording;
}

/** Frames are most of a recording, so each is parsed only when it is first shown. */
class LazyFrame {
  /** @type {"frame"} */ type = "frame";
  /** @type {BodyRow[] | undefined} */ parsed;

  /**
   * @param {number} ms
   * @param {string} line
   */
  constructor(ms, line) {
    this.ms = ms;
    this.line = line;
  }

  /** @returns {BodyRow[]} */
  get bodies() {
    this.parsed ??= /** @type {FrameRecord | undefined} */ (parseRecord(this.line))?.bodies;
    return this.parsed ?? [];
  }
}

/**
 * @param {string} line
 * @returns {AnyRecord | undefined}
 */
function parseRecord(line) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined; // A blank line, or JSON that the command's more lenient parser let by.
  }
}
