//! A bound on work that is the same on every machine.

use std::fmt;

use crate::watch::Job;

/// How many positions of the word engines cost about as much as one run.
pub(super) const POSITIONS_PER_STEP: u64 = 256;

/// How many moves a step pays for trying.
pub(super) const MOVES_PER_STEP: u64 = 32;

/// How much work an engine may put into one game before it leaves its period undecided.
///
/// A step is one run of equal values, or 256 positions where they are computed a word at a time. With
/// many moves or nim values, each counts for several steps, by the work that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u64);

impl Effort {
    /// No bound on the work. A game whose state does not fit in memory is still undecided.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// For a game by itself. It decides periods of 10⁹ when the moves are small.
    pub(crate) const DEFAULT: Self = Self(100_000_000);

    /// At most `steps` steps.
    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    pub(super) fn positions(self) -> u64 {
        self.0.saturating_mul(POSITIONS_PER_STEP)
    }

    pub(crate) fn count(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UNLIMITED => formatter.write_str("unlimited"),
            Self(steps) => steps.fmt(formatter),
        }
    }
}

/// A few milliseconds' worth.
const STEPS_PER_LOOK: u64 = 1 << 13;

/// Counts an engine's steps against its effort, and stops it when the job is cancelled.
pub(super) struct Meter<'a> {
    job: &'a Job<'a>,
    effort: u64,
    spent: u64,
    /// The steps at the last look at the watch, and the most that may be spent before the next.
    looked: u64,
    next_look: u64,
    is_reported: bool,
}

impl<'a> Meter<'a> {
    /// For one game among many, whose steps are not reported.
    pub(super) fn new(effort: Effort, job: &'a Job) -> Self {
        Self { job, effort: effort.0, spent: 0, looked: 0, next_look: 0, is_reported: false }
    }

    /// Reports the steps as the units of the job's stage.
    pub(super) fn reported(self) -> Self {
        Self { is_reported: true, ..self }
    }

    pub(super) fn job(&self) -> &'a Job<'a> {
        self.job
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// `None` if the effort does not reach to `steps` more.
    pub(super) fn afford(&self, steps: u64) -> Option<()> {
        (self.spent.saturating_add(steps) <= self.effort).then_some(())
    }

    /// `None` once the effort is used up, or the job is cancelled.
    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u64) -> Option<()> {
        self.spent += steps;
        if self.spent > self.next_look { self.look() } else { Some(()) }
    }

    #[cold]
    fn look(&mut self) -> Option<()> {
        self.afford(0)?;
        if self.is_reported {
            self.job.watch.advance(self.spent - self.looked);
        }
        self.looked = self.spent;
        self.next_look = self.effort.min(self.spent + STEPS_PER_LOOK);
        (!self.job.is_cancelled()).then_some(())
    }
}
