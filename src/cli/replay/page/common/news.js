"use strict";

/**
 * A line for the log and a mark for the timeline. It is about a team, or else a player.
 * @typedef {object} News
 * @property {number} ms
 * @property {"strategy" | "squad" | "objective" | "score" | "chat" | "warning"} kind
 * @property {string} text
 * @property {string} [reason]
 * @property {string} [team]
 * @property {number} [player]
 */

/**
 * What is worth telling of a record that `game` has yet to take.
 * @param {Game} game
 * @param {AnyRecord} record
 * @returns {News | undefined}
 */
function newsOf(game, record) {
  const ms = record.ms;
  switch (record.type) {
    case "strategy":
    case "warning":
      return { ms, kind: record.type, team: record.team, text: record.text };
    case "chat":
      return { ms, kind: "chat", player: record.player, text: `“${record.text}”` };
    case "squad":
      return squadNews(game, record);
    case "objective":
      return (game.map.mode === "bomb" ? bombNews : objectiveNews)(
        record,
        game.objectives.get(record.index)?.last,
      );
    case "team":
      return scoreNews(game, record);
    default:
      return undefined;
  }
}

/**
 * @param {Game} game
 * @param {SquadRecord} now
 * @returns {News | undefined}
 */
function squadNews(game, now) {
  const before = game.player(now.player).squad.last;
  if (game.teamless && !before) return undefined;
  const same = before?.order === now.order && before.objective === now.objective;
  if (same && before.squad === now.squad) return undefined;
  const text = `→ ${squadTitle(game, now)}`;
  return { ms: now.ms, kind: "squad", player: now.player, text, reason: now.reason };
}

/**
 * In deathmatch every kill scores, and would bury the rest.
 * @param {Game} game
 * @param {TeamRecord} now
 * @returns {News | undefined}
 */
function scoreNews(game, now) {
  const before = game.teams.get(now.team)?.last;
  if (!before || now.score <= before.score || game.map.mode === "tdm") return undefined;
  return { ms: now.ms, kind: "score", team: now.team, text: `scored, and has ${now.score}` };
}

/**
 * @param {ObjectiveRecord} now
 * @param {ObjectiveRecord | undefined} before
 * @returns {News | undefined}
 */
function objectiveNews(now, before) {
  if (!before) return undefined;
  const news = { ms: now.ms, kind: /** @type {const} */ ("objective") };
  if (now.carrier !== 0 && now.carrier !== before.carrier) {
    return { ...news, player: now.carrier, text: `took the ${now.name}` };
  }
  if (now.state === "dropped" && before.carrier !== 0) {
    return { ...news, player: before.carrier, text: `let go of the ${now.name}` };
  }
  if (now.state === "home" && before.state === "dropped") {
    return { ...news, text: `The ${now.name} is back` };
  }
  if (now.disabled !== before.disabled) {
    return { ...news, text: `${capital(now.name)} is ${now.disabled ? "out of" : "in"} play` };
  }
  if (now.team !== before.team && now.team !== "none") {
    return { ...news, team: now.team, text: `has ${now.name}` };
  }
  return undefined;
}

/**
 * A plant and a new round each change every objective at once, and most of that is no news.
 * @param {ObjectiveRecord} now
 * @param {ObjectiveRecord | undefined} before
 * @returns {News | undefined}
 */
function bombNews(now, before) {
  if (before && isPlanted(now) && !isPlanted(before)) {
    return { ms: now.ms, kind: "objective", team: now.team, text: `planted at ${now.name}` };
  }
  const loose = now.kind === "carry" && !now.disabled && now.state !== "home";
  return loose ? objectiveNews(now, before) : undefined;
}

/**
 * @param {Game} game
 * @param {SquadRecord} squad
 */
function squadTitle(game, squad) {
  if (squad.order === "human") return `with ${game.identity(squad.leader, squad.ms)?.name ?? "?"}`;
  return squad.order === "freelance" ? squad.order : `${squad.order} ${squad.objective}`.trim();
}

/**
 * Whom the news is about, and their team.
 * @param {Game} game
 * @param {News} news
 * @returns {{name: string, team: string}}
 */
function newsSubject(game, news) {
  const subject =
    news.team === undefined
      ? game.identity(news.player ?? 0, news.ms)
      : game.teams.get(news.team)?.last;
  return subject ?? { name: "", team: "none" };
}

/** @param {string} text */
function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
