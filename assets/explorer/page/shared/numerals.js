// Numbers as text, for people and for the command line's notation.

/**
 * With thin spaces, since in most of Europe 12,000 is twelve.
 * @param {bigint | number | string} number
 * @returns {string}
 */
export function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, "\u{202f}");
}

/**
 * `value` × 10^−`digits`, with no zeros at the end. It must not be negative.
 * @param {bigint} value
 * @param {number} digits
 * @returns {string}
 */
export function decimal(value, digits) {
  const unit = 10n ** BigInt(digits);
  const decimals = String(value % unit).padStart(digits, "0");
  return `${value / unit}.${decimals}`.replace(/\.?0*$/, "");
}

/**
 * @param {number} exponent
 * @returns {string}
 */
export function powerOfTen(exponent) {
  const raised = String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `10${raised.replace("-", "⁻")}`;
}

/**
 * To two digits: 35 000 or 1.4×10¹⁵.
 * @param {number} number
 * @returns {string}
 */
export function rough(number) {
  const [digits, exponent] = number.toExponential(1).split("e").map(Number);
  const rounded = Number(number.toPrecision(2));
  if (exponent >= -3 && exponent < 6) return rounded < 10 ? String(rounded) : grouped(rounded);
  return `${digits}×${powerOfTen(exponent)}`;
}

/**
 * As it would be typed: 4096 or 10^15+37.
 * @param {bigint} number
 * @returns {string}
 */
export function typed(number) {
  const exponent = Math.round(Math.log10(Number(number)));
  const rest = number - 10n ** BigInt(exponent);
  if (exponent < 6 || Math.abs(Number(rest)) >= 1000) return String(number);
  return `10^${exponent}${rest > 0n ? "+" : ""}${rest || ""}`;
}

/**
 * As it would be printed: 4 096 or 10¹⁵ + 37.
 * @param {bigint} number
 * @returns {string}
 */
export function printed(number) {
  const [, exponent, sign, rest] = /^10\^(\d+)([+-]?)(\d*)/.exec(typed(number)) ?? [];
  if (!exponent) return grouped(number);
  return powerOfTen(Number(exponent)) + (sign && ` ${sign.replace("-", "−")} ${rest}`);
}

/**
 * To one decimal, but never rounded to all or nothing.
 * @param {number} share
 * @returns {string}
 */
export function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return share < 1 && share >= 0.9995 ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
}

/**
 * In lowest terms.
 * @param {bigint} over
 * @param {bigint} under
 * @returns {string}
 */
export function fraction(over, under) {
  let [divisor, rest] = [under, over];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return under === divisor ? String(over / divisor) : `${over / divisor}/${under / divisor}`;
}
