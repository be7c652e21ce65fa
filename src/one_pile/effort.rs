//! A bound on work that is the same on every machine.

use std::fmt;

use crate::progress::Progress;

/// How many positions of the word engines cost about as much as one run.
pub(super) const POSITIONS_PER_STEP: u64 = 256;

/// How much work an engine may put into one game before it leaves it undecided.
///
/// A step is one run of equal values, or 256 positions where they are computed a word at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u64);

impl Effort {
    /// No bound on the work. A game whose state does not fit in memory is still undecided.
    pub const UNLIMITED: Self = Self(u64::MAX);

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

/// Counts an engine's steps against its effort.
pub(super) struct Meter<'a> {
    left: u64,
    unreported: u64,
    progress: &'a dyn Progress,
}

impl<'a> Meter<'a> {
    pub(super) fn new(effort: Effort, progress: &'a dyn Progress) -> Self {
        progress.start(effort.0);
        Self { left: effort.0, unreported: 0, progress }
    }

    /// `None` once the effort is used up.
    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Option<()> {
        self.left = self.left.checked_sub(steps)?;
        self.unreported += steps;
        if self.unreported >= 1 << 16 {
            self.progress.advance(std::mem::take(&mut self.unreported));
        }
        Some(())
    }
}
