//! Grows a zone piece by piece, until probes beyond every edge find other labels.
//!
//! Probes only suggest where to look. What a zone holds is proved by its pieces, in exact arithmetic.

use std::collections::BTreeSet;

use crate::one_pile::{Effort, Label, Solver, Triple, nudged};
use crate::plane::{self, Segment, Union, Vector};
use crate::watch::Job;

/// Probes are games with this a₃. A piece needs all its piles within 64 bits, and so gets 460 a₃ of them.
pub(crate) const WHOLE: u64 = 10_u64.pow(16);
/// Some zones near the line a₁ + a₂ = a₃ seem never to stop growing.
const MAX_PIECES: usize = 60;

/// Where an edge is probed: how far along it and how far beyond, in its own length. Far probes come
/// first, since near ones alone may find an endless fan of thin pieces. None is a round number.
const PROBES: [[f64; 2]; 8] = [
    [0.487_213, 0.231_7],
    [0.531_879, 0.028_3],
    [0.447_591, 1.37e-3],
    [0.218_357, 1.13e-5],
    [0.773_191, 1.27e-5],
    [0.011_731, 1.41e-6],
    [0.987_137, 1.73e-6],
    [0.509_173, 1.19e-7],
];

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub(crate) label: Label,
    /// The corners of each, anticlockwise and in lowest terms. The largest comes first.
    pub(crate) polygons: Vec<Vec<Vector>>,
    /// Of the whole triangle.
    pub(crate) share: f64,
    /// Whether no probe found more of it.
    pub(crate) closed: bool,
}

impl Zone {
    /// The zone of a `game` that has the `label`. `None` if no piece of it is found.
    pub(crate) fn of(game: Triple, label: Label, effort: Effort, job: &Job) -> Option<Self> {
        // The game itself may lie on a special line, or be too large for a piece.
        let scaled: Triple =
            game.map(|x| (u128::from(x) * u128::from(WHOLE) / u128::from(game[2])) as u64);
        let mut solver = Solver::default();
        let mut seeds = [game].into_iter().chain(nudged(scaled));
        seeds.find_map(|seed| Self::grow(label, seed, effort, &mut solver, job))
    }

    /// From a game that has the `label`. `None` if its proof gives no piece.
    pub(super) fn grow(
        label: Label,
        seed: Triple,
        effort: Effort,
        solver: &mut Solver,
        job: &Job,
    ) -> Option<Self> {
        let mut union = Union::default();
        union.add(&solver.piece(seed, label, effort, job)??)?;
        let mut polygons: Vec<Vec<Vector>> = union.polygons()?;
        let mut probed: BTreeSet<[Vector; 2]> = BTreeSet::new();
        let mut closed = true;
        while let Some(&edge) = union.outline().iter().find(|edge| !probed.contains(&edge.ends)) {
            let mut games = PROBES.iter().filter_map(|&probe| beyond(edge, probe));
            let found = games.find_map(|game| {
                (!union.contains(game.into())).then(|| solver.piece(game, label, effort, job))?
            });
            let has_grown = found.map(|piece| {
                union.len() < MAX_PIECES && piece.and_then(|piece| union.add(&piece)).is_some()
            });
            if has_grown == Some(true) {
                // While there is a hole, the last outline without one stands.
                polygons = union.polygons().unwrap_or(polygons);
            } else {
                closed &= has_grown.is_none();
                probed.insert(edge.ends);
            }
        }
        polygons.sort_by(|one, other| plane::area(other).total_cmp(&plane::area(one)));
        let share: f64 = polygons.iter().map(|corners| 2.0 * plane::area(corners)).sum();
        Some(Self { label, polygons, share, closed: closed && union.polygons().is_some() })
    }
}

/// The game that lies so far `along` an edge and so far `out` from it, if there is one.
fn beyond(edge: Segment, [along, out]: [f64; 2]) -> Option<Triple> {
    let whole = i128::from(WHOLE);
    let [from, to] =
        edge.ends.map(|Vector([x, y, z])| [x, y].map(|x| i128::from(x) * whole / i128::from(z)));
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) as f64);
    let [a1, a2] =
        [from[0] + (along * dx + out * dy) as i128, from[1] + (along * dy - out * dx) as i128];
    (0 < a1 && a1 < a2 && a2 < whole).then_some([a1 as u64, a2 as u64, WHOLE])
}
