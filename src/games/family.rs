//! One game for each value of a letter.

use rayon::prelude::*;

use super::{Findings, Inquiry, Lengths, Polynomials};
use crate::error::{Result, refuse};
use crate::limits;
use crate::one_pile::Game;
use crate::watch::{Job, Part};

/// For each value of the letter.
pub(crate) type Cycles = Vec<(u64, Lengths)>;

pub(crate) struct Family {
    pub(crate) moves: Polynomials,
    /// The first and last values of the letter.
    pub(crate) ends: [u64; 2],
    pub(crate) inquiry: Inquiry,
    /// Those that give a game.
    values: Vec<u64>,
}

impl Family {
    /// Checks every game, before any is solved.
    pub(crate) fn new(
        moves: Polynomials,
        ends @ [low, high]: [u64; 2],
        inquiry: Inquiry,
        job: &Job,
    ) -> Result<Self> {
        if high - low >= limits::FAMILY || high > limits::PILE {
            refuse!(
                "'{low}..{high}' is above the limit of {} values, or of 10^18; take fewer",
                limits::FAMILY
            );
        }
        Game::check_terms(inquiry.terms)?;
        let family = Self { moves, ends, inquiry, values: Vec::new() };
        job.watch.stage(Some(high - low + 1));
        let values = (low..=high).map(|value| {
            job.watch.advance(1);
            // The rules and terms depend on no other move.
            let largest: Option<Vec<u64>> =
                family.moves.largest_at(value)?.map(|largest| vec![largest]);
            Ok(family.game_of(largest, value)?.map(|_| value))
        });
        let values: Vec<u64> = values.filter_map(Result::transpose).collect::<Result<_>>()?;
        if values.is_empty() {
            let letter: char = family.moves.letter;
            refuse!("every {letter} in '{low}..{high}' gives a move below 1; take other values");
        }
        Ok(Self { values, ..family })
    }

    /// How many values give a move below 1.
    pub(crate) fn skipped(&self) -> u64 {
        self.ends[1] - self.ends[0] + 1 - self.values.len() as u64
    }

    fn game(&self, value: u64) -> Result<Option<Game>> {
        self.game_of(self.moves.at(value)?, value)
    }

    fn game_of(&self, moves: Option<Vec<u64>>, value: u64) -> Result<Option<Game>> {
        let game: Option<Result<Game>> = moves.map(|moves| self.inquiry.game(moves));
        game.transpose()
            .map_err(|error| error.within(format_args!("{} = {value}", self.moves.letter)))
    }

    /// Solves a few games at a time, and hands them to `take` in order.
    pub(crate) fn solve(
        &self,
        job: &Job,
        mut take: impl FnMut(u64, &Findings) -> Result<()>,
    ) -> Result<Cycles> {
        job.watch.stage(Some(self.values.len() as u64));
        let part = Part { whole: job.watch, weight: 0 };
        let study = |game: &Game| -> Result<Findings> {
            self.inquiry.study(game, &Job::new(&part)).inspect(|_| job.watch.advance(1))
        };
        let mut cycles: Cycles = Vec::new();
        for values in self.values.chunks(4 * rayon::current_num_threads()) {
            let games = values.iter().filter_map(|&value| self.game(value).transpose());
            let games: Vec<Game> = games.collect::<Result<_>>()?;
            let each = games.iter().map(|game| game.scratch_bytes(self.inquiry.effort));
            let threads: usize = limits::at_once(0, each.max().unwrap_or(0).into());
            let is_short: bool = threads < rayon::current_num_threads();
            let parts = games.par_chunks(if is_short { games.len().div_ceil(threads) } else { 1 });
            let found: Vec<Findings> =
                parts.flat_map_iter(|games| games.iter().map(study)).collect::<Result<_>>()?;
            for (&value, findings) in values.iter().zip(&found) {
                take(value, findings)?;
                cycles.push((value, findings.lengths()));
            }
        }
        Ok(cycles)
    }
}
