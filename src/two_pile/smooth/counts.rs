//! Adds up rows of bits, 64 columns at a time, into a row for each binary digit of the counts.

/// The most that a count may have.
pub(super) const DIGITS: u32 = 5;

pub(super) struct Counts {
    digits: [Vec<u64>; DIGITS as usize],
    carries: Vec<u64>,
}

impl Counts {
    /// For rows of so many `words`.
    pub(super) fn new(words: usize) -> Self {
        Self { digits: std::array::from_fn(|_| vec![0; words]), carries: vec![0; words] }
    }

    /// The digits of the number of ones in each column of the `rows`, lowest first.
    #[inline(always)]
    pub(super) fn of<'a>(
        &mut self,
        mut rows: impl ExactSizeIterator<Item = &'a [u64]>,
    ) -> impl Iterator<Item = &[u64]> {
        let (mut count, highest): (usize, usize) = (rows.len() % 2, rows.len().ilog2() as usize);
        let [ones, higher @ ..] = &mut self.digits;
        match count {
            0 => ones.fill(0),
            _ => ones.copy_from_slice(rows.next().expect("their number is odd")),
        }
        higher[..highest].iter_mut().for_each(|digit| digit.fill(0));
        // Two rows make at most one carry.
        while let (Some(one), Some(other)) = (rows.next(), rows.next()) {
            let pairs = one.iter().zip(other);
            for ((word, carry), (one, other)) in ones.iter_mut().zip(&mut self.carries).zip(pairs) {
                (*word, *carry) = (*word ^ one ^ other, one & other | *word & (one ^ other));
            }
            count += 2;
            for digit in &mut higher[..count.ilog2() as usize] {
                for (word, carry) in digit.iter_mut().zip(&mut self.carries) {
                    (*word, *carry) = (*word ^ *carry, *word & *carry);
                }
            }
        }
        self.digits[..=highest].iter().map(Vec::as_slice)
    }
}
