// The links to the named places, and the caption of the one in view.

import { find, make } from "../shared/dom.js";
import { parse } from "../view/address.js";
import { ENDING, GAMES, MORE, TOUR } from "./places.js";

/**
 * @import { Texts } from "../view/address.js"
 * @import { Place } from "./places.js"
 */

/** A caption is true for as long as these keys stay. */
const SUBJECT = ["a3", "b3", "moves", "color-by"];
const ROUTE = [...TOUR, ENDING];

/** @type {Place | undefined} */
let shown;

/**
 * @param {Place} place
 * @param {Partial<HTMLAnchorElement>} more
 * @returns {HTMLAnchorElement}
 */
function link({ fragment, id, name }, more = {}) {
  return make("a", { href: `#${fragment}&place=${id}`, textContent: name, ...more });
}

export function listPlaces() {
  const items = (/** @type {Place[]} */ places) =>
    places.map((place) => make("li", {}, link(place)));
  find("tour").replaceChildren(...items(TOUR));
  find("more").replaceChildren(...items(MORE));
  find("games").replaceChildren(...GAMES.map((place) => link(place)));
  find("start").replaceChildren(link(TOUR[0], { textContent: "Take the tour" }), link(TOUR[2]));
}

/**
 * @param {Place} place
 * @returns {HTMLElement[]} The ways back and on, if it is part of the tour.
 */
function steps(place) {
  const stop = ROUTE.indexOf(place);
  if (stop < 0) return [];
  const [before, next] = [ROUTE[stop - 1], ROUTE[stop + 1]];
  const links = [
    before && link(before, { textContent: "Back", rel: "prev" }),
    next && link(next, { textContent: next === ENDING ? "Finish" : "Next", rel: "next" }),
  ];
  return [make("p", { className: "steps" }, ...links.filter(Boolean))];
}

/**
 * @param {Texts} texts Of the view.
 * @returns {string | null} Its place, unless it has none, or shows something else by now.
 */
export function showCaption(texts) {
  const place = [...ROUTE, ...GAMES, ...MORE].find(
    ({ id, fragment }) =>
      id === texts.place && SUBJECT.every((key) => parse(fragment)[key] === texts[key]),
  );
  find("place").hidden = !place;
  if (place && place !== shown) {
    const stop = TOUR.indexOf(place);
    find("place").replaceChildren(
      make("h2", {}, stop < 0 ? place.name : `${stop + 1} of ${TOUR.length}: ${place.name}`),
      // Above the caption, so that they stay under the pointer from stop to stop.
      ...steps(place),
      make("p", { className: "caption" }, place.caption),
    );
  }
  shown = place;
  return place?.id ?? null;
}
