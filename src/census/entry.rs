//! What a census keeps of all the games with one a₃.

use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::sweep::{Counts, Sweep, Totals};
use crate::watch::Job;

/// A longest period or preperiod. Of equals, it has the least a₂, and then the least a₁.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) length: u128,
    pub(crate) pair: [u64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records {
    pub(crate) period: Record,
    pub(crate) preperiod: Record,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) a3: u64,
    pub(crate) counts: Counts,
    pub(crate) exceptions: Vec<(u64, u64)>,
    /// Present if the games were played. Otherwise the counts come from the formula.
    pub(crate) records: Option<Records>,
}

impl Entry {
    pub(crate) fn check_a3(a3: u64) -> Result<()> {
        if !(3..=limits::FRACTAL_SIDE + 1).contains(&a3) {
            refuse!("a census takes a3 from 3 to {}, not '{a3}'", limits::FRACTAL_SIDE + 1);
        }
        Ok(())
    }

    /// Sweeps every pair, a row at a time. Gives the pairs at which play and the formula disagree too.
    pub(crate) fn take(a3: u64, with_records: bool, job: &Job) -> Result<(Self, Vec<(u64, u64)>)> {
        let (mut totals, mut records): (Totals, Option<Records>) = Default::default();
        let sweep: Sweep = if with_records { Sweep::new(a3).with_cycles() } else { Sweep::new(a3) };
        sweep.lattice()?.for_each_row(job, |row| {
            totals.add(&row.totals);
            for (&a1, cycle) in row.a1.iter().zip(&row.cycles) {
                let Some(cycle) = cycle else { continue };
                let [period, preperiod] = [cycle.period, cycle.preperiod]
                    .map(|length| Record { length, pair: [a1, row.a2] });
                let records: &mut Records = records.get_or_insert(Records { period, preperiod });
                for (record, rival) in
                    [(&mut records.period, period), (&mut records.preperiod, preperiod)]
                {
                    if rival.length > record.length {
                        *record = rival;
                    }
                }
            }
            Ok::<(), Error>(())
        })?;
        let Totals { counts, undecided, exceptions, disagreements, .. } = totals;
        assert_eq!(undecided, 0, "within the limit of a census, the effort has no bound");
        Ok((Self { a3, counts, exceptions, records }, disagreements))
    }

    /// Whether both can stand for one a₃. If only one was played, that one wins.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self == other || self.records.is_some() != other.records.is_some()
    }
}
