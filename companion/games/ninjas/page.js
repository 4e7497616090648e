// The exam on the table page.

import { chart } from "../../chronicle.js";
import { choicesOf, control, DUE, offered, offerFor, setting } from "../../controls.js";
import { pastGames } from "../../history.js";
import { figures, headline } from "../../layout.js";
import { nameOf } from "../../names.js";
import {
  button,
  choice,
  clockText,
  counted,
  crest,
  fitted,
  form,
  h,
  icon,
  panel,
  range,
  STAR,
  textField,
  tint,
  titled,
  toggle,
  unseen,
} from "../../pieces.js";

const LOW_TIME_S = 60;
const FLIGHT_MS = 550;
const LENGTHS = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
const WARNINGS_S = [900, 600, 300, 120, 60, 30];
const PAST_SHOWN = 5;
const RULES = {
  stars: "Stars",
  five_stars: "Five star rule",
  roles: "Roles",
  timer: "Timer",
  swapping: "Role swapping",
};

const has = (view, rule) => view.rules.includes(rule);
const ninjas = (view) => Object.keys(view.stars);
const rolesOf = (view, ninja) => [view.role_names[view.roles[ninja]] ?? "No Role", ...view.inherited[ninja]].join(", ");
const underWay = (view) => view.phase === "playing";

export function table(page) {
  const { view } = page;
  const cards = ninjas(view).map((ninja) => ninjaCard(page, ninja));
  const widestName = fitted(ninjas(view).map(nameOf).join(" "), "bold");
  if (!view.outcome)
    return [
      h(".head", clock(page), standing(page)),
      h(".team", { style: `--count: ${cards.length}; ${widestName}` }, cards),
      view.house_rules.length > 0 && headline(page),
      tableCalls(page),
    ];
  const past = page.past.length ? pastGames(page.past.slice(0, PAST_SHOWN)) : h("p.hint", "This is the first exam.");
  const inChart = page.chart && panel("The exam in a chart", chart(page.chart));
  return [
    h(".head.after", verdict(view), standing(page)),
    h(".results", scores(view), inChart, panel("Past games", past)),
    tableCalls(page),
  ];
}

/** The table view can give anyone's call, for a player with no phone. */
function tableCalls(page) {
  const { view } = page;
  const shouts = page.offers.filter(({ shout, call }) => shout && !["join", "place"].includes(call));
  return h(
    ".row.shouts",
    view.outcome && rollCall(view),
    stillPlaying(page),
    view.outcome === "failed" && control(page, "Add five minutes", "add_minutes", { minutes: 5 }),
    shouts.map((offer) => offered(page, offer)),
    whoIsFront(page),
    recentButton(page),
    button("Team", () => page.open("The team and its Roles", team)),
  );
}

function stillPlaying(page) {
  const reopen = offerFor(page, "reopen");
  return reopen && offered(page, reopen);
}

function whoIsFront(page) {
  const asked = page.offers.find(({ call, rank }) => call === "set_front" && rank === DUE);
  return asked && offered(page, asked, { label: "Choose Front" });
}

function rollCall(view) {
  const waiting = !view.called.length;
  const colour = (ninja) =>
    h(
      "span",
      { class: view.called.includes(ninja) && "here" },
      crest(ninja),
      nameOf(ninja),
      view.called.includes(ninja) && " ✓",
    );
  const colours = [...new Set([...ninjas(view), ...view.called])].map(colour);
  const props = { role: "group", "aria-label": "The roll call" };
  return h("p.roll-call", props, h("span.caption", waiting && view.outcome ? "Next roll call" : "Roll call"), colours);
}

function clock({ view, paused }) {
  const low = underWay(view) && view.seconds_left !== null && view.seconds_left <= LOW_TIME_S;
  const caption = paused ? h("span.stamp", "Paused") : view.seconds_left === null ? "played" : "left";
  const time = h("b", clockText(view.seconds_left ?? view.seconds_played));
  return h("p.clock", { role: "timer", class: low && "low" }, time, h("span.caption", caption));
}

const verdict = (view) => h("p.verdict", { class: view.outcome }, titled(view.outcome));

function standing(page) {
  const { view } = page;
  const waiting = view.phase === "roll_call";
  return h(
    ".standing",
    figures(page, "outcome", "seconds_left", !view.outcome && "seconds_played"),
    !underWay(view) && control(page, waiting ? "Start" : "Again", "start", {}, { class: "main" }),
  );
}

function mark(view, ninja) {
  const status = view.status[ninja] ?? (view.called.includes(ninja) && "Here");
  return status && h(status === "Down" ? "i" : "span.stamp", status);
}

