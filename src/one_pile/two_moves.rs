//! Ordinary games with two moves a < b, which need no search however large b is.
//!
//! Below b only a can be taken, so blocks of a piles lose and win in turn, and the next a piles win
//! by taking b. If n loses, n + a and n + b win, so n + a + b loses. If n wins by moving to n − a, then
//! n + b loses by that same rule, so n + a + b wins; likewise for b. So all repeats every a + b piles.

use super::engine::Cycle;
use super::recurrence::{Recurrence, Rules};

#[derive(Clone, Copy)]
pub(super) struct TwoMoves([u128; 2]);

impl TwoMoves {
    pub(super) fn of(game: &Recurrence) -> Option<Self> {
        let moves: [u64; 2] = game.moves().try_into().ok()?;
        (*game.rules() == Rules::Normal).then(|| Self(moves.map(u128::from)))
    }

    pub(super) fn cycle(self) -> Cycle {
        let [a, b] = self.0;
        // If b is an odd multiple of a, it never breaks the turns of the blocks.
        Cycle { preperiod: 0, period: if b % (2 * a) == a { 2 * a } else { a + b } }
    }

    pub(super) fn outcome(self, pile: u128) -> u16 {
        let [a, b] = self.0;
        let rest: u128 = pile % (a + b);
        (rest >= b || rest / a % 2 == 1).into()
    }
}
