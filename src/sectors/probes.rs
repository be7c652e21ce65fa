//! Where no fan is proved: the periods of thin cones, the *probes*, and which neighbours share them.

use rayon::prelude::*;

use super::periods::Periods;
use super::quadrant::{Cone, Quadrant};
use super::witnesses::Witnesses;
use crate::error::Result;

const PROBE_SPOKES: i64 = 2;
/// The probes are dealt to the threads in so many cones, whatever the number of threads.
const TASKS: i64 = 8;

/// Neighbouring probes on which the same periods hold, of rank 1 or 2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Streak {
    pub(super) periods: Periods,
    pub(super) cone: Cone,
}

/// All streaks, from the x axis on.
pub(super) fn streaks(quadrant: Quadrant) -> Result<Vec<Streak>> {
    let spokes: i64 = quadrant.spokes / TASKS;
    let task =
        |index: i64| probe_all(quadrant, Cone { from: index * spokes, to: (index + 1) * spokes });
    let probes: Vec<Vec<Streak>> = (0..TASKS).into_par_iter().map(task).collect::<Result<_>>()?;

    let mut streaks: Vec<Streak> = Vec::new();
    for probe in probes.into_iter().flatten().filter(|probe| probe.periods.rank() > 0) {
        if let Some(last) = streaks.last_mut()
            && let Some(periods) = shared_periods(quadrant, *last, probe)?
        {
            *last = Streak { periods, cone: Cone { to: probe.cone.to, ..last.cone } };
        } else {
            streaks.push(probe);
        }
    }
    Ok(streaks)
}

/// The periods of one of two streaks that hold on the other too, if they touch and have one rank.
fn shared_periods(quadrant: Quadrant, first: Streak, second: Streak) -> Result<Option<Periods>> {
    if first.cone.to != second.cone.from || first.periods.rank() != second.periods.rank() {
        return Ok(None);
    }
    for (one, other) in [(first, second), (second, first)] {
        if one.periods == other.periods
            || hold_to(quadrant, one.periods, other.cone, other.cone.to)?.is_some()
        {
            return Ok(Some(one.periods));
        }
    }
    Ok(None)
}

/// Each probe within a cone, as a streak of its own.
fn probe_all(quadrant: Quadrant, within: Cone) -> Result<Vec<Streak>> {
    // Most probes have the periods of the one before, and one test settles that for many.
    let (mut known, mut known_to) = (Periods::default(), within.from);
    let probe = |from: i64| {
        let cone = Cone { from, to: from + PROBE_SPOKES };
        if known_to < cone.to {
            match hold_to(quadrant, known, cone, within.to)? {
                Some(to) => known_to = to,
                None => known = Periods::default(),
            }
        }
        let periods: Periods = complete(quadrant, known, cone)?;
        if periods != known {
            (known, known_to) = (periods, cone.to);
        }
        Ok(Streak { periods, cone })
    };
    (within.from..within.to).step_by(PROBE_SPOKES as usize).map(probe).collect()
}

/// The last spoke up to `limit` to which all `periods` hold, or `None` if one fails on the `cone`.
///
/// Either sign of a vector will do, since near a border one of them leads out of the sector.
fn hold_to(quadrant: Quadrant, periods: Periods, cone: Cone, limit: i64) -> Result<Option<i64>> {
    periods.shortest().into_iter().try_fold(Some(limit), |limit, vector| {
        quadrant.job.check()?;
        let with = |vector| quadrant.hold(vector, cone, limit?).to;
        Ok(with(vector).or_else(|| with(-vector)))
    })
}

/// Adds the vectors that hold on a cone, from boxes that grow until two are independent.
fn complete(quadrant: Quadrant, mut periods: Periods, cone: Cone) -> Result<Periods> {
    let mut witnesses = Witnesses::new(quadrant);
    for radius in [16, 4, 1].map(|part| quadrant.bound() / part) {
        if periods.rank() == 2 {
            break;
        }
        for t in -radius..=radius {
            let mut another = |known: Periods| {
                let is_new = |vector| !known.contains(vector);
                witnesses.find((t, -radius..radius + 1), (cone, cone.to), is_new)
            };
            while let Some((vector, _)) = another(periods)? {
                periods = periods.with(vector);
            }
        }
    }
    Ok(periods)
}
