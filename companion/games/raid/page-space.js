// One space of the manor: its figures, and what can be done there.

import { choicesOf, control, offerFor, offerList, openAbout } from "../../controls.js";
import { button, choice, h, stepper, titled, unseen } from "../../pieces.js";

const LETTERS = { ninja: "N", daimyo: "D", wife: "W", captain: "K", samurai: "S", civilian: "c" };
const MOST_OF_A_KIND = 20;
const DRAWN_HERE = ["enter", "mark"];

export const KINDS = Object.keys(LETTERS);

function condition({ kind, awake, wounds, stunned, out, hidden }) {
  const sleep = kind !== "ninja" && awake !== null && (awake ? "awake" : "asleep");
  const marks = out ? ["out"] : [sleep, stunned && "stunned", wounds > 0 && `wounds: ${wounds}`, hidden && "unseen"];
  return marks.filter(Boolean);
}

export function token(figure) {
  const { kind, name, awake, wounds, stunned, out } = figure;
  const badge = out
    ? ""
    : [awake === false && "z", awake && kind !== "ninja" && "!", stunned && "*", "+".repeat(wounds)]
        .filter(Boolean)
        .join("");
  const props = {
    role: "img",
    "aria-label": [titled(name), ...condition(figure)].join(", "),
    class: [kind, awake === false && "asleep", out && "out"],
  };
  return h("span.token", props, LETTERS[kind], h("small", name.split(" ")[1]), badge && h("sup", badge));
}

const hasOffers = (page, { name, hidden }) => !hidden && page.offers.some(({ about }) => about === name);

function openFigure(page, { name }) {
  openAbout(page, name, ({ view }) => {
    const where = view.spaces.find(({ figures }) => figures.some((each) => each.name === name));
    const figure = (where?.figures ?? view.beyond_walls).find((each) => each.name === name);
    return figure && h("p.hint", [where ? titled(where.name) : "Beyond the walls", ...condition(figure)].join(" · "));
  });
}

/** A figure that something can be done with is tapped. A tap on any other falls to its space. */
export const figureButton = (page, figure) =>
  hasOffers(page, figure) ? button(token(figure), () => openFigure(page, figure), { class: "figure" }) : token(figure);

export function things({ smoke, prize, casket }) {
  return [
    smoke && "Smoke",
    prize && "The prize",
    casket && `${titled(casket.weapon)} casket${casket.emptied ? ", empty" : ""}`,
  ].filter(Boolean);
}

export function openSpace(opener, name) {
  opener.open(titled(name), (page) => {
    const space = page.view.spaces.find((each) => each.name === name);
    if (!space) return h("p", "The manor has no such space now.");
    const adjoins = h(
      "p.hint",
      `It adjoins: ${space.adjoins.join(", ")}.`,
      space.sentry_post && " It is a sentry post.",
    );
    return h(".raid.stack", adjoins, page.view.forces ? placing(page, space) : playing(page, space));
  });
}

function placing(page, { name, figures }) {
  const { view } = page;
  const force = ([kind, { placed, fewest, most }]) => {
    const here = figures.filter((figure) => figure.kind === kind).length;
    const set = (count) => page.tap(count > here ? "place" : "remove", { kind, space: name });
    return h(
      "div",
      stepper(titled(kind), here, [0, MOST_OF_A_KIND], set),
      h("p.hint", `${placed} of ${span(fewest, most)} placed`),
    );
  };
  const hide = (thing, call, values) =>
    button(`Hide the ${thing} here`, () => page.tap(call, { ...values, space: name }));
  const hidden = [
    view.mission === "theft" && hide("prize", "place_prize"),
    view.variations.includes("caskets") &&
      ["yumi", "teppo"].map((weapon) => hide(`${weapon} casket`, "place_casket", { weapon })),
  ];
  const space = view.spaces.find((each) => each.name === name);
  return [h(".forces", Object.entries(view.forces).map(force)), h(".row", hidden), h("p", things(space).join(" · "))];
}

export const span = (fewest, most) => (fewest === most ? most : `${fewest}–${most}`);

function playing(page, space) {
  const { name, figures } = space;
  const here = (offer) =>
    offer.about === name || (!offer.about && choicesOf(offer, "space").some(([each]) => each === name));
  const offers = page.offers.filter((offer) => here(offer) && !DRAWN_HERE.includes(offer.call));
  const rows = figures.map((figure) => figureRow(page, space, figure));
  return [
    things(space).length > 0 && h("p", things(space).join(" · ")),
    entering(page, name),
    !offers.length && !offerFor(page, "enter") && h("p", "Nothing can be done here just now."),
    offerList(page, offers, { space: name }),
    rows.length > 0 && h("ul.figure-list", rows),
  ];
}

/** A ninja who is chosen and then falls leaves the choice empty. It does not pass to another. */
function entering(page, space) {
  const numbers = choicesOf(offerFor(page, "enter"), "number").map(([number]) => number);
  if (!numbers.length) return null;
  const { mover } = page.notes;
  const number = mover === undefined ? numbers[0] : numbers.find((each) => each === mover);
  const options = [...(number ? [] : [["", "Choose"]]), ...numbers.map((each) => [each, `Ninja ${each}`])];
  const go = (label, pace, props) => control(page, label, "enter", { number: number ?? mover, space, pace }, props);
  return h(
    ".row",
    choice("Who", options, { value: number ?? "", set: (to) => page.note({ mover: +to }) }),
    go("Walks in", "walking", { class: "main" }),
    go("Runs in", "running"),
  );
}

function figureRow(page, space, figure) {
  const sleep = figure.awake ? "asleep" : "awake";
  const mark = () => page.tap("mark", { kind: figure.kind, space: space.name, sleep });
  const act = figure.hidden
    ? offerFor(page, "mark") && button([`Mark ${sleep}`, unseen(`: ${figure.name}`)], mark)
    : hasOffers(page, figure) && button(["Act…", unseen(`: ${figure.name}`)], () => openFigure(page, figure));
  return h(
    "li",
    h("span", { "aria-hidden": true }, token(figure)),
    h("p", h("b", titled(figure.name)), " ", condition(figure).join(", ")),
    act,
  );
}
