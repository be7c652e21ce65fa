//! The set of moves of a two-pile game.

use crate::error::{Result, refuse};
use crate::limits;

/// What a move takes from each pile. They are sorted and distinct, not (0,0), and at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vectors(Vec<[u64; 2]>);

impl Vectors {
    pub(crate) fn new(mut moves: Vec<[u64; 2]>) -> Result<Self> {
        moves.sort_unstable();
        moves.dedup();
        limits::check_move_count(moves.len(), "3,0 0,3")?;
        if moves[0] == [0, 0] {
            refuse!("the move '(0,0)' takes nothing; leave it out");
        }
        Ok(Self(moves))
    }

    pub(crate) fn as_slice(&self) -> &[[u64; 2]] {
        &self.0
    }

    /// The same game with the piles exchanged.
    pub(crate) fn transposed(&self) -> Self {
        let mut moves: Vec<[u64; 2]> = self.0.iter().map(|&[x, y]| [y, x]).collect();
        moves.sort_unstable();
        Self(moves)
    }
}
