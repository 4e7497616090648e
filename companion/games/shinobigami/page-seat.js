// A player's phone, and the game master's.

import { control, offerFor, offerList, openAbout, setting, USUAL } from "../../controls.js";
import { button, choice, h, panel, range, tabbed, titled, toggle, writing } from "../../pieces.js";
import { CHANCES, lifePoints, named, nameOf, plotTrack, progress, roster, skillTable, skillTitle, steps } from "./page-board.js";
import { LONGEST_NAME, LONGEST_TEXT, sheet, sheetFile, writtenLine } from "./page-sheet.js";

const GAME_MASTER = "gm";
const DRAWN_APART = ["aim", "check", "feel", ...CHANCES];

const everyone = (view) => Object.keys(view.ninjas);
const options = (view, whos) => whos.map((who) => [who, nameOf(view, who)]);

export function seat(page) {
  const { view, seat: me } = page;
  if (me === GAME_MASTER) {
    return tabbed(page, { Run: () => run(page), "Hand out": () => handOut(page), Sheets: () => anySheet(page) });
  }
  return tabbed(page, {
    Play: () => play(page, me),
    Sheet: () => [sheet(page, me), sheetFile(page)],
    Secrets: () => secrets(view, me),
    Table: () => [progress(page), view.combat && plotTrack(view), roster(page)],
  });
}

function play(page, me) {
  const { view } = page;
  const moves = page.offers.filter(
    ({ about, rank, call }) => about === me && rank === USUAL && !DRAWN_APART.includes(call),
  );
  const others = button("Other moves…", () => openAbout(page, me));
  const aim = (skill) => page.tap("aim", { who: me, skill });
  return [
    h(".lead", progress(page), steps(page, [me])),
    plotting(page, me),
    view.combat && plotTrack(view),
    panel("You may also", offerList(page, moves), h(".row", others)),
    emotions(page, me),
    skillTable(view, me, { onTap: aim, top: lifePoints(view.ninjas[me]) }),
    h("p.hint", "Tap a skill to hear its target. Then roll here, or say your own dice."),
  ];
}

function plotting(page, who) {
  const { view } = page;
  if (!offerFor(page, "plot", { who })) return null;
  const pick = (plot) =>
    toggle(plot, view.combat.plots[who] === plot, () => page.tap("plot", { who, plot }), {
      "aria-label": `Plot ${plot}`,
    });
  const hint = h("p.hint", view.combat.revealed ? "Everyone sees it at once." : "Nobody sees it until all are in.");
  return panel(`${nameOf(view, who)}'s Plot`, h(".plots", range(1, 6).map(pick)), hint);
}

/** The dice give a pair of emotions, and the holder chooses between the two. */
function emotions(page, who) {
  const { view } = page;
  const all = Object.keys(view.choices.emotions);
  const bond = ([other, felt]) => {
    const positive = all.indexOf(felt) - (all.indexOf(felt) % 2);
    const pair = all.slice(positive, positive + 2);
    const pick = (emotion) =>
      toggle(titled(emotion), emotion === felt, () => page.tap("feel", { who, other, emotion }));
    const props = { role: "group", "aria-label": `For ${nameOf(view, other)}` };
    return h(".row", props, h("p.knowers", named(view, other)), pair.map(pick));
  };
  const bonds = Object.entries(view.ninjas[who].emobonds).filter(([other]) => other in view.ninjas);
  return bonds.length > 0 && panel(`${nameOf(view, who)}'s Emobonds`, bonds.map(bond));
}

function secrets(view, me) {
  const line = (label, text) => text && h("div", h("dt", label), h("dd", text));
  const about = (who) => {
    const { name, mission, secret, has_secret: hasSecret, ohgi } = view.ninjas[who];
    const ohgiText = ohgi && [ohgi.name, ohgi.skill && skillTitle(ohgi.skill), ohgi.effect].filter(Boolean).join(" · ");
    const facts = h(
      "dl.facts",
      line("Mission", mission),
      line("Secret", secret || h("i", hasSecret ? "You do not know it." : "None has been handed out.")),
      line("Ohgi", ohgiText),
      line("Location", view.ninjas[me].knows[who]?.includes("location") && "You know it."),
    );
    return panel(who === me ? "Yours" : name, facts);
  };
  return [me, ...everyone(view).filter((who) => who !== me)].map(about);
}

// The game master

function run(page) {
  const { view } = page;
  const course = view.combat
    ? [
        setting(page, "Battlefield", "battlefield", "battlefield", view.combat.battlefield),
        control(page, "End combat", "end_combat"),
      ]
    : [control(page, "Start combat", "start_combat"), control(page, "Start the Climax", "climax")];
  return [
    h(".lead", progress(page), steps(page, everyone(view))),
    view.own.map((who) => plotting(page, who)),
    view.combat && plotTrack(view),
    h("section.paper", { "aria-label": "The course" }, h(".row", course)),
    roster(page),
    view.own.map((who) => emotions(page, who)),
  ];
}

function handOut(page) {
  const { view } = page;
  const handout = (who) => {
    const { name, mission, secret } = view.ninjas[who];
    const knower = (other) => {
      const set = (on) => page.tap(on ? "know" : "unknow", { who: other, fact: "secret", other: who });
      return toggle(named(view, other), view.ninjas[other].knows[who]?.includes("secret") ?? false, set);
    };
    const others = everyone(view).filter((other) => other !== who && !view.ninjas[other].game_master);
    return panel(
      name,
      writtenLine(page, `${name}'s Mission`, mission, "write", { who, line: "mission" }, 2),
      secretLine(page, who),
      secret && h(".row", control(page, "Clear the Secret", "clear_secret", { who })),
      others.length > 0 &&
        h(".row", { role: "group", "aria-label": "Who knows it" }, h("p.hint.knowers", "Known to"), others.map(knower)),
    );
  };
  return everyone(view).length ? everyone(view).map(handout) : h("p.hint", "No ninja has joined yet.");
}

/** Fixing a typo keeps the Secret known. A new one starts unknown. */
function secretLine(page, who) {
  const { name, secret } = page.view.ninjas[who];
  const id = `secret ${who}`;
  const draft = page.drafts[id];
  const fix = async () => (await page.tap("fix_secret", { who, words: draft })) && page.saved(id, draft);
  const save = (words) => page.tap("write_secret", { who, words });
  const how = { id, label: `${name}'s Secret`, value: secret, maxlength: LONGEST_TEXT, rows: 3, save };
  const fixing = secret && button("Fix a typo", fix, { disabled: !draft?.trim() || draft === secret });
  return h(".secret", writing(page, { ...how, action: secret ? "Save as a new Secret" : "Save" }, fixing));
}

function anySheet(page) {
  const { view } = page;
  const who = everyone(view).includes(page.notes.who) ? page.notes.who : everyone(view)[0];
  const save = (name) => page.tap("enlist_by_name", { name });
  const top = panel(
    "Characters",
    who && choice("Whose sheet", options(view, everyone(view)), { value: who, set: (to) => page.note({ who: to }) }),
    writing(page, { label: "A character of your own", action: "Add", maxlength: LONGEST_NAME, save }),
  );
  return [top, who && sheet(page, who), sheetFile(page)];
}
