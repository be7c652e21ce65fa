//! What a census found, over its whole range.

use std::cmp::Reverse;

use serde::Serialize;

use super::entry::{Entry, Record, Records};
use crate::one_pile::Triple;

#[derive(Serialize)]
pub(crate) struct Summary {
    pub(crate) games: u64,
    /// The line a₁ + a₂ = a₃ is not played, since its periods have a formula.
    pub(crate) played: u64,
    /// The games of the rows that were not played.
    #[serde(skip)]
    pub(crate) by_formula: u64,
    /// Always 0, and kept for the programs that read it.
    undecided: u64,
    pub(crate) exceptions: Vec<Triple>,
    pub(crate) disagreements: Vec<Triple>,
    pub(crate) computed: usize,
    pub(crate) reused: usize,
    pub(crate) longest_period: Option<Longest>,
    pub(crate) longest_preperiod: Option<Longest>,
}

#[derive(Serialize)]
pub(crate) struct Longest {
    pub(crate) moves: Triple,
    pub(crate) length: u128,
}

impl Summary {
    /// So many of the `entries` were `computed` just now, with these `disagreements`.
    pub(super) fn new(entries: &[Entry], computed: usize, disagreements: Vec<Triple>) -> Self {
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
            longest_period: longest(|records| records.period),
            longest_preperiod: longest(|records| records.preperiod),
        }
    }
}
