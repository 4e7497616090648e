// Draws the fields that a game has marked in its view. companion/games/layout.py makes `page.layout`.

import { crest, h, tint } from "./pieces.js";

const ofKind = (page, ...kinds) => page.layout.parts.filter(({ kind }) => kinds.includes(kind));

/** The heading, over the lists. `extra` is added to the lists. */
export function headline(page, ...extra) {
  const notes = [...ofKind(page, "items").map(({ label, text }) => (label ? `${label}: ${text}` : text)), ...extra];
  const heading = ofKind(page, "heading").map(({ text }) => h("b", text));
  return h("p.headline", heading, h("span", notes.filter(Boolean).join(" · ")));
}

/** Each figure, clock and track, apart from the named fields, which the game draws itself. */
export function figures(page, ...except) {
  const figure = ({ kind, label, text }) =>
    h("p.figure", { class: `as-${kind}`, role: kind === "clock" && "timer" }, h("b", text), h("span.caption", label));
  return page.layout.parts
    .filter(({ kind, name }) => !["heading", "items"].includes(kind) && !except.includes(name))
    .map(figure);
}

export function tables(page) {
  const head = (label) => h("th", { scope: "col" }, label);
  const cell = (text) => h("td", text);
  const row = ([key, [name, ...cells]]) =>
    h("tr", { class: tint(key) }, h("th", { scope: "row" }, crest(key), name), cells.map(cell));
  return page.layout.tables.map(({ columns, rows }) =>
    h("table.grid", h("thead", h("tr", columns.map(head))), h("tbody", Object.entries(rows).map(row))),
  );
}
