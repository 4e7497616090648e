// Shinobishonen on the table page: the scroll and the wheel of hours.

import { control, offered, offerFor, setting } from "../../controls.js";
import { figures, headline } from "../../layout.js";
import {
  button,
  choice,
  h,
  icon,
  panel,
  range,
  stepper,
  tabbed,
  timerChoice,
  titled,
  toggle,
  unseen,
  withTitles,
  writing,
} from "../../pieces.js";

const HOURS = ["hare", "dragon", "serpent", "horse", "ram", "monkey", "cock", "dog", "boar", "rat", "ox", "tiger"];
const DOMAINS = ["body", "heart", "mind"];
const TROUBLES = ["turmoil", "shame"];
const OTHER = { moon: "sun", sun: "moon" };
const SIGNS = { moon: "M2-9a9 9 0 1 0 7 12A8 8 0 0 1 2-9Z", sun: "M0-8a8 8 0 1 0 .01 0Z" };
const LEAST_LINES = 3;
const MOST_LINES = 15;

export const longest = { write: 80, name_story: 40 };

const linesOf = (value) => 3 * value[0] + +value[2];
const asValue = (lines) => `${Math.floor(lines / 3)}'${lines % 3}`;
const sign = (who) => icon(SIGNS[who], who);

export function table(page) {
  const opener = (title, body) => button(title, () => page.open(title, (now) => h(".shinobishonen.stack", body(now))));
  const fill = (who) => opener(`Edit ${titled(who)}`, (now) => fillIn(now, who));
  const more = h(".triples", opener("Test", testing), fill("moon"), fill("sun"));
  return h(
    ".spread",
    scroll(page.view),
    h(".hours", wheel(page.view), standing(page), casting(page), hourButtons(page), more),
  );
}

/** Five triangles, inked a line at a time. The Moon's grow leftwards from the middle of the scroll. */
function triangles(value, classes) {
  const triangle = (index) => {
    const drawn = Math.min(3, Math.max(0, linesOf(value) - 3 * index));
    const corners = [`${index * 20 + 2} 17`, `${index * 20 + 10} 2`, `${index * 20 + 18} 17`];
    const whole = `M${corners.join("L")}Z`;
    const ink =
      drawn === 3 ? h("path.closed", { d: whole }) : h("path.open", { d: `M${corners.slice(0, drawn + 1).join("L")}` });
    return [h("path.blank", { d: whole }), drawn > 0 && ink];
  };
  return h("svg.triangles", { viewBox: "0 0 100 19", "aria-hidden": true, class: classes }, range(0, 4).map(triangle));
}

function scroll(view) {
  const name = (who) =>
    h(
      "p.who",
      sign(who),
      titled(who),
      view.ages[who] && h("small", unseen("aged "), view.ages[who]),
      player(view, who),
    );
  const side = (who, domain) => {
    const { strength, written } = view.scroll[who][domain];
    return h(
      ".side",
      { class: who, role: "group", "aria-label": `${titled(who)} ${domain}` },
      h("p.value", triangles(strength), h("b", strength)),
      h(
        "ul",
        written.map((line) => h("li", line)),
      ),
    );
  };
  const row = (domain) => h(".across", side("moon", domain), h("p.domain", titled(domain)), side("sun", domain));
  return h(
    "section.paper.scroll",
    { "aria-label": "The scroll" },
    h(".across.names", name("moon"), h("p.title", view.title, budget(view)), name("sun")),
    trouble(view, "turmoil"),
    h(".domains", { tabindex: 0, role: "group", "aria-label": "The domains" }, DOMAINS.map(row)),
    trouble(view, "shame"),
  );
}

function player({ cast }, who) {
  const found = Object.keys(cast).find((each) => cast[each] === who);
  return found && h("small.player", unseen(", played by "), titled(found));
}

function budget({ lines_drawn: drawn, budget: most }) {
  return h("small", { class: drawn > most && "over" }, `${drawn} of ${most} lines`, drawn > most && ": too many");
}

function trouble(view, name) {
  const mark = view.peaked.includes(name) ? h("span.stamp", "Full") : view.stung.includes(name) && h("i", "stung");
  const props = { role: "group", "aria-label": titled(name) };
  return h(
    "p.trouble",
    props,
    h("span.domain", titled(name)),
    triangles(view[name]),
    h("span", h("b", view[name]), mark),
  );
}

/** Noon is at the top, so the day is the light half and the night the dark. */
function wheel(view) {
  const at = (turn, radius) => [Math.sin(turn * 2 * Math.PI) * radius, -Math.cos(turn * 2 * Math.PI) * radius];
  const wedge = (hour, index) => {
    const [from, to] = [(index - 3) / 12, (index - 2) / 12];
    const outline = `M${at(from, 98)}A98 98 0 0 1 ${at(to, 98)}L${at(to, 46)}A46 46 0 0 0 ${at(from, 46)}Z`;
    const middle = (from + to) / 2;
    const [x, y] = at(middle, 72);
    const slant = middle * 360 + (x > 0 ? -90 : 90);
    const seized = view.seized.includes(hour);
    return h(
      "g",
      { class: [index < 6 ? "day" : "night", hour === view.hour && "now", seized && "seized"] },
      h("path", { d: outline }),
      h("text", { transform: `translate(${x} ${y}) rotate(${slant})` }, titled(hour)),
    );
  };
  const label = `Day ${view.day}, the hour of the ${titled(view.hour)}`;
  return h(
    "svg.wheel",
    { viewBox: "-100 -100 200 200", role: "img", "aria-label": label },
    HOURS.map(wedge),
    h("text.date", { y: -17 }, `Day ${view.day}`),
    h("text.hour", { y: 5 }, titled(view.hour)),
  );
}

