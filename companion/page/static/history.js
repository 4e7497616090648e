// Past games, the best score, scores over the evenings, and the way to each game's chronicle.

import { chronicle } from "./chronicle.js";
import { button, counted, h, titled, toggle } from "./pieces.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 385, 12, 150];

const day = (began) => (began ? new Date(began).toLocaleDateString([], { day: "numeric", month: "short" }) : "");

export function history(page) {
  const chosen = page.dialog.values.game ?? page.game;
  const { games, best_score: best } = page.history[chosen];
  const tab = ([name, title]) => toggle(title, name === chosen, () => page.fill({ game: name }));
  const scored = games.filter(({ record }) => record.finished && record.score !== null).reverse();
  return [
    h(".row", page.games.map(tab)),
    chosen === page.game && page.under_way && h(".row", button("This game so far", () => read(page, page.sitting))),
    best !== null && h("p.best", "Best score ", h("b", best)),
    scored.length > 0 && plot(scored),
    h("p.hint", games.length ? "Tap a game to read its chronicle." : "None has been played yet."),
    games.length > 0 && pastGames(games, page),
  ];
}

async function read(page, sitting) {
  const told = await page.chronicle(sitting);
  const back = button("All games", () => page.open("History", history, { game: told.chronicle.game }));
  if (told) page.open("Chronicle", () => [chronicle(told), h(".row", back)]);
}

/** With the page, each game is a button that opens its chronicle. */
export function pastGames(games, page = null) {
  const scores = games.some(({ record }) => record.score !== null);
  const link = (sitting, text) => button(text, () => read(page, sitting), { class: "link" });
  const cells = ({ began, record, sitting }) => [
    day(began),
    page ? link(sitting, record.summary) : record.summary,
    titled(record.outcome ?? (record.finished ? "finished" : "unfinished")),
    ...(scores ? [record.score ?? "–"] : []),
  ];
  const head = (text) => h("th", { scope: "col" }, text);
  const cell = (text) => h("td", text);
  const heads = ["Day", "Game", "Result", ...(scores ? ["Score"] : [])];
  const rows = games.map((game) => h("tr", cells(game).map(cell)));
  return h("table.past", h("thead", h("tr", heads.map(head))), h("tbody", rows));
}

/** Games are spaced evenly, since the box's clock may have been wrong. A passed game's dot is filled. */
function plot(games) {
  const most = Math.max(1, ...games.map(({ record }) => record.score));
  const x = (index) => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / games.length;
  const y = (score) => BOTTOM - ((BOTTOM - TOP) * score) / most;
  const label = (text, atX, atY, anchor) => h("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const dot = ({ record }, index) => h("circle", { cx: x(index), cy: y(record.score), r: 4, class: record.outcome });
  return h(
    "svg.plot",
    { viewBox: "0 0 400 175", role: "img", "aria-label": `Scores of ${counted(games.length, "game")}` },
    h("path.axis", { d: `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}` }),
    h("path.stroke", { d: `M${games.map(({ record }, index) => `${x(index)} ${y(record.score)}`).join("L")}` }),
    games.map(dot),
    [0, most].map((score) => label(score, LEFT - 6, y(score) + 5, "end")),
    label(day(games[0].began), LEFT, 170, "start"),
    games.length > 1 && label(day(games[games.length - 1].began), RIGHT, 170, "end"),
  );
}
