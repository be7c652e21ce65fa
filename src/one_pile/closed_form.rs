//! Games whose whole sequence can be written down, however large the moves.

use num_integer::Integer;

use super::class::is_on_the_line;
use super::engine::Cycle;
use super::recurrence::{Recurrence, Rules, is_range};

#[derive(Clone, Copy)]
pub(super) enum ClosedForm {
    /// The moves a < b. Below b only a can be taken, so blocks of a piles lose and win in turn, and the
    /// next a piles win by taking b. If n loses, n + a and n + b win, so n + a + b loses. If n wins by
    /// moving to n − a, then n + b loses by that same rule, so n + a + b wins; likewise for b. So all
    /// repeats every a + b piles.
    TwoMoves { a: u128, b: u128 },
    /// The moves a, b and a + b, whose losers come in blocks of `n`. See `proofs/Pebble/Line/`.
    Line { a: u128, b: u128, n: u128 },
    /// All moves from `low` to `high`. The first low + high piles have the nim value ⌊pile / low⌋, since
    /// each reaches all lower ones and not its own. The next `low` reach only piles from `low` on, so they
    /// lose, and all repeats. Misère play swaps the values 0 and 1: a larger one reaches both.
    Range { low: u128, high: u128, nim: bool, misere: bool },
}

impl ClosedForm {
    pub(super) fn of(game: &Recurrence) -> Option<Self> {
        match (game.rules(), game.moves()) {
            (Rules::Normal, &[a, b]) => Some(Self::TwoMoves { a: a.into(), b: b.into() }),
            (Rules::Normal, &[a, b, c]) if is_on_the_line([a, b, c]) => Some(Self::line(a, b)),
            (rules, moves @ &[low, .., high]) if is_range(moves, rules) => Some(Self::Range {
                low: low.into(),
                high: high.into(),
                nim: rules.has_nim_values(),
                misere: rules.is_misere(),
            }),
            _ => None,
        }
    }

    pub(super) fn line(a: u64, b: u64) -> Self {
        let n: u64 = b / (2 * a) * a + a.min(b % (2 * a));
        Self::Line { a: a.into(), b: b.into(), n: n.into() }
    }

    pub(super) fn cycle(self) -> Cycle {
        let period: u128 = match self {
            // If b is an odd multiple of a, it never breaks the turns of the blocks.
            Self::TwoMoves { a, b } if b % (2 * a) == a => 2 * a,
            Self::TwoMoves { a, b } => a + b,
            Self::Line { a, b, n } => a / a.gcd(&n) * (2 * n + b),
            Self::Range { low, high, .. } => low + high,
        };
        Cycle { preperiod: 0, period }
    }

    pub(super) fn value(self, pile: u128) -> u16 {
        match self {
            Self::TwoMoves { a, b } => {
                let rest: u128 = pile % (a + b);
                (rest >= b || rest / a % 2 == 1).into()
            }
            Self::Line { a, b, n } => {
                let block: u128 = (pile + a) / (2 * n + b);
                let y: u128 = pile - block * b;
                (y / a % 2 == 1 || (y - y / (2 * a) * a) / n != block).into()
            }
            Self::Range { low, high, nim, misere } => {
                let value: u128 = pile % (low + high) / low;
                let value: u128 = value ^ u128::from(misere && value < 2);
                if nim { value as u16 } else { (value > 0).into() }
            }
        }
    }
}
