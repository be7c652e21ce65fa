//! What a census found, over its whole range.

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use crate::census::{Entry, Record, Records, Shard};
use crate::cli::surprises;
use crate::numerals::{grouped, joined};

/// What this run did itself.
#[derive(Default)]
pub(super) struct Computed {
    pub(super) rows: usize,
    pub(super) disagreements: Vec<[u64; 3]>,
}

#[derive(Serialize)]
pub(super) struct Report {
    #[serde(skip)]
    scope: String,
    games: u64,
    /// The line a₁ + a₂ = a₃ is not played, since its periods have a formula.
    played: u64,
    #[serde(skip)]
    by_formula: u64,
    /// Always 0, and kept for the programs that read it.
    undecided: u64,
    exceptions: Vec<[u64; 3]>,
    disagreements: Vec<[u64; 3]>,
    computed: usize,
    reused: usize,
    longest_period: Option<Longest>,
    longest_preperiod: Option<Longest>,
}

#[derive(Serialize)]
struct Longest {
    moves: [u64; 3],
    length: u128,
}

impl Report {
    pub(super) fn new(
        range: [u64; 2],
        shard: Option<Shard>,
        entries: &[&Entry],
        Computed { rows: computed, disagreements }: Computed,
    ) -> Self {
        // Unless every a₃ has its records, the longest may be among the others.
        let longest = |record: fn(Records) -> Record| -> Option<Longest> {
            let all = entries.iter().map(|entry| {
                let Record { length, pair: [a1, a2] } = record(entry.records?);
                Some(Longest { moves: [a1, a2, entry.a3], length })
            });
            all.collect::<Option<Vec<Longest>>>()?
                .into_iter()
                .min_by_key(|longest| Reverse(longest.length))
        };
        let exceptions = entries
            .iter()
            .flat_map(|entry| entry.exceptions.iter().map(|&(a1, a2)| [a1, a2, entry.a3]));
        let (played, others): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|entry| entry.records.is_some());
        let shard: String = shard
            .map_or(String::new(), |shard| format!(", shard {} of {}", shard.index, shard.count));
        Self {
            scope: format!("a3 in {}{shard}", joined(range, "..")),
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

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scope, computed, reused, .. } = self;
        writeln!(
            out,
            "{scope}\n  games: {}  rows computed: {computed}  reused: {reused}",
            grouped(self.games)
        )?;
        if self.exceptions.is_empty() && self.played > 0 {
            writeln!(
                out,
                "  The conjecture held in the {} games that were played: off the line a1 + a2 = a3, every period divides a sum.",
                grouped(self.played)
            )?;
        }
        if self.by_formula > 0 {
            writeln!(
                out,
                "  The counts of {} games come from a formula that is not peer reviewed; --records tests it by playing them.",
                grouped(self.by_formula)
            )?;
        }
        surprises::list(out, &self.exceptions, &self.disagreements)?;
        for (name, longest) in
            [("period", &self.longest_period), ("preperiod", &self.longest_preperiod)]
        {
            if let Some(Longest { moves, length }) = longest {
                writeln!(
                    out,
                    "  longest {name}: {} at {{{}}}",
                    grouped(*length),
                    joined(moves, ", ")
                )?;
            }
        }
        Ok(())
    }
}
