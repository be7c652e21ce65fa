//! The one place that picks an engine: for any game here, for three moves in `triples`, and for a
//! whole tile of a sweep in `together`.
//!
//! Every choice depends on the games and on counts of steps alone, never on a clock or a thread. So
//! the same request decides the same pairs on every machine.

mod tile;
mod together;
mod triples;

pub(crate) use self::tile::{Answer, Answers, Question, Tile};
use super::class::is_on_the_line;
use super::effort::{Effort, Meter, POSITIONS_PER_STEP};
use super::engine::{Cycle, Engine, Repeat};
use super::recurrence::Recurrence;
use super::runs::{self, RunEngine};
use super::walks::{self, WalkEngine};
use super::words::{self, WordEngine};
use crate::watch::Job;

/// Before the word engine takes more than this, the others give up their buffers.
const SMALL_BYTES: u64 = 1 << 26;

/// About how many bytes a [`Solver`] may hold, in a search for outcomes with no move above `largest_move`.
fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    let words: u64 = words::scratch_bytes(largest_move, effort);
    let kept: u64 =
        runs::scratch_bytes(largest_move, effort) + walks::scratch_bytes(largest_move, effort);
    words.max(kept + words.min(SMALL_BYTES))
}

/// What each engine may spend on a game, and who follows it.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    effort: Effort,
    job: &'a Job<'a>,
    /// Whether the game is the whole job, so that each attempt on it is a stage.
    in_stages: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn in_stages(effort: Effort, job: &'a Job) -> Self {
        Self { effort, job, in_stages: true }
    }

    fn at_most(self, steps: u64) -> Self {
        Self { effort: self.effort.min(Effort::steps(steps)), ..self }
    }

    fn meter(self) -> Meter<'a> {
        self.meter_expecting(self.effort)
    }

    fn meter_expecting(self, expected: Effort) -> Meter<'a> {
        let meter = Meter::new(self.effort, self.job);
        if self.in_stages { meter.staged(expected) } else { meter }
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Runs,
    Words,
}

/// The engines to try on a game, in order, each with its budget.
fn attempts<'a>(game: &Recurrence, budget: Budget<'a>) -> impl Iterator<Item = (Kind, Budget<'a>)> {
    // Runs go first for as long as the word engine would take to get started.
    let steps: u64 = match *game.moves() {
        // Here the runs stay long, and even a quadratic period has only a few a₃ of them.
        [a1, a2, a3] if is_on_the_line([a1, a2, a3]) && a1 > 64 => a3.saturating_mul(16),
        _ => game.window() / 8,
    };
    let head_start: Budget = budget.at_most(steps);
    // With a short window, words get further than runs on the same effort.
    let runs_get_further = game.window() > POSITIONS_PER_STEP && head_start.effort < budget.effort;
    let attempts = [(Kind::Runs, head_start), (Kind::Words, budget), (Kind::Runs, budget)];
    attempts.into_iter().take(2 + usize::from(runs_get_further))
}

/// The engines of one thread, with their buffers.
#[derive(Default)]
pub(crate) struct Solver {
    runs: RunEngine,
    words: WordEngine,
    walks: WalkEngine,
}

impl Solver {
    fn engine(&mut self, kind: Kind) -> &mut dyn Engine {
        match kind {
            Kind::Runs => &mut self.runs,
            Kind::Words => &mut self.words,
        }
    }

    /// The general search, which assumes nothing of the period. Gives the engine that found it too.
    fn repeat(&mut self, game: &Recurrence, budget: Budget) -> Option<(Kind, Repeat)> {
        attempts(game, budget).find_map(|(kind, budget)| {
            if let Kind::Words = kind
                && words::window_bytes(game, budget.effort) > SMALL_BYTES
            {
                *self = Self::default();
            }
            Some((kind, self.engine(kind).repeat(game, &mut budget.meter())?))
        })
    }

    pub(super) fn cycle(&mut self, game: &Recurrence, budget: Budget) -> Option<Cycle> {
        let (kind, repeat) = self.repeat(game, budget)?;
        // This pass is sure to end, so the effort does not count it.
        let mut meter = Budget { effort: Effort::UNLIMITED, ..budget }
            .meter_expecting(Effort::steps(2 * repeat.steps));
        let preperiod: u128 = self.engine(kind).preperiod(game, repeat, &mut meter)?;
        Some(Cycle { preperiod, period: repeat.period })
    }

    /// The values at `piles`, which ascend.
    pub(super) fn values(
        &mut self,
        game: &Recurrence,
        piles: &[u128],
        budget: Budget,
    ) -> Option<Vec<u16>> {
        attempts(game, budget)
            .find_map(|(kind, budget)| self.engine(kind).values(game, piles, &mut budget.meter()))
    }
}
