// The page of a game that has no page.js: its layout, and a button for each thing that can be done now.

import { offerList, RARE } from "../../controls.js";
import { figures, headline, tables } from "../../layout.js";
import { h } from "../../pieces.js";

export function table(page) {
  const offers = page.offers.filter(({ common, rank }) => !common && rank < RARE);
  const sheets = tables(page).map((each) => h("section.paper", each));
  return h(".default-view", headline(page), h(".figures", figures(page)), sheets, offerList(page, offers));
}

export const seat = table;
