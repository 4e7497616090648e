// The page's state, and the `page` object that the shell and each game's page.js draw from.
//
// A game with no page.js gets games/default/page.js. Its own exports `table(page)` and `seat(page)`, which return trees. It may also export:
//   settings(page)             its part of the settings
//   joining(page)              a way to add a seat, for the Seats menu
//   changed(page, before)      called after a new view is drawn, to animate the change
//   titleOf(view, about)       what to call the thing that an offer is about
//   hintOf(view, args, value)  a few words to show beside one of a slot's choices
//   alsoAsked                  the optional slots that a form asks for when there is a choice
//   longest                    by call, how many letters its text may have

import { offerFor, withChoices } from "./controls.js";
import { h, render } from "./dom.js";
import { learnNames } from "./names.js";
import { button } from "./pieces.js";
import { lastTouched, settling } from "./tap-guard.js";
import { Socket } from "./socket.js";
import { keepSeatKey, seatKey } from "./seat-key.js";
import { PHONE, shell } from "./shell.js";

const TABLE = "table";
const NOTICE_MS = 7000;
const UPLOAD = { most: 200_000, part: 2700, pauseMs: 70 };

const root = document.getElementById("app");
const games = new Map();
const underWay = new Set();
const state = {
  notebook: [],
  frame: null,
  background: null,
  link: "lost",
  dialog: null,
  notice: null,
  notes: {},
  drafts: {},
};
let socket = null;
let noticeTimer = null;
let opener = null;

const actions = {
  /** Send one of the seat's offers with its slots filled, and learn whether it was taken. */
  tap: (call, args = {}, agreed = "") => send({ type: "tap", call, args }, agreed),
  /** The same for a command as it would be typed. */
  tell: (text) => send({ type: "tell", line: text }),
  /** Send a game's file in parts, slowly enough for the box's limit on messages. */
  async upload(file) {
    const bytes = new Uint8Array(await file.slice(0, UPLOAD.most).arrayBuffer());
    for (let at = 0; at === 0 || at < bytes.length; at += UPLOAD.part) {
      const data = btoa(String.fromCharCode(...bytes.subarray(at, at + UPLOAD.part)));
      if ((await ask({ type: "upload", name: file.name.slice(-80), size: file.size, at, data })).refusal) return;
      await new Promise((done) => setTimeout(done, UPLOAD.pauseMs));
    }
  },
  /** Keep something that only this screen needs, such as the chosen tab. */
  note: (notes) => change({ notes: { ...state.notes, ...notes } }),
  /** Keep a field's unsaved text. `undefined` forgets it, and `saved` does so only if nothing was typed since. */
  draft: (id, text) => change({ drafts: { ...state.drafts, [id]: text } }),
  saved: (id, text) => state.drafts[id] === text && actions.draft(id, undefined),
  /** Show `body(page)` over the view. It is redrawn as the game goes on, and keeps its own `values`. */
  open: (title, body, values = {}) => change({ dialog: { title, body, values }, notice: null }),
  /** Say what cannot be had back, and do it only on a yes. */
  askFirst(title, warning, act) {
    const yes = () => {
      actions.close();
      act();
    };
    const answers = h(".row", button("No", actions.close), button(`Yes: ${title}`, yes, { class: "main" }));
    settling(() => actions.open(title, () => [h("p.warning", h("b", "Are you sure? "), warning), answers]));
  },
  fill: (values) => change({ dialog: { ...state.dialog, values: { ...state.dialog.values, ...values } } }),
  close: () => change({ dialog: null }),
  chronicle: async (sitting) => (await ask({ type: "read", sitting })).told,
  free: (seat) => ask({ type: "free", seat }),
  async claim(seat) {
    const { key } = await ask({ type: "claim", seat });
    if (key) keepSeatKey(key);
  },
  async renew() {
    const { key } = await ask({ type: "renew" });
    if (key) location.replace(`/${key}/`);
  },
};

