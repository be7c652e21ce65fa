//! A one-pile game, as users ask about it.

use super::certificate::certified_period;
use super::class::{Class, Triple};
use super::closed_form::ClosedForm;
use super::effort::Effort;
use super::formula;
use super::recurrence::{Recurrence, Rules};
use super::runs;
use super::solution::Solution;
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::watch::{Job, Watch};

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
    /// If there are no moves or more than 4,096, or one is 0 or above 10¹⁸. All numbers from L to R
    /// may be up to 1,000,000 moves.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        Recurrence::new(moves.into_iter().collect(), Rules::Normal).map(Self)
    }

    /// The same moves under other rules.
    ///
    /// # Errors
    /// If a seed is longer than the largest move, or has more than 4,096 moves, or if nim values would
    /// pass 65,534.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        Recurrence::new(self.moves().to_vec(), rules).map(Self)
    }

    /// The moves, ascending.
    pub fn moves(&self) -> &[u64] {
        self.0.moves()
    }

    /// Which sums of two moves the period divides, at once and with no play, if there are three moves
    /// under [`Rules::Normal`].
    ///
    /// ```
    /// let class = pebbleplot::Game::new([3, 10_u64.pow(9), 10_u64.pow(18)])?.class();
    /// assert_eq!(class.map(|class| class.to_string()), Some("23".into()));
    /// # Ok::<(), pebbleplot::Error>(())
    /// ```
    pub fn class(&self) -> Option<Class> {
        self.as_triple().map(formula::class)
    }

    /// The least period, at once and with no play, where a theorem certifies it. That is so for about
    /// three in four games of three moves, under [`Rules::Normal`] or [`Rules::Nim`].
    ///
    /// ```
    /// let period = pebbleplot::Game::new([1, 2, 999_999_999])?.certified_period();
    /// assert_eq!(period, Some(1_000_000_000));
    /// # Ok::<(), pebbleplot::Error>(())
    /// ```
    pub fn certified_period(&self) -> Option<u128> {
        certified_period(self.0.as_triple_of_any_values()?)
    }

    pub(crate) fn as_triple(&self) -> Option<Triple> {
        self.0.as_triple()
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
        if let Some(form @ ClosedForm::Range { .. }) = ClosedForm::of(&self.0) {
            return job.check().map(|()| (0..count).map(|pile| form.value(pile.into())).collect());
        }
        runs::terms(&self.0, count as usize, &job).ok_or(Error::Cancelled)
    }

    pub(crate) fn check_terms(count: u64) -> Result<()> {
        if count > limits::TERMS {
            refuse!(
                "'{count}' terms are above the limit of {}; try a smaller --terms",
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
}
