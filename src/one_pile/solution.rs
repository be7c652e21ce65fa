//! Chooses an engine for a game, and answers questions from what it proved.

use super::effort::{Meter, POSITIONS_PER_STEP};
use super::game::LOSES;
use super::runs::{self, RunEngine};
use super::words::{self, WordEngine};
use super::{Effort, Game};
use crate::progress::{Progress, Silent};

/// The proved preperiod and period of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// The least pile from which the sequence repeats.
    pub preperiod: u128,
    /// The least p with f(n + p) = f(n) for all large n.
    pub period: u128,
}

impl Cycle {
    /// The cycle of the game with every move multiplied by `factor`.
    pub(crate) fn stretched(self, factor: u64) -> Self {
        Self {
            preperiod: self.preperiod * u128::from(factor),
            period: self.period * u128::from(factor),
        }
    }
}

/// Who wins at one pile, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pile {
    /// Whether the player to move wins.
    pub first_player_wins: bool,
    /// The moves to a losing position, ascending.
    pub winning_moves: Vec<u64>,
}

/// A proof that the sequence has this least period from position `by` on, if not sooner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub(super) period: u128,
    pub(super) by: u128,
}

/// A way to compute a game's sequence. Each method gives `None` when effort or memory runs out.
pub(super) trait Engine {
    fn repeat(&self, game: &Game, meter: &mut Meter) -> Option<Repeat>;
    fn preperiod(&self, game: &Game, repeat: Repeat) -> Option<u128>;
    /// The values at `piles`, which ascend.
    fn values(&self, game: &Game, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>>;
}

/// About how many bytes a search for outcomes may hold, when no move is above `largest_move`.
pub(crate) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    runs::scratch_bytes(largest_move, effort).max(words::scratch_bytes(largest_move, effort))
}

/// The engines to try on a game, in order, each with its effort.
fn attempts(game: &Game, effort: Effort) -> impl Iterator<Item = (&'static dyn Engine, Effort)> {
    let window: u64 = game.moves.max();
    // Runs go first for as long as the word engine would take to get started.
    let head_start: Effort = effort.min(Effort::steps(window / 8));
    // With a short window, words get further than runs on the same effort.
    let runs_get_further: bool = window > POSITIONS_PER_STEP && head_start < effort;
    let attempts: [Option<(&dyn Engine, Effort)>; 3] = [
        Some((&RunEngine, head_start)),
        Some((&WordEngine, effort)),
        runs_get_further.then_some((&RunEngine, effort)),
    ];
    attempts.into_iter().flatten()
}

/// A repeat, and the engine that found it.
fn search(
    game: &Game,
    effort: Effort,
    progress: &dyn Progress,
) -> Option<(&'static dyn Engine, Repeat)> {
    attempts(game, effort).find_map(|(engine, effort)| {
        Some((engine, engine.repeat(game, &mut Meter::new(effort, progress))?))
    })
}

/// What [`Game::solve`] proved about a game.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The game with the `stretch` divided out of its moves.
    game: Game,
    stretch: u64,
    effort: Effort,
    /// The cycle of `game`, not yet stretched.
    cycle: Option<Cycle>,
}

impl Solution {
    pub(crate) fn new(game: &Game, effort: Effort, progress: &dyn Progress) -> Self {
        let (game, stretch): (Game, u64) = game.unstretched();
        let cycle: Option<Cycle> = search(&game, effort, progress).and_then(|(engine, repeat)| {
            Some(Cycle { preperiod: engine.preperiod(&game, repeat)?, period: repeat.period })
        });
        Self { game, stretch, effort, cycle }
    }

    /// The period alone, which saves the second pass that finds the preperiod.
    pub(crate) fn period_only(game: &Game, effort: Effort) -> Option<u128> {
        let (game, stretch): (Game, u64) = game.unstretched();
        search(&game, effort, &Silent).map(|(_, repeat)| repeat.period * u128::from(stretch))
    }

    /// The preperiod and period, or `None` if they are undecided.
    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle.map(|cycle| cycle.stretched(self.stretch))
    }

    /// Who wins with `pebbles` on the pile. `None` if the period is undecided and the pile lies
    /// beyond what the same effort reaches.
    pub fn pile(&self, pebbles: u64) -> Option<Pile> {
        let pile: u64 = pebbles / self.stretch;
        let moves: &[u64] = self.game.moves();
        let reached = moves.iter().filter_map(|&x| pile.checked_sub(x));
        let mut piles: Vec<u128> = reached.chain([pile]).map(|n| self.fold(n)).collect();
        piles.sort_unstable();
        let values: Vec<u16> = attempts(&self.game, self.effort).find_map(|(engine, effort)| {
            engine.values(&self.game, &piles, &mut Meter::new(effort, &Silent))
        })?;
        let wins =
            |n: u64| -> bool { values[piles.partition_point(|&p| p < self.fold(n))] != LOSES };
        let winning = moves.iter().filter(|&&x| match pile.checked_sub(x) {
            Some(rest) => !wins(rest),
            None => !self.game.wins_below_zero(x - pile),
        });
        Some(Pile {
            first_player_wins: wins(pile),
            winning_moves: winning.map(|x| x * self.stretch).collect(),
        })
    }

    /// The least pile that is proved to have the same value as `pile`.
    fn fold(&self, pile: u64) -> u128 {
        match (self.cycle, u128::from(pile)) {
            (Some(Cycle { preperiod, period }), pile) if pile >= preperiod => {
                preperiod + (pile - preperiod) % period
            }
            (_, pile) => pile,
        }
    }
}
