//! Moves that are polynomials in one letter: `s,2s+1,3s+1` or `n, n(n+1), n^2`.

use std::iter::Peekable;
use std::str::Chars;

use crate::error::{Result, refuse};
use crate::limits;

/// Deeper than anyone types, and shallow enough for any stack.
const MAX_DEPTH: usize = 16;

pub(crate) struct Polynomials {
    /// With commas between them, and no spaces.
    pub(crate) text: String,
    pub(crate) letter: char,
}

impl Polynomials {
    /// From the `moves` in plain spelling, with no spaces.
    pub(crate) fn new(moves: &[String], letter: char) -> Result<Self> {
        limits::check_move_count(moves.len(), "s,2s+1")?;
        for text in moves {
            let mut reader = Reader { rest: text.chars().peekable(), letter, value: 0 };
            if reader.sum(0).is_none() || reader.rest.next().is_some() {
                refuse!(
                    "'{text}' is not a polynomial in {letter}; type moves such as {letter},2{letter}+1,{letter}^2"
                );
            }
        }
        let set: String = moves.join(",");
        if !set.contains(letter) {
            refuse!("'{set}' has no {letter}; use `period` for one game");
        }
        Ok(Self { text: set, letter })
    }

    /// The moves for one `value` of the letter, or `None` if one is below 1.
    pub(crate) fn at(&self, value: u64) -> Result<Option<Vec<u64>>> {
        let mut moves: Vec<i128> = Vec::new();
        for text in self.text.split(',') {
            let mut reader =
                Reader { rest: text.chars().peekable(), letter: self.letter, value: value.into() };
            match reader.sum(0).flatten().filter(|&size| size <= limits::PILE.into()) {
                Some(size) => moves.push(size),
                None => refuse!(
                    "'{text}' passes the limit of 10^18 at {} = {value}; take smaller values",
                    self.letter
                ),
            }
        }
        Ok(moves.into_iter().map(|size| (size > 0).then_some(size as u64)).collect())
    }
}

/// Each method gives `None` if the text is malformed, and `Some(None)` if its value overflows.
struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    letter: char,
    value: i128,
}

type Value = Option<i128>;

impl Reader<'_> {
    fn sum(&mut self, depth: usize) -> Option<Value> {
        let mut sum: Value = Some(0);
        let mut sign: Option<char> = self.rest.next_if_eq(&'-').or(Some('+'));
        while sign.is_some() {
            let combine = if sign == Some('-') { i128::checked_sub } else { i128::checked_add };
            sum = sum.zip(self.product(depth)?).and_then(|(sum, term)| combine(sum, term));
            sign = self.rest.next_if(|&next| next == '+' || next == '-');
        }
        Some(sum)
    }

    /// A number follows another factor only after a `*`, since s2 could be a power or an index.
    fn product(&mut self, depth: usize) -> Option<Value> {
        let mut product: Value = self.power(depth)?;
        while self.rest.next_if_eq(&'*').is_some()
            || self.rest.peek().is_some_and(|&next| next == '(' || next == self.letter)
        {
            product = product
                .zip(self.power(depth)?)
                .and_then(|(product, factor)| product.checked_mul(factor));
        }
        Some(product)
    }

    fn power(&mut self, depth: usize) -> Option<Value> {
        let base: Value = match self.rest.next_if(|next| !next.is_ascii_digit()) {
            None => self.digits()?,
            Some(next) if next == self.letter => Some(self.value),
            Some('(') if depth < MAX_DEPTH => {
                self.sum(depth + 1).filter(|_| self.rest.next() == Some(')'))?
            }
            Some(_) => return None,
        };
        if self.rest.next_if_eq(&'^').is_none() {
            return Some(base);
        }
        Some(
            base.zip(self.digits()?)
                .and_then(|(base, exponent)| base.checked_pow(exponent.try_into().ok()?)),
        )
    }

    /// With no leading zero, which would follow a thousands separator.
    fn digits(&mut self) -> Option<Value> {
        let digits: String =
            std::iter::from_fn(|| self.rest.next_if(char::is_ascii_digit)).collect();
        (digits.len() == 1 || digits.starts_with(|first| first != '0')).then(|| digits.parse().ok())
    }
}
