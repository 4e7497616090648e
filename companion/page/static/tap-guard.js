// Guards every control against double taps, and against moving or changing under a finger.

/** Long enough for a second tap, or for a finger that was already on its way. */
const SETTLE_MS = 500;
/** How long a finger that has tapped may stay where it is, and tap again without a look. */
const HOLD_MS = 1500;
const FINGER_PX = 24;

let touched = null;
/** The control that a finger has just tapped, as `described` gives it, with the point of the tap. */
let held = null;
let holdTimer = null;

/** Where the control that was last used is, so that its refusal can be shown beside it. */
export const lastTouched = () => touched;

function noteTap(event) {
  const control = event.target.closest("button");
  if (!control) return;
  touched = control.getBoundingClientRect();
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return;
  if (held?.element !== control) release();
  held = { ...described(control), x: event.clientX, y: event.clientY };
  clearTimeout(holdTimer);
  holdTimer = setTimeout(release, HOLD_MS);
  if (!control.hasAttribute("data-repeats")) shield(event);
}

/** A double tap is one tap: whatever comes to be under the finger is shielded for a moment. */
function shield({ clientX, clientY }) {
  const left = Math.min(touched.left, clientX - FINGER_PX);
  const top = Math.min(touched.top, clientY - FINGER_PX);
  const width = Math.max(touched.right, clientX + FINGER_PX) - left;
  const height = Math.max(touched.bottom, clientY + FINGER_PX) - top;
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(cover);
  setTimeout(() => cover.remove(), SETTLE_MS);
}

function noteField(event) {
  touched = event.target.getBoundingClientRect();
}

addEventListener("click", noteTap, true);
addEventListener("change", noteField, true);
addEventListener("submit", noteField, true);

const meaningOf = (element) => `${element.getAttribute("aria-label") ?? element.textContent} ${element.dataset.means}`;
const described = (element) => ({ element, meaning: meaningOf(element), box: element.getBoundingClientRect() });
const controls = () => Array.from((document.querySelector("dialog") ?? document).querySelectorAll("button"), described);

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > FINGER_PX / 2 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > FINGER_PX / 2;

const wasThere = (before, meaning, box) =>
  before.some((old) => old.meaning === meaning && Math.hypot(old.box.x - box.x, old.box.y - box.y) < FINGER_PX / 2);

const underFinger = ({ left, right, top, bottom }) =>
  held && left <= held.x && held.x <= right && top <= held.y && held.y <= bottom;

/**
 * Redraw. The control just tapped stays where it was. One that takes another's place, or changes its meaning, ignores
 * taps for a moment, and for longer if a finger has just tapped there.
 */
export function settling(redraw) {
  const before = controls();
  const pinned = before.find(({ element }) => element === held?.element);
  unpin();
  redraw();
  if (pinned?.element.isConnected && meaningOf(pinned.element) === held.meaning) pin(pinned);
  for (const { element, meaning, box } of controls()) {
    if (wasThere(before, meaning, box)) continue;
    if (underFinger(box) && meaning !== held.meaning) ignoreTaps(element, HOLD_MS);
    else if (before.some((old) => old.meaning !== meaning && overlap(old.box, box))) ignoreTaps(element, SETTLE_MS);
  }
}

const timers = new WeakMap();

function ignoreTaps(element, ms) {
  element.setAttribute("data-settling", "");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-settling"), ms),
  );
}

/** Put a control back in its box: by scrolling as far as that goes, and for the rest by shifting it alone. */
function pin({ element, box }) {
  const down = element.getBoundingClientRect().y - box.y;
  if (Math.abs(down) >= 1) element.closest("dialog, main")?.scrollBy(0, down);
  const { x, y } = element.getBoundingClientRect();
  if (Math.hypot(box.x - x, box.y - y) < 1) return;
  element.setAttribute("data-pinned", "");
  element.style.transform = `translate(${box.x - x}px, ${box.y - y}px)`;
}

function unpin() {
  if (!held?.element.hasAttribute("data-pinned")) return;
  held.element.removeAttribute("data-pinned");
  held.element.style.transform = "";
}

function release() {
  unpin();
  held = null;
}
