//! The least period and preperiod of each column, from a repeat of them all.

use super::{BLOCK, Columns, CommonPeriod, Rows};
use crate::error::Result;
use crate::one_pile::Cycle;
use crate::watch::Job;

/// Calls `visit` with the index of each bit that is set.
fn for_each_bit(words: impl Iterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

/// Each prime factor, as often as it divides.
fn prime_factors(mut number: u64) -> Vec<u64> {
    let mut factors: Vec<u64> = Vec::new();
    while number > 1 {
        let least: u64 = factors.last().copied().unwrap_or(2);
        let prime: u64 =
            (least..=number.isqrt()).find(|&prime| number.is_multiple_of(prime)).unwrap_or(number);
        factors.push(prime);
        number /= prime;
    }
    factors
}

impl Rows<'_> {
    fn skip(mut self, rows: u64) -> Result<Self> {
        (0..rows).try_for_each(|_| self.next().map(drop)).map(|()| self)
    }
}

impl Columns {
    /// The cycle of each column that the `repeat` covers.
    pub(crate) fn cycles(&self, repeat: CommonPeriod, job: &Job) -> Result<Vec<Cycle>> {
        job.watch.stage(Some(repeat.by));
        let words: usize = self.width.div_ceil(64);
        let mut cycles = vec![Cycle { preperiod: 0, period: repeat.period.into() }; 64 * words];
        let (mut early, mut late) = (self.rows(job), self.rows(job).skip(repeat.period)?);
        let mut differences: Vec<u64> = Vec::new();
        for top in (0..repeat.by).step_by(BLOCK) {
            let height: u64 = (repeat.by - top).min(BLOCK as u64);
            differences.clear();
            for _ in 0..height {
                differences
                    .extend(early.next()?.iter().zip(late.next()?).map(|(one, other)| one ^ other));
            }
            // From the bottom up, so that a column is visited once, however chaotic it is.
            let mut seen: Vec<u64> = vec![0; words];
            for (row, words) in differences.chunks(words).enumerate().rev() {
                let lowest = words
                    .iter()
                    .zip(&mut seen)
                    .map(|(word, seen)| word & !std::mem::replace(seen, *seen | word));
                for_each_bit(lowest, |column| {
                    cycles[column].preperiod = (top + row as u64 + 1).into()
                });
            }
            job.watch.advance(height);
        }
        // A column's periods are the multiples of its least, so each prime can be divided out by itself.
        for powers in prime_factors(repeat.period).chunk_by(|one, other| one == other) {
            for (exponent, &prime) in (1..).zip(powers) {
                let (mut one, mut other) =
                    (early.clone(), early.clone().skip(repeat.period / prime.pow(exponent))?);
                let mut holds: Vec<u64> = vec![!0; words];
                for _ in 0..repeat.period {
                    let rows = one.next()?.iter().zip(other.next()?);
                    holds
                        .iter_mut()
                        .zip(rows)
                        .for_each(|(holds, (one, other))| *holds &= !(one ^ other));
                }
                for_each_bit(holds.into_iter(), |column| {
                    cycles[column].period /= u128::from(prime)
                });
            }
        }
        cycles.truncate(repeat.columns);
        Ok(cycles)
    }
}
