// What surrounds every game: the title, the menus, the last dice, the talk, the open question and undo.

import { answersBy, offered, offerFor, openAbout } from "./controls.js";
import { history } from "./history.js";
import { houseStrip, notebook } from "./house.js";
import { card, faults, more, seats, settings } from "./menus.js";
import { NO_SEAT } from "./seat-key.js";
import { button, clockText, crest, die, h, icon, panel, STAR, titled, unseen } from "./pieces.js";

const STATUS = { starting: "Starting", listening: "Listening", muted: "Muted", faulty: "Has a fault" };
export const PHONE = matchMedia("(max-width: 600px), (max-height: 500px)");

export function shell(page) {
  if (page.link === "ended") {
    const ended = h("section.paper", h("h1", "This link has been ended"), h("a", { href: "/" }, "Pair again"));
    return [h("main.alone", ended)];
  }
  if (!page.view) return [h("main.alone", h("p", { role: "status" }, "Looking for Sensei…"))];
  const draw = page.atTable ? page.drawing?.table : page.drawing?.seat;
  const place = { key: `${page.game} ${page.seat}`, class: [page.game, page.atTable ? "at-table" : "at-seat"] };
  const frame = h(
    ".shell",
    { class: [page.link === "lost" && "lost", !page.atTable && "seated"], inert: Boolean(page.dialog) },
    header(page),
    h("main", place, welcome(page), draw?.(page)),
    footer(page),
  );
  return [frame, page.dialog ? dialog(page) : notice(page) || ""];
}

/** A phone is most likely one player's, so it is asked whose. Its header has no room for the lesson. */
function welcome(page) {
  if (!PHONE.matches || !page.atTable || location.hash === NO_SEAT) return null;
  const sit = ({ name, title }) =>
    button([crest(name), title], () => page.claim(name), { "aria-label": `Take the seat: ${title}` });
  const free = page.seats.filter(({ taken }) => !taken);
  const stay = button("No seat", () => location.replace(NO_SEAT));
  const lesson = invitation(page);
  return (free.length > 0 || lesson) && panel("Choose your seat", h(".row", free.map(sit), stay, lesson));
}

function invitation(page) {
  const offer = !page.under_way && offerFor(page, "teach");
  return offer && offered(page, offer);
}

/** A refusal is shown beside the control that it is about: under it, or over it where there is more room. */
function notice(page) {
  const lost = page.link === "lost" && { text: "Sensei is out of reach. Trying again…" };
  const { text, beside } = page.notice || lost || {};
  if (!beside) return text && h("p.notice", { role: "alert" }, text);
  const under = beside.top + beside.bottom < innerHeight;
  const edge = under ? `top: ${Math.max(0, beside.bottom)}px` : `top: auto; bottom: ${innerHeight - beside.top}px`;
  const style = `${edge}; --middle: ${(beside.left + beside.right) / 2}px`;
  return h("p.notice.beside", { role: "alert", style }, text);
}

function header(page) {
  const seat = page.seats.find(({ name }) => name === page.seat);
  const menu = (title, body) => button(title, () => page.open(title, body));
  const title = seat
    ? [crest(seat.name) || icon(STAR, "seal"), h("span", seat.title)]
    : [icon(STAR, "seal"), page.title];
  const status = page.faults.length
    ? button(page.faults[0][0], () => page.open("Faults", faults), { class: "status faulty" })
    : h("p.status", { class: page.status }, unseen("Sensei: "), STATUS[page.status]);
  const menus = [menu("Seats", seats), menu("Phrases", card), menu("History", history), menu("Settings", settings)];
  return h(
    "header",
    h("h1", title),
    status,
    h("nav", { "aria-label": "Menus" }, !PHONE.matches && (invitation(page) || menu("Notes", notebook)), menus),
  );
}

