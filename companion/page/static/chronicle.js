// One game's chronicle, and its chart. The box draws the chart, and chronicle.css colours it.

import { capital, crest, h, tint } from "./pieces.js";

const time = (written) => new Date(written).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const listed = (names) => [names.slice(0, -1).join(", "), ...names.slice(-1)].filter(Boolean).join(" and ");
const drawn = (node) => (node.tag ? h(node.tag, node.props, node.children.map(drawn)) : node);

/** Each line has a strip and a name of its own, and each kind of call a shape, so no colour has to be told apart. */
export function chart({ title, strips, axis, shading, marks }) {
  const strip = ({ line, title, description, drawing }) => {
    const props = { ...drawing.props, role: "img", "aria-label": description };
    return h(".strip", { class: tint(line) }, h("b", crest(line), title), h("div", drawn({ ...drawing, props })));
  };
  const scale = h(".time", { "aria-hidden": true }, drawn(axis));
  const key = Object.entries(marks).map(([kind, mark]) => h("span", `${mark} ${kind}`));
  const caption = h("figcaption", h("span", `${title}.`), shading && h("span", h("i.shaded"), shading), key);
  return h("figure.chart", strips.map(strip), scale, caption);
}

export function chronicle({ chronicle: told, chart: picture }) {
  const section = (title, items) => items.length > 0 && [h("h3", title), h("ul.moments", items)];
  const moment = (when, text) => h("li", when && h("small", when), h("span", text));
  const points = told.turning_points.map(({ when, text }) => moment(when, text));
  const notes = told.notes.map(({ written, text }) => moment(time(written), text));
  const missions = told.missions.map((text) => moment("", text));
  return [
    h("p.hint", [told.title, told.began && time(told.began)].filter(Boolean).join(" · ")),
    h("p", told.players.length > 0 && `${capital(listed(told.players))} played. `, told.standing),
    section("The mission", missions),
    picture && [h("h3", "The chart"), chart(picture)],
    section("Turning points", points),
    section("Notes", notes),
    told.rows.length > 0 && h("details", h("summary", "Step by step"), h(".steps", steps(told))),
  ];
}

function steps({ rows, lines }) {
  const counted = Object.keys(lines).filter((line) => rows.some(({ figures }) => figures?.[line] !== undefined));
  const heads = ["When", "What happened", ...counted.map((line) => lines[line])];
  const cells = ({ when, text, figures }, index) => [when || index, text, ...counted.map((line) => figures?.[line])];
  const head = (text) => h("th", { scope: "col" }, text);
  const cell = (text) => h("td", text);
  const body = rows.map((row, index) => h("tr", cells(row, index).map(cell)));
  return h("table.past", h("thead", h("tr", heads.map(head))), h("tbody", body));
}
