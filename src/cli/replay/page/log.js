"use strict";

const LOG_LINES = 30;

/**
 * The latest news, newest first. A click goes to it.
 * @param {Viewer} viewer
 */
function showLog(viewer) {
  const { game, ms } = viewer;
  rebuild("log", [viewer.gameIndex, game.news.countAt(ms)], () =>
    game.news.latest(ms, LOG_LINES).map((news) => {
      const line = element("button", "", newsLine(game, news));
      line.addEventListener("click", () => {
        viewer.seek(news.ms);
        if (news.player) viewer.select(news.player);
      });
      return line;
    }),
  );
}

/**
 * @param {Game} game
 * @param {News} news
 */
function newsLine(game, news) {
  const { name, team } = newsSubject(game, news);
  const text = element("span", "", element("b", "", name), ` ${news.text}`);
  if (news.reason) text.append(element("span", "reason", news.reason));
  const line = element("span", `news of-${news.kind}`, element("time", "", clockText(news.ms)), text);
  return tinted(line, teamColour(team));
}
