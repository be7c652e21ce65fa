//! The search for a vector that holds on a cone.
//!
//! A cell at which one vector failed refutes most others too. One read of the triangle behind such a
//! cell tests hundreds of neighbouring vectors at once, and only the survivors get the full test.

use std::array::from_fn;
use std::collections::VecDeque;
use std::ops::Range;

use fearless_simd::dispatch;

use super::diagonal::{WIDE, WIDE_CELLS};
use super::offset::Offset;
use super::quadrant::{Cone, Quadrant};
use crate::bits::low_bits;
use crate::error::Result;

const MOST_WITNESSES: usize = 256;

/// The cells at which vectors last failed, newest first, each with whether it loses.
///
/// They serve one cone, which may grow. They make the search faster, and never change its result.
pub(super) struct Witnesses<'a> {
    quadrant: Quadrant<'a>,
    cells: VecDeque<(Offset, bool)>,
}

impl<'a> Witnesses<'a> {
    pub(super) fn new(quadrant: Quadrant<'a>) -> Self {
        Self { quadrant, cells: VecDeque::new() }
    }

    /// Of the vectors on the diagonal `t` at the heights `ys`, the highest that is wanted and holds on
    /// the `cone`. It comes with the last spoke up to `limit` to which it holds.
    pub(super) fn find(
        &mut self,
        (t, ys): (i64, Range<i64>),
        (cone, limit): (Cone, i64),
        is_wanted: impl Fn(Offset) -> bool,
    ) -> Result<Option<(Offset, i64)>> {
        self.quadrant.job.check()?;
        for top in ys.clone().rev().step_by(WIDE_CELLS as usize) {
            // Bit k stands for the vector at the height top − k.
            let mut alive: [u64; WIDE] = from_fn(|i| low_bits(top + 1 - ys.start - 64 * i as i64));
            self.sift(&mut alive, Offset::on_diagonal(t, top), MOST_WITNESSES);
            while let Some(k) = take_lowest(&mut alive) {
                let vector = Offset::on_diagonal(t, top - k);
                if !is_wanted(vector) {
                    continue;
                }
                self.quadrant.job.check()?;
                let hold = self.quadrant.hold(vector, cone, limit);
                if let Some(cell) = hold.witness {
                    self.cells.truncate(MOST_WITNESSES - 1);
                    self.cells.push_front((cell, self.quadrant.triangle.loses(cell)));
                }
                if let Some(to) = hold.to {
                    return Ok(Some((vector, to)));
                }
                self.sift(&mut alive, Offset::on_diagonal(t, top), 1);
            }
        }
        Ok(None)
    }

    /// Strikes out those of the vectors from `top` down that one of the `newest` witnesses refutes.
    fn sift(&self, alive: &mut [u64; WIDE], top: Offset, newest: usize) {
        let triangle = self.quadrant.triangle;
        dispatch!(triangle.level, _ => {
            let mut left: [u64; WIDE] = *alive;
            for &(cell, loses) in self.cells.iter().take(newest) {
                let behind: Offset = cell - top;
                if behind.t() >= triangle.size() {
                    continue;
                }
                let losers: [u64; WIDE] = triangle.diagonal(behind.t()).words(behind.y);
                let flip: u64 = if loses { 0 } else { u64::MAX };
                for (word, losers) in left.iter_mut().zip(losers) {
                    *word &= losers ^ flip;
                }
                if left.iter().fold(0, |any, word| any | word) == 0 {
                    break;
                }
            }
            *alive = left;
        });
    }
}

/// Clears the lowest bit that is set, and gives its place.
fn take_lowest(bits: &mut [u64; WIDE]) -> Option<i64> {
    let (word, index) = bits.iter_mut().zip(0..).find(|(word, _)| **word != 0)?;
    let place: i64 = 64 * index + i64::from(word.trailing_zeros());
    *word &= *word - 1;
    Some(place)
}
