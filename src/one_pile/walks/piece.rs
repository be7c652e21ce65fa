//! Where else a closed walk holds: the largest convex piece on which its proof stays true.
//!
//! The proof is a list of *ranges* of piles, each made from shifted earlier ones:
//!
//! - A losing interval is the meet of piles ≥ 0 and, for each move, a winning range shifted up by it.
//! - A winning range is a chain of overlapping ranges: the piles below 0, or shifted losing ones.
//! - A path can start on the meet of where each of its parts can.
//! - Two paths close into a walk if some pile can go round the parallelogram that they span.
//!
//! Every shift is a combination of the moves. So a range's low end is a maximum of linear functions
//! of them, its top a minimum, and each condition `low ≤ top` holds on a convex set. The piece is
//! found by trying the proof at a polygon's corners, and cutting off each corner where it fails.

use super::bands::{Interval, Origin, Path};
use crate::one_pile::class::Triple;
use crate::plane::{Convex, Vector};

/// With these bounds on a proof and its shifts, no sum of shifts leaves the range of a [`Vector`].
const MAX_TERMS: usize = 1 << 16;
const MAX_SHIFT: u64 = 1 << 42;

/// The first two ranges of every proof.
const BELOW_ZERO: u32 = 0;
const FROM_ZERO: u32 = 1;
/// Stand in place of a range's index, for what the proof does not use, and what it is yet to list.
const UNUSED: u32 = u32::MAX;
const NEEDED: u32 = u32::MAX - 1;

/// The range with this index, shifted up.
#[derive(Clone, Copy)]
struct Term {
    range: u32,
    shift: Vector,
}

/// Made of the terms from the end of the range before up to this index.
#[derive(Clone, Copy)]
enum Range {
    Meet(u32),
    Chain(u32),
}

/// An end of a range at one point of the plane: its value, and the linear function that gives it.
#[derive(Clone, Copy)]
struct End {
    value: i128,
    form: Vector,
}

impl End {
    const ZERO: Self = Self { value: 0, form: Vector::ZERO };
    const LOWEST: Self = Self { value: i128::MIN / 2, ..Self::ZERO };
    const HIGHEST: Self = Self { value: i128::MAX / 2, ..Self::ZERO };
}

/// What a search left behind.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub(super) moves: Triple,
    /// All from pile 0.
    pub(super) losing: &'a [Interval],
    /// The index among those from which the `paths` count their intervals.
    pub(super) first: usize,
    pub(super) paths: &'a [Path],
}

/// Why some piles win.
#[derive(Clone, Copy)]
enum Link {
    BelowZero,
    /// The move with the index `by` leads into this losing interval.
    Above {
        interval: usize,
        by: usize,
    },
}

impl Evidence<'_> {
    /// Why the piles win that the move `taken` reaches from this losing interval, lowest first.
    fn cover(self, interval: usize, taken: usize) -> impl Iterator<Item = Link> {
        let moves: [i64; 3] = Vector::from(self.moves).0;
        let Interval { start, end } = self.losing[interval];
        let (mut pile, end) = (start - moves[taken], end - moves[taken]);
        std::iter::from_fn(move || {
            let from: i64 = Some(pile).filter(|&pile| pile < end)?;
            let above = |by: usize| -> Option<(i64, Link)> {
                let target: i64 = from - moves[by];
                let interval: usize = self.losing.partition_point(|losing| losing.end <= target);
                let Interval { start, end } = self.losing[interval];
                (start <= target).then_some((end + moves[by], Link::Above { interval, by }))
            };
            let link: Link;
            (pile, link) = match from {
                ..0 => (0, Link::BelowZero),
                _ => {
                    (0..3).filter_map(above).max_by_key(|&(reach, _)| reach).expect("the pile wins")
                }
            };
            Some(link)
        })
    }
}

