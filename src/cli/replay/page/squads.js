"use strict";

/** The list of teams, squads and members. A row lasts as long as the line-up, to keep its focus. */
class SquadList {
  /** @type {Map<number, {row: HTMLElement, task: HTMLElement}>} */
  rows = new Map();

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** @param {Moment} moment */
  show(moment) {
    const figures = [...moment.figures.values()];
    const { teamless } = moment.game;
    const teams = standingsAt(moment);
    const headings = teams.map(({ name, score }) => (teamless ? `${score} ${name}` : name));
    const lineUp = figures.map(({ id, identity, squad }) => [id, identity.ms, squad?.ms]);
    rebuild("squads", [this.viewer.gameIndex, headings, lineUp], () => {
      // It never shrinks, or all below it would jump whenever squads merge.
      const list = byId("squads", HTMLElement);
      list.style.minHeight = `min(45%, ${list.offsetHeight}px)`;
      this.rows.clear();
      if (teamless) return [this.standingsBlock(teams, figures)];
      return teams.map((team) => this.teamBlock(moment.game, team, figures));
    });
    for (const { id, task, pose, identity } of figures) {
      const shown = this.rows.get(id);
      if (!shown) continue;
      const text = identity.bot ? task?.task ?? "" : "human";
      if (shown.task.textContent !== text) shown.task.textContent = text;
      shown.row.classList.toggle("absent", !pose);
      shown.row.classList.toggle("selected", id === this.viewer.selected);
    }
  }

  /**
   * @param {TeamRecord[]} standings
   * @param {Figure[]} figures
   */
  standingsBlock(standings, figures) {
    const rows = standings.flatMap(({ team, name, score }) =>
      figures
        .filter(({ identity }) => identity.team === team)
        .map((figure) => {
          const identity = { ...figure.identity, name: `${score} · ${name}` };
          const row = this.memberRow({ ...figure, identity, leads: false });
          return tinted(element("div", "squad", row), teamColour(team));
        }),
    );
    return tinted(element("section", "team", element("h2", "", "Kills"), ...rows), NEUTRAL);
  }

  /**
   * @param {Game} game
   * @param {TeamRecord} team
   * @param {Figure[]} figures
   */
  teamBlock(game, team, figures) {
    /** @type {Map<number, Figure[]>} by leader; players who are in no squad go under 0 */
    const squads = new Map();
    for (const figure of figures.filter(({ identity }) => identity.team === team.team)) {
      const key = figure.leads ? figure.id : figure.squad?.leader ?? 0;
      const members = squads.get(key) ?? [];
      members.splice(figure.leads ? 0 : members.length, 0, figure);
      squads.set(key, members);
    }
    const blocks = [...squads.values()].map((members) => this.squadBlock(game, members));
    blocks.sort((a, b) => a.title.localeCompare(b.title));
    const heading = element("h2", "", team.name);
    const block = element("section", "team", heading, ...blocks.map(({ node }) => node));
    return tinted(block, teamColour(team.team));
  }

  /**
   * @param {Game} game
   * @param {Figure[]} members
   */
  squadBlock(game, members) {
    const squad = members.find((member) => member.squad)?.squad;
    const title = squad ? squadTitle(game, squad) : "no squad";
    const rows = members.map((member) => this.memberRow(member));
    const node = element("div", "squad", element("h3", "", capital(title)), ...rows);
    return { title, node: tinted(node, members[0].colour) };
  }

  /** @param {Figure} figure */
  memberRow({ id, identity, leads }) {
    const task = element("span", "task");
    const name = element("span", "name", identity.name);
    const row = element("button", leads ? "member leader" : "member", name, task);
    row.title = leads ? `${identity.name}, leader` : identity.name;
    row.addEventListener("click", () => this.viewer.select(id));
    this.rows.set(id, { row, task });
    return row;
  }
}
