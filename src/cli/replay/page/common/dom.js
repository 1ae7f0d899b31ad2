"use strict";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * The only way that a recording's words reach the document: as text, never as markup.
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets the colour that the style sheet knows as --tint.
 * @param {HTMLElement} target
 * @param {string} colour
 */
function tinted(target, colour) {
  target.style.setProperty("--tint", colour);
  return target;
}

/**
 * Rebuilds an element's children, unless they were last built for the same `key`.
 * @param {string} id
 * @param {unknown} key
 * @param {() => (Node | string)[]} build
 */
function rebuild(id, key, build) {
  const target = byId(id, HTMLElement);
  const text = JSON.stringify(key);
  if (builtFor.get(id) !== text) target.replaceChildren(...build());
  builtFor.set(id, text);
}

/** @type {Map<string, string>} */
const builtFor = new Map();

/**
 * As 4:05 or 1:04:05.
 * @param {number} ms
 */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} value */
  const two = (value) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} name
 * @param {string | null} typed in any case
 */
function isSameName(name, typed) {
  return name.localeCompare(typed?.trim() ?? "", undefined, { sensitivity: "accent" }) === 0;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", action);
  return made;
}

/**
 * Leaves the document alone if it already says so.
 * @param {HTMLElement} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
