// What everyone may see: the skill table, the Plot track, and each ninja's Life Points and bonds.

import { DUE, offered, openAbout, USUAL } from "../../controls.js";
import { figures, headline } from "../../layout.js";
import { nameOf as playerOf } from "../../names.js";
import { button, crest, fitted, h, range, tint, titled, unseen } from "../../pieces.js";

const COURSE = ["next_scene", "next_round", "countdown", "reveal", "finish", "complete", "answer"];
/** Nobody waits for these, but they are soon missed. */
export const CHANCES = ["enter", "break_ohgi"];
const LIFE_MARKS = {
  technology: "Te",
  "martial arts": "Ma",
  stealth: "St",
  scheming: "Sc",
  strategy: "Sy",
  sorcery: "So",
};

/** A ninja with no name but their colour goes by their player's. */
export function nameOf(view, who) {
  const name = view.ninjas[who]?.name ?? titled(who);
  return name === titled(who) ? playerOf(who) : name;
}

export const named = (view, who) => h("span.named", crest(who), nameOf(view, who));
export const skillTitle = (skill) => titled(skill).replace(/ (Of|To) /, (word) => word.toLowerCase());

export const progress = (page) => h(".progress", headline(page), figures(page));

/** With `editing`, each skill is a switch. Targets are shown only for the ninja that the view gives them for. */
export function skillTable(view, who, { onTap, editing = false, top = null }) {
  const ninja = view.ninjas[who];
  const cell = ([skill, target]) => {
    const [known, usable] = [ninja?.skills.includes(skill), ninja?.usable.includes(skill)];
    const shown = ninja && who === view.active && !editing;
    const aimed = view.waiting?.who === who && view.waiting.skill === skill;
    const props = {
      class: [known && "known", known && !usable && "lost", aimed && "aimed", target > 7 && "far"],
      style: fitted(skillTitle(skill)),
      disabled: !onTap,
      "data-means": who,
    };
    const body = [h("span", skillTitle(skill)), shown && h("b", unseen(", target "), target ?? "12")];
    const state = editing
      ? { "aria-pressed": known }
      : { "aria-description": known && (usable ? "known" : "known, but lost") };
    return button(body, () => onTap(skill, known), { ...props, ...state });
  };
  const column = ([category, skills]) => {
    const lost = ninja?.lost.includes(category);
    const props = {
      role: "group",
      "aria-label": titled(category),
      class: [ninja?.category === category && "own", lost && "lost"],
    };
    return h(".column", props, h("h3", titled(category), lost && unseen(", lost")), Object.entries(skills).map(cell));
  };
  const title = editing
    ? `Skills: ${ninja.skills.length} of 6`
    : ninja
      ? ["Targets for ", named(view, who)]
      : "The skill table";
  return h(
    "section.paper.skills",
    { "aria-label": "The skill table" },
    h(".top", h("h2", title), top),
    h(".columns", Object.entries(view.targets).map(column)),
  );
}

/** What the game awaits from these characters, and the steps that move it on. */
export function steps(page, whos) {
  const { view } = page;
  const wanted = ({ rank, about, call, common }) =>
    about
      ? (rank === DUE || CHANCES.includes(call)) && whos.includes(about) && call !== "plot"
      : !common && COURSE.includes(call);
  const step = (offer) => {
    const text = offer.call === "roll_2d6" ? `Roll ${skillTitle(view.waiting.skill)}` : offer.label;
    const label = offer.about && offer.about !== page.seat ? `${nameOf(view, offer.about)}: ${text}` : text;
    return offered(page, offer, { label, title: label });
  };
  const offers = page.offers.filter((offer) => wanted(offer) && offer.rank <= USUAL);
  return h(".row.steps", { role: "group", "aria-label": "What now" }, offers.map(step));
}

export function plotTrack(view) {
  const { combat } = view;
  const standing = (who) => !combat.out.includes(who);
  const fighter = (who) =>
    h(
      "span",
      { class: !standing(who) && "out" },
      named(view, who),
      combat.fumbled.includes(who) && h("small", " fumbled"),
    );
  const props = { "aria-label": "The Plot track" };
  if (!combat.revealed) {
    const list = (label, fighters) => fighters.length > 0 && h("p", h("span.caption", label), fighters.map(fighter));
    const none = !combat.plotted.length && !combat.awaited.length && h("p", "Choose your Plots.");
    return h("section.plotting", props, list("Plotted", combat.plotted), list("Waiting for", combat.awaited), none);
  }
  const step = (plot) => {
    const here = combat.fighters.filter((who) => combat.plots[who] === plot);
    return h("li", { class: here.length > 0 && "held" }, h("b", unseen("Plot "), plot), h("p", here.map(fighter)));
  };
  const late = combat.awaited.length > 0 && h("p.hint", "No Plot yet: ", combat.awaited.map(fighter));
  return h("section", props, h("ol.track", range(1, 6).reverse().map(step)), late);
}

export function lifePoints(ninja) {
  const point = ([category, mark]) =>
    h("span", { class: ninja.lost.includes(category) && "lost", title: titled(category) }, mark);
  const lost = ninja.lost.length ? `; lost ${ninja.lost.join(", ")}` : "";
  return h(
    "p.life",
    { role: "img", "aria-label": `Life Points: ${ninja.life}${lost}` },
    Object.entries(LIFE_MARKS).map(point),
  );
}

export function roster(page) {
  const { view } = page;
  const card = ([who, ninja]) => {
    const bonds = Object.entries(ninja.emobonds).map(([other, emotion]) =>
      h("li", `${titled(emotion)} for `, named(view, other)),
    );
    const name = page.atTable
      ? button(named(view, who), () => page.tap("show", { who }), { "aria-pressed": who === view.active })
      : named(view, who);
    const acts =
      page.offers.some(({ about }) => about === who) &&
      button("…", () => openAbout(page, who), { class: "acts-for", "aria-label": `Act: ${ninja.name}` });
    return h(
      "section.paper.ninja",
      { "aria-label": ninja.name, class: [tint(who), page.atTable && who === view.active && "active"] },
      h(".top", h("p.name", name), h("small", ninja.clan ? titled(ninja.clan) : ninja.game_master && "Game master's")),
      h(".top", lifePoints(ninja), acts),
      ninja.notes.length > 0 && h("p.marks", ninja.notes.join(" · ")),
      bonds.length > 0 && h("ul.bonds", bonds),
    );
  };
  return h(
    ".roster",
    { class: Object.keys(view.ninjas).length > 3 && "crowded" },
    Object.entries(view.ninjas).map(card),
  );
}
