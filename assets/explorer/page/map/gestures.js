// Mouse and touch on one canvas, as moves of a map.

/**
 * Points are pixels of the canvas.
 * @typedef {object} Moves
 * @property {(from: number[], to: number[], factor: number) => void} drag Follows the fingers.
 * @property {(point: number[]) => void} release Ends a drag.
 * @property {(by: number[]) => void} slide
 * @property {(notches: number, point: number[]) => void} turn
 * @property {(factor: number, point: number[]) => void} zoom
 * @property {(point: number[]) => void} choose
 * @property {(point: number[] | null) => void} point
 */

/** A press that moves fewer pixels is a click. A finger slips further than a mouse. */
const [CLICK, TAP] = [6, 12];
/** A drag that ends in motion goes on as far as it would in so many milliseconds. */
const FLING = 110;
/** What one notch of a wheel reports, in pixels, lines or pages, and a pinch on a touchpad. */
const WHEEL = [100, 3, 1];
const PINCH = 25;
/** On macOS a wheel reports whole multiples of this, which no touchpad does. */
const MAC_NOTCH = 4.000244140625;
/** Milliseconds and pixels within which a second click zooms. The first waits that long. */
const DOUBLE = [280, 24];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Moves} moves
 */
export function listen(canvas, moves) {
  /** @type {(event: MouseEvent) => number[]} */
  const pointOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  listenToPointers(canvas, moves, pointOf);

  let turned = 0;
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      turned -= Math.max(-1, Math.min(1, event.deltaY / notchOf(event)));
      const notches = Math.round(turned);
      turned -= notches;
      if (notches) moves.turn(notches, pointOf(event));
    },
    { passive: false },
  );
}

/**
 * @param {WheelEvent} event
 * @returns {number} What it would report for one notch.
 */
function notchOf({ deltaY, deltaMode, ctrlKey }) {
  const notches = deltaY / MAC_NOTCH;
  if (Math.abs(notches - Math.round(notches)) < 1e-6) return MAC_NOTCH;
  return ctrlKey && Math.abs(deltaY) < 50 ? PINCH : WHEEL[deltaMode];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Moves} moves
 * @param {(event: MouseEvent) => number[]} pointOf
 */
function listenToPointers(canvas, moves, pointOf) {
  /** @type {Map<number, number[]>} */
  const pressed = new Map();
  let isDrag = false;
  /** @type {{ time: number, point: number[] }[]} */
  let trail = [];

  /** The middle of the first two fingers, and how far they are apart. */
  const grip = () => {
    const [one, other = one] = pressed.values();
    const apart = distance(one, other);
    return {
      middle: one.map((pixel, axis) => (pixel + other[axis]) / 2),
      apart: Math.max(apart, 1),
    };
  };

  /** @type {{ timer: number, point: number[] } | null} */
  let waiting = null;
  /** @type {(point: number[], isOut: boolean) => void} */
  const click = (point, isOut) => {
    const first = waiting;
    waiting = null;
    clearTimeout(first?.timer);
    if (first && distance(first.point, point) < DOUBLE[1])
      return moves.zoom(isOut ? 1 / 2 : 2, point);
    const timer = setTimeout(() => {
      waiting = null;
      moves.choose(point);
    }, DOUBLE[0]);
    waiting = { timer, point };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    isDrag = pressed.size > 1;
    trail = [];
  });
  canvas.addEventListener("pointermove", (event) => {
    const [point, last] = [pointOf(event), pressed.get(event.pointerId)];
    if (!last) return moves.point(point);
    isDrag ||= distance(point, last) >= (event.pointerType === "mouse" ? CLICK : TAP);
    if (!isDrag) return;
    clearTimeout(waiting?.timer);
    waiting = null;
    const before = grip();
    pressed.set(event.pointerId, point);
    const after = grip();
    trail = pressed.size > 1 ? [] : [...trail.slice(-4), { time: event.timeStamp, point }];
    moves.point(null);
    moves.drag(before.middle, after.middle, after.apart / before.apart);
  });
  /** @type {(event: PointerEvent) => void} */
  const lift = (event) => {
    if (!pressed.has(event.pointerId)) return;
    const { middle } = grip();
    pressed.delete(event.pointerId);
    if (!isDrag) return void (event.type === "pointerup" && click(middle, event.shiftKey));
    moves.release(middle);
    const recent = trail.filter(({ time }) => event.timeStamp - time < 80);
    if (recent.length < 3) return;
    const elapsed = Math.max(16, event.timeStamp - recent[0].time);
    moves.slide(
      middle.map((pixel, axis) => Math.round(((pixel - recent[0].point[axis]) * FLING) / elapsed)),
    );
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", () => moves.point(null));
}

/**
 * @param {number[]} one
 * @param {number[]} other
 * @returns {number}
 */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
