//! What a census found, over its whole range.

use std::cmp::Reverse;
use std::fmt;

use serde::Serialize;

use crate::census::{Entry, Record, Records, Shard};
use crate::numerals::{grouped, joined};

#[derive(Serialize)]
pub(super) struct Report {
    #[serde(skip)]
    scope: String,
    games: u64,
    undecided: u64,
    exceptions: Vec<[u64; 3]>,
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
        computed: usize,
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
        let shard: String = shard
            .map_or(String::new(), |shard| format!(", shard {} of {}", shard.index, shard.count));
        Self {
            scope: format!("a3 in {}{shard}", joined(range, "..")),
            games: entries.iter().map(|entry| entry.counts.pairs()).sum(),
            undecided: entries.iter().map(|entry| entry.counts[None]).sum(),
            exceptions: exceptions.collect(),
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
        let games = self.exceptions.iter().map(|moves| format!("{{{}}}", joined(moves, ", ")));
        match (self.exceptions.len(), self.undecided) {
            _ if self.games == 0 => {}
            (0, 0) => writeln!(
                out,
                "  The conjecture held: off the line a1 + a2 = a3, every period divides a sum."
            )?,
            (0, open) => writeln!(
                out,
                "  The conjecture held where it was decided; {} games are undecided.",
                grouped(open)
            )?,
            _ => writeln!(out, "  The conjecture FAILED, at {}.", joined(games, ", "))?,
        }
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
