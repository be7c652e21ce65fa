//! The run engine: a sequence as runs of equal values.
//!
//! Its cost follows the number of runs and not their lengths, so most games cost the same with
//! moves near 10¹⁸ as near 10³. Its buffers serve one game after another: growing them anew for
//! each costs more in page faults than the game does.

mod intervals;
mod nim;
mod past;
mod search;
mod stream;

use std::iter::repeat_n;
use std::ops::Range;

use self::past::MAX_STATE_RUNS;
use self::search::Matcher;
use self::stream::Runs;
use super::effort::{Effort, Meter};
use super::engine::{Engine, Repeat};
use super::recurrence::{LOSES, Recurrence, Run, WINS};
use crate::watch::Job;

/// The pattern and the past, each with room to grow.
pub(super) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    64 * largest_move.min(effort.count()).min(MAX_STATE_RUNS as u64)
}

/// False if every state has too many runs. Of k + 1 positions one loses, and no more than the least
/// move do so in a row.
pub(super) fn could_hold(game: &Recurrence) -> bool {
    game.largest_move() / game.least_move() / (game.moves().len() as u64 + 1)
        <= MAX_STATE_RUNS as u64
}

/// Reads a game's values by position, forwards only.
struct Cursor<'a> {
    runs: &'a mut Runs,
    /// The value of the current run, and the position after it.
    value: u16,
    end: u128,
}

impl<'a> Cursor<'a> {
    fn new(runs: &'a mut Runs, game: &Recurrence) -> Self {
        Self { runs: runs.restart(game), value: WINS, end: game.start().into() }
    }

    /// Moves on to the run that holds `position`.
    #[inline]
    fn seek(&mut self, position: u128, meter: &mut Meter) -> Option<u16> {
        while self.end <= position {
            let run: Run = self.runs.next(meter)?;
            self.value = run.value;
            self.end += u128::from(run.length);
        }
        Some(self.value)
    }
}

/// The first `count` values, or `None` if the job is cancelled.
pub(super) fn terms(game: &Recurrence, count: usize, job: &Job) -> Option<Vec<u16>> {
    let mut runs = Runs::default();
    // A long seed may fill the state, and at most `count` runs come on top of it.
    runs.restart(game).outcomes.past.capacity = usize::MAX;
    let mut reader = Cursor { runs: &mut runs, value: WINS, end: game.start().into() };
    let mut terms: Vec<u16> = Vec::with_capacity(count);
    let mut meter = Meter::new(Effort::UNLIMITED, job);
    let mut reported: usize = 0;
    job.watch.stage(Some(count as u64));
    while terms.len() < count {
        if terms.len() > reported + 1000 {
            job.watch.advance((terms.len() - std::mem::replace(&mut reported, terms.len())) as u64);
        }
        let value: u16 = reader.seek(terms.len() as u128, &mut meter)?;
        terms.extend(repeat_n(value, reader.end.min(count as u128) as usize - terms.len()));
    }
    Some(terms)
}

/// The losing intervals among the `piles`, and the pile at which they stop: sooner than asked, if
/// there are more than the `most`.
pub(super) fn losing(
    game: &Recurrence,
    piles: Range<u128>,
    most: usize,
    meter: &mut Meter,
) -> Option<(Vec<Range<u128>>, u128)> {
    let mut runs = Runs::default();
    let mut reader = Cursor::new(&mut runs, game);
    let (mut losing, mut pile) = (Vec::new(), piles.start);
    while pile < piles.end {
        let loses: bool = reader.seek(pile, meter)? == LOSES;
        if loses && losing.len() == most {
            break;
        }
        let end: u128 = reader.end.min(piles.end);
        losing.extend(loses.then_some(pile..end));
        pile = end;
    }
    Some((losing, pile))
}

#[derive(Default)]
pub(super) struct RunEngine {
    early: Runs,
    late: Runs,
    matcher: Matcher,
}

impl Engine for RunEngine {
    fn repeat(&mut self, game: &Recurrence, meter: &mut Meter) -> Option<Repeat> {
        let runs: &mut Runs = self.early.restart(game);
        search::repeat(runs, game.start(), game.largest_move(), &mut self.matcher, meter)
    }

    fn preperiod(&mut self, game: &Recurrence, repeat: Repeat, meter: &mut Meter) -> Option<u128> {
        let mut early = Cursor::new(&mut self.early, game);
        let mut late = Cursor::new(&mut self.late, game);
        let (mut position, mut preperiod): (u128, u128) = (0, 0);
        while position < repeat.by {
            let differ: bool =
                early.seek(position, meter)? != late.seek(position + repeat.period, meter)?;
            position = early.end.min(late.end - repeat.period);
            if differ {
                preperiod = position;
            }
        }
        Some(preperiod)
    }

    fn values(&mut self, game: &Recurrence, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>> {
        let mut reader = Cursor::new(&mut self.early, game);
        piles.iter().map(|&pile| reader.seek(pile, meter)).collect()
    }
}
