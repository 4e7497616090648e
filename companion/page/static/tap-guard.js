// Guards every control against double taps, and against changing just before it is tapped.

/** Long enough for a second tap, or for a finger that was already on its way. */
const SETTLE_MS = 500;
const FINGER_PX = 24;

let touched = null;

/** Where the control that was last used is, so that its refusal can be shown beside it. */
export const lastTouched = () => touched;

/** A double tap is one tap: whatever comes to be under the finger is shielded for a moment. */
function shield(event) {
  const control = event.target.closest("button");
  if (!control) return;
  touched = control.getBoundingClientRect();
  const byKeyboard = event.detail === 0;
  if (byKeyboard || control.hasAttribute("data-repeats")) return;
  const left = Math.min(touched.left, event.clientX - FINGER_PX);
  const top = Math.min(touched.top, event.clientY - FINGER_PX);
  const width = Math.max(touched.right, event.clientX + FINGER_PX) - left;
  const height = Math.max(touched.bottom, event.clientY + FINGER_PX) - top;
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(cover);
  setTimeout(() => cover.remove(), SETTLE_MS);
}

function noteField(event) {
  touched = event.target.getBoundingClientRect();
}

addEventListener("click", shield, true);
addEventListener("change", noteField, true);
addEventListener("submit", noteField, true);

function controls() {
  const within = document.querySelector("dialog") ?? document;
  return Array.from(within.querySelectorAll("button"), (element) => ({
    element,
    meaning: `${element.getAttribute("aria-label") ?? element.textContent} ${element.dataset.means}`,
    box: element.getBoundingClientRect(),
  }));
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > FINGER_PX / 2 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > FINGER_PX / 2;

const timers = new WeakMap();

/** Redraw. A control that takes another's place, or changes its meaning, ignores taps for a moment. */
export function settling(redraw) {
  const before = controls();
  redraw();
  for (const { element, meaning, box } of controls()) {
    if (before.some((old) => old.meaning !== meaning && overlap(old.box, box) && !wasThere(before, meaning, box))) {
      element.setAttribute("data-settling", "");
      clearTimeout(timers.get(element));
      timers.set(
        element,
        setTimeout(() => element.removeAttribute("data-settling"), SETTLE_MS),
      );
    }
  }
}

const wasThere = (before, meaning, box) =>
  before.some((old) => old.meaning === meaning && Math.hypot(old.box.x - box.x, old.box.y - box.y) < FINGER_PX / 2);
