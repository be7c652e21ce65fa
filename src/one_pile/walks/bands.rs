//! Finds closed walks among losing intervals, by removing piles from the top.
//!
//! A *band* joins each pile of a range to the pile one shift lower. Where several bands end at the
//! highest pile, all but the widest are moved along a wider one, which keeps every closed walk and
//! its winding. The top of the widest then leads nowhere, and is cut off. This is Euclid's algorithm
//! on several numbers at once, after Agol, Hass and Thurston.
//!
//! A band waits with the interval that holds its upper end, so only a few are ever compared, and the
//! cost is linear in the number of intervals.

use std::ops::ControlFlow;

use crate::one_pile::effort::Meter;
use crate::plane::Vector;

/// The piles `start..end`, which all lose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interval {
    pub(super) start: i64,
    pub(super) end: i64,
}

/// The most paths that one search may make: 120 MB.
pub(super) const MAX_PATHS: usize = 1 << 21;

/// How many of the wider bands are looked through for a carrier. Thousands may end at one pile.
const CANDIDATES: usize = 12;

/// Each pile n in `low..top` is joined to n − `shift` by the path with this index.
#[derive(Clone, Copy)]
struct Band {
    low: i64,
    top: i64,
    /// Positive.
    shift: i64,
    path: u32,
    /// The index of the interval that holds the lower end.
    foot: u32,
}

impl Band {
    /// By ascending top, the wider first, and those that are near in shift together.
    #[inline(always)]
    fn order(&self) -> (i64, i64, i64) {
        (self.top, self.low, self.shift)
    }
}

/// The steps behind a band. It is flat, since an enum's padding stalls the copy into the list.
#[derive(Clone, Copy)]
pub(super) struct Path {
    /// Their sum.
    pub(super) vector: Vector,
    /// For one step, the intervals that it leads from and down to. Else an earlier path and its carrier.
    pub(super) parts: [u32; 2],
    /// How often the upper and the lower end of that path went down the carrier.
    pub(super) hops: [i64; 2],
    /// Whether the lower end then became the upper.
    pub(super) swapped: bool,
}

impl Path {
    pub(super) fn is_one_step(self) -> bool {
        self.hops[0] == 0
    }
}

/// Closed walks whose winding is not 0.
pub(super) enum Walks {
    /// Down one path and up the other, through every pile of a stretch as long as both shifts.
    /// `normal` is the cross product of their vectors.
    Stretch { paths: [u32; 2], normal: [i128; 3], winding: [i128; 3] },
    /// Along a band whose shift has become 0, from each of these piles.
    Loop { winding: Vector, piles: Interval },
}

#[derive(Default)]
pub(super) struct Bands {
    /// For each interval, the bands that were moved into it.
    waiting: Vec<Vec<Band>>,
    /// Those of the interval in hand, in [order](Band::order).
    active: Vec<Band>,
    /// Every path of the latest search. Each comes after those that it is made of.
    pub(super) paths: Vec<Path>,
}

/// Each game has its crowds at other intervals, so room for them would add up from game to game.
#[inline(always)]
fn empty(bands: &mut Vec<Band>) {
    bands.clear();
    bands.shrink_to(8);
}

impl Bands {
    /// Hands `found` the closed walks that these upward `steps`, each with its shift, make among the
    /// `losing` intervals, until it has enough. `None` if effort or memory runs out.
    pub(super) fn search<T, const STEPS: usize>(
        &mut self,
        losing: &[Interval],
        steps: [(Vector, i64); STEPS],
        meter: &mut Meter,
        mut found: impl FnMut(Walks) -> ControlFlow<T>,
    ) -> Option<ControlFlow<T>> {
        self.waiting.resize_with(self.waiting.len().max(losing.len()), Vec::new);
        self.waiting[..losing.len()].iter_mut().for_each(empty);
        self.active.clear();
        self.paths.clear();
        // For each step, how many intervals start below where it leads from the interval in hand.
        let mut below: [usize; STEPS] = [losing.len(); STEPS];
        for (here, interval) in losing.iter().enumerate().rev() {
            for (&(vector, shift), below) in steps.iter().zip(&mut below) {
                while *below > 0 && losing[*below - 1].start + shift >= interval.end {
                    *below -= 1;
                }
                for (foot, lower) in losing[..*below].iter().enumerate().rev() {
                    if lower.end + shift <= interval.start {
                        break;
                    }
                    let low: i64 = interval.start.max(lower.start + shift);
                    let top: i64 = interval.end.min(lower.end + shift);
                    let parts = [here as u32, foot as u32];
                    let path: u32 =
                        self.record(Path { vector, parts, hops: [0; 2], swapped: false });
                    self.active.push(Band { low, top, shift, path, foot: foot as u32 });
                }
            }
            self.active.extend_from_slice(&self.waiting[here]);
            empty(&mut self.waiting[here]);
            self.active.sort_by_key(Band::order);
            if let done @ ControlFlow::Break(_) = self.clear(here as u32, meter, &mut found)? {
                return Some(done);
            }
        }
        Some(ControlFlow::Continue(()))
    }

