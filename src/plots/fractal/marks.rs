//! What is drawn over a map: the outlines of zones, and a marked game with its own.

use super::Fractal;
use crate::error::{Result, refuse};
use crate::figure::{Mark, colors};
use crate::notation;
use crate::numerals::joined;
use crate::one_pile::{Triple, formula};
use crate::plots::shared::ring::{Line, bold, ring};
use crate::plots::shared::zone_marks::Frame;
use crate::sweep::{Sweep, matching_game};
use crate::zones::{Ranking, Zone};

/// How many rules thick an outline is.
const OUTLINE: f64 = 0.6;

/// Three moves, or the two below this `a3`.
pub(crate) fn marked_game(text: &str, a3: u64) -> Result<Triple> {
    let mut moves: Vec<u64> = notation::place(text)?;
    moves.sort_unstable();
    Ok([moves[0], moves[1], moves.get(2).copied().unwrap_or(a3)])
}

impl Fractal {
    pub(crate) fn check_mark(&self) -> Result<()> {
        let Some([a1, a2, a3]) = self.mark else { return Ok(()) };
        if !(0 < a1 && a1 < a2 && a2 < a3) {
            refuse!("the mark '{a1},{a2}' is no game; give two moves with 0 < a1 < a2 < {a3}");
        }
        Sweep::check_a3(a3)
    }

    /// For a map in this `frame`, with the `ranking` of its zones if they are outlined.
    pub(crate) fn marks(&self, frame: Frame, ranking: Option<&Ranking>) -> Vec<Mark> {
        let outline = |ranking: &Ranking| frame.outlines(&ranking.zones, colors::WHITE, OUTLINE);
        let mut marks: Vec<Mark> = Vec::from_iter(ranking.map(outline));
        if let Some(game) = self.mark.and_then(|game| matching_game(game, frame.a3)) {
            let lines = zone_sides(frame, game).chain(ring(frame.extents, [game[0], game[1]]));
            marks.extend(bold(lines.collect(), &self.style));
        }
        marks
    }

    /// What the caption says of the marked game. It is the same for every frame of an animation.
    pub(super) fn mark_note(&self) -> Option<String> {
        let game: String = joined(self.mark?, ", ");
        Some(format!("Marked: the game nearest to {{{game}}}, and its zone."))
    }
}

/// Without those that the frame itself gives to a zone that it cuts.
fn zone_sides(frame: Frame, game: Triple) -> impl Iterator<Item = Line> {
    let zones: Vec<Zone> = Vec::from_iter(formula::label(game).map(Zone::of));
    let is_on_the_frame = |side: &Line| {
        let lies_at = |axis: usize, end: f64| side.iter().all(|at| (at[axis] - end).abs() < 1e-9);
        (0..2).any(|axis| lies_at(axis, 0.0) || lies_at(axis, 1.0))
    };
    let sides = |ring: Line| Vec::from_iter(ring.windows(2).map(<[_]>::to_vec));
    frame.rings(&zones).into_iter().flat_map(sides).filter(move |side| !is_on_the_frame(side))
}
