"use strict";

const EARLIER_TASKS = 2;
/** A death and the end of its task can be recorded this far apart. */
const SAME_DEATH_MS = 600;

/**
 * The selected player: its task and its squad, the reason for each, and the tasks before.
 * @param {Moment} moment
 * @param {number} selected
 */
function showCard({ game, ms, figures }, selected) {
  const figure = figures.get(selected);
  if (!figure) {
    const hint = "Click a player to see what it is doing, and why.";
    return rebuild("card", 0, () => [element("p", "hint", hint)]);
  }
  const { player, identity, squad, task } = figure;
  const plan = squad && planText(game, squad.squad, ms, [...figures.values()]);
  const tally = [
    figure.pose ? `${figure.pose.health}% health` : "not in play",
    counted(player.kills.countAt(ms), "kill"),
    counted(player.deaths.countAt(ms), "death"),
  ].join(" · ");
  tinted(byId("card", HTMLElement), figure.colour);
  return rebuild("card", [identity, tally, squad && reasonAt(game, squad, ms), squad, task, plan], () => {
    const name = element("h2", "", identity.name);
    const parts = [element("div", "who", name, element("span", "tally", tally))];
    if (task) parts.push(explained("Task", capital(taskName(player, task)), task.reason));
    if (squad && !game.teamless) {
      const leader = game.identity(squad.leader, ms)?.name;
      const place = figure.leads ? ", as leader" : squad.order === "human" ? "" : `, under ${leader}`;
      parts.push(explained("Squad", capital(squadTitle(game, squad)) + place, reasonAt(game, squad, ms)));
    }
    if (plan) parts.push(explained("Plan", capital(plan), ""));
    const earlier = player.task.latest(ms, EARLIER_TASKS + 1).slice(1);
    return [...parts, element("div", "earlier", ...earlier.map((each) => earlierTask(player, each)))];
  });
}

/**
 * A recording without plans is from bots whose reasons could outlast the facts, so there one says
 * when it was given once an objective has changed.
 * @param {Game} game
 * @param {SquadRecord} squad
 * @param {number} ms
 */
function reasonAt(game, { ms: given, reason }, ms) {
  const outdated = game.plans.size === 0 && game.news.between(given, ms).some(changesTheFacts);
  return outdated ? `at ${clockText(given)}: ${reason}` : reason;
}

/** @param {News} news */
function changesTheFacts({ kind }) {
  return kind === "objective" || kind === "score";
}

/**
 * @param {string} label
 * @param {string} decision
 * @param {string} reason
 */
function explained(label, decision, reason) {
  const text = element("div", "", element("b", "", decision), element("span", "reason", reason));
  return element("div", "explained", element("span", "label", label), text);
}

/**
 * A bot that has just died has no task, which a recording calls "waiting".
 * @param {Player} player
 * @param {TaskRecord} task
 */
function taskName({ deaths }, { ms, task }) {
  const died = task === "waiting" && deaths.between(ms - SAME_DEATH_MS, ms + SAME_DEATH_MS).length > 0;
  return died ? "dead" : task;
}

/**
 * @param {Player} player
 * @param {TaskRecord} task
 */
function earlierTask(player, task) {
  const text = `${taskName(player, task)}: ${task.reason}`;
  return element("p", "", element("time", "", clockText(task.ms)), text);
}
