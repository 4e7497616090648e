// What belongs to the table in every game: the players' names, the counters, the notes and the mission.

import { choicesOf, control, offerFor } from "./controls.js";
import { button, capital, counted, h, titled, writing } from "./pieces.js";

const [LONGEST_NAME, LONGEST_NOTE] = [24, 500];
const NOTES_SHOWN = 30;

/** The calls that these dialogs have controls for. */
export const HOUSE_CALLS = [
  ...["name", "unname", "note", "fix_note", "remove_note"],
  ...["start", "raise", "lower", "set", "watch", "remove"].map((verb) => `${verb}_counter`),
];

export function houseMenu(page) {
  const dialogs = { Notes: notebook, Counters: counters, Names: players };
  return h(
    ".row",
    Object.entries(dialogs).map(([title, body]) => button(`${title}…`, () => page.open(title, body))),
  );
}

/** The counters and the mission, which stay in sight on every screen. The timers share their row. */
export function houseStrip(page, timers) {
  const chip = ([name, value]) =>
    button([`${capital(name)} `, h("b", value)], () => page.open("Counters", counters), { key: name });
  const whole = (now) => [h("p", now.mission), h(".row", control(now, "Drop the mission", "drop_mission"))];
  const mission =
    page.mission &&
    button(h("span", page.mission), () => page.open("Mission", whole), {
      class: "mission",
    });
  const chips = Object.entries(page.counters).map(chip);
  return (
    Boolean(mission || chips.length) &&
    h(".house", { role: "group", "aria-label": "Counters and mission" }, timers, chips, mission)
  );
}

export function players(page) {
  const row = ([colour]) => {
    const name = page.names[colour] ?? "";
    const save = (nickname) =>
      nickname ? page.tap("name", { player: colour, nickname }) : page.tap("unname", { player: colour });
    const how = {
      label: `${titled(colour)}'s name`,
      value: name,
      maxlength: LONGEST_NAME,
      required: !name,
      save,
    };
    return h("li", writing(page, how));
  };
  const mine = choicesOf(offerFor(page, "name"), "player");
  return [
    mine.length ? h("ul.entries", mine.map(row)) : h("p.hint", "Names are given from the table view, or by voice."),
    page.records.length > 0 && [h("h3", "Records"), records(page)],
  ];
}

function records(page) {
  const heads = ["Name", "Games", "Passes", "Best", "Favourite call"].map((text) => h("th", { scope: "col" }, text));
  const row = (each) =>
    h(
      "tr",
      [each.name, each.games, each.passes, each.best_score, each.favourite_call].map((cell) => h("td", cell ?? "–")),
    );
  return h("table.past", h("thead", h("tr", heads)), h("tbody", page.records.map(row)));
}

function counters(page) {
  const row = ([counter, value]) => {
    const label = capital(counter);
    const step = (sign, word, call) =>
      button(sign, () => page.tap(call, { counter }), {
        "aria-label": `${label}: ${word}`,
        "data-repeats": "",
      });
    const stepper = h(
      ".stepper",
      step("−", "less", "lower_counter"),
      h("b", value),
      step("+", "more", "raise_counter"),
    );
    const act = (text, call) => control(page, text, call, { counter }, { "aria-label": `${text}: ${label}` });
    const acts = [act("Set", "set_counter"), act("Tell us at", "watch_counter"), act("Remove", "remove_counter")];
    return h("li", { key: counter }, h(".row", h(".field", h("span", label), stepper), acts));
  };
  const save = (label) => page.tap("start_counter", { label });
  const start = writing(page, {
    label: "A new counter's name",
    action: "Start",
    maxlength: LONGEST_NAME,
    save,
  });
  return [start, h("ul.entries", Object.entries(page.counters).map(row))];
}

export function notebook(page) {
  const { sought = "" } = page.dialog.values;
  const label = page.atTable ? "A note for everyone" : "A note that only this seat can read";
  const save = (note) => page.tap("note", { note });
  const oninput = (event) => page.fill({ sought: event.target.value });
  const search = h("label.field.wide", h("span", "Find"), h("input", { type: "search", value: sought, oninput }));
  const found = page.notebook.filter(({ text }) => text.toLowerCase().includes(sought.trim().toLowerCase()));
  const latest = found.slice(-NOTES_SHOWN).reverse();
  return [
    writing(page, {
      label,
      action: "Keep",
      maxlength: LONGEST_NOTE,
      rows: 2,
      save,
    }),
    page.notebook.length > 3 && h(".row", search),
    h(
      "ul.entries",
      latest.map((note) => entry(page, note)),
    ),
    found.length > latest.length && h("p.hint", `Use Find for ${counted(found.length - latest.length, "older note")}.`),
  ];
}

function entry(page, { number, text, game, written, seat }) {
  const about = `${number}`;
  const when = new Date(written).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const title = page.games.find(([name]) => name === game)?.[1];
  const heading = h("p.hint", [`Note ${number}`, seat && "private", title, when].filter(Boolean).join(" · "));
  const save = async (note) => {
    const taken = await page.tap("fix_note", { about, note });
    if (taken) page.fill({ editing: null });
    return taken;
  };
  if (page.dialog.values.editing === number) {
    const how = {
      label: `Note ${number}`,
      value: text,
      maxlength: LONGEST_NOTE,
      rows: 3,
      save,
    };
    return h("li", { key: number }, writing(page, how));
  }
  const act = (label, onclick) => button(label, onclick, { "aria-label": `${label} note ${number}` });
  const acts = [
    act("Correct", () => page.fill({ editing: number })),
    act("Remove", () => page.tap("remove_note", { about })),
  ];
  return h("li", { key: number }, heading, h("p", text), page.atTable === !seat && h(".row", acts));
}