    /// Removes the interval with index `here`, which is the highest.
    #[inline(always)]
    fn clear<T>(
        &mut self,
        here: u32,
        meter: &mut Meter,
        found: &mut impl FnMut(Walks) -> ControlFlow<T>,
    ) -> Option<ControlFlow<T>> {
        while let Some(mut band) = self.active.pop() {
            let Some(next_top) = self.active.last().map(|next| next.top) else { break };
            if next_top < band.top {
                if next_top > band.low {
                    band.top = next_top;
                    self.activate(band);
                }
                continue;
            }
            (self.paths.len() < MAX_PATHS).then_some(())?;
            meter.spend(1)?;
            // Along the widest instead, a small a₁ would cost the square of its intervals.
            let wider =
                self.active.iter().rev().take(CANDIDATES).take_while(|wider| wider.top == band.top);
            let carrier: Band = *wider.min_by_key(|wider| wider.shift.abs_diff(band.shift))?;
            if band.top - band.low >= carrier.shift && band.top - carrier.low >= band.shift {
                let [down, up] = [band, carrier].map(|band| self.vector(band));
                let normal: [i128; 3] = down.cross(up);
                let winding: [i128; 3] = [0, 1, 2].map(|axis| {
                    i128::from(band.shift) * i128::from(up.0[axis])
                        - i128::from(carrier.shift) * i128::from(down.0[axis])
                });
                let walks = Walks::Stretch { paths: [band.path, carrier.path], normal, winding };
                if normal != [0; 3]
                    && let done @ ControlFlow::Break(_) = found(walks)
                {
                    return Some(done);
                }
            }
            if let Some(walks) = self.carry(band, carrier, here)?
                && let done @ ControlFlow::Break(_) = found(walks)
            {
                return Some(done);
            }
        }
        Some(ControlFlow::Continue(()))
    }

    /// Moves each end of `band` down the `carrier` for as long as it lies within it. Gives any loop
    /// that this closes, or `None` if the paths grow too large.
    #[inline(always)]
    fn carry(&mut self, band: Band, carrier: Band, here: u32) -> Option<Option<Walks>> {
        let hops_from = |end: i64| -> i64 {
            match end - carrier.low {
                ..0 => 0,
                within if within < carrier.shift => 1,
                within => within / carrier.shift + 1,
            }
        };
        let hops: [i64; 2] = [hops_from(band.low), hops_from(band.low - band.shift)];
        let mut ends: [(i64, u32); 2] = [
            (band.low - hops[0] * carrier.shift, carrier.foot),
            (
                band.low - band.shift - hops[1] * carrier.shift,
                if hops[1] > 0 { carrier.foot } else { band.foot },
            ),
        ];
        let mut vector: Vector = self.vector(band).plus(hops[1] - hops[0], self.vector(carrier))?;
        let swapped: bool = ends[0].0 < ends[1].0;
        if swapped {
            (ends, vector) = ([ends[1], ends[0]], -vector);
        }
        let [(low, head), (lower, foot)] = ends;
        let top: i64 = low + (band.top - band.low);
        if low == lower {
            let piles = Interval { start: low, end: top };
            return Some(
                (vector != Vector::ZERO).then_some(Walks::Loop { winding: vector, piles }),
            );
        }
        let path: u32 =
            self.record(Path { vector, parts: [band.path, carrier.path], hops, swapped });
        let moved = Band { low, top, shift: low - lower, path, foot };
        if head == here {
            self.activate(moved);
        } else {
            self.waiting[head as usize].push(moved);
        }
        Some(None)
    }

    #[inline(always)]
    fn activate(&mut self, band: Band) {
        let mut place = self.active.len();
        if place > CANDIDATES {
            place = self.active.partition_point(|other| other.order() <= band.order());
            return self.active.insert(place, band);
        }
        self.active.push(band);
        while place > 0 && self.active[place - 1].order() > band.order() {
            self.active[place] = self.active[place - 1];
            place -= 1;
        }
        self.active[place] = band;
    }

    #[inline(always)]
    fn vector(&self, band: Band) -> Vector {
        self.paths[band.path as usize].vector
    }

    #[inline(always)]
    fn record(&mut self, path: Path) -> u32 {
        self.paths.push(path);
        self.paths.len() as u32 - 1
    }
}
