//! A one-pile game: its moves, its rules, and how its sequence opens.

use super::moves::Moves;
use super::{Effort, Solution, runs};
use crate::error::{Error, refuse};
use crate::limits;
use crate::progress::Silent;

/// The outcome of a position where the player to move loses, and also its nim value.
pub(super) const LOSES: u16 = 0;
pub(super) const WINS: u16 = 1;
/// Stands for the nim value of a position below 0, which no move reaches.
const NO_VALUE: u16 = u16::MAX;

/// Which sequence of a game is meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Outcomes, 1 where the player to move wins. Who cannot move loses.
    #[default]
    Normal,
    /// Outcomes when who cannot move wins.
    Misere,
    /// Nim values.
    Nim,
    /// Nim values, where a position with no move has value 1.
    MisereNim,
    /// Outcomes when moves may go below 0. These are the outcomes of the positions that end with
    /// −1, from left to right and `true` for a win; earlier positions are wins.
    Seeded(Vec<bool>),
}

/// Positions in a row that have one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) value: u16,
    pub(super) length: u64,
}

/// The `max A` given values from which the recurrence starts.
pub(super) struct Opening {
    pub(super) runs: Vec<Run>,
    /// The position after them: the first that is computed.
    pub(super) end: u64,
}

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
pub struct Game {
    pub(super) moves: Moves,
    rules: Rules,
}

impl Game {
    /// The game with these moves, in any order, under [`Rules::Normal`].
    ///
    /// # Errors
    /// If there are no moves or more than 4,096, or one is 0 or above 10¹⁸.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        let moves: Moves = Moves::new(moves.into_iter().collect())?;
        Ok(Self { moves, rules: Rules::Normal })
    }

    /// The same moves under other rules.
    ///
    /// # Errors
    /// If a seed is longer than the largest move.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Error> {
        if let Rules::Seeded(seed) = &rules
            && seed.len() as u64 > self.moves.max()
        {
            let (length, reach): (usize, u64) = (seed.len(), self.moves.max());
            refuse!(
                "the seed has {length} bits, but moves reach only {reach}; give its last {reach}"
            );
        }
        Ok(Self { rules, ..self })
    }

    /// The moves, ascending.
    pub fn moves(&self) -> &[u64] {
        self.moves.as_slice()
    }

    /// The values of the first `count` piles, from 0.
    ///
    /// # Errors
    /// If `count` is above 1,000,000.
    pub fn terms(&self, count: u64) -> Result<Vec<u16>, Error> {
        if count > limits::TERMS {
            refuse!(
                "'{count}' terms are above the limit of {}; use --pile for a far position",
                limits::TERMS
            );
        }
        Ok(runs::terms(self, count as usize))
    }

    /// Looks for the period with an effort that decides periods of 10⁹ when the moves are small.
    pub fn solve(&self) -> Solution {
        self.solve_within(self.default_effort())
    }

    /// Looks for the period with the given effort.
    pub fn solve_within(&self, effort: Effort) -> Solution {
        Solution::new(self, effort, &Silent)
    }

    /// A step costs more with more moves, so large sets get fewer.
    pub(crate) fn default_effort(&self) -> Effort {
        Effort::steps(100_000_000 / self.moves().len().div_ceil(32) as u64)
    }

    pub(super) fn has_nim_values(&self) -> bool {
        matches!(self.rules, Rules::Nim | Rules::MisereNim)
    }

    /// The seed's outcome at `depth ≥ 1` positions below 0.
    pub(super) fn wins_below_zero(&self, depth: u64) -> bool {
        match &self.rules {
            Rules::Seeded(seed) if depth <= seed.len() as u64 => seed[seed.len() - depth as usize],
            _ => true,
        }
    }

    pub(super) fn opening(&self) -> Opening {
        let run = |value: u16, length: u64| -> Run { Run { value, length } };
        let (given, end): (Vec<Run>, u64) = match &self.rules {
            Rules::Normal | Rules::Nim => (Vec::new(), 0),
            Rules::Misere | Rules::MisereNim => {
                (vec![run(WINS, self.moves.min())], self.moves.min())
            }
            Rules::Seeded(seed) => (seed.iter().map(|&wins| run(wins.into(), 1)).collect(), 0),
        };
        let earlier: Run = run(
            if self.has_nim_values() { NO_VALUE } else { WINS },
            self.moves.max() - given.iter().map(|run| run.length).sum::<u64>(),
        );
        Opening { runs: [earlier].into_iter().chain(given).collect(), end }
    }

    /// The smallest game of which this one is a stretch, and the factor. A seed does not stretch.
    pub(super) fn unstretched(&self) -> (Self, u64) {
        if matches!(self.rules, Rules::Seeded(_)) {
            return (self.clone(), 1);
        }
        let (moves, factor): (Moves, u64) = self.moves.reduced();
        (Self { moves, rules: self.rules.clone() }, factor)
    }
}
