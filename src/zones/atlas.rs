//! Finds the largest zones of a window: the labels that evenly spread probes hit most are grown.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::grow::{WHOLE, Zone};
use crate::error::{Result, refuse};
use crate::limits;
use crate::one_pile::{Effort, Label, Solver, Triple};
use crate::setting::Setting;
use crate::sweep::Lattice;
use crate::watch::Job;

/// With so many for each zone that is asked for, the smallest of them is hit a few times.
const PROBES_PER_ZONE: usize = 120;
const PROBES_PER_TASK: usize = 256;
/// The least side of a window. A probe is a whole number, and must have room beyond an edge.
const LEAST_SIDE: u64 = WHOLE / 1_000_000_000;

/// A checked request for zones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Atlas {
    /// The ends of a₁ and of a₂, for a₃ = [`WHOLE`].
    pub(crate) window: [[u64; 2]; 2],
    pub(crate) top: usize,
}

impl Atlas {
    pub(crate) fn new(window: [[u64; 2]; 2], top: u64) -> Result<Self> {
        if !(1..=limits::ZONES).contains(&top) {
            refuse!("the number of zones must be from 1 to {}, not '{top}'", limits::ZONES);
        }
        if window.iter().any(|&[low, high]| high + 2 < low + LEAST_SIDE) {
            refuse!(
                [Larger(Setting::A1), Larger(Setting::A2)],
                "a side of the window is below the limit of 10^-9"
            );
        }
        if window[0][0] + LEAST_SIDE / 2 > window[1][1] {
            refuse!(
                [Smaller(Setting::A1), Larger(Setting::A2)],
                "the window has no room for a1 < a2"
            );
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
        // A walk takes some steps for each a₁ in a₃, and a small zone's takes more.
        let steps: u64 = (3000 + 100 * (WHOLE / self.window[0][1])).min(250_000);
        let mut hits: Vec<(Label, (usize, Triple))> =
            self.hits(Effort::steps(steps), job)?.into_iter().collect();
        hits.sort_by_key(|&(_, (count, _))| Reverse(count));
        // Hits rank the zones only roughly.
        hits.truncate(self.top + self.top / 3 + 10);
        job.watch.stage(Some(hits.len() as u64));
        let grow = |solver: &mut Solver, &(label, (_, seed)): &(Label, (usize, Triple))| {
            job.watch.advance(1);
            (!job.is_cancelled())
                .then(|| Zone::grow(label, seed, Effort::steps(2 * steps), solver, job))?
        };
        let mut zones: Vec<Zone> =
            hits.par_iter().with_max_len(8).map_init(Solver::default, grow).flatten().collect();
        job.check()?;
        zones.sort_by(|one, other| other.share.total_cmp(&one.share));
        zones.truncate(self.top);
        Ok(zones)
    }

    /// For each label, how many probes have it, and the first of them.
    fn hits(self, effort: Effort, job: &Job) -> Result<BTreeMap<Label, (usize, Triple)>> {
        let tasks: usize = (PROBES_PER_ZONE * (self.top + 20)).div_ceil(PROBES_PER_TASK);
        job.watch.stage(Some(tasks as u64));
        let probe = |solver: &mut Solver, task: usize| -> Vec<(Label, Triple)> {
            let games = self.probes(task).take_while(|_| !job.is_cancelled());
            let found =
                games.filter_map(|game| Some((solver.label(game, effort, job)?, game))).collect();
            job.watch.advance(1);
            found
        };
        let found: Vec<Vec<(Label, Triple)>> =
            (0..tasks).into_par_iter().map_init(Solver::default, probe).collect();
        let mut hits: BTreeMap<Label, (usize, Triple)> = BTreeMap::new();
        for found in found {
            job.check()?;
            found
                .into_iter()
                .for_each(|(label, game)| hits.entry(label).or_insert((0, game)).0 += 1);
        }
        Ok(hits)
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
