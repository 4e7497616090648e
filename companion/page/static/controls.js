// Controls drawn from the seat's offers: a button for each, and a form when it has slots to fill.

import { button, capital, choice, h, stepper, titled, toggle } from "./pieces.js";

export const [DUE, USUAL, RARE] = [0, 1, 2];
const MOST_BUTTONS = 12;
const MOST_OPTIONAL_BUTTONS = 3;
const LONGEST_TEXT = 30;

/** A frame's offers, each with its help and its slots' choices in place. */
export function withChoices({ offers, lists, help }, alsoAsked = []) {
  const slot = (each) => {
    const choices = lists[each.choices];
    const asked =
      !each.optional || Boolean(each.wanted && each.usual) || (alsoAsked.includes(each.name) && choices.length > 1);
    return { ...each, choices, asked, wanted: each.wanted || asked };
  };
  return offers.map((offer) => ({ ...offer, help: help[offer.call], slots: offer.slots.map(slot) }));
}

const takes = (slot, value) =>
  !slot.choices || [value].flat().every((one) => slot.choices.some(([each]) => each === one));

/** The offer that takes these values, if the seat has one. They need not be all that it needs. */
export function offerFor(page, call, values = {}) {
  const fits = (offer, [name, value]) =>
    name in offer.args ? offer.args[name] === value : offer.slots.some((s) => s.name === name && takes(s, value));
  return page.offers.find((offer) => offer.call === call && Object.entries(values).every((each) => fits(offer, each)));
}

export const choicesOf = (offer, name) => offer?.slots.find((slot) => slot.name === name)?.choices ?? [];

export const titleOf = (page, about) => page.drawing?.titleOf?.(page.view, about) ?? titled(about.replace(":", " "));

/** Do what is offered, or first ask for what it needs. */
export async function choose(page, offer, given = {}, { withOptions = false, title = offer.label } = {}) {
  const only = offer.slots.filter((slot) => !slot.optional && !slot.many && slot.choices?.length === 1);
  const values = { ...Object.fromEntries(only.map((slot) => [slot.name, slot.choices[0][0]])), ...given };
  const lacking = offer.slots.some((slot) => slot.wanted && !(slot.name in values));
  if (withOptions || lacking) page.open(title, (now) => offerForm(now, offer, given, withOptions), values);
  else await send(page, offer, values, title);
}

/** A grave order is always asked about, in its help's words if the game has no warning for it. */
async function send(page, offer, values, title) {
  const tap = (agreed) => page.tap(offer.call, { ...values, ...offer.args }, agreed);
  const warning = offer.warning ?? (offer.kind === "grave" && !offer.shout && `${capital(offer.help)}.`);
  if (warning) page.askFirst(title, warning, () => tap(warning));
  else if ((await tap()) && page.dialog) page.close(); // a question may follow, and the view has changed
}

/** The button for an offer. `values` fills some of its slots, and the rest of `how` are the button's own. */
export function offered(page, offer, how = {}) {
  const { label = offer.label, values = {}, title = offer.label, ...props } = how;
  const means = JSON.stringify([offer.call, offer.args, values]);
  const all = { key: means, class: offer.rank === DUE && "main", "data-means": means, ...props };
  return button(label, () => choose(page, offer, values, { title }), all);
}

/** A button that keeps its place in a view, and is disabled while the seat has no such offer. */
export function control(page, label, call, values = {}, props = {}) {
  const offer = offerFor(page, call, values);
  if (!offer) return button(label, null, { ...props, disabled: true });
  return offered(page, offer, { label, values, title: typeof label === "string" ? label : offer.label, ...props });
}

/** A list to choose one slot's value from, which is sent at once. */
export function setting(page, label, call, slot, value, values = {}) {
  const offer = offerFor(page, call, values);
  const options = choicesOf(offer, slot).map(([each, text]) => [each, capital(text)]);
  const shown = options.some(([each]) => each === value) ? [] : [[value ?? "", value ? titled(`${value}`) : "Choose"]];
  const set = (text) => page.tap(call, { ...offer.args, ...values, [slot]: valueIn(options, text) });
  return choice(label, [...shown, ...options], { value: value ?? "", set, disabled: !offer });
}

/** A select's value is always text. */
const valueIn = (options, text) => options.find(([each]) => `${each}` === text)?.[0];

/** A stepper for one slot's number. */
export function counter(page, label, call, slot, value, values = {}) {
  const counts = choicesOf(offerFor(page, call, values), slot).map(([count]) => count);
  return stepper(label, value, [Math.min(...counts), Math.max(...counts)], (to) =>
    page.tap(call, { ...values, [slot]: to }),
  );
}

/** Buttons for some offers, each with a way to its optional slots. */
export function offerList(page, offers, values = {}) {
  const item = (offer) => {
    const open = offer.slots.filter((slot) => !(slot.name in values));
    const optional = open.length > 0 && !open.some((slot) => slot.wanted);
    const options = () => choose(page, offer, values, { withOptions: true });
    const more = optional && button("…", options, { "aria-label": `Options: ${offer.label}` });
    return h("span.joined", offered(page, offer, { values }), more);
  };
  return offers.length > 0 && h(".row", offers.map(item));
}

