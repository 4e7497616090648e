// The menus of every game.

import { byRank, choose, control, offerFor, offerList, openAbout, setting, titleOf } from "./controls.js";
import { HOUSE_CALLS, houseMenu, players } from "./house.js";
import { button, crest, h, toggle, writing } from "./pieces.js";
import { keptSeatKey, NO_SEAT } from "./seat-key.js";

const HAVE_A_PLACE = "undo redo yes no pause resume volume sensitivity mute unmute new_game play shut_down".split(" ");

export function seats(page) {
  const row = ({ name, title, taken }) => {
    const act = (label, onclick, props) => button(label, onclick, { "aria-label": `${label}: ${title}`, ...props });
    const action =
      name === page.seat
        ? act("Leave", () => page.free(name))
        : page.atTable &&
          (taken
            ? act("Take back", () => takeBack(page, name, title))
            : act("Sit here", () => page.claim(name), { class: "main" }));
    return h(
      "li",
      h("b", crest(name), title),
      h("span", name === page.seat ? "yours" : taken ? "taken" : "free"),
      action,
    );
  };
  const list = page.seats.length ? h("ul.seats", page.seats.map(row)) : h("p", "This game has no seats yet.");
  const code = h("img", { src: "link.svg", alt: "A QR code of this table's link" });
  const how =
    "Scan this with each phone, and choose a seat there. A seat's secrets go only to the screen that took it.";
  const joining = page.atTable && page.drawing?.joining?.(page);
  const names = h(
    ".row",
    button("Names…", () => page.open("Names", players)),
  );
  return h(".seating", h(".stack", list, joining, names, otherView(page)), h("figure", code, h("figcaption", how)));
}

/** With no tablet, one phone must be able to do what only the table view does. */
function otherView(page) {
  if (!page.atTable) return h("a.switch", { href: NO_SEAT }, "Show the table view, and keep this seat");
  return location.hash === NO_SEAT && keptSeatKey() && h("a.switch", { href: `#${keptSeatKey()}` }, "Back to my seat");
}

function takeBack(page, name, title) {
  const warning = "Its phone loses the seat, and Sensei tells the table.";
  confirm(page, `Take back ${title}'s seat?`, warning, "Take it back", async () => {
    await page.free(name);
    page.open("Seats", seats);
  });
}

function confirm(page, title, warning, label, act) {
  page.open(title, () => [h("p", warning), h(".row", button(label, act, { class: "main" }))]);
}

/** Every offer, so that whatever a seat may do has a control, whether or not its game's view draws one. */
export function more(page) {
  const general = page.offers.filter(({ about, call }) => !about && ![...HAVE_A_PLACE, ...HOUSE_CALLS].includes(call));
  const things = [...new Set(page.offers.map(({ about }) => about).filter(Boolean))];
  const thing = (about) => button(`${titleOf(page, about)}…`, () => openAbout(page, about));
  const [common, own] = [true, false].map((wanted) => general.filter((offer) => Boolean(offer.common) === wanted));
  return [
    houseMenu(page),
    things.length > 0 && h(".row", things.map(thing)),
    byRank(page, own),
    h("h3", "Dice, timers and Sensei"),
    offerList(page, common),
  ];
}

export function card(page) {
  const section = ({ title, rows }) =>
    h(
      "section",
      h("h3", title),
      h(
        "dl",
        rows.map(([words, help]) => h("div", h("dt", words), h("dd", help))),
      ),
    );
  const save = async (line) => {
    const taken = await page.tell(line);
    if (taken) page.close();
    return taken;
  };
  const box = writing(page, { label: "Type what you would say", action: "Send", maxlength: 240, save });
  return [box, h(".card", page.card.map(section))];
}

export function settings(page) {
  const own = page.drawing?.settings?.(page);
  const sound = h(
    ".row",
    setting(page, "Volume", "volume", "volume", page.volume),
    setting(page, "Sensitivity", "sensitivity", "sensitivity", page.sensitivity),
    toggle("Mute the microphone", page.status === "muted", (on) => page.tap(on ? "mute" : "unmute")),
  );
  const hint = h("p.hint", "At sensitivity 1 Sensei is seldom wrong, and at 9 it seldom misses a shout.");
  return [
    page.atTable && games(page),
    own && [h("h3", page.title), own],
    h("h3", "Sound"),
    sound,
    hint,
    page.atTable && box(page),
  ];
}

/** Leaving a game is asked about only when there is play to leave. */
function leaveFor(page, title, call, values) {
  if (page.under_way) choose(page, offerFor(page, call, values), values, { title });
  else page.tap(call, values).then((taken) => taken && page.close());
}

function games(page) {
  const game = ([name, title]) =>
    toggle(title, name === page.game, (on) => on && leaveFor(page, `Play ${title}`, "play", { game: name }));
  return [h("h3", "Game"), h(".row", page.games.map(game))];
}

function box(page) {
  const warning = "Every other screen loses this page and its seat, and must scan or pair again.";
  const acts = [
    button("New game", () => leaveFor(page, "New game", "new_game")),
    control(page, "Pair a phone", "pair"),
    button("New link", () => confirm(page, "Make a new link?", warning, "End the old links", page.renew)),
    button("Shut down", async () => (await page.tap("shut_down")) && page.close()), // Sensei asks about this itself
  ];
  return [h("h3", "The box"), h(".row", acts)];
}

export function faults(page) {
  const fault = ([what, cure]) => h("li", h("b", what), cure && h("p.hint", cure));
  return page.faults.length ? h("ul.stack", page.faults.map(fault)) : h("p", "Everything works again.");
}
