//! A one-pile game, as users ask about it.

use super::effort::Effort;
use super::position::Position;
use super::recurrence::{Recurrence, Rules};
use super::runs;
use super::solution::Solution;
use super::solver::scratch_bytes;
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::setting::Setting;
use crate::watch::{Job, Watch};

/// Piles that so many steps reach are answered without a period.
const NEAR: Effort = Effort::steps(1 << 22);

/// A subtraction game on one pile.
///
/// ```
/// use pebbleplot::Game;
///
/// let game = Game::new([2, 5, 7])?;
/// assert_eq!(game.terms(11)?, [0, 0, 1, 1, 0, 1, 1, 1, 1, 1, 0]);
///
/// let solution = game.solve();
/// assert_eq!(solution.cycle().map(|cycle| cycle.period), Some(22));
/// assert_eq!(solution.pile(9).map(|pile| pile.winning_moves), Some(vec![5]));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(pub(super) Recurrence);

impl Game {
    /// The game with these moves, in any order, under [`Rules::Normal`].
    ///
    /// # Errors
    /// If there are no moves or more than 4,096, or one is 0 or above 10¹⁸.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        Recurrence::new(moves.into_iter().collect(), Rules::Normal).map(Self)
    }

    /// The same moves under other rules.
    ///
    /// # Errors
    /// If a seed is longer than the largest move.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        Recurrence::new(self.moves().to_vec(), rules).map(Self)
    }

    /// The moves, ascending.
    pub fn moves(&self) -> &[u64] {
        self.0.moves()
    }

    /// The values of the first `count` piles, from 0.
    ///
    /// # Errors
    /// If `count` is above 1,000,000.
    pub fn terms(&self, count: u64) -> Result<Vec<u16>, Error> {
        self.terms_watched(count, &())
    }

    /// [`terms`](Self::terms), followed by a [`Watch`].
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn terms_watched(&self, count: u64, watch: &dyn Watch) -> Result<Vec<u16>, Error> {
        Self::check_terms(count)?;
        let job = Job::new(watch);
        runs::terms(&self.0, count as usize, &job).ok_or(Error::Cancelled)
    }

    pub(crate) fn check_terms(count: u64) -> Result<()> {
        if count > limits::TERMS {
            refuse!(
                [Use(Setting::Pile)],
                "'{count}' terms are above the limit of {}, but one far position can be asked for",
                limits::TERMS
            );
        }
        Ok(())
    }

    /// Looks for the period with an effort that decides periods of 10⁹ when the moves are small.
    pub fn solve(&self) -> Solution {
        self.solve_within(Effort::DEFAULT)
    }

    /// Looks for the period with the given effort.
    pub fn solve_within(&self, effort: Effort) -> Solution {
        Solution::new(&self.0, effort, &Job::new(&()))
    }

    /// [`solve_within`](Self::solve_within), followed by a [`Watch`]. The search is one stage, and the
    /// pass that finds the preperiod another.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn solve_watched(&self, effort: Effort, watch: &dyn Watch) -> Result<Solution, Error> {
        let job = Job::new(watch);
        let solution = Solution::new(&self.0, effort, &job);
        job.check().map(|()| solution)
    }

    /// The position with these `piles`, unless it is undecided. Several are played by their nim values,
    /// and one by the game's own rules, with the help of its `solution` if there is one.
    pub(crate) fn position(
        &self,
        piles: &[u64],
        solution: Option<&Solution>,
        effort: Effort,
        job: &Job,
    ) -> Result<Option<Position>> {
        let game: Self =
            if piles.len() > 1 { self.clone().with_rules(Rules::Nim)? } else { self.clone() };
        let position: Option<Position> = match solution.filter(|_| game == *self) {
            Some(solution) => solution.position(piles, job),
            None => Solution::unsolved(&game.0, effort.min(NEAR))
                .position(piles, job)
                .or_else(|| Solution::new(&game.0, effort, job).position(piles, job)),
        };
        job.check().map(|()| position)
    }

    /// About how many bytes solving it may hold.
    pub(crate) fn scratch_bytes(&self, effort: Effort) -> u64 {
        let planes: u64 = if self.0.has_nim_values() { self.moves().len() as u64 } else { 1 };
        scratch_bytes(self.0.window().saturating_mul(planes), effort)
    }
}