#[derive(Default)]
pub(super) struct Proof {
    ranges: Vec<Range>,
    terms: Vec<Term>,
    /// The range of each losing interval and each path.
    of_interval: Vec<u32>,
    of_path: Vec<u32>,
    /// A stack of covers, with the lowest interval's on top, and `None` under each.
    covers: Vec<Option<Link>>,
    ends: Vec<[End; 2]>,
}

impl Proof {
    /// The part of `bounds` on which these two paths close into a walk. `None` if it has no inside,
    /// or the proof is too large.
    pub(super) fn piece(
        &mut self,
        evidence: Evidence,
        paths: [u32; 2],
        bounds: Convex,
    ) -> Option<Convex> {
        self.write(evidence, paths)?;
        let mut piece: Convex = bounds;
        let mut passed: Vec<Vector> = Vec::new();
        loop {
            let Some(corner) = piece.corners().find(|corner| !passed.contains(corner)) else {
                return Some(piece);
            };
            // A corner that fails is cut off, and never comes back.
            passed.push(corner);
            piece = self.try_at(corner, piece)?;
        }
    }

    /// The terms of the latest proof, as a measure of its cost.
    pub(super) fn size(&self) -> usize {
        self.terms.len()
    }

    /// Cuts the `piece` by every condition that fails at `point`.
    fn try_at(&mut self, point: Vector, mut piece: Convex) -> Option<Convex> {
        self.ends.clear();
        self.ends.extend([[End::LOWEST, End::ZERO], [End::ZERO, End::HIGHEST]]);
        let require = |piece: Convex, low: End, top: End| -> Option<Convex> {
            if low.value <= top.value { Some(piece) } else { piece.cut(top.form - low.form) }
        };
        let mut first: usize = 0;
        for &range in &self.ranges {
            let (Range::Meet(end) | Range::Chain(end)) = range;
            let mut terms = self.terms[first..end as usize].iter().map(|term| {
                let shift: i128 = term.shift.dot(point);
                self.ends[term.range as usize]
                    .map(|end| End { value: end.value + shift, form: end.form + term.shift })
            });
            let [mut low, mut top] = terms.next()?;
            for [next_low, next_top] in terms {
                if let Range::Chain(_) = range {
                    piece = require(piece, next_low, top)?;
                    top = next_top;
                    continue;
                }
                if next_low.value > low.value {
                    low = next_low;
                }
                if next_top.value < top.value {
                    top = next_top;
                }
            }
            self.ends.push([low, top]);
            first = end as usize;
        }
        let [low, top] = *self.ends.last()?;
        require(piece, low, top)
    }

    /// Lists the ranges that the two paths depend on, and last where the walk can start.
    fn write(&mut self, evidence: Evidence, paths: [u32; 2]) -> Option<()> {
        self.ranges.clear();
        self.terms.clear();
        self.mark(evidence, paths);
        for index in 0..self.of_interval.len() {
            if self.of_interval[index] == NEEDED {
                self.of_interval[index] = self.interval()?;
            }
        }
        for index in 0..self.of_path.len() {
            if self.of_path[index] == NEEDED {
                self.of_path[index] = self.path(evidence, evidence.paths[index])?;
            }
        }
        let [one, other] = paths.map(|path| path as usize);
        for (side, opposite) in [(one, other), (other, one)] {
            self.term(self.of_path[side], Vector::ZERO)?;
            self.term(self.of_path[side], evidence.paths[opposite].vector)?;
        }
        self.close(Range::Meet);
        Some(())
    }