function footer(page) {
  const line = (name, text, props) =>
    h("p", { class: [name, page.faded.includes(name) && "faded"], ...props }, text && [h("small", `${name} `), text]);
  const asked = page.question?.text ?? (page.teaching && page.said);
  const said = asked ? page.said.replace(asked, "").trim() : page.said;
  const whole = (now) => [now.heard && h("p.hint", `Heard: ${now.heard}`), h("p", now.said)];
  const read = said && button("", () => page.open("What Sensei said", whole), { "aria-label": "Read it whole" });
  const talk = h(".talk", line("heard", page.heard), line("said", said, { role: "status" }), read);
  // These two stay tappable when they are not this screen's, so that a tap can be told why.
  const revert = (label, call) =>
    button(label, () => page.tap(call), { class: !offerFor(page, call) && "unoffered", "data-means": page.last_step });
  const pause = page.paused
    ? button("Resume", () => page.tap("resume"), { class: "main" })
    : page.clock_runs && button("Pause", () => page.tap("pause"));
  const menu = button("More", () => page.open("More", more));
  const acts = h(".acts", pause, revert("Undo", "undo"), revert("Redo", "redo"), menu);
  const strip = houseStrip(page, timers(page));
  const last = h(".last", page.roll && roll(page.roll, page.rolls), talk, !strip && timers(page), acts);
  return h("footer", !page.dialog && (question(page) || lesson(page)), strip, last);
}

function question(page) {
  if (!page.question || (!page.question.yes_or_no && page.teaching)) return null;
  const { text, yes_or_no: yesOrNo, number, calls } = page.question;
  const answer = (label, call, classes) =>
    button(label, () => page.tap(call), { class: classes, "data-means": number });
  const own = page.offers.filter(({ call, common }) => !common && calls.includes(call));
  const answers = offerFor(page, "yes")
    ? h(".acts", answer("Yes", "yes", "main"), answer("No", "no"))
    : own.length === 1
      ? h(".row", answersBy(page, own[0]))
      : yesOrNo && h("small", "Another seat answers this.");
  return h(".question", { role: "group", "aria-label": "The question" }, h("p", { role: "status" }, text), answers);
}

/** While Sensei teaches, every screen has its last words whole, and the table view has the ways to go on. */
function lesson(page) {
  const steps = page.offers.filter(({ call }) => ["next_step", "stop_teaching"].includes(call));
  const props = { role: "group", "aria-label": "The lesson" };
  const buttons = steps.map((offer) => offered(page, offer));
  return page.teaching && h(".question", props, h("p", { role: "status" }, page.said), h(".row", buttons));
}

function timers(page) {
  const timer = ({ name, seconds_left: left, paused }) =>
    button([`${titled(name)} `, h("b", clockText(left)), paused && " paused"], () => openAbout(page, `timer:${name}`), {
      "aria-label": `The ${name} timer`,
    });
  return page.timers.length > 0 && h(".timers", page.timers.map(timer));
}

function roll({ faces, sides, kept, sting, total, target, outcome, woke }, count) {
  const figures = [
    sting != null && `Sting ${sting}`,
    total != null && (target == null ? total : `${total} against ${target}`),
    kept && `kept ${kept.join(", ")}`,
    woke != null && `${woke} woke`,
  ];
  const result = h("p", h("b", figures.filter(Boolean).join(" · ")), outcome && h("span", titled(outcome)));
  const props = { key: count, role: "group", "aria-label": "The last dice", class: faces.length > 6 && "many" };
  const dice = faces.map((face) => die(face, sides));
  return h(".roll", props, h(".dice", dice), result);
}

/** It is not opened with showModal, which came after Safari 15.0 and would lie over the shield of tap-guard.js. */
function dialog(page) {
  const { title, body } = page.dialog;
  const onclick = (event) => event.target === event.currentTarget && page.close();
  const top = h(".top", h("h2", title), button("Close", page.close));
  const props = { key: title, open: true, role: "dialog", "aria-modal": true, "aria-label": title };
  return h(".veil", { onclick }, h("dialog.paper", props, top, question(page), h(".stack", body(page)), notice(page)));
}