/** A button for each way to answer with this offer, if it needs one value and has few. */
export function answersBy(page, offer) {
  const [slot, ...others] = offer.slots.filter(({ wanted }) => wanted);
  if (!slot || others.length || slot.many || !asButtons(slot)) return offered(page, offer);
  return slot.choices.map(([each, text]) =>
    offered(page, offer, { label: capital(text), values: { [slot.name]: each } }),
  );
}

export function byRank(page, offers) {
  const rare = offers.filter(({ rank }) => rank === RARE);
  const usual = offers.filter(({ rank }) => rank < RARE);
  return [offerList(page, usual), rare.length > 0 && [h("h3", "Corrections and the rest"), offerList(page, rare)]];
}

/** Show all that can be done with one thing in the view: a figure, a character, a timer. */
export function openAbout(page, about, lead = (_page) => null) {
  page.open(titleOf(page, about), (now) => {
    const offers = now.offers.filter((offer) => offer.about === about);
    return [lead(now), offers.length ? byRank(now, offers) : h("p.hint", "This screen can do nothing here just now.")];
  });
}

// The form

function offerForm(page, opened, given, withOptions) {
  const same = (each) => each.call === opened.call && JSON.stringify(each.args) === JSON.stringify(opened.args);
  const offer = page.offers.find((each) => same(each) && each.label === opened.label) ?? page.offers.find(same);
  if (!offer) return h("p", "Play has moved on, and this can no longer be done.");
  // A value that has left its list is unchosen. It is never exchanged for another.
  const stands = ([name, value]) => offer.slots.some((s) => s.name === name && value !== "" && takes(s, value));
  const values = Object.fromEntries(Object.entries(page.dialog.values).filter(stands));
  const slots = offer.slots.filter((slot) => !(slot.name in given));
  const [asked, optional] = [slots.filter((slot) => slot.asked), slots.filter((slot) => !slot.asked)];
  const oneOf = optional.some((slot) => slot.wanted); // one of them is needed, but any will do
  const inSight = withOptions || oneOf;
  const [sole] = asked.length === 1 && !inSight ? asked : [];
  const oneTap = sole && (sole.usual || (asButtons(sole) && !sole.many && !sole.optional));
  const field = (slot) => {
    const pick = (value) => page.fill({ [slot.name]: value });
    const sendWith = (value) => send(page, offer, { ...values, [slot.name]: value }, page.dialog.title);
    return slotField(page, offer, slot, values, pick, oneTap && slot === sole ? sendWith : pick);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    send(page, offer, values, page.dialog.title);
  };
  const ready = offer.slots.every((slot) => slot.optional || slot.name in values);
  const options = h(".row", optional.map(field));
  return h(
    "form.stack",
    { onsubmit },
    h("p.hint", `${capital(offer.help)}.`),
    asked.map(field),
    optional.length > 0 && (inSight ? options : h("details", h("summary", "Options"), options)),
    (!oneTap || sole.usual) && h(".row", h("button.main", { disabled: !ready }, offer.label)),
  );
}

const asButtons = (slot) => slot.choices?.length <= (slot.asked || slot.many ? MOST_BUTTONS : MOST_OPTIONAL_BUTTONS);

/** `set` keeps a value in the form. `press` is for a choice's button, which may also send the form. */
function slotField(page, offer, slot, values, set, press) {
  const { name, question } = slot;
  const value = values[name];
  if (!slot.choices) {
    const maxlength = page.drawing?.longest?.[offer.call] ?? LONGEST_TEXT;
    const props = { value: value ?? "", maxlength, autocomplete: "off", oninput: (event) => set(event.target.value) };
    return h("label.field", h("span", question), h("input", props));
  }
  const hinted = ([each, label]) => {
    const hint = page.drawing?.hintOf?.(page.view, { ...values, ...offer.args }, each);
    return [each, hint ? `${capital(label)} (${hint})` : capital(label)];
  };
  const options = slot.choices.map(hinted);
  const group = (...body) => h(".field", { role: "group", "aria-label": question }, h("span", question), body);
  const add = (each) => set([...(value ?? []), each]);
  if (slot.many) {
    const picks = asButtons(slot)
      ? options.map(([each, label]) => button(label, () => add(each), { "data-repeats": "" }))
      : choice("Add", [["", "Choose"], ...options], { value: "", set: (text) => add(valueIn(options, text)) });
    const picked = value && button(`${value.map((each) => titled(`${each}`)).join(", ")} ×`, () => set(""));
    return group(h(".row", picks, picked));
  }
  const pick = ([each, label]) => toggle(label, each === value, (on) => (on || !slot.optional ? press(each) : set("")));
  if (asButtons(slot)) return group(h(".row", options.map(pick)));
  const all = [["", slot.optional ? "–" : "Choose"], ...options];
  const list = (label) => choice(label, all, { value: value ?? "", set: (text) => set(valueIn(options, text) ?? "") });
  const usual = (slot.usual ?? []).filter(([each]) => takes(slot, each));
  return usual.length ? group(h(".row", usual.map(pick), list(`Other ${name}`))) : list(question);
}
