// The exam on the table page.

import {
  button,
  choice,
  clockText,
  counted,
  crest,
  h,
  icon,
  panel,
  range,
  STAR,
  tint,
  titled,
  toggle,
  unseen,
} from "../../pieces.js";

const LOW_TIME_S = 60;
const FLIGHT_MS = 550;
const LENGTHS = [5, 10, 15, 20, 25, 30, 40, 45, 60, 90];
const RULES = {
  stars: "Stars",
  five_stars: "Five star rule",
  roles: "Roles",
  timer: "Timer",
  swapping: "Role swapping",
};

export const keepsSeats = true;

const has = (view, rule) => view.rules.includes(rule);
const ninjas = (view) => Object.keys(view.stars);
const underWay = (view) => view.phase === "playing";

export function table(page) {
  const { view } = page;
  const cards = h(
    ".team",
    ninjas(view).map((ninja) => ninjaCard(view, ninja)),
  );
  if (!view.outcome) return [h(".head", clock(page), standing(page)), cards];
  return [
    h(".head.after", verdict(view), standing(page)),
    h(".results", scores(view), plot(view), pastGames(page.past)),
  ];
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
  const figure = (label, value) => h("p.figure", h("b", value), h("span.caption", label));
  const waiting = view.phase === "roll_call";
  return h(
    ".standing",
    figure("Level", view.level),
    !waiting && has(view, "stars") && figure("Team score", view.score),
    view.outcome && figure("Played", clockText(view.seconds_played)),
    !underWay(view) && button(waiting ? "Start" : "Again", () => page.tell("start"), { class: "main" }),
  );
}

function mark(view, ninja) {
  if (view.called.includes(ninja)) return h("span.stamp", "Here");
  if (view.phase === "roll_call") return h("i", `Shout “${titled(ninja)}!”`);
  if (!underWay(view)) return null;
  if (ninja === view.front) return h("span.stamp", view.must_tag ? "Front: tag!" : "Front");
  return has(view, "stars") && view.stars[ninja] === 0 && h("i", "Down");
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

function ninjaCard(view, ninja) {
  const front = underWay(view) && ninja === view.front;
  return h(
    "section.paper.ninja",
    { "aria-label": titled(ninja), class: [tint(ninja), front && "front"] },
    h("p.name", crest(ninja), titled(ninja)),
    has(view, "roles") && h("p.role", titled(view.roles[ninja] ?? "no Role")),
    stars(view, ninja),
    h("p.mark", mark(view, ninja)),
    has(view, "stars") && h("p.thrown", h("b", view.thrown[ninja]), " thrown"),
  );
}

// Afterwards

function scores(view) {
  const row = (ninja) => h("li", h("span", crest(ninja), titled(ninja)), h("b", view.thrown[ninja]));
  return has(view, "stars") && panel("Stars thrown", h("ul.scores", ninjas(view).map(row)));
}

function plot(view) {
  const [left, right, top, bottom] = [34, 385, 12, 190];
  const length = Math.max(view.seconds_played, ...view.throw_times, 1);
  const count = view.throw_times.length;
  const x = (seconds) => left + ((right - left) * seconds) / length;
  const y = (throws) => bottom - ((bottom - top) * throws) / Math.max(count, 1);
  const steps = `M${left} ${bottom}${view.throw_times.map((at, index) => `H${x(at)}V${y(index + 1)}`).join("")}H${right}`;
  const label = (text, atX, atY, anchor) => h("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const picture = h(
    "svg.plot",
    { viewBox: "0 0 400 215", role: "img", "aria-label": `${counted(count, "throw")} in ${clockText(length)}` },
    h("path.wash", { d: `${steps}V${bottom}Z` }),
    h("path.axis", { d: `M${left} ${top}V${bottom}H${right}` }),
    h("path.stroke", { d: steps }),
    [...new Set([0, Math.floor(count / 2), count])].map((throws) => label(throws, left - 6, y(throws) + 5, "end")),
    ["start", "middle", "end"].map((anchor, half) =>
      label(clockText((length * half) / 2), x((length * half) / 2), 210, anchor),
    ),
  );
  return panel("Throws over time", picture);
}

function pastGames(past) {
  const day = (began) => (began ? new Date(began).toLocaleDateString([], { day: "numeric", month: "short" }) : "");
  const row = ({ began, record }) =>
    h(
      "tr",
      [day(began), record.figures.level, titled(record.outcome), record.score ?? "–"].map((cell) => h("td", cell)),
    );
  const heads = h(
    "tr",
    ["Day", "Level", "Result", "Score"].map((head) => h("th", { scope: "col" }, head)),
  );
  const listed = h("table.past", h("thead", heads), h("tbody", past.slice(0, 7).map(row)));
  return panel("Past games", past.length ? listed : h("p.hint", "This is the table's first exam."));
}

// A ninja's phone

export function seat(page) {
  const { view, seat: me } = page;
  const card = has(view, "roles") && view.role_cards[view.roles[me]];
  const mine = h(
    "section.paper.mine",
    { class: tint(me), "aria-label": "You" },
    h(".line", clock(page), view.outcome ? h("span.stamp", view.outcome) : h("p.mark", mark(view, me))),
    has(view, "stars") && h(".line", stars(view, me), h("p.thrown", h("b", view.thrown[me]), " thrown")),
    card && h("p", h("b", `You are ${card.name}. `), card.reminder),
  );
  return [mine, h(".calls", underWay(view) ? calls(page, card) : beforeAndAfter(page))];
}

function calls(page, card) {
  const { view, seat: me } = page;
  const shout = (words, classes, label) =>
    button(label ?? `${words}!`, () => page.tell(words), { class: classes, disabled: page.paused });
  const tag = (ninja) => shout(`${ninja} Front`, ["main", tint(ninja)], [crest(ninja), `${titled(ninja)}, Front!`]);
  const trouble = has(view, "roles") ? card && shout(card.call, "bright") : shout("Problem", "bright");
  const throws =
    me === view.front
      ? ninjas(view)
          .filter((ninja) => ninja !== me)
          .map(tag)
      : [shout("Point", "bright"), trouble];
  return [throws, h(".row", has(view, "stars") && shout("Ninja Down", null, "Ninja Down"), shout("Pass"))];
}

function beforeAndAfter(page) {
  const me = page.seat;
  const answer = button([crest(me), `${titled(me)}!`, unseen(" Answer the roll call")], () => page.tell(me), {
    class: ["main", tint(me)],
  });
  return [answer, h("p.hint", "The exam starts when Red, Blue and Green have all answered.")];
}

export function settings(page) {
  const { view } = page;
  const lengths = [...new Set([...LENGTHS, view.minutes])].sort((a, b) => a - b);
  const rule = ([name, label]) => toggle(label, has(view, name), (on) => page.tell(`${label} ${on ? "on" : "off"}`));
  return [
    h(
      ".row",
      choice("Level", range(1, 10), { value: view.level, set: (level) => page.tell(`level ${level}`) }),
      choice("Minutes", lengths, { value: view.minutes, set: (minutes) => page.tell(`${minutes} minutes`) }),
      underWay(view) && has(view, "timer") && button("Add five minutes", () => page.tell("add five minutes")),
    ),
    h(".row", Object.entries(RULES).map(rule)),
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
    translate: [`${across}px ${down}px`, `${across / 2}px ${down / 2 - end.height * 1.5}px`, "0 0"],
    rotate: ["-720deg", "0deg"],
    scale: [1, 1.8, 1],
  };
  star.animate(path, { duration: FLIGHT_MS, easing: "ease-out" });
}
