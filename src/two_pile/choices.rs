//! The moves from one position on two piles.

use super::moves::Vectors;
use crate::error::{Result, refuse};
use crate::limits;

/// The moves from one position on two piles, ascending.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choices {
    /// Those that the piles have pebbles for.
    pub legal_moves: Vec<[u64; 2]>,
    /// Those of them that leave a losing position. The player to move wins if there is one.
    pub winning_moves: Vec<[u64; 2]>,
}

impl Choices {
    /// `window` gives the rows of losing bits for an origin and a size.
    pub(crate) fn new(
        moves: &Vectors,
        piles: [u64; 2],
        window: impl FnOnce([u64; 2], [u64; 2]) -> Result<Vec<Vec<u64>>>,
    ) -> Result<Self> {
        if let Some(pile) = piles.into_iter().find(|&pile| pile > limits::PILE) {
            refuse!("a pile of '{pile}' is above the limit of 10^18; give a smaller one");
        }
        let is_legal = |&[x, y]: &[u64; 2]| x <= piles[0] && y <= piles[1];
        let legal_moves: Vec<[u64; 2]> =
            moves.as_slice().iter().copied().filter(is_legal).collect();
        let reach: [u64; 2] =
            [0, 1].map(|pile| legal_moves.iter().map(|vector| vector[pile]).max().unwrap_or(0));
        // A row takes some words even if it is short.
        if u128::from(reach[0] + 512) * u128::from(reach[1] + 1)
            > limits::CELLS_OF_A_POSITION.into()
        {
            refuse!(
                "the moves span '{}' by '{}' pebbles, which is above the limit of 2^30 cells; give smaller ones",
                reach[0],
                reach[1]
            );
        }
        let rows: Vec<Vec<u64>> =
            window([piles[0] - reach[0], piles[1] - reach[1]], reach.map(|reach| reach + 1))?;
        let wins = |&[x, y]: &[u64; 2]| {
            let [column, row] = [reach[0] - x, reach[1] - y].map(|index| index as usize);
            rows[row][column / 64] >> (column % 64) & 1 == 1
        };
        Ok(Self { winning_moves: legal_moves.iter().copied().filter(wins).collect(), legal_moves })
    }
}
