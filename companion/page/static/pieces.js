// What the shell and the games draw with.

import { h } from "./dom.js";

export { h };

const CRESTS = {
  red: "M0-9a9 9 0 1 0 .01 0Z",
  blue: "M-8-8H8V8H-8Z",
  green: "M0-9 10 8H-10Z",
  yellow: "M0-10 10 0 0 10-10 0Z",
  purple: "M-5-8.5H5L10 0 5 8.5H-5L-10 0Z",
};
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const STAR = "M0-10 2.8-2.8 10 0 2.8 2.8 0 10-2.8 2.8-10 0-2.8-2.8ZM0-1.6a1.6 1.6 0 1 0 .01 0Z";

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const titled = (text) => text.replaceAll("_", " ").replace(/(^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const withTitles = (values) => values.map((value) => [value, titled(value)]);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const clockText = (seconds) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;

/** A shape in a box from -10 to 10. It is decoration: words beside it carry the meaning. */
export function icon(path, classes) {
  return h("svg.icon", { viewBox: "-11 -11 22 22", "aria-hidden": true, class: classes }, h("path", { d: path }));
}

/** The class that sets --tint for a player's colour. */
export const tint = (colour) => Object.keys(CRESTS).includes(colour) && `tint-${colour}`;

/** Each colour has a shape too, for eyes that cannot tell Red from Green. */
export const crest = (colour) => tint(colour) && icon(CRESTS[colour], ["crest", tint(colour)]);

/** Only a d6 has pips. */
export function die(face, sides = 6) {
  const pip = (at) => h("circle", { cx: 5 + (at % 3) * 5, cy: 5 + Math.floor(at / 3) * 5, r: 1.9 });
  const marks = sides !== 6 || face > 6 ? h("text", { x: 10, y: 14 }, face) : PIPS[face].map(pip);
  const label = { viewBox: "0 0 20 20", role: "img", "aria-label": face };
  return h("svg.die", label, h("rect", { width: 20, height: 20, rx: 3.5 }), marks);
}

export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);

export const toggle = (label, on, set, props = {}) => button(label, () => set(!on), { "aria-pressed": on, ...props });

export const unseen = (text) => h("span.unseen", text);

export const panel = (title, ...body) => h("section.paper", { "aria-label": title }, h("h2", title), body);

const ruler = document.createElement("canvas").getContext("2d");
const widths = new Map();

/** Sets --ems to the width of the widest word, from which a style sheet can size the text so that no word breaks. */
export function fitted(text, weight = "normal") {
  const key = `${weight} ${text}`;
  if (!widths.has(key)) {
    ruler.font = `${weight} 100px ${getComputedStyle(document.documentElement).fontFamily}`;
    widths.set(key, Math.max(...text.split(" ").map((word) => ruler.measureText(word).width)) / 100);
  }
  return `--ems: ${widths.get(key).toFixed(2)}`;
}

/**
 * Options are values, or [value, label] pairs. With no `set`, it is the field `name` of a `form`.
 * @param {{ value?: unknown, set?: (value: string) => unknown, name?: string, initial?: unknown, disabled?: boolean }} [how]
 */
export function choice(label, options, how = {}) {
  const { value, set, name, initial, disabled } = how;
  const listed = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const onchange = set && ((event) => set(event.target.value));
  const option = ([each, text]) => h("option", { value: each, selected: each === initial }, text);
  const select = h("select", { value, name, onchange, disabled, "aria-label": label }, listed.map(option));
  return h("label.field", h("span", label), select);
}

/** Choose a timer's length, or none. */
export function timerChoice(page, minutes) {
  const lengths = [...new Set([0, 3, 5, 10, 15, 20, 30, minutes])].sort((a, b) => a - b);
  const options = lengths.map((each) => [each, each ? counted(each, "minute") : "Off"]);
  const set = (length) => page.tell(+length ? `scene timer ${length} minutes` : "scene timer off");
  return choice("Scene timer", options, { value: minutes, set });
}

export function textField(label, name, props = {}) {
  const input = h(props.rows ? "textarea" : "input", {
    name,
    required: true,
    autocomplete: "off",
    maxlength: 500,
    ...props,
  });
  return h("label.field.wide", h("span", label), input);
}

/** `submit` gets the fields by name. Text is cleared only once the table has taken it. */
export function form(action, submit, ...fields) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.target;
    if (await submit(Object.fromEntries(new FormData(element)))) {
      for (const input of element.querySelectorAll("input")) input.value = input.drawn.value ?? "";
    }
  }
  return h("form.row", { onsubmit }, fields, h("button", action));
}

/**
 * A form for one text. Until `save` says that the table took it, it is marked, and outlasts a change of tab.
 * @param {{ label: string, save: (text: string, fields: any) => Promise<boolean>, maxlength: number,
 *   id?: string, value?: string, action?: string, rows?: number, required?: boolean }} how
 */
export function writing(page, how, ...others) {
  const { label, save, maxlength, id = label, value = "", action = "Save", rows, required = true } = how;
  const text = page.drafts[id] ?? value;
  const oninput = (event) => page.draft(id, event.target.value);
  const submit = async (fields) => {
    if (await save(text.replace(/\s+/g, " ").trim(), fields)) page.saved(id, text);
  };
  const field = textField(label, "text", { value: text, maxlength, rows, required, oninput, "aria-label": label });
  return h("div", { key: id, class: text !== value && "unsaved" }, form(action, submit, field, others));
}

export function stepper(label, value, [least, most], set, shown = value) {
  const step = (sign, word, to) =>
    button(sign, () => set(to), {
      "aria-label": `${label}: ${word}`,
      "data-repeats": "",
      disabled: to < least || to > most,
    });
  const controls = h(".stepper", step("−", "less", value - 1), h("b", shown), step("+", "more", value + 1));
  return h(".field", { role: "group", "aria-label": label }, h("span", label), controls);
}

/** A row of tabs over the chosen one's body. `tabs` maps each title to a function that draws it. */
export function tabbed(page, tabs) {
  const titles = Object.keys(tabs).filter((title) => tabs[title]);
  const chosen = titles.includes(page.notes.tab) ? page.notes.tab : titles[0];
  const buttons = titles.map((title) => toggle(title, title === chosen, () => page.note({ tab: title })));
  const choice = h("nav.tabs", { "aria-label": "Parts of this view" }, buttons);
  return h(".tabbed.stack", choice, h(".stack", { key: chosen }, tabs[chosen]()));
}