const standing = (page) => h(".standing", headline(page), figures(page));

/** Whoever is not setting the scenes chooses a man, and plays him. */
const chooser = (view) => (view.scene_setter === "day" ? "night" : "day");

/** The choice stays in sight until it is made, and through the first hour of each day and night. */
function casting(page) {
  const { view } = page;
  const [player, fresh] = [chooser(view), HOURS.indexOf(view.hour) % 6 === 0];
  if (!offerFor(page, "choose") || (view.cast[player] && !fresh)) return null;
  const pick = (who) =>
    toggle(`The ${titled(who)}`, view.cast[player] === who, () => page.tap("choose", { player, who }));
  const props = { role: "group", "aria-label": `${titled(player)} plays` };
  return h(".row.cast", props, h("p", `${titled(player)} plays`), ["moon", "sun"].map(pick));
}

function hourButtons(page) {
  const { hour, seized } = page.view;
  const forTrouble = (name) => {
    const offer = page.offers.find(({ about }) => about === name);
    return offer ? offered(page, offer) : button(`Sting ${name}`, null, { disabled: true });
  };
  const seize = seized.includes(hour)
    ? control(page, "Release the hour", "release", { hour })
    : control(page, "Seize the hour", "seize", { hour });
  return h(".pairs", TROUBLES.map(forTrouble), seize, control(page, "Next hour", "next_hour", {}, { class: "main" }));
}

// Day's or Night's phone

export function seat(page) {
  return tabbed(page, {
    Play: () => [
      h(
        "section.paper.troubles",
        { "aria-label": "Turmoil and shame" },
        TROUBLES.map((name) => trouble(page.view, name)),
      ),
      casting(page),
      testing(page),
      h(".hours", standing(page), hourButtons(page), wheel(page.view)),
    ],
    Moon: () => fillIn(page, "moon"),
    Sun: () => fillIn(page, "sun"),
    Scroll: () => scroll(page.view),
  });
}

function testing(page) {
  const { domain = "body", aspect = "strength", lines = 0 } = page.notes;
  // It is for the man whose story the scene follows. Until one is chosen, that is the Sun by day.
  const played = page.view.cast[chooser(page.view)] ?? (page.view.scene_setter === "day" ? "sun" : "moon");
  const who = page.notes.who ?? played;
  const pick = (label, name, options, value) =>
    choice(label, withTitles(options), { value, set: (to) => page.note({ [name]: to }) });
  const track = { who, domain, aspect, ...(lines && { lines }) };
  const value = asValue(Math.min(MOST_LINES, linesOf(page.view.scroll[who][domain][aspect]) + lines));
  async function test() {
    if (!(await page.tap("test", track))) return;
    page.note({ lines: 0, who: undefined }); // the next test has its own man, and its own lines that apply
    page.close();
  }
  return panel(
    "A test",
    h(
      ".row",
      pick("Who", "who", ["moon", "sun"], who),
      pick("Domain", "domain", DOMAINS, domain),
      pick("Value", "aspect", ["strength", "resilience"], aspect),
    ),
    h(
      ".row",
      stepper("Written lines", lines, [0, 12], (to) => page.note({ lines: to })),
      control(page, "Odds", "odds", track),
      button(`Test ${value}`, test, { class: "main" }),
    ),
  );
}

function fillIn(page, who) {
  const { view } = page;
  const age = setting(page, "Age", "set_age", "age", view.ages[who], { who });
  const by = Object.keys(view.cast).find((each) => view.cast[each] === who);
  const played = page.atTable
    ? setting(page, "Played by", "choose", "player", by, { who })
    : by && h("p", `Played by ${titled(by)}`);
  const top = h("section.paper.heading", h("p.who", sign(who), titled(who)), budget(view), h(".row", age, played));
  return [top, DOMAINS.map((domain) => fillDomain(page, who, domain))];
}

function fillDomain(page, who, domain) {
  const { strength, written } = page.view.scroll[who][domain];
  const set = (lines) => page.tap("set_track", { who, domain, aspect: "strength", value: asValue(lines) });
  const erase = (line, index) =>
    h(
      "li",
      h("i", line),
      button("×", () => page.tap("erase", { who, domain, place: index + 1 }), { "aria-label": `Erase: ${line}` }),
    );
  const save = (line) => page.tap("write", { who, domain, line });
  const label = `A line about his ${domain}`;
  return panel(
    titled(domain),
    h(
      ".drawing",
      triangles(strength),
      stepper(`${titled(domain)} strength`, linesOf(strength), [LEAST_LINES, MOST_LINES], set, strength),
    ),
    h("p.hint", `This is also the ${titled(OTHER[who])}'s resilience.`),
    written.length > 0 && h("ul.erasable", written.map(erase)),
    offerFor(page, "write", { who, domain }) &&
      writing(page, { id: `${who} ${domain}`, label, action: "Write", maxlength: longest.write, save }),
  );
}

export function settings(page) {
  const { view } = page;
  const correct = (name) =>
    stepper(
      titled(name),
      linesOf(view[name]),
      [LEAST_LINES, MOST_LINES],
      (lines) => page.tap("set_trouble", { trouble: name, value: asValue(lines) }),
      view[name],
    );
  const open = (story) => page.tap("open_story", { story: +story });
  const save = (title) => page.tap("name_story", { title });
  return [
    h(
      ".row",
      choice("Story", Object.entries(view.stories), { value: view.story, set: open, disabled: !page.atTable }),
      control(page, "New story", "new_story"),
      timerChoice(page, view.minutes),
    ),
    writing(page, { label: "This story's title", action: "Name it", maxlength: longest.name_story, save }),
    h(".row", TROUBLES.map(correct), setting(page, "Hour", "set_hour", "hour", view.hour)),
  ];
}
