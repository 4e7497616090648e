// The players' names, for every part of the page.

import { titled } from "./pieces.js";

let names = {};

export function learnNames(byColour) {
  names = byColour;
}

/** What to call the player of a colour. Anything that is no colour just gets its capitals. */
export const nameOf = (colour) => (Object.keys(names).includes(colour) ? names[colour] : titled(colour));
