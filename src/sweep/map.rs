//! The result of a sweep.

use super::rows::for_each_row;
use super::{Class, Lattice, Row};
use crate::error::Result;
use crate::progress::Progress;

/// Takes each row of a sweep with its periods and preperiods.
pub(crate) type CycleSink<'a> = &'a mut dyn FnMut(&Row) -> Result<()>;

/// The class of every pair of a [`Sweep`](super::Sweep).
#[derive(Clone, Debug)]
pub struct ClassMap {
    pub(crate) lattice: Lattice,
    /// For each a₂, the classes of the a₁ below it.
    rows: Vec<Vec<Option<Class>>>,
    counts: [u64; 8],
    exceptions: Vec<(u64, u64)>,
}

impl ClassMap {
    pub(crate) fn new(
        lattice: Lattice,
        progress: &dyn Progress,
        mut cycles: Option<CycleSink>,
    ) -> Result<Self> {
        let mut rows: Vec<Vec<Option<Class>>> = Vec::with_capacity(lattice.a2.len());
        let mut counts: [u64; 8] = [0; 8];
        let mut exceptions: Vec<(u64, u64)> = Vec::new();
        for_each_row(&lattice, cycles.is_some(), progress, |row| {
            if let Some(sink) = &mut cycles {
                sink(&row)?;
            }
            row.classes.iter().flatten().for_each(|class| counts[class.index()] += 1);
            exceptions.extend(row.exceptions());
            rows.push(row.classes);
            Ok(())
        })?;
        Ok(Self { lattice, rows, counts, exceptions })
    }

    /// The values of a₁ that were swept, ascending.
    pub fn a1(&self) -> &[u64] {
        &self.lattice.a1
    }

    /// The values of a₂ that were swept, ascending.
    pub fn a2(&self) -> &[u64] {
        &self.lattice.a2
    }

    /// The class of {a₁, a₂, a₃}, or `None` if the pair is undecided or was not swept.
    pub fn class(&self, a1: u64, a2: u64) -> Option<Class> {
        let row: &[Option<Class>] = self.row(self.a2().binary_search(&a2).ok()?);
        *row.get(self.a1().binary_search(&a1).ok()?)?
    }

    /// How many pairs a₁ < a₂ were swept.
    pub fn pairs(&self) -> u64 {
        self.lattice.pairs()
    }

    /// How many pairs have this class.
    pub fn count(&self, class: Class) -> u64 {
        self.counts[class.index()]
    }

    /// How many pairs ran out of effort.
    pub fn undecided(&self) -> u64 {
        self.pairs() - self.counts.iter().sum::<u64>()
    }

    /// The pairs (a₁, a₂) of [`Class::NONE`] with a₁ + a₂ ≠ a₃. Each one refutes Flammenkamp's
    /// conjecture.
    pub fn exceptions(&self) -> &[(u64, u64)] {
        &self.exceptions
    }

    /// The classes for the a₂ with this index, by ascending a₁ < a₂. `None` is undecided.
    pub(crate) fn row(&self, index: usize) -> &[Option<Class>] {
        &self.rows[index]
    }
}