function currentPage() {
  const { frame, background, ...rest } = state;
  const drawing = games.get(frame?.game);
  return {
    ...background,
    ...frame,
    ...rest,
    ...actions,
    atTable: frame?.seat === TABLE,
    offers: frame && withChoices(frame.controls, drawing?.alsoAsked),
    drawing,
  };
}

function change(changes) {
  const before = state.dialog;
  Object.assign(state, changes);
  if (state.dialog && !before) opener = document.activeElement;
  render(root, shell(currentPage()));
  if (state.dialog?.body !== before?.body) (root.querySelector("dialog button") ?? opener)?.focus();
}

/** A tap says what its screen showed and when, so that the box can refuse it if it is stale or late. */
async function send(message, agreed = "") {
  const same = JSON.stringify([message, state.frame.entry]);
  if (underWay.has(same)) return false;
  underWay.add(same);
  const seen = { entry: state.frame.entry, question: state.frame.question?.number ?? 0, at_ms: Date.now() };
  const { refusal, warning } = await ask({ ...message, seen: { ...seen, warning: agreed } });
  underWay.delete(same);
  if (warning)
    actions.askFirst(offerFor(currentPage(), message.call)?.label ?? "Go on", warning, () => send(message, warning));
  return !refusal && !warning;
}

async function ask(message) {
  const beside = lastTouched();
  const reply = await socket.ask(message);
  notify(reply.refusal, beside);
  return reply;
}

function notify(text, beside = null) {
  clearTimeout(noticeTimer);
  noticeTimer = text && setTimeout(() => change({ notice: null }), NOTICE_MS);
  if (text || state.notice) change({ notice: text ? { text, beside } : null });
}

function receive(message) {
  if (message.type === "frame") showFrame(message);
  else if (message.type === "background") state.background = message;
  else if (message.type === "notebook") state.notebook = message.notes;
}

function showFrame(frame) {
  const before = state.frame;
  const elsewhere = frame.game !== before?.game || frame.seat !== before?.seat;
  const moved = elsewhere || frame.sitting !== before.sitting;
  learnNames(frame.names);
  if (!games.has(frame.game)) loadGame(frame.game);
  // A change of level can open a new sitting, and the settings should not vanish under the hand that made it.
  const shut = elsewhere || (moved && state.dialog?.title !== "Settings");
  settling(() => change({ frame, ...(elsewhere && { notes: {}, drafts: {} }), ...(shut && { dialog: null }) }));
  const title = frame.seats.find((seat) => seat.name === frame.seat)?.title;
  document.title = [title, frame.title, "Sensei"].filter(Boolean).join(" · ");
  if (!moved) games.get(frame.game)?.changed?.(currentPage(), before.view);
  const unseated = before && before.seat !== TABLE && frame.seat === TABLE && seatKey();
  if (unseated) notify("You have no seat now. Choose one under Seats.");
}

async function loadGame(name) {
  games.set(name, null);
  const styled = new Promise((done) => {
    const props = { rel: "stylesheet", href: `games/${name}/page.css`, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
  const failed = () =>
    h("section.paper", h("p", "This game's view did not load. ", h("a", { href: "", onclick: reload }, "Reload")));
  const drawing = await import(`./games/${name}/page.js`).catch(() => ({ table: failed, seat: failed }));
  await styled;
  games.set(name, drawing);
  change({});
}

function reload(event) {
  event.preventDefault();
  location.reload();
}

// It came with the oldest browsers that can run this page. An older one keeps the words in index.html.
if (CSS.supports("aspect-ratio", "1")) {
  root.replaceChildren();
  change({});
  addEventListener("keydown", (event) => event.key === "Escape" && actions.close());
  PHONE.addEventListener("change", () => change({}));
  socket = new Socket(receive, (link) => change(link === "ended" ? { link, frame: null, dialog: null } : { link }));
}
