//! What is drawn over a map: the outlines of zones, and a marked game with its own.

use super::Fractal;
use crate::error::{Result, refuse};
use crate::figure::colors::{self, Color};
use crate::figure::{Extent, Mark};
use crate::notation;
use crate::numerals::joined;
use crate::one_pile::{Triple, formula};
use crate::plots::shared::zone_marks::Frame;
use crate::sweep::{Sweep, matching_game};
use crate::zones::{Ranking, Zone};

pub(crate) const MARKED: Color = Color::new(0xC4, 0x00, 0x2F);
/// How many rules thick an outline is, and a bold line and its edging.
const OUTLINE: f64 = 0.6;
const BOLD: [f64; 2] = [1.6, 3.2];
/// A ring's radius, as a share of the map's longer side. A cell that is wider gets a box.
const RING: f64 = 0.012;

type Line = Vec<[f64; 2]>;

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
            let lines: Vec<Line> = zone_sides(frame, game).chain(ring(frame, game)).collect();
            marks.push(Mark::Lines(lines.clone(), colors::WHITE, BOLD[1]));
            marks.push(Mark::Lines(lines, self.style.palette.pick(MARKED, 0), BOLD[0]));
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
    let Mark::Lines(rings, ..) = frame.outlines(&zones, MARKED, 0.0) else { unreachable!() };
    let is_on_the_frame = |side: &Line| {
        let lies_at = |axis: usize, end: f64| side.iter().all(|at| (at[axis] - end).abs() < 1e-9);
        (0..2).any(|axis| lies_at(axis, 0.0) || lies_at(axis, 1.0))
    };
    let sides = |ring: Line| Vec::from_iter(ring.windows(2).map(<[_]>::to_vec));
    rings.into_iter().flat_map(sides).filter(move |side| !is_on_the_frame(side))
}

/// `None` if the game is out of view.
fn ring(frame: Frame, game: Triple) -> Option<Line> {
    let middle: [f64; 2] = [0, 1].map(|axis| frame.extents[axis].place(game[axis].into(), 1));
    let lengths: [f64; 2] = frame.extents.map(|extent: Extent| extent.length());
    let radius: f64 = RING * lengths[0].max(lengths[1]);
    let (corners, radius): (u32, f64) =
        if radius < 1.0 { (4, 0.5_f64.sqrt()) } else { (32, radius) };
    let corner = |index: u32| {
        let angle: f64 = std::f64::consts::TAU * (f64::from(index) + 0.5) / f64::from(corners);
        let pebbles: [f64; 2] = [radius * angle.cos(), radius * angle.sin()];
        [0, 1].map(|axis| (middle[axis] + pebbles[axis] / lengths[axis]).clamp(0.0, 1.0))
    };
    let is_in_view: bool = middle.iter().all(|share| (0.0..=1.0).contains(share));
    is_in_view.then(|| (0..corners + 2).map(corner).collect())
}
