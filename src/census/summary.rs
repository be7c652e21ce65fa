//! What a census found, over its whole range.

use std::cmp::Reverse;

use serde::Serialize;

use super::entry::{Entry, Record, Records};
use crate::one_pile::Triple;

/// What a [`Census`](crate::Census) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CensusSummary {
    /// How many there are in its range or shard.
    pub games: u64,
    /// Those that were played. The line a₁ + a₂ = a₃ never is, since its periods have a formula.
    pub played: u64,
    /// The games of the rows that have no records.
    #[serde(skip)]
    pub by_formula: u64,
    /// The file has a column of this name, which is 0 in every row.
    undecided: u64,
    /// The games whose period divides no sum, although a₁ + a₂ ≠ a₃. The theorems allow none.
    pub exceptions: Vec<[u64; 3]>,
    /// The games to which this run's play gave another class or period than the theorems.
    pub disagreements: Vec<[u64; 3]>,
    /// The rows that this run computed.
    pub computed: usize,
    /// The rows that it read.
    pub reused: usize,
    /// Whether the file lacked nothing, and so was not written.
    #[serde(skip)]
    pub was_complete: bool,
    /// Present if every row has its records.
    pub longest_period: Option<Longest>,
    /// Likewise.
    pub longest_preperiod: Option<Longest>,
}

/// The longest period or preperiod of a census.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Longest {
    /// The game that has it.
    pub moves: [u64; 3],
    /// In piles.
    pub length: u128,
}

impl CensusSummary {
    /// So many of the `entries` were `computed` just now, with these `disagreements`.
    pub(super) fn new(
        entries: &[Entry],
        computed: usize,
        disagreements: Vec<Triple>,
        was_complete: bool,
    ) -> Self {
        let (played, others): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|entry| entry.records.is_some());
        // Unless every a₃ has its records, the longest may be among the others.
        let longest = |record: fn(Records) -> Record| -> Option<Longest> {
            let all = played.iter().filter_map(|entry| {
                let Record { length, pair: [a1, a2] } = record(entry.records?);
                Some(Longest { moves: [a1, a2, entry.a3], length })
            });
            all.min_by_key(|longest| Reverse(longest.length)).filter(|_| others.is_empty())
        };
        let exceptions = entries
            .iter()
            .flat_map(|entry| entry.exceptions.iter().map(|&(a1, a2)| [a1, a2, entry.a3]));
        Self {
            games: entries.iter().map(|entry| entry.counts.pairs()).sum(),
            played: played.iter().map(|entry| entry.counts.pairs() - (entry.a3 - 1) / 2).sum(),
            by_formula: others.iter().map(|entry| entry.counts.pairs()).sum(),
            undecided: 0,
            exceptions: exceptions.collect(),
            disagreements,
            computed,
            reused: entries.len() - computed,
            was_complete,
            longest_period: longest(|records| records.period),
            longest_preperiod: longest(|records| records.preperiod),
        }
    }
}
