// The manor raid on the table page. Each seat draws the same manor, from what its own view holds.

import { control, DUE, offered, offerFor, offerList, RARE, setting } from "../../controls.js";
import { headline, figures as layoutFigures } from "../../layout.js";
import { button, counted, fitted, h, panel, titled, toggle, unseen } from "../../pieces.js";
import { planOf, touching } from "./page-plan.js";
import { figureButton, KINDS, openSpace, span, things, token } from "./page-space.js";

const VARIATIONS = ["points", "caskets", "infiltrator"];
const IN_THE_HEADING = ["place_at_random", "start", "unmask", "load_teppo", "next_turn"];
const DRAWN_APART = ["place", "take_prize", "escape"];
const QUICK_ROLLS = "priority awake grapple throw_smoke blowpipe shuriken sneak kill attack guard sentries".split(" ");
const CROWD = 6;
/** More figures than this leave no room for a finger on each, so they are chosen from the space's list. */
const MOST_TAPPED = 3;

export function table(page) {
  return [heading(page), manor(page), h(".foot", supplies(page), legend())];
}

export function seat(page) {
  const { view } = page;
  const secret = view.infiltrator && panel("Your infiltrator", h("p", titled(view.infiltrator)));
  return [
    view.forces && !view.outcome ? forceCount(page) : heading(page),
    secret,
    manor(page),
    supplies(page),
    legend(),
  ];
}

function heading(page) {
  const { view } = page;
  const hints = [
    view.outcome && !page.atTable && "go on from the table view",
    view.stage === "setup" && page.seat === "attacker" && "the defender is placing",
    view.variations.length > 0 && `with ${view.variations.join(", ")}`,
  ];
  const stir = view.alarm
    ? h("span.stamp.alarm", "Alarm")
    : view.noise
      ? h("span.stamp.noise", "Noise")
      : h("span.stamp.quiet", "Quiet");
  return h(".heading", headline(page, ...hints), stir, nextSteps(page));
}

const step = (page, offer) => offered(page, offer, { label: [offer.label, offer.about && `: ${titled(offer.about)}`] });

function nextSteps(page) {
  const steps = page.offers.filter(
    ({ rank, call, common }) => !common && (rank === DUE || (rank < RARE && IN_THE_HEADING.includes(call))),
  );
  const last = (offer) => Number(offer.call === "next_turn"); // it keeps its place as the others come and go
  steps.sort((a, b) => last(a) - last(b));
  const rolls = (now) =>
    now.offers.filter(({ call, about, rank }) => QUICK_ROLLS.includes(call) && !about && rank < RARE);
  const open = () => page.open("Rolls", (now) => offerList(now, rolls(now)));
  // It stays, disabled, once the prize is taken, so that no other button comes under the finger.
  const found = offerFor(page, "take_prize") || (page.view.prize_bearer && offerFor(page, "escape"));
  return h(
    ".row",
    rolls(page).length > 0 && button("Rolls", open),
    found && control(page, "Take the prize", "take_prize"),
    steps.filter(({ call }) => !DRAWN_APART.includes(call)).map((offer) => step(page, offer)),
  );
}

function manor(page) {
  const { spaces } = page.view;
  const { columns, rows, cells, doors } = planOf(spaces);
  const centre = (at) => cells[at].map((along) => along + 0.5);
  const drawn = doors.filter(([a, b]) => touching(cells[a], cells[b]));
  const lines = h("path", { d: drawn.map(([a, b]) => `M${centre(a)}L${centre(b)}`).join("") });
  const afar = (at) =>
    doors.filter((door) => door.includes(at) && !drawn.includes(door)).map(([a, b]) => spaces[a + b - at].name);
  return h(
    ".manor",
    { style: `--columns: ${columns}` },
    h("svg", { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": true }, lines),
    spaces.map((space, at) => spaceCard(page, space, cells[at], afar(at))),
  );
}

function spaceCard(page, space, [column, row], afar) {
  const { name, outside, blinded, figures, smoke } = space;
  const dark = blinded && page.seat !== "defender";
  const faulty = page.view.faults.some((fault) => fault.space === name);
  const notes = [
    ...things(space),
    faulty && "Breaks a rule",
    blinded && !dark && !page.view.forces && "Blinded",
  ].filter(Boolean);
  return h(
    "section.space",
    {
      "aria-label": titled(name),
      style: `--place: ${row + 1} / ${column + 1}; ${fitted(titled(name), "bold")}`,
      class: [outside && "outside", dark && "blinded", smoke && "smoke", faulty && "faulty"],
    },
    h("b", { "aria-hidden": true }, titled(name)),
    button(unseen([titled(name), outside && ", outside"]), () => openSpace(page, name)),
    h(
      "p.tokens",
      { class: figures.length > CROWD && "crowd" },
      dark && !figures.length && h("span.unknown", { role: "img", "aria-label": "Blinded" }, "?"),
      figures.map((figure) => (figures.length > MOST_TAPPED ? token(figure) : figureButton(page, figure))),
    ),
    notes.length > 0 && h("p.things", notes.join(" · ")),
    afar.length > 0 && h("p.afar", `to ${afar.join(", ")}`),
  );
}

function supplies(page) {
  const { view } = page;
  const outside = view.beyond_walls.map((figure) => figureButton(page, figure));
  const concede = !page.atTable && view.stage === "play" && offerFor(page, "declare");
  const escaping = page.offers.find(({ call, rank }) => call === "escape" && rank === DUE);
  return h(
    ".supplies",
    outside.length > 0 && h("p.tokens", h("span.caption", "Beyond the walls"), outside),
    h(".figures", layoutFigures(page, "infiltrator")),
    escaping && step(page, escaping),
    concede && offered(page, concede),
  );
}

function legend() {
  const entry = (kind) => h("span", token({ kind, name: kind, awake: null, wounds: 0 }), ` ${kind}`);
  return h(
    "p.legend",
    { "aria-hidden": true },
    KINDS.map(entry),
    h("span", "z asleep"),
    h("span", "! awake"),
    h("span", "* stunned"),
    h("span", "+ wound"),
  );
}

function forceCount(page) {
  const { forces, faults, notes, variations } = page.view;
  const count = ([kind, { placed, fewest, most }]) =>
    h(
      "li",
      { class: (placed < fewest || placed > most) && "short" },
      (placed < fewest || placed > most) && unseen("Not right yet: "),
      `${titled(kind)} ${placed} of ${span(fewest, most)}`,
    );
  const broken = [...new Set(faults.map(({ rule }) => rule))];
  return panel(
    "Place your figures",
    h("p.terms", [...notes, variations.length ? `with ${variations.join(", ")}` : "no variations"].join(" · ")),
    h("p.hint", "Tap a space to put figures in it. Only this screen shows them."),
    h("ul.force-count", Object.entries(forces).map(count)),
    broken.length > 0 &&
      h(
        "details",
        h("summary", `${counted(broken.length, "rule")} not yet met`),
        h(
          "ul.faults",
          broken.map((rule) => h("li", `${rule}.`)),
        ),
      ),
    nextSteps(page),
  );
}

export function settings(page) {
  const { view } = page;
  const variation = (name) =>
    toggle(
      titled(name),
      view.variations.includes(name),
      (on) => page.tap("variation", { variation: name, switch: on ? "on" : "off" }),
      { disabled: !offerFor(page, "variation") },
    );
  return [
    h(
      ".row",
      setting(page, "Time", "time_of_day", "time", view.time),
      setting(page, "Mission", "mission", "mission", view.mission),
      control(page, "Place at random", "place_at_random"),
    ),
    h(".row", VARIATIONS.map(variation)),
  ];
}
