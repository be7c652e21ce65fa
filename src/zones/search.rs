//! Finds the largest zones of a window: the labels that evenly spread probes hit most are grown.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::zone::Zone;
use crate::error::{Result, refuse};
use crate::limits;
use crate::one_pile::{Label, Triple, formula};
use crate::sweep::Lattice;
use crate::watch::Job;

/// Windows and probes are counted in these parts of a₃.
pub(crate) const WHOLE: u64 = 10_u64.pow(16);
/// With so many for each zone that is asked for, the smallest of them is hit a few times.
const PROBES_PER_ZONE: usize = 120;
const PROBES_PER_TASK: usize = 4096;
/// The least side of a window. A probe is a whole number, and must have room to spread.
const LEAST_SIDE: u64 = WHOLE / 1_000_000_000;

/// A checked request for zones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ZoneSearch {
    /// The ends of a₁ and of a₂, for a₃ = [`WHOLE`].
    pub(crate) window: [[u64; 2]; 2],
    pub(crate) top: usize,
}

impl ZoneSearch {
    pub(crate) fn new(window: [[u64; 2]; 2], top: u64) -> Result<Self> {
        if !(1..=limits::ZONES).contains(&top) {
            refuse!("the number of zones must be from 1 to {}, not '{top}'", limits::ZONES);
        }
        if window.as_flattened().iter().any(|&end| end > WHOLE) {
            refuse!("the ends of a window are shares of a3, and must be from 0 to 1");
        }
        if window.iter().any(|&[low, high]| high + 2 < low + LEAST_SIDE) {
            refuse!([NarrowWindow], "a side of the window is below the limit of 10^-9");
        }
        if window[0][0] + LEAST_SIDE / 2 > window[1][1] {
            refuse!([WindowOutsideTheTriangle], "the window has no room for a1 < a2");
        }
        Ok(Self { window, top: top as usize })
    }

    /// For the least window that holds all the `lattices`, and is not too small.
    pub(crate) fn around(lattices: &[Lattice], top: u64) -> Result<Self> {
        let window: [[u64; 2]; 2] = [0, 1].map(|axis| {
            let shares = lattices.iter().flat_map(|lattice| {
                lattice.ends()[axis].map(|end| {
                    (u128::from(end) * u128::from(WHOLE) / u128::from(lattice.a3())) as u64
                })
            });
            let (low, high) = (shares.clone().min().unwrap_or(0), shares.max().unwrap_or(WHOLE));
            [low.saturating_sub(LEAST_SIDE), WHOLE.min(high + LEAST_SIDE)]
        });
        Self::new(window, top)
    }

    /// About the largest zones that meet the window, largest first.
    pub(crate) fn zones(self, job: &Job) -> Result<Vec<Zone>> {
        let mut labels: Vec<Label> = self.most_hit(job)?;
        // Hits rank the zones only roughly.
        labels.truncate(2 * self.top + 10);
        job.watch.stage(Some(labels.len() as u64));
        let zone = |label: Label| -> Result<Zone> {
            job.watch.advance(1);
            job.check().map(|()| Zone::of(label))
        };
        let mut zones: Vec<Zone> = labels.into_par_iter().map(zone).collect::<Result<_>>()?;
        zones.retain(|zone| !zone.polygons.is_empty());
        zones.sort_by(|one, other| {
            other.share.total_cmp(&one.share).then(one.label.cmp(&other.label))
        });
        zones.truncate(self.top);
        Ok(zones)
    }

    /// The labels of the probes, the commonest first. Of equals, a smaller label has the larger zone.
    fn most_hit(self, job: &Job) -> Result<Vec<Label>> {
        let tasks: usize = (PROBES_PER_ZONE * (self.top + 100)).div_ceil(PROBES_PER_TASK);
        let wanted = (0..tasks).into_par_iter().filter(|_| !job.is_cancelled());
        let mut labels: Vec<Label> =
            wanted.flat_map_iter(|task| self.probes(task).filter_map(formula::label)).collect();
        job.check()?;
        labels.par_sort_unstable();
        let mut hits: Vec<&[Label]> = labels.chunk_by(Label::eq).collect();
        hits.sort_by_key(|hits| (Reverse(hits.len()), hits[0].entries()[2]));
        Ok(hits.into_iter().map(|hits| hits[0]).collect())
    }

    /// Multiples of two irrational shares, which spread evenly and miss the untypical lines.
    fn probes(self, task: usize) -> impl Iterator<Item = Triple> {
        // The inverse of the plastic number and of its square, in units of 2⁻⁶⁴.
        const SHARES: [u64; 2] = [0xC13F_A9A9_02A6_328F, 0x91E1_0DA5_C79E_7B1D];
        let [[left, right], [bottom, top]] = self.window;
        // At least half of this lies within the triangle.
        let sides: [[u64; 2]; 2] = [[left, right.min(top)], [bottom.max(left), top]];
        let games = (((task as u64) << 32) + 1..).map(move |index| {
            let [a1, a2] = [0, 1].map(|axis| {
                let ([low, high], share) = (sides[axis], index.wrapping_mul(SHARES[axis]));
                low + ((u128::from(high - low) * u128::from(share)) >> 64) as u64
            });
            [a1, a2, WHOLE]
        });
        games.filter(|&[a1, a2, _]| 0 < a1 && a1 < a2).take(PROBES_PER_TASK)
    }
}
