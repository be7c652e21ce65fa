//! Moves that are polynomials in one letter.

use crate::error::{Result, refuse};
use crate::limits;

#[derive(Clone, Debug)]
pub(crate) enum Polynomial {
    Number(u64),
    Letter,
    /// Each term with its sign.
    Sum(Vec<(i128, Polynomial)>),
    Product(Vec<Polynomial>),
    Power(Box<Polynomial>, u64),
}

impl Polynomial {
    /// `None` if it overflows.
    fn at(&self, value: u64) -> Option<i128> {
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::Letter => Some(value.into()),
            Self::Sum(terms) => terms.iter().try_fold(0_i128, |sum, (sign, term)| {
                sum.checked_add(term.at(value)?.checked_mul(*sign)?)
            }),
            Self::Product(factors) => factors
                .iter()
                .try_fold(1_i128, |product, factor| product.checked_mul(factor.at(value)?)),
            Self::Power(base, exponent) => {
                base.at(value)?.checked_pow((*exponent).try_into().ok()?)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Polynomials {
    /// Each move in plain spelling, in the order given.
    pub(crate) texts: Vec<String>,
    pub(crate) letter: char,
    /// The moves that are plain numbers, ascending.
    constants: Vec<u64>,
    /// The others, each with the index of its text.
    varying: Vec<(usize, Polynomial)>,
}

impl Polynomials {
    pub(crate) fn new(moves: Vec<(String, Polynomial)>, letter: char) -> Result<Self> {
        limits::check_move_count(moves.len(), "s,2s+1")?;
        let mut set =
            Self { texts: Vec::new(), letter, constants: Vec::new(), varying: Vec::new() };
        for (index, (text, polynomial)) in moves.into_iter().enumerate() {
            set.texts.push(text);
            match polynomial {
                Polynomial::Number(number @ 1..=limits::PILE) => set.constants.push(number),
                _ => set.varying.push((index, polynomial)),
            }
        }
        if !set.texts.iter().any(|text| text.contains(letter)) {
            refuse!(
                "'{}' has no {letter}; use `pebbleplot period` for one game",
                set.texts.join(",")
            );
        }
        set.constants.sort_unstable();
        Ok(set)
    }

    /// The moves for one `value` of the letter, or `None` if one is below 1.
    pub(crate) fn at(&self, value: u64) -> Result<Option<Vec<u64>>> {
        Ok(self.varying_at(value)?.map(|varying| [&self.constants[..], &varying].concat()))
    }

    /// Only the largest of them, which is far quicker if most are constant.
    pub(crate) fn largest_at(&self, value: u64) -> Result<Option<u64>> {
        let largest =
            |varying: Vec<u64>| varying.iter().chain(self.constants.last()).copied().max();
        Ok(self.varying_at(value)?.and_then(largest))
    }

    fn varying_at(&self, value: u64) -> Result<Option<Vec<u64>>> {
        let mut moves: Vec<i128> = Vec::new();
        for (index, polynomial) in &self.varying {
            match polynomial.at(value).filter(|&size| size <= limits::PILE.into()) {
                Some(size) => moves.push(size),
                None => refuse!(
                    "'{}' passes the limit of 10^18 at {} = {value}; take smaller values",
                    self.texts[*index],
                    self.letter
                ),
            }
        }
        Ok(moves.into_iter().map(|size| (size > 0).then_some(size as u64)).collect())
    }
}
