//! The moves from one position on two piles.

use super::checkpoints::Checkpoints;
use super::moves::Vectors;
use super::window::Window;
use crate::error::Result;
use crate::watch::Job;

pub(crate) struct Choices {
    /// The moves that the piles have pebbles for.
    pub(crate) legal_moves: Vec<[u64; 2]>,
    /// Those of them that leave a losing position.
    pub(crate) winning_moves: Vec<[u64; 2]>,
}

impl Choices {
    pub(crate) fn new(
        moves: &Vectors,
        piles: [u64; 2],
        checkpoints: &Checkpoints,
        job: &Job,
    ) -> Result<Self> {
        let is_legal = |&[x, y]: &[u64; 2]| x <= piles[0] && y <= piles[1];
        let legal_moves: Vec<[u64; 2]> =
            moves.as_slice().iter().copied().filter(is_legal).collect();
        let reach: [u64; 2] =
            [0, 1].map(|pile| legal_moves.iter().map(|vector| vector[pile]).max().unwrap_or(0));
        let window =
            Window::new([piles[0] - reach[0], piles[1] - reach[1]], reach.map(|reach| reach + 1))?;
        // The checkpoints refuse a game whose rows would be too many to hold.
        let rows: Vec<Vec<u64>> = checkpoints.field(moves, window, job)?.rows(job)?;
        let wins = |&[x, y]: &[u64; 2]| {
            let [column, row] = [reach[0] - x, reach[1] - y].map(|index| index as usize);
            rows[row][column / 64] >> (column % 64) & 1 == 1
        };
        Ok(Self { winning_moves: legal_moves.iter().copied().filter(wins).collect(), legal_moves })
    }
}
