//! One pile or several, with all that a move can make of each.

use super::recurrence::LOSES;

/// A pile, and its outcome or nim value.
#[derive(Clone, Debug)]
pub(crate) struct Heap {
    pub(crate) pebbles: u64,
    pub(crate) value: u16,
    /// Each legal move, ascending, with the value that it leaves. Under a seed, all moves are legal.
    pub(crate) options: Vec<(u64, u16)>,
}

/// A turn is one move on one pile. With several, the values must be ordinary nim values: the position
/// then loses exactly when their sum without carries is 0 (Sprague and Grundy).
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) piles: Vec<Heap>,
}

impl Position {
    pub(crate) fn value(&self) -> u16 {
        self.piles.iter().fold(LOSES, |sum, pile| sum ^ pile.value)
    }

    pub(crate) fn first_player_wins(&self) -> bool {
        self.value() != LOSES
    }

    /// Each with the index of its pile.
    pub(crate) fn winning_moves(&self) -> impl Iterator<Item = (usize, u64)> {
        let sum: u16 = self.value();
        self.piles.iter().enumerate().flat_map(move |(index, pile)| {
            let winning =
                pile.options.iter().filter(move |&&(_, left)| sum ^ pile.value ^ left == LOSES);
            winning.map(move |&(taken, _)| (index, taken))
        })
    }
}
