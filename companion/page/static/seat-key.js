// A seat's key is in the link's fragment. The browser keeps a copy, for when the table's plain link is opened again.

/** This fragment asks for the table view, on a phone that has a seat. */
export const NO_SEAT = "#table";

/** The store can be missing or full in a private window. The fragment still holds the seat then. */
function stored(act) {
  try {
    return act(localStorage, `seat ${location.pathname}`);
  } catch {
    return null;
  }
}

export const keptSeatKey = () => stored((store, name) => store.getItem(name)) ?? "";

export const seatKey = () => (location.hash === NO_SEAT ? "" : location.hash.slice(1));

export function keepSeatKey(key) {
  history.replaceState(null, "", `#${key}`);
  stored((store, name) => store.setItem(name, key));
}

function recall() {
  if (!location.hash && keptSeatKey()) keepSeatKey(keptSeatKey());
}

recall();
addEventListener("hashchange", recall);
