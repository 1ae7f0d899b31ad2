"use strict";

const CHUNK_LINES = 50;
const USUAL_LINE_HEIGHT = 26; // pixels

/** The log's filters, and the kinds of news that each lets through. */
const LOG_FILTERS = new Map([
  ["Objectives", ["objective", "score", "round"]],
  ["Kills", ["kill", "death"]],
  ["Decisions", ["strategy", "command", "squad"]],
  ["Chat", ["chat", "arrival", "warning"]],
]);

/**
 * All the news of a map, oldest first, with what is yet to come dimmed. It keeps the present in
 * view, except after the reader has scrolled or clicked in it. Lines are made in chunks, as they
 * come near the view.
 */
class Log {
  /** @type {Track<News>} */ shown = new Track();
  /** @type {HTMLElement[]} */ chunks = [];
  /** How many lines were in the past when it was last shown; -1 to show it afresh. */
  past = -1;
  follows = true;
  /** @type {Game | undefined} */ builtFor;
  list = byId("log", HTMLElement);
  search = byId("search", HTMLInputElement);
  filters = new Set(["Objectives", "Kills", "Chat"]);

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.watcher = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) this.fill(this.chunks.findIndex((chunk) => chunk === target));
        }
      },
      { root: this.list, rootMargin: "600px" },
    );
    byId("filters", HTMLElement).prepend(
      ...[...LOG_FILTERS.keys()].map((name) => this.filterButton(name)),
    );
    this.search.addEventListener("input", () => this.refilter());
    byId("now", HTMLElement).addEventListener("click", () => this.follow(true));
    for (const type of ["wheel", "pointerdown", "focusin"]) {
      this.list.addEventListener(type, () => this.follow(false), { passive: true });
    }
  }

  /** @param {string} name */
  filterButton(name) {
    const press = () => made.setAttribute("aria-pressed", String(this.filters.has(name)));
    const toggle = () => {
      if (!this.filters.delete(name)) this.filters.add(name);
      press();
      this.refilter();
    };
    const made = button("", toggle, name);
    press();
    return made;
  }

  refilter() {
    this.builtFor = undefined;
    this.follow(true);
  }

  /** @param {boolean} follows */
  follow(follows) {
    if (follows) this.past = -1;
    this.follows = follows;
    byId("now", HTMLElement).hidden = follows;
    this.viewer.refresh();
  }

  /** @param {Game} game */
  build(game) {
    const kinds = [...this.filters].flatMap((name) => LOG_FILTERS.get(name) ?? []);
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    /** @param {News} news */
    const matches = (news) => {
      const text = `${newsSubject(game, news).name} ${news.text} ${news.reason ?? ""}`.toLowerCase();
      return words.every((word) => text.includes(word));
    };
    this.shown.entries = game.news.entries.filter((news) => kinds.includes(news.kind) && matches(news));
    const { length } = this.shown.entries;
    this.watcher.disconnect();
    this.chunks = Array.from({ length: Math.ceil(length / CHUNK_LINES) }, (_, i) => {
      const chunk = element("div", "chunk");
      chunk.style.height = `${Math.min(CHUNK_LINES, length - i * CHUNK_LINES) * USUAL_LINE_HEIGHT}px`;
      this.watcher.observe(chunk);
      return chunk;
    });
    const hiding = [...LOG_FILTERS].flatMap(([name, own]) =>
      length === 0 && game.news.entries.some((news) => own.includes(news.kind) && matches(news)) ? name : [],
    );
    const advice = hiding.length > 0 ? ` Switch on ${hiding.join(" or ")} to see the lines that match.` : "";
    this.list.replaceChildren(
      ...(length > 0 ? this.chunks : [element("p", "hint", `Nothing to show.${advice}`)]),
    );
    this.builtFor = game;
    this.past = -1;
  }

  /** @param {number} index */
  fill(index) {
    const chunk = this.chunks[index];
    if (!chunk || chunk.firstChild) return;
    const { viewer } = this;
    const lines = this.shown.entries
      .slice(index * CHUNK_LINES, (index + 1) * CHUNK_LINES)
      .map((news) => {
        const line = button(
          news.ms > viewer.ms ? "later" : "",
          () => viewer.showNews(news),
          newsLine(viewer.game, news),
        );
        if (news.for_ms !== undefined) line.title = "Show the whole route";
        return line;
      });
    chunk.append(...lines);
    chunk.style.height = "";
  }

  /** @param {Moment} moment */
  show({ game, ms }) {
    if (this.builtFor !== game) this.build(game);
    const past = this.shown.countAt(ms);
    if (past === this.past) return;
    const [from, to] =
      this.past < 0 ? [0, Infinity] : [Math.min(past, this.past), Math.max(past, this.past)];
    for (let i = from; i < Math.min(to, this.shown.entries.length); i++) {
      this.lineAt(i)?.classList.toggle("later", i >= past);
    }
    this.past = past;
    if (!this.follows) return;
    const latest = Math.max(0, past - 1);
    for (const step of [-1, 0, 1]) this.fill(Math.floor(latest / CHUNK_LINES) + step);
    const line = this.lineAt(latest);
    if (line instanceof HTMLElement)
      this.list.scrollTop = line.offsetTop - 0.6 * this.list.clientHeight;
  }

  /** @param {number} index */
  lineAt(index) {
    return this.chunks[Math.floor(index / CHUNK_LINES)]?.children[index % CHUNK_LINES];
  }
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
