//! Why a closed walk exists, in a form that other games can try.
//!
//! The proof is a list of *ranges* of piles, each made from shifted earlier ones:
//!
//! - A losing interval is the meet of piles ≥ 0 and, for each move, a winning range shifted up by it.
//! - A winning range is a chain of overlapping ranges: the piles below 0, or shifted losing ones.
//! - A path can start on the meet of where each of its parts can.
//! - Two paths close into a walk if some pile can go round the parallelogram that they span.
//!
//! So it holds for any game in which the links of each chain touch, and the last range is not empty.

use super::bands::{Interval, Path};
use crate::one_pile::class::Triple;
use crate::plane::Vector;

/// The most that the shifts of a proof may add up to.
const MAX_REACH: u64 = 1 << 58;

/// The first two ranges of every proof, which are not listed.
const BELOW_ZERO: u32 = 0;
const FROM_ZERO: u32 = 1;
/// Stand in place of a range's index, for what the proof does not use, and what it is yet to list.
const UNUSED: u32 = u32::MAX;
const NEEDED: u32 = u32::MAX - 1;

/// The range with this index, shifted up.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) range: u32,
    pub(super) shift: Vector,
}

/// Made of the terms from the end of the range before up to this index.
#[derive(Clone, Copy)]
pub(super) enum Range {
    Meet(u32),
    Chain(u32),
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
    pub(super) ranges: Vec<Range>,
    pub(super) terms: Vec<Term>,
    /// No sum of shifts has a larger entry.
    pub(super) reach: u64,
    /// The range of each losing interval and each path.
    of_interval: Vec<u32>,
    of_path: Vec<u32>,
    /// A stack of covers, with the lowest interval's on top, and `None` under each.
    covers: Vec<Option<Link>>,
}

impl Proof {
    /// Lists the ranges that the two paths depend on, and last where the walk can start.
    pub(super) fn write(&mut self, evidence: Evidence, paths: [u32; 2]) -> Option<()> {
        self.ranges.clear();
        self.terms.clear();
        self.reach = 0;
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
            let path: Path = evidence.paths[index];
            if self.of_path[index] == NEEDED {
                let parts: &mut [u32] = if path.is_one_step() {
                    &mut self.of_interval[evidence.first..]
                } else {
                    &mut self.of_path
                };
                path.parts.iter().for_each(|&part| parts[part as usize] = NEEDED);
            }
        }
        self.covers.clear();
        for index in (0..evidence.losing.len()).rev() {
            if self.of_interval[index] == NEEDED {
                for taken in 0..3 {
                    let start = self.covers.len();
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
            let first = self.terms.len();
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
    fn path(&mut self, evidence: Evidence, path: Path) -> Option<u32> {
        let parts: [usize; 2] = path.parts.map(|part| part as usize);
        if path.is_one_step() {
            self.term(self.of_interval[evidence.first + parts[0]], Vector::ZERO)?;
            self.term(self.of_interval[evidence.first + parts[1]], path.vector)?;
            return Some(self.close(Range::Meet));
        }
        let [old, hop] = parts.map(|part| evidence.paths[part].vector);
        // How far the ends of the old path lie below its upper end, and how far the new upper end does.
        let ends: [Vector; 2] = [Vector::ZERO, old];
        let upper = usize::from(path.swapped);
        let fall: Vector = ends[upper].plus(path.hops[upper], hop)?;
        self.term(self.of_path[parts[0]], -fall)?;
        // If the first and last hop lie within the carrier, all between do.
        for (end, hops) in ends.into_iter().zip(path.hops) {
            if hops > 0 {
                self.term(self.of_path[parts[1]], end - fall)?;
            }
            if hops > 1 {
                self.term(self.of_path[parts[1]], end.plus(hops - 1, hop)? - fall)?;
            }
        }
        Some(self.close(Range::Meet))
    }

    #[inline(always)]
    fn term(&mut self, range: u32, shift: Vector) -> Option<()> {
        self.terms.push(Term { range, shift });
        self.reach = self.reach.checked_add(shift.size()).filter(|&reach| reach < MAX_REACH)?;
        Some(())
    }

    /// Makes a range of the terms since the last one, and gives its index.
    fn close(&mut self, kind: fn(u32) -> Range) -> u32 {
        self.ranges.push(kind(self.terms.len() as u32));
        FROM_ZERO + self.ranges.len() as u32
    }
}
