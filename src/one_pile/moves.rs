//! The set of moves of a one-pile game.

use num_integer::Integer;

use crate::error::{Result, refuse};
use crate::limits;

/// Positive moves within the limits: ascending, distinct, and at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Moves(Vec<u64>);

impl Moves {
    pub(super) fn new(mut moves: Vec<u64>) -> Result<Self> {
        moves.sort_unstable();
        moves.dedup();
        limits::check_move_count(moves.len(), "2,5,7")?;
        let moves: Self = Self(moves);
        if moves.min() == 0 {
            refuse!("the move '0' takes nothing; give positive whole numbers, as in 2,5,7");
        }
        if moves.max() > limits::PILE {
            refuse!(
                "the move '{}' is above the limit of 10^18; divide the moves by any common factor",
                moves.max()
            );
        }
        Ok(moves)
    }

    pub(super) fn as_slice(&self) -> &[u64] {
        &self.0
    }

    pub(super) fn min(&self) -> u64 {
        self.0[0]
    }

    pub(super) fn max(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    /// The moves divided by their greatest common divisor, and that divisor.
    pub(super) fn reduced(&self) -> (Self, u64) {
        let divisor: u64 = self.0.iter().fold(0, |divisor, x| x.gcd(&divisor));
        (Self(self.0.iter().map(|x| x / divisor).collect()), divisor)
    }
}
