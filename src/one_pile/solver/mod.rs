//! The one place that picks an engine: for any game here, and for those of a sweep in `pairs`.
//!
//! Every choice depends on the games and on counts of steps alone, never on a clock or a thread. So
//! the same request decides the same pairs on every machine.

mod pairs;

pub(crate) use self::pairs::{Pair, cut_for_lanes};
use super::class::is_on_the_line;
use super::closed_form::ClosedForm;
use super::effort::{Effort, Meter, POSITIONS_PER_STEP};
use super::engine::{Cycle, Engine, Repeat};
use super::played::Disagreement;
use super::recurrence::Recurrence;
use super::runs::{self, RunEngine};
use super::words::{self, WordEngine};
use crate::watch::Job;

/// Before the word engine takes more than this, the run engine gives up its buffers.
const SMALL_BYTES: u64 = 1 << 26;

/// About how many bytes a [`Solver`] may hold, in a search for outcomes with no move above `largest_move`.
pub(crate) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    let words: u64 = words::scratch_bytes(largest_move, effort);
    words.max(runs::scratch_bytes(largest_move, effort) + words.min(SMALL_BYTES))
}

/// What each engine may spend on a game, and who follows it.
#[derive(Clone, Copy)]
pub(super) struct Budget<'a> {
    effort: Effort,
    job: &'a Job<'a>,
    /// Whether the game is the whole job, so that its steps are reported.
    in_stages: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn in_stages(effort: Effort, job: &'a Job) -> Self {
        Self { effort, job, in_stages: true }
    }

    fn at_most(self, steps: u64) -> Self {
        Self { effort: self.effort.min(Effort::steps(steps)), ..self }
    }

    /// Begins a stage of at most these efforts, unless the game is one of many.
    fn begin(self, efforts: impl IntoIterator<Item = Effort>) -> Self {
        if self.in_stages {
            let total: u64 =
                efforts.into_iter().fold(0, |sum, effort| effort.count().saturating_add(sum));
            self.job.watch.stage((total < u64::MAX).then_some(total));
        }
        self
    }

    fn meter(self) -> Meter<'a> {
        let meter = Meter::new(self.effort, self.job);
        if self.in_stages { meter.reported() } else { meter }
    }
}

#[derive(Clone, Copy)]
enum Method {
    Runs,
    Words,
}

/// Begins a stage, and gives the engines to try on a game, in order, each with its budget.
fn attempts<'a>(
    game: &Recurrence,
    budget: Budget<'a>,
) -> impl Iterator<Item = (Method, Budget<'a>)> {
    // Runs go first for as long as the word engine would take to get started.
    let steps: u64 = match *game.moves() {
        // Here the runs stay long, and even a quadratic period has only a few a₃ of them.
        [a1, a2, a3] if is_on_the_line([a1, a2, a3]) && a1 > 64 => a3.saturating_mul(16),
        _ => game.largest_move() / 8,
    };
    let head_start: Budget = budget.at_most(steps);
    // With a short state, words get further than runs on the same effort.
    let runs_get_further =
        game.largest_move() > POSITIONS_PER_STEP && head_start.effort < budget.effort;
    let attempts = [(Method::Runs, head_start), (Method::Words, budget), (Method::Runs, budget)];
    let attempts = attempts.into_iter().take(2 + usize::from(runs_get_further));
    budget.begin(attempts.clone().map(|(_, budget)| budget.effort));
    attempts
}

/// The engines of one thread, with their buffers. Aligned, so that no two threads share a cache line.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Solver {
    runs: RunEngine,
    words: WordEngine,
    /// Whether an engine ran out of the whole effort, so that more might help.
    pub(super) is_short_of_effort: bool,
    /// Among the pairs of a sweep, until the sweep takes them.
    pub(crate) disagreements: Vec<Disagreement>,
}

impl Solver {
    fn engine(&mut self, kind: Method) -> &mut dyn Engine {
        match kind {
            Method::Runs => &mut self.runs,
            Method::Words => &mut self.words,
        }
    }

    /// The general search, which assumes nothing of the period. Gives the engine that found it too.
    fn repeat(&mut self, game: &Recurrence, budget: Budget) -> Option<(Method, Repeat)> {
        attempts(game, budget).find_map(|(kind, attempt)| {
            if let Method::Words = kind
                && words::state_bytes(game, attempt.effort) > SMALL_BYTES
            {
                self.runs = RunEngine::default();
            }
            let mut meter: Meter = attempt.meter();
            let repeat: Option<Repeat> = self.engine(kind).repeat(game, &mut meter);
            self.is_short_of_effort |= attempt.effort == budget.effort
                && meter.afford(0).is_none()
                && (matches!(kind, Method::Words) || runs::could_hold(game));
            Some((kind, repeat?))
        })
    }

    pub(super) fn cycle(&mut self, game: &Recurrence, budget: Budget) -> Option<Cycle> {
        if let Some(game) = ClosedForm::of(game) {
            return Some(game.cycle());
        }
        let (kind, repeat) = self.repeat(game, budget)?;
        // This pass is sure to end, so the effort does not count it.
        let pass =
            Budget { effort: Effort::UNLIMITED, ..budget }.begin([Effort::steps(2 * repeat.steps)]);
        let preperiod: u128 = self.engine(kind).preperiod(game, repeat, &mut pass.meter())?;
        Some(Cycle { preperiod, period: repeat.period })
    }

    /// The values at `piles`, which ascend.
    pub(super) fn values(
        &mut self,
        game: &Recurrence,
        piles: &[u128],
        budget: Budget,
    ) -> Option<Vec<u16>> {
        if let Some(game) = ClosedForm::of(game) {
            return Some(piles.iter().map(|&pile| game.value(pile)).collect());
        }
        attempts(game, budget)
            .find_map(|(kind, budget)| self.engine(kind).values(game, piles, &mut budget.meter()))
    }
}
