//! The walk engine: the class of a three-move game from a closed walk among its losing piles.
//!
//! `docs/walks.md` has the theorem. It needs only a few a₃ piles, however long the preperiod, and
//! those are a few intervals, however large the moves.

mod bands;
mod label;
mod piece;
mod proof;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::bands::{Bands, Interval, MAX_PATHS, Walks};
pub(crate) use self::label::Label;
use self::label::class_of_winding;
use self::piece::Cutter;
use self::proof::{Evidence, Proof};
use super::class::{Class, Triple, reduced};
use super::effort::{Effort, Meter};
use super::runs::Intervals;
use crate::plane::{Convex, Vector};

/// The most losing intervals that are searched at once.
const MAX_INTERVALS: usize = 1 << 18;
/// The most that are kept from pile 0 on, for the sake of a piece.
const MAX_HISTORY: usize = 1 << 12;

/// The steps that the search takes, besides one double step. The theorem allows aᵢ − aⱼ too, but
/// that is two of these by way of a higher pile, and costs more bands than it saves piles.
const SUMS: [[i64; 3]; 3] = [[1, 1, 0], [1, 0, 1], [0, 1, 1]];
const DOUBLE_STEPS: [[i64; 3]; 2] = [[0, 2, 0], [2, 0, 0]];

/// A step leaves at most one path, and one band in a list with room to grow.
pub(super) fn scratch_bytes(a3: u64, effort: Effort) -> u64 {
    128 * effort.count().min(MAX_PATHS as u64).min(a3.saturating_mul(16))
}

/// What closed walks proved of a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    pub(crate) class: Class,
    /// Two paths that close, and the cross product of their vectors. A loop has neither.
    stretch: Option<([u32; 2], [i128; 3])>,
}

impl Walk {
    pub(crate) fn label(self) -> Option<Label> {
        Label::new(self.stretch?.1)
    }
}

/// What the loops so far prove. When all moves are odd, a walk keeps to piles of one parity, and one
/// alone proves nothing.
struct Loops {
    all_odd: bool,
    /// A winding on even piles, and one on odd piles.
    windings: [Option<Vector>; 2],
    class: Option<Class>,
}

impl Loops {
    fn add(&mut self, winding: Vector, piles: Interval) {
        let parity = (piles.start & 1) as usize;
        if !self.all_odd || piles.end - piles.start > 1 || self.windings[1 - parity].is_some() {
            self.class = Some(class_of_winding(winding.0.map(i128::from)));
        } else if self.windings[parity].get_or_insert(winding).cross(winding) != [0; 3] {
            // The period is 2.
            self.class = Some(Class::new([true; 3]));
        }
    }
}

/// Its buffers serve one game after another.
#[derive(Default)]
pub(super) struct WalkEngine {
    /// The game in hand, without its common factor.
    moves: Triple,
    intervals: Intervals,
    /// The latest losing intervals, counted from the even pile `origin`.
    losing: Vec<Interval>,
    origin: i128,
    /// The index of the first that is searched.
    first: usize,
    bands: Bands,
    proof: Proof,
    cutter: Cutter,
}

impl WalkEngine {
    /// Searches the first 2a₃ piles, and then the last 3a₃ of twice as many each time. If it
    /// `wants_label`, a loop does not end the search of those piles.
    pub(super) fn prove(
        &mut self,
        moves: Triple,
        wants_label: bool,
        meter: &mut Meter,
    ) -> Option<Walk> {
        // One pile in four loses, and no more than a₁ in a row, so there are at least so many intervals.
        meter.afford(moves[2] / (2 * moves[0]))?;
        self.restart(moves);
        let all_odd: bool = self.moves.iter().all(|x| x % 2 == 1);
        let mut loops = Loops { all_odd, windings: [None; 2], class: None };
        let a3 = i128::from(self.moves[2]);
        // No preperiod seen comes near a₃², so by then there is most likely no walk.
        let horizons = (1..).map(|doublings| a3 << doublings);
        for horizon in horizons.take_while(|&horizon| horizon < 4 * (a3 + 64).pow(2)) {
            let found: Option<ControlFlow<Walk>> = self
                .play_to(horizon, meter)
                .and_then(|()| self.search(&mut loops, wants_label, meter));
            match found {
                Some(ControlFlow::Break(walk)) => return Some(walk),
                Some(ControlFlow::Continue(())) if loops.class.is_none() => {}
                _ => break,
            }
        }
        loops.class.map(|class| Walk { class, stretch: None })
    }

