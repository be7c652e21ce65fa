//! Reads input as people type it, or paste it from LaTeX, Python and Mathematica.
//!
//! Whatever has two readings is refused, with the part at fault quoted and what to type instead.

mod list;
mod number;
mod progression;
mod span;
mod spelling;
#[cfg(test)]
mod tests;
mod zoom;

pub(super) use list::{largest_moves, position, set, vectors};
pub(super) use number::integer;
pub(super) use span::{Span, shares, span};
pub(super) use zoom::{Center, Zoom, center, zoom};

use crate::error::{Result, refuse};
use crate::figure::{Length, Unit};
use crate::one_pile::Effort;

/// `N` or `WxH`.
pub(super) fn size(text: &str) -> Result<[u64; 2]> {
    let sides: String = text.replace(r"\times", "x");
    match sides.split(['x', 'X', '×']).collect::<Vec<&str>>()[..] {
        [side] => integer(side).map(|side| [side; 2]),
        [width, height] if ![width, height].iter().any(|side| side.trim().is_empty()) => {
            Ok([integer(width)?, integer(height)?])
        }
        _ => refuse!("'{text}' is not a size; type 1000 or 640x480"),
    }
}

pub(super) fn effort(text: &str) -> Result<Effort> {
    if text.trim().eq_ignore_ascii_case("unlimited") {
        return Ok(Effort::UNLIMITED);
    }
    match integer(text)? {
        0 => refuse!("an effort of '0' decides nothing; type a number of steps, or unlimited"),
        steps => Ok(Effort::steps(steps)),
    }
}

pub(super) fn decimal(text: &str) -> Result<f64> {
    match text.trim().parse() {
        Ok(value) => Ok(value),
        Err(_) => refuse!("'{text}' is not a number; type one such as 1.5"),
    }
}

/// A number and its unit.
pub(super) fn length(text: &str) -> Result<Length> {
    let lower: String = text.trim().to_ascii_lowercase();
    let read = |unit: Unit| Some(Length(lower.strip_suffix(unit.name)?.trim().parse().ok()?, unit));
    match Unit::ALL.into_iter().find_map(read) {
        Some(length) => Ok(length),
        None => refuse!(
            "'{text}' is not a length; type a number with cm, mm, in or pt, as in 8.5cm or 7pt"
        ),
    }
}

/// Zeros and ones, with any spaces, commas or brackets between.
pub(super) fn bits(text: &str) -> Result<Vec<bool>> {
    let digits: Vec<char> = text
        .chars()
        .filter(|&letter| !letter.is_whitespace() && !",_()[]{}".contains(letter))
        .collect();
    if digits.is_empty() || digits.iter().any(|digit| !matches!(digit, '0' | '1')) {
        refuse!("'{text}' is not a seed; type zeros and ones, as in 0000110");
    }
    Ok(digits.into_iter().map(|digit| digit == '1').collect())
}
