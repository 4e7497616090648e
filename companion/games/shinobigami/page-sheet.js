// A character's sheet, edited by tapping.

import { control, counter, offerFor, setting } from "../../controls.js";
import { button, h, panel, titled, toggle, writing } from "../../pieces.js";
import { skillTable, skillTitle } from "./page-board.js";

export const LONGEST_NAME = 30;
/** More than a sheet holds: a browser would cut a pasted text in silence, where Sensei names the limit. */
export const LONGEST_TEXT = 1000;
const CAN_BE_EMPTY = ["cover", "mission"];

/** A line of the sheet, which `call` writes. */
export function writtenLine(page, label, value, call, values, rows = 0) {
  const id = JSON.stringify([call, values]);
  const required = !CAN_BE_EMPTY.includes(values.line);
  const maxlength = values.line === "name" ? LONGEST_NAME : LONGEST_TEXT;
  const save = (words) => (words || required ? page.tap(call, { ...values, words }) : page.tap("erase", values));
  return writing(page, { id, label, value: value ?? "", maxlength, rows: rows || undefined, required, save });
}

export function sheet(page, who) {
  const ninja = page.view.ninjas[who];
  const learn = (skill, known) => page.tap(known ? "forget" : "learn", { who, skill });
  return [
    identity(page, who, ninja),
    skillTable(page.view, who, { onTap: learn, editing: true }),
    condition(page, who, ninja),
    ninpo(page, who, ninja),
    ohgi(page, who, ninja),
  ];
}

export function sheetFile(page) {
  async function onchange({ target }) {
    if (target.files.length) await page.upload(target.files[0]);
    target.value = "";
  }
  const field = h("label.field", h("span", "A sheet's file, TOML or JSON"), h("input", { type: "file", onchange }));
  return panel("From a file", field);
}

function identity(page, who, ninja) {
  return panel(
    "Who",
    h(
      ".row",
      setting(page, "Clan", "join", "clan", ninja.clan, { who }),
      setting(page, "Conviction", "conviction", "conviction", ninja.conviction.toLowerCase() || null, { who }),
      counter(page, "Merit", "set_merit", "count", ninja.merit, { who }),
    ),
    writtenLine(page, "Name", ninja.name, "write", { who, line: "name" }),
    writtenLine(page, "Cover", ninja.cover, "write", { who, line: "cover" }),
  );
}

function condition(page, who, ninja) {
  const { choices, targets } = page.view;
  const life = (category) =>
    toggle(titled(category), !ninja.lost.includes(category), (on) =>
      page.tap(on ? "recover" : "lose", { who, category }),
    );
  const ailing = (ailment) =>
    toggle(titled(ailment), ninja.ailments.includes(ailment), (on) =>
      page.tap(on ? "suffer" : "cure", { who, ailment }),
    );
  const count = (gear) => counter(page, titled(gear), "set_gear", "count", ninja.gear[gear] ?? 0, { who, gear });
  return [
    panel("Life Points", h(".row", Object.keys(targets).map(life)), h("p.hint", lifeLeft(ninja))),
    panel("Ailments", h(".row", choices.ailments.map(ailing))),
    panel("Gear", h(".row", choices.gear.map(count))),
  ];
}

function lifeLeft({ life, lost }) {
  const unmarked = 6 - lost.length - life;
  return `${life} of 6 left${unmarked ? `, with ${unmarked} damage still to mark` : ""}.`;
}

function ninpo(page, who, ninja) {
  const entry = ({ name, type, skill, other_skills: others, range, cost, damage, amount }, index) => {
    const skills = skill ? [skill, ...others].map(skillTitle).join(" or ") : "any skill";
    const drop = () => page.tap("drop_ninpo", { who, ninpo: ninja.ninpo_keys[index] });
    const harm = type === "attack" ? ` · ${amount} ${damage} damage` : "";
    return h(
      "li",
      h("p", h("b", name), h("small", `${titled(type)} · ${skills} · range ${range} · cost ${cost}${harm}`)),
      index > 0 && button("×", drop, { "aria-label": `Drop ${name}` }),
    );
  };
  return panel(
    "Ninpo",
    h("ul.entries", ninja.ninpo.map(entry)),
    h(
      ".row",
      setting(page, "Close Combat Attack's skill", "fights_with", "skill", ninja.ninpo[0].skill, { who }),
      control(page, "Write a Ninpo", "add_ninpo", { who }),
    ),
    !offerFor(page, "add_ninpo", { who }) && h("p.hint", "A ninja adds up to four Ninpo, and none during a fight."),
  );
}

function ohgi(page, who, ninja) {
  return panel(
    "Ohgi",
    writtenLine(page, "Ohgi name", ninja.ohgi?.name, "write_ohgi", { who }),
    writtenLine(page, "Ohgi effect", ninja.ohgi?.effect, "ohgi_effect", { who }, 2),
    setting(page, "Ohgi skill", "ohgi_skill", "skill", ninja.ohgi?.skill, { who }),
  );
}
