//! Adds up rows of bits, 64 columns at a time, into a row for each binary digit of the counts.

use std::array::from_fn;

/// The most that a count may have.
pub(super) const DIGITS: u32 = 5;
/// So many words are added up at a time, so that their digits stay in the nearest cache.
const STRIP: usize = 256;

pub(super) struct ColumnSums {
    digits: [Vec<u64>; DIGITS as usize],
}

impl ColumnSums {
    /// For rows of so many `words`.
    pub(super) fn new(words: usize) -> Self {
        Self { digits: from_fn(|_| vec![0; words]) }
    }

    /// The digits of the number of ones in each column of the `rows`, lowest first.
    #[inline(always)]
    pub(super) fn of(&mut self, rows: &[&[u64]]) -> &[Vec<u64>] {
        let digits: &mut [Vec<u64>] = &mut self.digits[..=rows.len().ilog2() as usize];
        let (ones, higher) = digits.split_first_mut().expect("a count has a digit");
        let (odd, pairs) = rows.as_rchunks::<2>();
        let mut carries: [u64; STRIP] = [0; STRIP];
        for (left, ones) in (0..).step_by(STRIP).zip(ones.chunks_mut(STRIP)) {
            match odd {
                [row] => ones.copy_from_slice(&row[left..][..ones.len()]),
                _ => ones.fill(0),
            }
            higher.iter_mut().for_each(|digit| digit[left..][..ones.len()].fill(0));
            // Two rows make at most one carry.
            for (count, [one, other]) in (2_usize..).step_by(2).zip(pairs) {
                let words = one[left..].iter().zip(&other[left..]);
                for ((word, carry), (one, other)) in ones.iter_mut().zip(&mut carries).zip(words) {
                    (*word, *carry) = (*word ^ one ^ other, one & other | *word & (one ^ other));
                }
                for digit in &mut higher[..count.ilog2() as usize] {
                    for (word, carry) in digit[left..].iter_mut().zip(&mut carries) {
                        (*word, *carry) = (*word ^ *carry, *word & *carry);
                    }
                }
            }
        }
        digits
    }
}
