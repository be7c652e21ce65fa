//! Writes out ranges and ellipses, where only one reading is possible.

use super::number::plain_integer;
use crate::error::{Result, refuse};
use crate::limits;

/// A member of a set, as it was typed.
#[derive(Clone, Copy)]
pub(super) enum Term {
    Number(u64),
    /// Both ends are included.
    Range(u64, u64),
    Ellipsis,
}

impl Term {
    pub(super) fn new(word: &str, of_moves: bool) -> Result<Self> {
        let integer = |word: &str| plain_integer(word, word);
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if of_moves && word.strip_prefix('-').is_some_and(|size| matches!(integer(size), Ok(1..))) {
            refuse!("'{word}' is negative, and moves which add pebbles are not supported");
        }
        match word.split("..").collect::<Vec<&str>>()[..] {
            ["…"] | ["", ""] => Ok(Self::Ellipsis),
            [_] if word.contains(['-', ':']) && word.split(['-', ':']).all(is_digits) => refuse!(
                "'{word}' is not a number, and has several readings; type a range with both its ends as 1..10, or with a step as 1,3,...,9"
            ),
            [_] => integer(word).map(Self::Number),
            [low, high] if !low.is_empty() && !high.is_empty() => {
                Ok(Self::Range(integer(low)?, integer(high)?))
            }
            _ => refuse!(
                "'{word}' is not a range; type both its ends as 1..10, or with a step as 1,3,...,9"
            ),
        }
    }
}

/// The numbers that the `terms` of this `text` stand for, if they are not more than the `most`.
pub(super) fn expand(terms: &[Term], text: &str, most: usize) -> Result<Vec<u64>> {
    let mut numbers: Vec<u64> = Vec::new();
    // Where the numbers start that were typed one by one since the last dots.
    let mut lead: usize = 0;
    let mut rest: &[Term] = terms;
    while let [term, after @ ..] = rest {
        rest = after;
        let (from, step, last): (u64, i128, u64) = match *term {
            Term::Number(number) => {
                numbers.push(number);
                continue;
            }
            Term::Range(low, high) if low > high => {
                refuse!("'{low}..{high}' is reversed; type {high}..{low}")
            }
            Term::Range(low, high) => {
                let gap: Option<u64> =
                    numbers[lead..].last().and_then(|&before| low.checked_sub(before));
                if let Some(gap) = gap.filter(|&gap| gap > 1 && gap <= high - low) {
                    refuse!(
                        "'{low}..{high}' in '{text}' could go in steps of 1 or of {gap}; type the range first for the one, or {low},...,{high} for the other"
                    );
                }
                numbers.push(low);
                (low, 1, high)
            }
            Term::Ellipsis => {
                let (&[.., from], [Term::Number(last), after @ ..]) = (&numbers[lead..], after)
                else {
                    refuse!(
                        "the dots in '{text}' need a number on each side, as in 1,3,...,9; a set must be finite"
                    );
                };
                rest = after;
                let Some(step) = step(&numbers[lead..], *last, after.first()) else {
                    refuse!(
                        "the dots in '{text}' could stand for several things; only equal steps can be left out, and three numbers make them clear, as in 2,4,6,...,16"
                    );
                };
                (from, step, *last)
            }
        };
        let count: i128 = (i128::from(last) - i128::from(from)) / step;
        if numbers.len() as i128 + count > most as i128 {
            let is_range: bool = step == 1
                && rest.is_empty()
                && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
            if is_range && most == limits::RANGE && numbers[0] > 0 {
                let period: u128 = u128::from(numbers[0]) + u128::from(last);
                refuse!(
                    "'{text}' is a range of more moves than the limit of {most}; with no seed, its preperiod is 0 and its period is the sum of its ends, {period}"
                );
            }
            let limit: usize = most.min(limits::MOVES);
            refuse!("'{text}' stands for more numbers than the limit of {limit}; type fewer");
        }
        numbers.extend((1..=count).map(|index| (i128::from(from) + index * step) as u64));
        lead = numbers.len();
    }
    Ok(numbers)
}

/// The one step that goes from the `lead` to the `last`, given the term that comes `next`.
fn step(lead: &[u64], last: u64, next: Option<&Term>) -> Option<i128> {
    let gap = |from: u64, to: u64| i128::from(to) - i128::from(from);
    let remaining: i128 = gap(*lead.last()?, last);
    let step: i128 =
        if let [first, second, ..] = *lead { gap(first, second) } else { remaining.signum() };
    let reaches = |step: i128| step != 0 && remaining % step == 0 && remaining / step > 0;
    let has_rival: bool = match (lead, next) {
        // As in 1,...,9,11.
        ([_], Some(&Term::Number(next))) => gap(last, next) != step && reaches(gap(last, next)),
        (&[first, second], _) => step.abs() > 1 && could_curve(first, second, last),
        _ => false,
    };
    (reaches(step) && !has_rival && lead.windows(2).all(|pair| gap(pair[0], pair[1]) == step))
        .then_some(step)
}

/// Whether squares or a constant ratio would also lead to `last`, with some left out on the way.
fn could_curve(first: u64, second: u64, last: u64) -> bool {
    let root = |number: u64| Some(number.isqrt()).filter(|root| root * root == number);
    let by_squares = matches!([first, second, last].map(root), [Some(x), Some(y), Some(z)] if y == x + 1 && z > y + 1);
    let ratio: Option<u64> =
        second.checked_div(first).filter(|&ratio| ratio > 1 && ratio * first == second);
    let mut powers = std::iter::successors(Some(second), |term| term.checked_mul(ratio?));
    by_squares || powers.position(|term| term == last).is_some_and(|steps| steps > 1)
}
