//! The rows of a window that a certificate covers.

use std::collections::VecDeque;

use super::edge::ProvedEdge;
use super::fan::ProvedFan;
use super::offset::Offset;
use crate::bits::{RowMoves, low_bits, shifted};
use crate::error::Result;
use crate::two_pile::Vectors;
use crate::watch::Job;

const WORDS_PER_LOOK: usize = 256;

/// A proof that holds for the whole of some rectangle.
#[derive(Clone, Copy)]
pub(super) enum Proof<'a> {
    /// Each row has one outcome.
    Rows(&'a ProvedEdge),
    /// Each column has one outcome.
    Columns(&'a ProvedEdge),
    Fan(&'a ProvedFan),
}

/// A window whose every cell is known, however far out it lies.
pub(super) struct FarRows<'a> {
    moves: &'a [[u64; 2]],
    proof: Proof<'a>,
    origin: Offset,
    width: i64,
    height: i64,
}

impl<'a> FarRows<'a> {
    /// The `proof` must cover the rectangle from the corner `first` to the corner `last`.
    pub(super) fn new(moves: &'a Vectors, proof: Proof<'a>, first: Offset, last: Offset) -> Self {
        let (width, height) = (last.x - first.x + 1, last.y - first.y + 1);
        Self { moves: moves.as_slice(), proof, origin: first, width, height }
    }

    /// Hands over the rows in order, from the origin's. Bit x % 64 of word x / 64 is set if the cell
    /// x places from the left loses, and the bits past the width are clear.
    pub(super) fn for_each_row(&self, job: &Job, mut take: impl FnMut(&[u64])) -> Result<()> {
        let mut emit = |row: &[u64]| job.check().map(|()| take(row));
        let mut ys = self.origin.y..self.origin.y + self.height;
        match self.proof {
            Proof::Rows(edge) => {
                let [winners, losers] = [0, u64::MAX].map(|word| self.row_of(word));
                ys.try_for_each(|y| emit(if edge.row_loses(y) { &losers } else { &winners }))
            }
            Proof::Columns(edge) => {
                let mut row: Vec<u64> = self.row_of(u64::MAX);
                self.look_up(&mut row, self.width, |x| edge.row_loses(x), job)?;
                ys.try_for_each(|_| emit(&row))
            }
            Proof::Fan(fan) => self.play(fan, job, emit),
        }
    }

    /// Reducing a position costs as much as playing a thousand. So only the cells from which a move
    /// leaves the window are reduced, and the others are played from those.
    fn play(
        &self,
        fan: &ProvedFan,
        job: &Job,
        mut emit: impl FnMut(&[u64]) -> Result<()>,
    ) -> Result<()> {
        let [left, top]: [usize; 2] = [0, 1].map(|pile| self.longest_move(pile) as usize);
        let (within, down): (Vec<[u64; 2]>, Vec<_>) = self.moves.iter().partition(|[_, y]| *y == 0);
        let within = RowMoves::new(within.iter().map(|&[x, _]| x as usize).collect());
        // Each row starts with empty words, for the moves that reach past its left end.
        let pad: usize = left / 64 + 1;
        let open: Vec<u64> = [vec![0; pad], self.row_of(u64::MAX)].concat();
        // The newest row comes first.
        let mut above: VecDeque<Vec<u64>> = VecDeque::new();
        for y in self.origin.y..self.origin.y + self.height {
            let mut row: Vec<u64> = above.remove(top).unwrap_or_default();
            row.clone_from(&open);
            let reduced: i64 = if above.len() < top { self.width } else { left as i64 };
            self.look_up(&mut row[pad..], reduced, |x| fan.loses(Offset::new(x, y)), job)?;
            for &[x, y] in &down {
                let Some(options) = above.get(y as usize - 1) else { continue };
                let options = options[pad - 1 - x as usize / 64..].windows(2);
                for (word, pair) in row[pad..].iter_mut().zip(options) {
                    *word &= !shifted(pair[0], pair[1], (x % 64) as u32);
                }
            }
            within.settle(&mut row, pad);
            emit(&row[pad..])?;
            above.push_front(row);
        }
        Ok(())
    }

    /// Clears the winners among the first `count` cells of a row, given which piles x lose.
    fn look_up(
        &self,
        row: &mut [u64],
        count: i64,
        loses: impl Fn(i64) -> bool,
        job: &Job,
    ) -> Result<()> {
        for column in 0..count.min(self.width) as usize {
            if column % (64 * WORDS_PER_LOOK) == 0 {
                job.check()?;
            }
            row[column / 64] &=
                !(u64::from(!loses(self.origin.x + column as i64)) << (column % 64));
        }
        Ok(())
    }

    fn row_of(&self, word: u64) -> Vec<u64> {
        (0..self.width).step_by(64).map(|x| word & low_bits(self.width - x)).collect()
    }

    fn longest_move(&self, pile: usize) -> u64 {
        self.moves.iter().map(|vector| vector[pile]).max().unwrap_or(0)
    }
}