    /// The games for which the proof of the latest `walk` holds, unless they lie on a line.
    pub(super) fn piece(&mut self, walk: Walk) -> Option<Convex> {
        let (paths, _) = walk.stretch.filter(|_| self.origin == 0)?;
        let Self { moves, first, .. } = *self;
        let evidence = Evidence { moves, losing: &self.losing, first, paths: &self.bands.paths };
        self.proof.write(evidence, paths)?;
        self.cutter.piece(&self.proof, moves.into())
    }

    fn restart(&mut self, moves: Triple) {
        self.moves = reduced(moves);
        self.intervals.restart(&self.moves, std::iter::empty());
        self.losing.clear();
        (self.origin, self.first) = (0, 0);
    }

    fn play_to(&mut self, horizon: i128, meter: &mut Meter) -> Option<()> {
        let mut now: i64 = self.losing.last().map_or(0, |latest| latest.end);
        let depth = 3 * self.moves[2] as i64;
        while self.origin + i128::from(now) < horizon {
            meter.spend(1)?;
            let [winning, losing] = self.intervals.next_lengths()?;
            now += winning + losing;
            self.losing.push(Interval { start: now - losing, end: now });
            while self.losing[self.first].end < now - depth {
                self.first += 1;
            }
            let searched: usize = self.losing.len() - self.first;
            if searched > MAX_INTERVALS {
                return None;
            }
            // Below 2⁶² + 2×10¹⁸, a pile plus a step still fits 64 bits.
            if self.first > searched.max(MAX_HISTORY) || now >= 1 << 62 {
                now -= self.forget();
            }
        }
        Some(())
    }

    /// Drops the intervals that are no longer searched, and gives how far the origin moved.
    #[cold]
    fn forget(&mut self) -> i64 {
        self.losing.drain(..std::mem::take(&mut self.first));
        let rise: i64 = self.losing[0].start & !1;
        for interval in &mut self.losing {
            *interval = Interval { start: interval.start - rise, end: interval.end - rise };
        }
        self.origin += i128::from(rise);
        rise
    }

    fn search(
        &mut self,
        loops: &mut Loops,
        wants_label: bool,
        meter: &mut Meter,
    ) -> Option<ControlFlow<Walk>> {
        let moves = Vector::from(self.moves);
        let mut found = |walks: Walks| match walks {
            Walks::Stretch { paths, normal, winding } => ControlFlow::Break(Walk {
                class: class_of_winding(winding),
                stretch: Some((paths, normal)),
            }),
            Walks::Loop { winding, piles } => {
                loops.add(winding, piles);
                match loops.class.filter(|_| !wants_label) {
                    Some(class) => ControlFlow::Break(Walk { class, stretch: None }),
                    None => ControlFlow::Continue(()),
                }
            }
        };
        // One walk must not mix two kinds of double step. With a small a₁, 2a₁ mostly suffices.
        let first = usize::from(self.moves[2] / 10 >= self.moves[0]);
        for double in [DOUBLE_STEPS[first], DOUBLE_STEPS[1 - first]] {
            let steps = [SUMS[0], SUMS[1], SUMS[2], double]
                .map(|step| (Vector(step), Vector(step).dot(moves) as i64));
            let outcome =
                self.bands.search(&self.losing[self.first..], steps, meter, &mut found)?;
            if outcome.is_break() {
                return Some(outcome);
            }
        }
        Some(ControlFlow::Continue(()))
    }
}
