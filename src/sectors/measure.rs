//! Where no fan is proved: which streaks are sectors, and what walls are seen between them.

use rayon::prelude::*;

use super::ends::{Estimate, end};
use super::offset::Offset;
use super::probes::{Streak, streaks};
use super::quadrant::{Cone, Quadrant};
use super::search::furthest;
use crate::error::Result;

/// A streak with its two ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spread {
    pub(super) streak: Streak,
    pub(super) low: Estimate,
    pub(super) high: Estimate,
}

impl Spread {
    /// The period of stripes often holds in the next sector as well. So a spread stops where one of the
    /// `others` begins.
    fn new(quadrant: Quadrant, streak: Streak, others: &[Self]) -> Result<Self> {
        let place: usize = others.partition_point(|other| other.middle() < streak.cone.middle());
        let (before, after) = (others[..place].last(), others.get(place));
        let low: Estimate = end(quadrant, streak, before.map_or(0, Self::middle))?;
        let high: Estimate = end(quadrant, streak, after.map_or(quadrant.spokes, Self::middle))?;
        Ok(Self {
            streak,
            low: before.map(|other| other.high).filter(|end| end.ray >= low.ray).unwrap_or(low),
            high: after.map(|other| other.low).filter(|end| end.ray < high.ray).unwrap_or(high),
        })
    }

    fn rank(&self) -> usize {
        self.streak.periods.rank()
    }

    fn middle(&self) -> i64 {
        self.streak.cone.middle()
    }

    /// If not, it may well have a fixed width, and so be no sector.
    fn widens(&self) -> bool {
        self.low.is_clear_of(self.high)
    }
}

/// What was seen of a game, from the x axis on.
pub(super) struct Measurement {
    pub(super) spreads: Vec<Spread>,
    /// A vector that holds across the gap before each spread, and across that after the last.
    pub(super) walls: Vec<Option<Offset>>,
}

impl Measurement {
    pub(super) fn new(quadrant: Quadrant) -> Result<Self> {
        let streaks: Vec<Streak> = streaks(quadrant)?;
        let of_rank = |rank: usize, others: &[Spread]| -> Result<Vec<Spread>> {
            let streaks = streaks.par_iter().filter(|streak| streak.periods.rank() == rank);
            let spreads = streaks.map(|&streak| Spread::new(quadrant, streak, others));
            spreads.filter(|spread| spread.as_ref().map_or(true, Spread::widens)).collect()
        };
        let mut spreads: Vec<Spread> = of_rank(2, &[])?;
        spreads.extend(of_rank(1, &spreads)?);
        spreads.sort_by_key(Spread::middle);
        drop_doubles(quadrant, &mut spreads);

        let gaps = (0..=spreads.len()).into_par_iter();
        let mut walls: Vec<Option<Offset>> =
            gaps.map(|gap| wall(quadrant, &spreads, gap)).collect::<Result<_>>()?;
        // What lies between two walls that do not part has a fixed width too.
        let never_part =
            |pair: &[_]| matches!(*pair, [Some(a), Some(b)] if Offset::cross(a, b) <= 0);
        while let Some(index) = walls.windows(2).position(never_part) {
            spreads.remove(index);
            walls.remove(index);
            walls[index] = wall(quadrant, &spreads, index)?;
        }
        Ok(Self { spreads, walls })
    }
}

/// A spread whose middle lies within a neighbour of its rank is the same sector, found twice.
fn drop_doubles(quadrant: Quadrant, spreads: &mut Vec<Spread>) {
    for index in (1..spreads.len()).rev() {
        let (first, second) = (spreads[index - 1], spreads[index]);
        if first.rank() != second.rank() {
            continue;
        }
        if first.high.ray > quadrant.ray(second.middle()) {
            spreads.remove(index);
        } else if second.low.ray < quadrant.ray(first.middle()) {
            spreads.remove(index - 1);
        }
    }
}

/// Looks for a vector that holds from the middle before a gap to that after it. An axis is its own wall.
fn wall(quadrant: Quadrant, spreads: &[Spread], gap: usize) -> Result<Option<Offset>> {
    let Some(before) = spreads[..gap].last() else { return Ok(Some(Offset::new(1, 0))) };
    let Some(after) = spreads.get(gap) else { return Ok(Some(Offset::new(0, 1))) };
    let cone = Cone { from: before.middle(), to: after.middle() };
    Ok(furthest(quadrant, cone, cone.to)?.map(|(vector, _)| vector))
}
