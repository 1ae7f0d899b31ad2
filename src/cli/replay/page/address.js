// The page's address names what is being watched: page.html#map=2&t=1:35&player=Vesna&show=deaths.
"use strict";

/** Browsers refuse to change the address many times a second. */
const ADDRESS_GAP_MS = 400;
const COPIED_MS = 1500;

let addressDue = false;

/**
 * 95, 95.5, 1:35, 1:01:35 or 1m35s, in milliseconds. NaN for anything else.
 * @param {string} text
 */
function readTime(text) {
  const worded = /^(?:(\d+)h)?(?:(\d+)m)?(?:([\d.]+)s)?$/i.exec(text.trim());
  const parts = worded ? worded.slice(1).map((part) => part ?? 0) : text.replace(",", ".").split(":");
  return Math.round(1000 * parts.map(Number).reduce((seconds, part) => 60 * seconds + part));
}

/**
 * Of those who have the name, one who is there at that moment, and in that very case if possible.
 * @param {Viewer} viewer
 * @param {string} name
 */
function playerNamed({ game, ms }, name) {
  const present = [...momentOf(game, ms).figures.values()].map(({ identity }) => identity);
  const all = [...present, ...[...game.players.values()].flatMap(({ identity }) => identity.entries)];
  return (
    (all.find((each) => each.name === name) ?? all.find((each) => isSameName(each.name, name)))
      ?.player ?? 0
  );
}

/**
 * With no time or round, it plays.
 * @param {Viewer} viewer
 */
function followAddress(viewer) {
  const wanted = new Map(
    [...new URLSearchParams(location.hash.slice(1))].map(([key, value]) => [key.toLowerCase(), value]),
  );
  viewer.showGame(Number(wanted.get("map") ?? 1) - 1);
  const { game } = viewer;
  const round = game.rounds.entries.find((each) => each.round === Number(wanted.get("round")));
  const timed = wanted.has("t") || wanted.has("round") || wanted.has("report");
  viewer.jump(wanted.has("t") ? readTime(wanted.get("t") ?? "") || 0 : (round?.ms ?? 0));
  viewer.select(wanted.has("player") ? playerNamed(viewer, wanted.get("player") ?? "") : 0);
  viewer.layers.clear();
  for (const layer of wanted.get("show")?.toLowerCase().split(",") ?? USUAL_LAYERS) {
    if (layer.trim()) viewer.toggle(layer.trim());
  }
  const view = wanted.get("as") ?? null;
  const teams = [...game.beliefs.keys()].map((team) => [
    team,
    game.teams.get(team)?.last?.name ?? team,
  ]);
  viewer.believe(1 + teams.findIndex((names) => names.some((name) => isSameName(name, view))));
  viewer.cutAt(Number(wanted.get("floor")));
  const traceMs = readTime(wanted.get("route") ?? "none");
  viewer.trace(game.news.between(traceMs - 1, traceMs + 999).find(({ for_ms }) => for_ms !== undefined));
  if (wanted.has("report")) viewer.panel = wanted.get("report") === "no" ? "" : "report";
  viewer.play(!timed && !matchMedia("(prefers-reduced-motion)").matches);
}

/**
 * As 1:35 or 1:35.24.
 * @param {number} ms
 */
function exactTime(ms) {
  return clockText(ms) + (Math.floor(ms % 1000) / 1000).toString().slice(1);
}

/** @param {Viewer} viewer */
function addressOf(viewer) {
  const { game, gameIndex, ms, layers, traced } = viewer;
  const reported = viewer.panel === "report";
  const fields = {
    map: gameIndex > 0 && String(gameIndex + 1),
    t: exactTime(ms),
    player: game.identity(viewer.selected, ms)?.name ?? false,
    show: [...layers].join(),
    as: viewer.believer || false,
    floor: viewer.floor > 0 && String(viewer.floor),
    route: traced ? exactTime(traced.ms) : false,
    report: reported ? "yes" : ms >= game.lengthMs && "no",
  };
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    typeof value === "string" ? [[key, value]] : [],
  );
  return `#${new URLSearchParams(pairs)}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/**
 * Brings the address up to date soon, without adding to the history.
 * @param {Viewer} viewer
 */
function keepAddress(viewer) {
  if (addressDue) return;
  addressDue = true;
  const before = location.hash;
  setTimeout(() => {
    addressDue = false;
    // One that the reader has just typed is yet to be followed.
    if (location.hash === before && before !== addressOf(viewer))
      history.replaceState(null, "", addressOf(viewer));
  }, ADDRESS_GAP_MS);
}

/**
 * A page that is served without TLS has no clipboard, and copies a selection instead.
 * @param {Viewer} viewer
 */
async function copyAddress(viewer) {
  history.replaceState(null, "", addressOf(viewer));
  const label = byId("copy-link", HTMLElement);
  let copied = true;
  try {
    await navigator.clipboard.writeText(location.href);
  } catch {
    const text = document.body.appendChild(element("span", "", location.href));
    getSelection()?.selectAllChildren(text);
    copied = document.execCommand("copy");
    text.remove();
  }
  label.textContent = copied ? "Copied" : "Copy it from the address bar";
  setTimeout(() => (label.textContent = "Copy link"), COPIED_MS);
}
