//! The run engine: a sequence as runs of equal values.
//!
//! Its cost follows the number of runs and not their lengths, so most games cost the same with
//! moves near 10¹⁸ as near 10³.

mod intervals;
mod nim;
mod past;
mod search;

use std::iter::{Chain, repeat_n};
use std::vec::IntoIter;

use self::intervals::Intervals;
use self::nim::NimRuns;
use super::effort::Meter;
use super::game::{Opening, Run};
use super::solution::{Engine, Repeat};
use super::{Effort, Game};

/// The most runs that a window of `max A` positions may hold before the engine gives up.
const MAX_WINDOW_RUNS: usize = 1 << 21;

/// The pattern and the past, each with room to grow.
pub(super) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    64 * largest_move.min(effort.count()).min(MAX_WINDOW_RUNS as u64)
}

/// The runs after the opening. They end only if a window outgrows [`MAX_WINDOW_RUNS`].
enum Runs {
    Outcomes(Intervals),
    Nim(NimRuns),
}

impl Runs {
    fn new(game: &Game, opening: &Opening) -> Self {
        if game.has_nim_values() {
            Self::Nim(NimRuns::new(&game.moves, opening))
        } else {
            Self::Outcomes(Intervals::new(&game.moves, opening))
        }
    }
}

impl Iterator for Runs {
    type Item = Run;

    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        match self {
            Self::Outcomes(runs) => runs.next(),
            Self::Nim(runs) => runs.next(),
        }
    }
}

/// Reads a game's values by position, forwards only.
struct Reader {
    runs: Chain<IntoIter<Run>, Runs>,
    /// The value of the current run, and the position after it.
    value: u16,
    end: i128,
}

impl Reader {
    fn new(game: &Game) -> Self {
        let opening: Opening = game.opening();
        let computed: Runs = Runs::new(game, &opening);
        let end: i128 = i128::from(opening.end) - i128::from(game.moves.max());
        Self { runs: opening.runs.into_iter().chain(computed), value: 0, end }
    }

    /// Moves on to the run that holds `position`, and counts the runs passed on the `meter`.
    #[inline]
    fn seek(&mut self, position: i128, mut meter: Option<&mut Meter>) -> Option<u16> {
        while self.end <= position {
            let run: Run = self.runs.next()?;
            self.value = run.value;
            self.end += i128::from(run.length);
            if let Some(meter) = &mut meter
                && self.end > 0
            {
                meter.spend(1)?;
            }
        }
        Some(self.value)
    }
}

/// The first `count` values.
pub(super) fn terms(game: &Game, count: usize) -> Vec<u16> {
    let opening: Opening = game.opening();
    // Only a misère opening reaches past 0, with its last run.
    let given = opening.runs.last().map(|&run| Run { length: opening.end, ..run });
    let runs = given.into_iter().chain(Runs::new(game, &opening));
    let values = runs.flat_map(|run| repeat_n(run.value, run.length.min(count as u64) as usize));
    values.take(count).collect()
}

pub(super) struct RunEngine;

impl Engine for RunEngine {
    fn repeat(&self, game: &Game, meter: &mut Meter) -> Option<Repeat> {
        let opening: Opening = game.opening();
        search::repeat(Runs::new(game, &opening), opening.end, game.moves.max(), meter)
    }

    fn preperiod(&self, game: &Game, repeat: Repeat) -> Option<u128> {
        let period: i128 = repeat.period as i128;
        let (mut early, mut late): (Reader, Reader) = (Reader::new(game), Reader::new(game));
        let (mut position, mut preperiod): (i128, i128) = (0, 0);
        while position < repeat.by as i128 {
            let differ: bool = early.seek(position, None)? != late.seek(position + period, None)?;
            position = early.end.min(late.end - period);
            if differ {
                preperiod = position;
            }
        }
        Some(preperiod as u128)
    }

    fn values(&self, game: &Game, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>> {
        let mut reader: Reader = Reader::new(game);
        piles.iter().map(|&pile| reader.seek(pile as i128, Some(meter))).collect()
    }
}
