//! What every engine is given: the moves, the rules, and how the sequence opens.

use num_integer::Integer;

use super::class::Triple;
use crate::error::{Result, refuse};
use crate::limits;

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

impl Rules {
    pub(crate) fn has_nim_values(&self) -> bool {
        matches!(self, Self::Nim | Self::MisereNim)
    }

    pub(crate) fn is_misere(&self) -> bool {
        matches!(self, Self::Misere | Self::MisereNim)
    }
}

/// Positions in a row that have one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) value: u16,
    pub(super) length: u64,
}

/// Moves within the limits, which are positive, ascending and at least one, and rules that fit them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Recurrence {
    moves: Vec<u64>,
    rules: Rules,
}

/// Whether the ascending `moves` are all from some L to some R, and over three, with no seed.
pub(super) fn is_range(moves: &[u64], rules: &Rules) -> bool {
    matches!(*moves, [low, _, _, .., high] if high - low == moves.len() as u64 - 1)
        && !matches!(rules, Rules::Seeded(_))
}

impl Recurrence {
    pub(super) fn new(mut moves: Vec<u64>, rules: Rules) -> Result<Self> {
        moves.sort_unstable();
        moves.dedup();
        if !is_range(&moves, &rules) || moves.len() > limits::RANGE {
            limits::check_move_count(moves.len(), "2,5,7")?;
        }
        let reach: u64 = moves[moves.len() - 1];
        if moves[0] == 0 {
            refuse!("the move '0' takes nothing; give positive whole numbers, as in 2,5,7");
        }
        if reach > limits::PILE {
            refuse!(
                "the move '{reach}' is above the limit of 10^18; divide the moves by any common factor"
            );
        }
        if moves.len() > limits::MOVES
            && rules.has_nim_values()
            && (reach - 1) / moves[0] + 1 >= NO_VALUE.into()
        {
            let period: u64 = moves[0] + reach;
            refuse!(
                "the nim values would pass the limit of {}; they have the period {period}, and pile n has (n mod {period}) / {}, rounded down",
                NO_VALUE - 1,
                moves[0]
            );
        }
        if let Rules::Seeded(seed) = &rules
            && seed.len() as u64 > reach
        {
            let length = seed.len();
            refuse!(
                "the seed has {length} bits, but moves reach only {reach}; give its last {reach}"
            );
        }
        Ok(Self { moves, rules })
    }

    pub(super) fn moves(&self) -> &[u64] {
        &self.moves
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The moves, if they are three and the rules are the ordinary ones.
    pub(super) fn as_triple(&self) -> Option<Triple> {
        self.moves[..].try_into().ok().filter(|_| self.rules == Rules::Normal)
    }

    /// Likewise, or for their nim values, which have the same periods.
    pub(super) fn as_triple_of_any_values(&self) -> Option<Triple> {
        self.moves[..].try_into().ok().filter(|_| matches!(self.rules, Rules::Normal | Rules::Nim))
    }

    pub(super) fn least_move(&self) -> u64 {
        self.moves[0]
    }

    /// So many values in a row, the *state*, fix all later ones.
    pub(super) fn largest_move(&self) -> u64 {
        self.moves[self.moves.len() - 1]
    }

    pub(super) fn has_nim_values(&self) -> bool {
        self.rules.has_nim_values()
    }

    fn seed(&self) -> &[bool] {
        if let Rules::Seeded(seed) = &self.rules { seed } else { &[] }
    }

    /// The outcome at `depth ≥ 1` positions below 0, if a seed lets moves go there.
    pub(super) fn seeded_outcome(&self, depth: u64) -> Option<u16> {
        let Rules::Seeded(seed) = &self.rules else { return None };
        let index: Option<u64> = (seed.len() as u64).checked_sub(depth);
        Some(index.is_none_or(|index| seed[index as usize]).into())
    }

    /// The first position that is computed. In misère play, those with no move are given.
    pub(super) fn start(&self) -> u64 {
        if self.rules.is_misere() { self.least_move() } else { 0 }
    }

    /// The state of given values before the [`start`](Self::start).
    pub(super) fn opening(&self) -> impl Iterator<Item = Run> {
        let earlier = Run {
            value: if self.has_nim_values() { NO_VALUE } else { WINS },
            length: self.largest_move() - self.start() - self.seed().len() as u64,
        };
        let seed = self.seed().iter().map(|&wins| Run { value: wins.into(), length: 1 });
        let stuck = Run { value: WINS, length: self.start() };
        [earlier].into_iter().chain(seed).chain([stuck]).filter(|run| run.length > 0)
    }

    /// The smallest game of which this one is a stretch, and the factor. A seed does not stretch.
    pub(super) fn unstretched(mut self) -> (Self, u64) {
        if matches!(self.rules, Rules::Seeded(_)) {
            return (self, 1);
        }
        let factor: u64 = self.moves.iter().fold(0, |factor, x| x.gcd(&factor));
        self.moves.iter_mut().for_each(|x| *x /= factor);
        (self, factor)
    }
}