function stars(view, ninja) {
  const count = view.stars[ninja];
  const props = { role: "img", "aria-label": counted(count, "star"), "data-stars": ninja, class: count > 6 && "many" };
  return (
    has(view, "stars") &&
    h(
      "p.stars",
      props,
      range(1, count).map(() => icon(STAR)),
    )
  );
}

function ninjaCard(page, ninja) {
  const { view } = page;
  const join = !underWay(view) && offerFor(page, "join", { who: ninja });
  const front = underWay(view) && ninja === view.front;
  return h(
    "section.paper.ninja",
    { "aria-label": nameOf(ninja), class: [tint(ninja), front && "front"] },
    h("p.name", crest(ninja), nameOf(ninja)),
    has(view, "roles") && h("p.role", rolesOf(view, ninja)),
    stars(view, ninja),
    h("p.mark", join ? offered(page, join) : mark(view, ninja)),
    has(view, "stars") && h("p.thrown", h("b", view.thrown[ninja]), " thrown"),
  );
}

// Afterwards

function scores(view) {
  const row = (ninja) => h("li", h("span", crest(ninja), nameOf(ninja)), h("b", view.thrown[ninja]));
  return has(view, "stars") && panel("Stars thrown", h("ul.scores", Object.keys(view.thrown).map(row)));
}

// Who is playing, and the Roles that the table invented

function team(page) {
  const { view } = page;
  const who = (call) => choicesOf(offerFor(page, call), "who").map(([ninja]) => ninja);
  const change = (call, verb) => (ninja) =>
    control(page, [crest(ninja), `${nameOf(ninja)} ${verb}`], call, { who: ninja });
  const drop = ([role, name]) => control(page, `Drop ${name}`, "drop_role", { role });
  const role = (who) => setting(page, `${nameOf(who)}'s Role`, "assign", "role", view.roles[who], { who });
  return h(
    ".stack",
    h(".row", who("add_player").map(change("add_player", "joins"))),
    h(".row", who("leave").map(change("leave", "leaves"))),
    has(view, "roles") && [
      h(".row", ninjas(view).map(role)),
      form(
        "Add the Role",
        ({ title }) => page.tap("add_role", { title }),
        textField("A new Role, named for its shout", "title", { maxlength: 30 }),
      ),
      h(".row", choicesOf(offerFor(page, "drop_role"), "role").map(drop)),
    ],
  );
}

// Correcting the calls

const recentButton = (page) =>
  page.view.phase !== "roll_call" && button("Recent calls", () => page.open("Recent calls", recentCalls));

/** No number is shown, because a typed "call two" counts back from the latest. */
function recentCalls(page) {
  const makers = choicesOf(offerFor(page, "credit"), "who");
  const row = ({ words, by, number }, index) => {
    const means = { "data-means": `${number} ${words}` };
    const options = [...(makers.some(([each]) => each === by) ? [] : [["", by ? nameOf(by) : "Unsaid"]]), ...makers];
    const set = (who) => page.tap("credit_number", { number: `${number}`, who });
    const strike = async () => (await page.tap("strike_number", { number: `${number}` })) && page.close();
    const controls = makers.length
      ? [choice("By", options, { value: by ?? "", set }), button("Strike out", strike, means)]
      : control(page, "Strike out", "strike", { place: index + 1 }, means);
    const maker = !makers.length && by && h("small", nameOf(by));
    return h("li", { key: `${number} ${words}`, "aria-label": words }, h("p", h("b", words), maker), controls);
  };
  const calls = [...page.view.recent, ...page.view.earlier.map(([words, by, number]) => ({ words, by, number }))];
  if (!calls.length) return h("p.hint", "No call has been made yet.");
  return h(".ninjas", h("p.hint", "The latest call is at the top."), h("ul.recent", calls.map(row)));
}

// A ninja's phone

export function seat(page) {
  const { view, seat: me } = page;
  const playing = ninjas(view).includes(me);
  const card = has(view, "roles") && view.role_cards[view.roles[me]];
  const outcome = view.outcome && h("span.stamp", { class: view.outcome }, view.outcome);
  const team = [
    underWay(view) && h("span", "Front ", h("b", crest(view.front), nameOf(view.front))),
    view.phase !== "roll_call" && has(view, "stars") && h("span", "Team score ", h("b", view.score)),
  ];
  const mine = h(
    "section.paper.mine",
    { class: tint(me), "aria-label": "You" },
    h(".line", clock(page), outcome || h("p.mark", mark(view, me))),
    playing && has(view, "stars") && h(".line", stars(view, me), h("p.thrown", h("b", view.thrown[me]), " thrown")),
    h("p.line", team),
    (!underWay(view) || view.called.length > 0) && rollCall(view),
    card && h("p.reminder", h("b", `You are ${rolesOf(view, me)}. `), card.reminder),
  );
  return h(".hand", mine, h(".calls", calls(page, playing)));
}

