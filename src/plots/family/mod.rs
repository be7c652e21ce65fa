//! The period and preperiod of a game for each value of a letter.

mod figure;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use rayon::prelude::*;

use super::Picture;
use super::command::Command;
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::games::{Findings, Inquiry, Lengths, Polynomials};
use crate::numerals::joined;
use crate::one_pile::{Effort, Game, Rules};
use crate::watch::Part;
use crate::watch::{Job, Watch};
use crate::{limits, notation};

/// One game for each value of a letter, with a chart of their periods and preperiods.
///
/// ```
/// let lengths = pebbleplot::Family::new("s, 2s+1", 's', 1..=3)?.run()?;
/// assert_eq!(lengths[1].1.period, Some(7));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Family {
    pub(crate) moves: Polynomials,
    /// The first and last values of the letter.
    pub(crate) ends: [u64; 2],
    pub(crate) inquiry: Inquiry,
    pub(crate) style: Style,
}

impl Family {
    /// The `moves` are polynomials in the `letter`. Those of its `values` that give a move below 1 are skipped.
    ///
    /// # Errors
    /// If the moves cannot be read.
    pub fn new(moves: &str, letter: char, values: RangeInclusive<u64>) -> Result<Self> {
        let moves: Polynomials = notation::polynomials(&[moves.to_owned()], letter)?;
        Ok(Self {
            moves,
            ends: values.into_inner().into(),
            inquiry: Inquiry::default(),
            style: Style::new(),
        })
    }

    /// Other rules than the ordinary ones.
    pub fn rules(self, rules: Rules) -> Self {
        Self { inquiry: Inquiry { rules, ..self.inquiry }, ..self }
    }

    /// The work for each game, past which it is undecided.
    pub fn effort(self, effort: Effort) -> Self {
        Self { inquiry: Inquiry { effort, ..self.inquiry }, ..self }
    }

    /// Each value of the letter, with the lengths of its game.
    ///
    /// # Errors
    /// If there are over 100,000 values, none gives a game, or a move passes 10¹⁸.
    pub fn run(&self) -> Result<Vec<(u64, Lengths)>> {
        self.data()
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all.
    ///
    /// # Errors
    /// If a setting is beyond its limit, the figure or its format cannot be made, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Vec<(u64, Lengths)>> {
        self.to_file(path.as_ref())
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(
        &self,
        format: Format,
        out: impl Write,
        watch: &dyn Watch,
    ) -> Result<Vec<(u64, Lengths)>> {
        self.to_any_writer(format, out, watch)
    }

    /// The game with these `moves`, which the letter's `value` gave.
    fn game(&self, moves: Vec<u64>, value: u64) -> Result<Game> {
        let place = |error: Error| error.within(format_args!("{} = {value}", self.moves.letter));
        self.inquiry.game(moves).map_err(place)
    }

    /// [`compute`](Picture::compute), a few games at a time, which are handed to `take` in order.
    pub(crate) fn solve(
        &self,
        job: &Job,
        mut take: impl FnMut(u64, &Findings) -> Result<()>,
    ) -> Result<Vec<(u64, Lengths)>> {
        let values: Vec<u64> = Vec::from_iter(self.ends[0]..=self.ends[1]);
        job.watch.stage(Some(values.len() as u64));
        let part = Part { whole: job.watch, weight: 0 };
        let study = |(_, game): &(u64, Game)| self.inquiry.study(game, &Job::new(&part));
        let mut lengths: Vec<(u64, Lengths)> = Vec::new();
        for values in values.chunks(4 * rayon::current_num_threads()) {
            let mut games: Vec<(u64, Game)> = Vec::new();
            for &value in values {
                if let Some(moves) = self.moves.at(value)? {
                    games.push((value, self.game(moves, value)?));
                }
            }
            let scratch = games.iter().map(|(_, game)| game.scratch_bytes(self.inquiry.effort));
            let threads: usize = limits::threads(limits::SCRATCH, scratch.max().unwrap_or(0));
            // With no more parts than that, no more threads can be at work.
            let is_short: bool = threads < rayon::current_num_threads();
            let parts = games.par_chunks(if is_short { games.len().div_ceil(threads) } else { 1 });
            let found: Vec<Findings> =
                parts.flat_map_iter(|games| games.iter().map(study)).collect::<Result<_>>()?;
            for (&(value, _), findings) in games.iter().zip(&found) {
                take(value, findings)?;
                lengths.push((value, findings.lengths()));
            }
            job.watch.advance(values.len() as u64);
        }
        Ok(lengths)
    }
}

impl Picture for Family {
    type Data = Vec<(u64, Lengths)>;

    fn check(&self) -> Result<()> {
        let [low, high] = self.ends;
        if high.saturating_sub(low) >= limits::FAMILY || high > limits::PILE {
            refuse!(
                "'{low}..{high}' is above the limit of {} values, or of 10^18; take fewer",
                limits::FAMILY
            );
        }
        Game::check_terms(self.inquiry.terms)?;
        let mut has_a_game: bool = false;
        for value in low..=high {
            // Whether the rules suit a game depends on its largest move alone.
            if let Some(largest) = self.moves.largest_at(value)? {
                has_a_game = self.game(vec![largest], value).map(|_| true)?;
            }
        }
        if !has_a_game {
            refuse!(
                "every {} in '{low}..{high}' gives a move below 1; take other values",
                self.moves.letter
            );
        }
        Ok(())
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.chart(&[]).check().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        // In braces, a leading minus is not taken for a flag.
        let mut command = Command::new("family", [format!("{{{}}}", self.moves.texts.join(","))]);
        command.option("for", Some(format!("{}={}", self.moves.letter, joined(self.ends, ".."))));
        command.inquiry(&self.inquiry);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Self::Data> {
        self.solve(job, |_, _| Ok(()))
    }

    fn paint(&self, lengths: &mut Self::Data, output: Output) -> Result<()> {
        self.chart(lengths).write(output)
    }
}
