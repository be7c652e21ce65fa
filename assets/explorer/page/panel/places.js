// Named places, each with what to notice there.

/**
 * @typedef {object} Place
 * @property {string} id Names it in an address, so it must stay.
 * @property {string} name
 * @property {string} fragment With its a₃ or its moves spelt as the page spells them.
 * @property {string} caption
 */

const REGULAR = "moves=0,4;1,5;1,10;8,1;9,6";
const GAME_1 = "moves=0,3;2,5;3,0;5,2;5,5";
const GAME_2 = "moves=1,9;2,7;8,3;9,1;10,10";
const GAME_3 = "moves=2,7;2,9;8,1;8,3;10,10";
/**
 * The formula's three shifts are in the ratio 1 : 1 + 1/t : t here, where t³ = t² + t + 1. Each of its
 * steps keeps that ratio, so new zones come for as long as a₃ has digits.
 */
const IN_THE_GASKET = "a3=10^18&center=0.3821133896035595023,0.5564759276771370228";

/** @type {Place[]} */
export const TOUR = [
  {
    id: "article",
    name: "The article's picture",
    fragment: "a3=300",
    caption:
      "Two players take turns removing a₁, a₂ or 300 pebbles, and whoever cannot move loses. Each of these 44\u{202f}551 cells is one such game. Its wins and losses repeat in the end, and its colour says which sum of two moves the length of that repeat divides.",
  },
  {
    id: "pinwheel",
    name: "A pinwheel",
    fragment: "a3=2900&center=0.345,0.55&zoom=7&at=1020,1620",
    caption:
      "The red outline is a zone: the games round one simple ratio of the three moves, here 3\u{a0}:\u{a0}5\u{a0}:\u{a0}9. That ratio is its label. Three straight lines through that point cut the zone into six wedges, and the colour changes only there.",
  },
  {
    id: "zoom",
    name: "Zoom without end",
    fragment: `${IN_THE_GASKET}&zoom=16`,
    caption:
      "Now a₃ is a billion billion. Keep pressing +: ever smaller pinwheels lie between the large ones. Only after some fifty presses do you reach single games, and a larger a₃ would go on.",
  },
  {
    id: "gasket",
    name: "The gasket",
    fragment: "a3=10^18&center=0.37,0.58&zoom=4.5&color-by=zone",
    caption:
      "Here the colours tell the zones apart. Find a triangle in a triangle: the three corners round it repeat the whole, again and again.",
  },
  {
    id: "line",
    name: "The line a₁ + a₂ = a₃",
    fragment: "a3=300&center=0.3,0.7&zoom=4&at=91,209",
    caption:
      "The black games are those whose period divides no sum. All lie on the line where the two small moves add up to the large one, and their periods can be huge.",
  },
  {
    id: "293-300",
    name: "293 beside 300",
    fragment: "a3=293&b3=300",
    caption:
      "A prime and a round number give nearly one picture, since both look at the same zones. Tick Differences to see where they part, or click a game to compare it.",
  },
  {
    id: "order",
    name: "Order on two piles",
    fragment: REGULAR,
    caption:
      "Now a move takes pebbles from two piles, and each point is a position. In each coloured sector one pattern repeats, and for this game that is proved for ever. Keep pressing + to see the patterns.",
  },
  {
    id: "wedge",
    name: "A wedge with no pattern",
    fragment: GAME_1,
    caption:
      "The article's first game also has sectors that repeat. But between them lies a dark wedge, where no repeat was found.",
  },
  {
    id: "chaos",
    name: "What chaos means here",
    fragment: `${GAME_1}&center=12150,12150&zoom=2`,
    caption:
      "Inside the wedge, with white for positions that lose. Nothing here is random: five moves decide every cell. “Chaos” means only that no repeat has been found. Nobody has proved that none comes later.",
  },
];

/** @type {Place} It follows the last stop. */
export const ENDING = {
  id: "end",
  name: "The end of the tour",
  fragment: "a3=300",
  caption:
    "This is where you began. Now type an a₃ of your own, click a game to see why it has its colour, or invent moves under Two piles. Any view can be saved as a figure, printed, or sent as a link.",
};

/** @type {Place[]} The article's, on two piles. */
export const GAMES = [
  {
    id: "game-1",
    name: "Game 1",
    fragment: GAME_1,
    caption:
      "Each colour is a sector that repeats. The dark wedge round the diagonal is what the article calls chaos. Zoom in to see single positions.",
  },
  {
    id: "game-2",
    name: "Game 2",
    fragment: GAME_2,
    caption:
      "The sectors along the axes are proved to repeat for ever. In the dark wedge between them, no repeat was found.",
  },
  {
    id: "game-3",
    name: "Game 3",
    fragment: GAME_3,
    caption:
      "Two moves differ from game 2 by one pebble each, and the sectors are quite different.",
  },
];

/** @type {Place[]} */
export const MORE = [
  {
    id: "triangle",
    name: "The whole triangle at 10¹⁸",
    fragment: "a3=10^18",
    caption: "The same picture as for 300, but it stays sharp through fifteen more powers of ten.",
  },
  {
    id: "single",
    name: "Single games at 10¹⁸",
    fragment: `${IN_THE_GASKET}&zoom=2e16&color-by=zone`,
    caption:
      "The bottom of the zoom: each cell is one game again. Click one. For most, a theorem gives the period, and for the others a sum that it divides.",
  },
  {
    id: "slow",
    name: "A game that is slow to settle",
    fragment: "a3=1000&color-by=preperiod&at=286,715",
    caption:
      "The colour is the pile from which a game repeats. Half do so at once, but some next to the line a₁ + a₂ = a₃ take very long.",
  },
  {
    id: "shared",
    name: "The zones that 293 and 300 share",
    fragment: "a3=293&b3=300&center=0.27,0.6&zoom=3&outlines",
    caption: "The white outlines are the same on both sides. Only the grid of games differs.",
  },
  {
    id: "300-far",
    name: "300 beside 10¹⁸",
    fragment: "a3=300&b3=10^18",
    caption: "Zoom in: one side turns into single games, and the other goes on.",
  },
  {
    id: "corner",
    name: "The first few positions on two piles",
    fragment: `${GAME_1}&zoom=16&at=14,11`,
    caption:
      "A position wins if some move leads to a white one. Click a black cell for its arrows.",
  },
  {
    id: "million",
    name: "A million pebbles out",
    fragment: `${GAME_2}&center=10^6,10^6&zoom=2`,
    caption:
      "Game 2 still looks irregular here. All 10¹² positions before this one have to be played first, and the bar under the map shows how far that has come.",
  },
  {
    id: "far-out",
    name: "A billion billion pebbles out",
    fragment: `${GAME_2}&center=10^18,10^17&zoom=16&at=10^18,10^17`,
    caption:
      "Nobody could play up to here. But this sector of game 2 is proved to repeat for ever, so each position has the outcome of one near the corner. Click any.",
  },
];
