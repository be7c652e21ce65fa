//! Finds the largest zones of a window. All of the window lies in some [`Lead`], and the one with the
//! highest bound is followed first. So the search is over once no bound reaches the last zone wanted.

use std::collections::{BinaryHeap, HashSet};

use rayon::prelude::*;

use super::lead::{Lead, Place};
use super::zone::Zone;
use crate::error::{Result, refuse};
use crate::limits;
use crate::one_pile::Label;
use crate::plane::{Convex, Vector};
use crate::sweep::Lattice;
use crate::watch::Job;

/// A window that is given in shares is counted in these parts of a₃.
pub(crate) const WHOLE: u64 = 10_u64.pow(16);
/// The least side of such a window, which keeps seven digits of it.
const LEAST_SIDE: u64 = WHOLE / 1_000_000_000;
/// How many leads are followed at most: some for each zone that is wanted, within these bounds. That
/// takes from half a second to a few.
const LEADS_PER_ZONE: usize = 1000;
const LEADS: [usize; 2] = [250_000, 1_000_000];
/// So many are followed at once, however many threads there are.
const BATCH: usize = 256;
/// The corners of smaller zones could pass 64 bits.
const LEAST_SHARE: f64 = 1e-49;

/// The zones that a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// Largest first, by their whole share, within the window or not.
    pub zones: Vec<Zone>,
    /// False if so many are of nearly one size that the search had to stop. Larger ones may then be
    /// missing.
    pub are_largest: bool,
}

/// A checked request for zones.
#[derive(Clone, Debug)]
pub(crate) struct ZoneSearch {
    window: Convex,
    top: usize,
}

impl ZoneSearch {
    /// From the ends of a₁ and of a₂, for a₃ = [`WHOLE`].
    pub(crate) fn new(window: [[u64; 2]; 2], top: u64) -> Result<Self> {
        if window.as_flattened().iter().any(|&end| end > WHOLE) {
            refuse!("the ends of a window are shares of a3, and must be from 0 to 1");
        }
        if window.iter().any(|&[low, high]| high + 2 < low + LEAST_SIDE) {
            refuse!("a side of the window is below the limit of 10^-9; widen it");
        }
        // The ends are rounded, which must not let in a zone that only touches the window.
        Self::within(window.map(|[low, high]| [low + 2, high - 2]), WHOLE, top)
    }

    /// For the cells of a `lattice`, each of which reaches half a step from its game.
    pub(crate) fn around(lattice: &Lattice, top: u64) -> Result<Self> {
        let (step, whole): (u64, u64) = (lattice.step.min(lattice.a3()), 2 * lattice.a3());
        let halves = |[first, last]: [u64; 2]| {
            [(2 * first).saturating_sub(step), whole.min(2 * last + step)]
        };
        Self::within(lattice.ends().map(halves), whole, top)
    }

    fn within(window: [[u64; 2]; 2], whole: u64, top: u64) -> Result<Self> {
        if !(1..=limits::ZONES).contains(&top) {
            refuse!("the number of zones must be from 1 to {}, not '{top}'", limits::ZONES);
        }
        let [[left, right], [low, high]] = window.map(|ends| ends.map(|end| end as i64));
        let whole = whole as i64;
        let sides = [[whole, 0, -left], [-whole, 0, right], [0, whole, -low], [0, -whole, high]];
        match sides.map(Vector).into_iter().try_fold(Convex::triangle(), Convex::cut) {
            Some(window) => Ok(Self { window, top: top as usize }),
            None => refuse!("the window has no room for a1 < a2; lower a1, or raise a2"),
        }
    }

    /// The largest zones that overlap the window.
    pub(crate) fn run(&self, job: &Job) -> Result<Ranking> {
        let mut search = Search { top: self.top, are_largest: true, ..Search::default() };
        search.leads.push(Lead::tiling(self.window.clone(), false));
        let most: usize = (LEADS_PER_ZONE * self.top).clamp(LEADS[0], LEADS[1]);
        job.watch.stage(Some(most as u64));
        let mut followed: usize = 0;
        while followed < most && search.has_a_lead() {
            job.check()?;
            let batch: usize = search.follow_a_batch();
            followed += batch;
            job.watch.advance(batch as u64);
        }
        if search.has_a_lead() {
            search.are_largest = false;
            // The best labels so far still make a good list.
            search.leads.retain(|lead| matches!(lead.place, Place::Zone(_)));
            for _ in (0..2 * self.top).step_by(BATCH) {
                job.check()?;
                search.follow_a_batch();
            }
        }
        Ok(Ranking { zones: search.zones, are_largest: search.are_largest })
    }
}

#[derive(Default)]
struct Search {
    top: usize,
    leads: BinaryHeap<Lead>,
    /// Those that have had a lead, since several regions may share a zone.
    labels: HashSet<Label>,
    /// The largest so far, largest first.
    zones: Vec<Zone>,
    are_largest: bool,
}

impl Search {
    /// What a zone must reach to get on the list.
    fn least_share(&self) -> f64 {
        self.zones.get(self.top - 1).map_or(0.0, Zone::share)
    }

    fn has_a_lead(&self) -> bool {
        self.leads.peek().is_some_and(|lead| lead.bound >= self.least_share())
    }

    /// Gives how many there were.
    fn follow_a_batch(&mut self) -> usize {
        let mut batch: Vec<Lead> = Vec::new();
        while batch.len() < BATCH && self.has_a_lead() {
            batch.extend(self.leads.pop());
        }
        let found: Vec<Option<(Vec<Lead>, Option<Zone>)>> =
            batch.into_par_iter().with_min_len(BATCH / 8).map(follow).collect();
        let count: usize = found.len();
        self.are_largest &= found.iter().all(Option::is_some);
        for (leads, zone) in found.into_iter().flatten() {
            leads.into_iter().for_each(|lead| self.note(lead));
            zone.into_iter().for_each(|zone| self.rank(zone));
        }
        count
    }

    fn note(&mut self, lead: Lead) {
        let is_known: bool = matches!(lead.place, Place::Zone(label) if !self.labels.insert(label));
        if !is_known && lead.bound >= self.least_share() {
            self.leads.push(lead);
        }
    }

    fn rank(&mut self, zone: Zone) {
        let comes_first = |other: &Zone| (other.share, zone.label) > (zone.share, other.label);
        self.zones.insert(self.zones.partition_point(comes_first), zone);
        self.zones.truncate(self.top);
    }
}

/// `None` if its numbers are too large.
fn follow(Lead { bound, place }: Lead) -> Option<(Vec<Lead>, Option<Zone>)> {
    Some(match place {
        _ if bound < LEAST_SHARE => return None,
        Place::Tiling { region, is_in_a_lens } => (Lead::split_tiling(region, is_in_a_lens)?, None),
        Place::Gasket { region, gasket } => (Lead::split_gasket(region, gasket)?, None),
        Place::Zone(label) => (Vec::new(), Some(Some(Zone::of(label)).filter(Zone::is_closed)?)),
    })
}
