"use strict";

/**
 * Things in order of time, searched by bisection so that length costs nothing.
 * @template {{ms: number}} T
 */
class Track {
  /** @type {T[]} */
  entries = [];

  /** @param {T} entry */
  add(entry) {
    this.entries.push(entry);
  }

  /** @returns {T | undefined} */
  get last() {
    return this.entries.at(-1);
  }

  /**
   * How many have happened by `ms`.
   * @param {number} ms
   */
  countAt(ms) {
    let low = 0;
    let high = this.entries.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.entries[middle].ms <= ms) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * The one in force at `ms`.
   * @param {number} ms
   * @returns {T | undefined}
   */
  at(ms) {
    return this.entries[this.countAt(ms) - 1];
  }

  /**
   * Those after `fromMs`, up to and including `toMs`.
   * @param {number} fromMs
   * @param {number} toMs
   */
  between(fromMs, toMs) {
    return this.entries.slice(this.countAt(fromMs), this.countAt(toMs));
  }

  /**
   * The last `count` by `ms`, newest first.
   * @param {number} ms
   * @param {number} count
   */
  latest(ms, count) {
    const end = this.countAt(ms);
    return this.entries.slice(Math.max(0, end - count), end).reverse();
  }
}

/**
 * @template K
 * @template {{ms: number}} T
 * @param {Map<K, Track<T>>} tracks
 * @param {K} key
 * @returns {Track<T>} made if it is new
 */
function trackFor(tracks, key) {
  const track = tracks.get(key) ?? new Track();
  tracks.set(key, track);
  return track;
}

/**
 * What is in force at `ms` on each track that has begun.
 * @template {{ms: number}} T
 * @param {Map<unknown, Track<T>>} tracks
 * @param {number} ms
 */
function allAt(tracks, ms) {
  return [...tracks.values()].flatMap((track) => track.at(ms) ?? []);
}
