//! What is added up over the pairs of a sweep.

use std::ops::{Index, IndexMut};

use crate::one_pile::Class;

/// How many pairs have each class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts([u64; 8]);

impl Counts {
    pub(crate) fn from_fn(count: impl Fn(Class) -> u64) -> Self {
        Self(Class::ALL.map(count))
    }

    pub(crate) fn pairs(self) -> u64 {
        self.0.iter().sum()
    }
}

impl Index<Class> for Counts {
    type Output = u64;

    fn index(&self, class: Class) -> &u64 {
        &self.0[class.index()]
    }
}

impl IndexMut<Class> for Counts {
    fn index_mut(&mut self, class: Class) -> &mut u64 {
        &mut self.0[class.index()]
    }
}

/// Of a row, or of a whole map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) counts: Counts,
    /// The pairs whose cycle or period was asked for, and not found.
    pub(crate) undecided: u64,
    /// Those of them that have no certified period either.
    pub(crate) undecided_periods: u64,
    /// The pairs (a₁, a₂) to which play gave another class or period than the theorems.
    pub(crate) disagreements: Vec<(u64, u64)>,
    /// Those of them that refute Flammenkamp's conjecture.
    pub(crate) exceptions: Vec<(u64, u64)>,
}

impl Totals {
    pub(crate) fn add(&mut self, other: &Self) {
        self.counts = Counts::from_fn(|class| self.counts[class] + other.counts[class]);
        self.undecided += other.undecided;
        self.undecided_periods += other.undecided_periods;
        self.disagreements.extend(&other.disagreements);
        self.exceptions.extend(&other.exceptions);
    }
}
