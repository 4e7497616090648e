// Shinobigami on the table page.

import { choicesOf, offerFor } from "../../controls.js";
import { choice, h, timerChoice, titled, writing } from "../../pieces.js";
import { nameOf, plotTrack, progress, roster, skillTable, steps } from "./page-board.js";
import { LONGEST_NAME, LONGEST_TEXT } from "./page-sheet.js";

export { seat } from "./page-seat.js";

export const titleOf = (view, about) => nameOf(view, about.replace(":", " "));

export const alsoAsked = ["ninpo", "emotion"];

export const longest = Object.fromEntries(
  ["write", "write_secret", "fix_secret", "write_ohgi", "ohgi_effect"].map((call) => [call, LONGEST_TEXT]),
);

/** A skill's target, when the view has this ninja's. */
export function hintOf(view, { who }, value) {
  const column = who === view.active && Object.values(view.targets).find((skills) => value in skills);
  return column && `target ${column[value] ?? 12}`;
}

export function table(page) {
  const { view } = page;
  const aim = (skill) => page.tap("aim", { who: view.active, skill });
  const first = h(
    "section.paper",
    h("h2", "The first ninja"),
    h("p", "Say “Sensei, Red joins Kurama”, or:"),
    joining(page),
  );
  const targets = skillTable(view, view.active, { onTap: view.active && aim });
  return [
    h(".lead", progress(page), steps(page, Object.keys(view.ninjas))),
    view.combat && plotTrack(view),
    h(".board", targets, view.active ? roster(page) : h("div", first)),
  ];
}

export function joining(page) {
  const clans = choicesOf(offerFor(page, "join_by_name"), "clan").map(([clan]) => [clan, titled(clan)]);
  const save = (name, { clan }) => page.tap("join_by_name", { name, clan });
  const how = { label: "A colour or a name", action: "Join", maxlength: LONGEST_NAME, save };
  return writing(page, how, choice("Clan", clans, { name: "clan" }));
}

export function settings(page) {
  return offerFor(page, "timer") && h(".row", timerChoice(page, page.view.minutes));
}
