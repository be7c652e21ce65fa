// Named places, each with what to notice there. The first few make a tour.

import { find, make } from "../shared/dom.js";

/** @typedef {{ name: string, fragment: string, caption: string }} Place */

const GAME_1 = "moves=3,0;0,3;2,5;5,2;5,5";

/** @type {Place[]} */
const TOUR = [
  {
    name: "The article's picture",
    fragment: "a3=300",
    caption:
      "All 44\u{202f}551 games whose largest move is 300. Neighbours mostly have the same colour, though their wins and losses may be quite different.",
  },
  {
    name: "A pinwheel",
    fragment: "a3=2900&center=0.345,0.55&zoom=7&at=1020,1620",
    caption:
      "The red outline is a zone: its games all work in the same way. Three straight lines through one point cut it into six wedges, and the colour changes only there.",
  },
  {
    name: "Zoom without end",
    fragment: "a3=10^18&center=0.2055518,0.4444336&zoom=100",
    caption:
      "Now a₃ is a billion billion, and you see a hundredth of the width. Keep zooming in on the middle: ever smaller pinwheels lie between the large ones.",
  },
  {
    name: "The gasket",
    fragment: "a3=10^18&center=0.37,0.58&zoom=4.5&color-by=zone",
    caption:
      "Here each zone has a colour of its own. Find a triangle in a triangle: the three corners round it repeat the whole, again and again.",
  },
  {
    name: "The line a₁ + a₂ = a₃",
    fragment: "a3=300&center=0.3,0.7&zoom=4&at=91,209",
    caption:
      "The black games are those whose period divides no sum. All lie on the line where the two small moves add up to the large one, and their periods can be huge.",
  },
  {
    name: "293 beside 300",
    fragment: "a3=293&b3=300",
    caption:
      "A prime and a round number give nearly one picture, since both look at the same zones. Tick Differences to see where they part, or click a game to compare it.",
  },
  {
    name: "Chaos on two piles",
    fragment: `${GAME_1}&center=12150,12150&zoom=2&contrast`,
    caption:
      "With two piles, each cell is a position, and white ones lose. Five simple moves make this, and we know no rule for it. Zoom out to find where it turns regular.",
  },
];

/** @type {Place[]} */
const MORE = [
  {
    name: "The whole triangle at 10¹⁸",
    fragment: "a3=10^18",
    caption: "The same picture as for 300, but it stays sharp through fifteen more powers of ten.",
  },
  {
    name: "Single games at 10¹⁸",
    fragment: "a3=10^18&center=0.35,0.7&zoom=10^16&color-by=zone",
    caption: "The bottom of the zoom: each cell is one game again. Click one for its period.",
  },
  {
    name: "A game that is slow to settle",
    fragment: "a3=1000&color-by=preperiod&at=286,715",
    caption:
      "The colour is the pile from which a game repeats. Half do so at once, but those next to the line a₁ + a₂ = a₃ take very long.",
  },
  {
    name: "The zones that 293 and 300 share",
    fragment: "a3=293&b3=300&center=0.27,0.6&zoom=3&outlines",
    caption: "The white outlines are the same on both sides. Only the grid of games differs.",
  },
  {
    name: "300 beside 10¹⁸",
    fragment: "a3=300&b3=10^18",
    caption: "Zoom in: one side turns into single games, and the other goes on.",
  },
  {
    name: "The first few positions on two piles",
    fragment: `${GAME_1}&zoom=16&at=14,11&contrast`,
    caption:
      "A position wins if some move leads to a white one. Click a black cell for its arrows.",
  },
  {
    name: "The article's game 1",
    fragment: `${GAME_1}&contrast`,
    caption: "Chaos fills a cone round the diagonal. Outside it, each column or row repeats.",
  },
  {
    name: "The article's game 2",
    fragment: "moves=1,9;8,3;9,1;2,7;10,10&contrast",
    caption:
      "Cones spread from the corner. The even greys are stripes that are too fine to show: zoom in.",
  },
  {
    name: "The article's game 3",
    fragment: "moves=2,9;8,3;8,1;2,7;10,10&contrast",
    caption: "Two moves differ from game 2 by one pebble each, and the cones are quite different.",
  },
  {
    name: "A million pebbles out",
    fragment: "moves=1,9;8,3;9,1;2,7;10,10&center=10^6,10^6&zoom=2&contrast",
    caption:
      "Game 2 is still chaotic here. All 10¹² positions before this one have to be played first, so give it up to a minute.",
  },
];

/**
 * @param {Place} place
 * @param {string} text
 * @returns {HTMLAnchorElement}
 */
function link({ fragment, name }, text = name) {
  return make("a", { href: `#${fragment}` }, text);
}

export function listPlaces() {
  const items = (/** @type {Place[]} */ places) =>
    places.map((place) => make("li", {}, link(place)));
  find("tour").replaceChildren(...items(TOUR));
  find("more").replaceChildren(...items(MORE));
  find("start").replaceChildren(link(TOUR[1], "Take the tour"), link(TOUR[2]));
}

/** @param {string} fragment Any other than a place's has no caption. */
export function showCaption(fragment) {
  const place = [...TOUR, ...MORE].find((place) => `#${place.fragment}` === fragment);
  find("place").hidden = !place;
  if (!place) return;
  const stop = TOUR.indexOf(place);
  const next = stop < 0 ? [] : TOUR.slice(stop + 1, stop + 2);
  find("place").replaceChildren(
    make("h2", {}, stop < 0 ? place.name : `${stop + 1} of ${TOUR.length}: ${place.name}`),
    make("p", {}, place.caption),
    ...next.map((next) => make("p", { className: "steps" }, link(next, `Next: ${next.name}`))),
  );
}
