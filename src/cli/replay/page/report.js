// Lays out a match's report. The command has worked it out (../story).
"use strict";

/**
 * The report of the match that is being watched.
 * @param {Viewer} viewer
 */
function showReport(viewer) {
  const { game, ms } = viewer;
  const report = game.reports.find((each) => each.ms >= ms) ?? game.reports.at(-1);
  byId("report", HTMLElement).hidden = viewer.panel !== "report";
  if (!report || viewer.panel !== "report") return;
  rebuild("report-body", [viewer.gameIndex, report.ms], () => {
    const result = button("", () => viewer.showFinding(report.ms), report.result);
    const teams = [...new Set(report.rows.map(({ team }) => team))];
    const findings = report.findings.map((finding) => findingLine(viewer, finding));
    return [
      element("h2", "", result),
      ...(findings.length > 0 ? [element("h3", "", report.question), element("ul", "", ...findings)] : []),
      element("div", "tables", ...teams.map((team) => teamTable(viewer, report, team))),
    ];
  });
}

/**
 * @param {Viewer} viewer
 * @param {ReportRecord["findings"][0]} finding
 */
function findingLine(viewer, { text, moments }) {
  const times = moments.map((ms) => button("moment", () => viewer.showFinding(ms), clockText(ms)));
  const line = button("finding", () => viewer.showFinding(moments[0]), text);
  return element("li", "", line, element("div", "moments", ...times));
}

/**
 * @param {Viewer} viewer
 * @param {ReportRecord} report
 * @param {string} team its name
 */
function teamTable(viewer, { columns, rows, ms }, team) {
  /** @param {number} player */
  const colourOf = (player) => teamColour(viewer.game.identity(player, ms)?.team ?? "none");
  const members = rows.filter((row) => row.team === team);
  const lines = members.map(({ player, name, figures }) => {
    const choice = button("name", () => viewer.showFinding(viewer.ms, player), name);
    const cells = figures.map((figure) => element("td", figure === 0 ? "none" : "", String(figure)));
    return tinted(element("tr", "", element("th", "", choice), ...cells), colourOf(player));
  });
  const head = element("tr", "", ...[team, ...columns].map((title) => element("th", "", title)));
  const table = element("table", "", element("thead", "", head), element("tbody", "", ...lines));
  return tinted(table, team ? colourOf(members[0].player) : NEUTRAL);
}
