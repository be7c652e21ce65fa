// Round ticks on the sides of a frame. Where the digits get long, they count from a base.

import { AXES, DIGITS, ONE, clamp } from "../subjects/camera.js";
import { decimal, grouped, powerOfTen } from "../shared/numerals.js";

/**
 * @import { Projection } from "../subjects/camera.js"
 * @import { Subject } from "../subjects/subject.js"
 */

/** The least pixels between two ticks, across and down. */
const GAPS = [58, 44];
const LONGEST_LABEL = 7;

/**
 * @param {bigint} value
 * @returns {string}
 */
function plain(value) {
  return value % ONE === 0n ? grouped(value / ONE) : decimal(value, DIGITS);
}

/**
 * @param {number} axis
 * @param {Projection} projection
 * @param {Subject} subject
 * @param {boolean} inShares
 * @returns {{ title: string, ticks: { pixel: number, label: string }[] }}
 */
function layOut(axis, projection, subject, inShares) {
  const unit = inShares ? 1n : subject.unit;
  const limit = (subject.limit * ONE * unit) / subject.unit;
  // A tick that is a pixel beyond the frame is still drawn.
  const [low, high] = projection.range(axis, 1).map((place) => clamp(place * unit, 0n, limit));
  const least = Math.max((GAPS[axis] * Number(unit)) / projection.scale, inShares ? 0 : 1);
  const exponent = Math.floor(Math.log10(least));
  const power = 10n ** BigInt(DIGITS + exponent);
  const gap = BigInt([1, 2, 5].find((digit) => digit * 10 ** exponent >= least) ?? 10) * power;
  const values = [];
  for (let value = ((low + gap - 1n) / gap) * gap; value <= high; value += gap) values.push(value);

  let title = subject.axes[axis] + (inShares ? "/a₃" : "");
  let label = plain;
  if (values.some((value) => plain(value).length > LONGEST_LABEL)) {
    const base = (((low + high) / 2n + 50n * power) / (100n * power)) * 100n * power;
    const isWhole = exponent >= 0 && exponent < 4;
    if (base > 0n) title += ` − ${plain(base)}`;
    if (!isWhole) title += `, in units of ${powerOfTen(exponent)}`;
    label = (value) => grouped((value - base) / (isWhole ? ONE : power)).replace("-", "−");
  }
  const tick = (/** @type {bigint} */ value) => ({
    pixel: projection.pixel(axis, value / unit),
    label: label(value),
  });
  return { title, ticks: values.map(tick) };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Projection} projection
 * @param {Subject} subject
 * @param {boolean} inShares
 */
export function drawAxes(pen, projection, subject, inShares) {
  const [[left, right], [top, bottom]] = projection.frame;
  const [across, down] = AXES.map((axis) => layOut(axis, projection, subject, inShares));
  const font = getComputedStyle(pen.canvas).fontFamily;
  pen.save();
  pen.fillStyle = pen.strokeStyle = "#1a1a1a";
  pen.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
  pen.font = `11px ${font}`;
  pen.textBaseline = "middle";
  pen.textAlign = "right";
  for (const { pixel, label } of down.ticks) {
    pen.fillRect(left - 5, Math.floor(pixel), 4, 1);
    pen.fillText(label, left - 7, pixel);
  }
  pen.textAlign = "center";
  for (const { pixel, label } of across.ticks) {
    pen.fillRect(Math.floor(pixel), bottom + 1, 1, 4);
    const fits = pixel + pen.measureText(label).width / 2 < pen.canvas.width / pen.getTransform().a;
    if (fits) pen.fillText(label, pixel, bottom + 13);
  }
  pen.font = `13px ${font}`;
  pen.fillText(across.title, projection.middle[0], bottom + 30, right - left);
  pen.fillText(subject.title, projection.middle[0], top - 12, right - left);
  pen.rotate(-Math.PI / 2);
  pen.fillText(down.title, -projection.middle[1], 9, bottom - top);
  pen.restore();
}
