//! A set whose members may be polynomials in one letter: `s,2s+1,3s+1` or `S(n, n(n+1), 1..5)`.

use super::list::{members, united};
use super::number::integer;
use super::progression::{Term, expand};
use crate::error::{Result, refuse};
use crate::games::{Polynomial, Polynomials};
use crate::limits;

/// Deeper than anyone types, and shallow enough for any stack.
const MAX_DEPTH: usize = 16;

pub(crate) fn polynomials(arguments: &[String], letter: char) -> Result<Polynomials> {
    let mut moves: Vec<(String, Polynomial)> = Vec::new();
    united(&arguments.join(" "))?
        .into_iter()
        .try_for_each(|set| add_set(set, letter, &mut moves))?;
    Polynomials::new(moves, letter)
}

fn add_set(text: &str, letter: char, moves: &mut Vec<(String, Polynomial)>) -> Result<()> {
    // A word with letters is claimed even if it is malformed, unless it may be a name or a range.
    let is_polynomial = |word: &str| {
        let is_meant: bool = word.contains(char::is_alphabetic) && !word.contains(['(', '.']);
        integer(word).is_err() && (is_meant || parse(word, letter).is_some())
    };
    let (terms, words): (Vec<Term>, Vec<String>) = members(text, true, &is_polynomial)?;
    let mut words = words.into_iter();
    for numbers in terms.split(|&term| term == Term::Word) {
        let numbers: Vec<u64> = expand(numbers, text, limits::MOVES)?;
        moves.extend(
            numbers.into_iter().map(|number| (number.to_string(), Polynomial::Number(number))),
        );
        let Some(word) = words.next() else { break };
        let Some(polynomial) = parse(&word, letter) else {
            refuse!(
                "'{word}' is not a polynomial in {letter}; type moves such as {letter},2{letter}+1,{letter}^2"
            );
        };
        moves.push((word, polynomial));
        limits::check_move_count(moves.len(), "")?;
    }
    Ok(())
}

fn parse(word: &str, letter: char) -> Option<Polynomial> {
    let mut reader = Reader { rest: word, letter };
    reader.sum(0).filter(|_| reader.rest.is_empty())
}

/// Each method gives `None` if the text is malformed.
struct Reader<'a> {
    rest: &'a str,
    letter: char,
}

impl Reader<'_> {
    fn takes(&mut self, mark: char) -> bool {
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self, depth: usize) -> Option<Polynomial> {
        let mut terms: Vec<(i128, Polynomial)> = Vec::new();
        loop {
            let sign: i128 = match self.takes('-') {
                true => -1,
                false if terms.is_empty() || self.takes('+') => 1,
                false => return Some(Polynomial::Sum(terms)),
            };
            terms.push((sign, self.product(depth)?));
        }
    }

    /// A number follows another factor only after a `*`, since s2 could be a power or an index.
    fn product(&mut self, depth: usize) -> Option<Polynomial> {
        let mut factors: Vec<Polynomial> = vec![self.power(depth)?];
        while self.takes('*') || self.rest.starts_with(['(', self.letter]) {
            factors.push(self.power(depth)?);
        }
        Some(Polynomial::Product(factors))
    }

    fn power(&mut self, depth: usize) -> Option<Polynomial> {
        let base: Polynomial = if self.takes(self.letter) {
            Polynomial::Letter
        } else if depth < MAX_DEPTH && self.takes('(') {
            self.sum(depth + 1).filter(|_| self.takes(')'))?
        } else {
            Polynomial::Number(self.number()?)
        };
        Some(if self.takes('^') { Polynomial::Power(base.into(), self.number()?) } else { base })
    }

    /// The longest start that is one: 2e3 is a number, even where 2e is a product.
    fn number(&mut self) -> Option<u64> {
        let digits = |text: &str| {
            text.find(|mark: char| !mark.is_ascii_digit() && !"_.".contains(mark))
                .unwrap_or(text.len())
        };
        let mut end: usize = digits(self.rest);
        if let Some(exponent @ 1..) = self.rest[end..].strip_prefix(['e', 'E']).map(digits) {
            end += 1 + exponent;
        }
        let (number, rest): (&str, &str) = self.rest.split_at(end);
        self.rest = rest;
        integer(number).ok()
    }
}
