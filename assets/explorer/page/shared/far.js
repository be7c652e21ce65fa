// Which windows of two piles lie so far down that the way there is most of their work.

/**
 * @param {Record<string, string>} keys Of a window, or of a position.
 * @returns {boolean}
 */
export function isFar({ moves, origin, at, size = "1x1" }) {
  if (!moves) return false;
  const [[left, top], [width, height]] = [(origin ?? at).split(","), size.split("x")].map((pair) =>
    pair.map(Number),
  );
  return (left + width) * top > 2 ** 32 && top > 16 * height;
}