    /// Marks what the two paths depend on, from the latest back.
    fn mark(&mut self, evidence: Evidence, paths: [u32; 2]) {
        for (ranges, count) in [
            (&mut self.of_interval, evidence.losing.len()),
            (&mut self.of_path, evidence.paths.len()),
        ] {
            ranges.clear();
            ranges.resize(count, UNUSED);
        }
        paths.iter().for_each(|&path| self.of_path[path as usize] = NEEDED);
        for index in (0..evidence.paths.len()).rev() {
            match evidence.paths[index].origin {
                _ if self.of_path[index] == UNUSED => {}
                Origin::Step { intervals } => intervals
                    .iter()
                    .for_each(|&index| self.of_interval[evidence.first + index as usize] = NEEDED),
                Origin::Moved { path, carrier, .. } => {
                    [path, carrier].iter().for_each(|&path| self.of_path[path as usize] = NEEDED);
                }
            }
        }
        self.covers.clear();
        for index in (0..evidence.losing.len()).rev() {
            if self.of_interval[index] == NEEDED {
                for taken in 0..3 {
                    let start: usize = self.covers.len();
                    self.covers.push(None);
                    self.covers.extend(evidence.cover(index, taken).map(Some));
                    self.covers[start + 1..].reverse();
                    for link in self.covers[start..].iter().flatten() {
                        if let Link::Above { interval, .. } = *link {
                            self.of_interval[interval] = NEEDED;
                        }
                    }
                }
            }
        }
    }

    /// Takes the interval's three covers off the stack that [`mark`](Self::mark) left.
    fn interval(&mut self) -> Option<u32> {
        let mut winning = [Term { range: FROM_ZERO, shift: Vector::ZERO }; 3];
        for taken in (0..3).rev() {
            let first: usize = self.terms.len();
            while let Some(link) = self.covers.pop()? {
                match link {
                    Link::BelowZero => self.term(BELOW_ZERO, Vector::unit(taken))?,
                    Link::Above { interval, by } => self
                        .term(self.of_interval[interval], Vector::unit(taken) + Vector::unit(by))?,
                }
            }
            winning[taken] = match self.terms.len() - first {
                1 => self.terms.pop()?,
                _ => Term { range: self.close(Range::Chain), shift: Vector::ZERO },
            };
        }
        self.terms.extend(winning);
        self.term(FROM_ZERO, Vector::ZERO)?;
        Some(self.close(Range::Meet))
    }

    /// Where the upper end of the path can lie.
    fn path(&mut self, evidence: Evidence, Path { vector, origin }: Path) -> Option<u32> {
        match origin {
            Origin::Step { intervals } => {
                let [upper, lower] =
                    intervals.map(|index| self.of_interval[evidence.first + index as usize]);
                self.term(upper, Vector::ZERO)?;
                self.term(lower, vector)?;
            }
            Origin::Moved { path, carrier, hops, swapped } => {
                let [old, hop] = [path, carrier].map(|path| evidence.paths[path as usize].vector);
                // How far the ends of the old path lie below its upper end, and then the new one's.
                let ends: [Vector; 2] = [Vector::ZERO, old];
                let upper: usize = swapped.into();
                let drop: Vector = ends[upper].plus(hops[upper], hop)?;
                self.term(self.of_path[path as usize], -drop)?;
                // If the first and last hop lie within the carrier, all between do.
                let carrier: u32 = self.of_path[carrier as usize];
                for (end, hops) in ends.into_iter().zip(hops) {
                    if hops > 0 {
                        self.term(carrier, end - drop)?;
                    }
                    if hops > 1 {
                        self.term(carrier, end.plus(hops - 1, hop)? - drop)?;
                    }
                }
            }
        }
        Some(self.close(Range::Meet))
    }

    #[inline(always)]
    fn term(&mut self, range: u32, shift: Vector) -> Option<()> {
        let fits: bool = self.terms.len() < MAX_TERMS
            && shift.0.iter().all(|entry| entry.unsigned_abs() < MAX_SHIFT);
        fits.then(|| self.terms.push(Term { range, shift }))
    }

    /// Makes a range of the terms since the last one, and gives its index.
    fn close(&mut self, kind: fn(u32) -> Range) -> u32 {
        self.ranges.push(kind(self.terms.len() as u32));
        FROM_ZERO + self.ranges.len() as u32
    }
}