function calls(page, playing) {
  const { view, seat: me } = page;
  // A roll call that would put a paused exam away is left to the menu.
  const inSight = ({ shout, call }) => shout && (call === "join" ? !underWay(view) : call !== "place");
  const shouts = page.offers.filter(inSight);
  const big = (offer) => {
    const { call, args } = offer;
    const colour = args.who && { class: ["main", tint(args.who)] };
    const label = [crest(args.who), offer.label, call === "join" && unseen(" Answer the roll call")];
    return offered(page, offer, { label, class: "bright", ...colour });
  };
  const small = shouts.filter(({ call }) => ["down", "pass"].includes(call));
  const throws = shouts.filter((offer) => !small.includes(offer));
  const idle = () => {
    if (page.paused) return "The exam is paused.";
    if (!underWay(view)) return "The exam starts when everyone has answered.";
    return playing ? "You have no star to throw." : "You have left this exam.";
  };
  return [
    h(".throws", { class: throws.length > 2 && "many" }, throws.length ? throws.map(big) : h("p.hint", idle())),
    h(
      ".row",
      small.map((offer) => offered(page, offer)),
      !playing && underWay(view) && control(page, "Join again", "add_player", { who: me }),
      stillPlaying(page),
      whoIsFront(page),
      recentButton(page),
    ),
  ];
}

export function settings(page) {
  const { view } = page;
  const rule = ([name, label]) =>
    toggle(label, has(view, name), (on) => page.tap("switch", { rule: name, switch: on ? "on" : "off" }), {
      disabled: !offerFor(page, "switch"),
    });
  const lengths = [...new Set([...LENGTHS, view.minutes])].sort((a, b) => a - b);
  const set = (minutes) => page.tap("minutes", { minutes: +minutes });
  const warning = (left) =>
    toggle(
      clockText(left),
      view.warnings.includes(left),
      (on) => {
        const times = on ? [...view.warnings, left] : view.warnings.filter((other) => other !== left);
        return times.length ? page.tap("set_warnings", { times }) : page.tap("no_warnings", {});
      },
      { disabled: !offerFor(page, "set_warnings") },
    );
  const warnings = [...new Set([...WARNINGS_S, ...view.warnings])].sort((a, b) => b - a);
  return [
    h(
      ".row",
      setting(page, "Level", "level", "level", view.level),
      choice("Minutes", lengths, { value: view.minutes, set, disabled: !offerFor(page, "minutes") }),
      underWay(view) && has(view, "timer") && control(page, "Add five minutes", "add_minutes", { minutes: 5 }),
    ),
    h(".row", Object.entries(RULES).map(rule)),
    has(view, "timer") && [h("h3", "Say the time left at"), h(".row", warnings.map(warning))],
    team(page),
  ];
}

// Stars fly from whoever has fewer to whoever has more, so an undo sends one back.

export function changed({ view }, before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moved = (sign) =>
    ninjas(view).flatMap((ninja) =>
      range(1, Math.max(0, sign * (view.stars[ninja] - before.stars[ninja]) || 0)).map((nth) => [ninja, nth]),
    );
  const [from, to] = [moved(-1), moved(1)];
  to.forEach(([ninja, nth], index) => {
    const star = document.querySelector(`[data-stars=${ninja}]`)?.children[before.stars[ninja] + nth - 1];
    const hand = from[index] && document.querySelector(`[data-stars=${from[index][0]}]`);
    if (star) fly(star, hand?.getBoundingClientRect() ?? { x: innerWidth / 2, y: innerHeight, width: 0, height: 0 });
  });
}

function fly(star, hand) {
  const end = star.getBoundingClientRect();
  const across = hand.x + hand.width / 2 - end.x - end.width / 2;
  const down = hand.y + hand.height / 2 - end.y - end.height / 2;
  const path = {
    transform: [
      `translate(${across}px, ${down}px) rotate(-720deg) scale(1)`,
      `translate(${across / 2}px, ${down / 2 - end.height * 1.5}px) rotate(-360deg) scale(1.8)`,
      "translate(0, 0) rotate(0deg) scale(1)",
    ],
  };
  star.animate(path, { duration: FLIGHT_MS, easing: "ease-out" });
}
