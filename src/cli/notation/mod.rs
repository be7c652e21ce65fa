//! Reads input as people type it, or paste it from LaTeX, Python and Mathematica.
//!
//! Whatever has two readings is refused, with the part at fault quoted and what to type instead.

mod list;
mod number;
mod polynomial;
mod progression;
mod span;
mod spelling;
#[cfg(test)]
mod tests;
mod zoom;

pub(super) use list::{largest_moves, piles, position, set, vectors};
pub(super) use number::{Ratio, integer};
pub(super) use polynomial::{Polynomials, parameter};
pub(super) use span::{Span, shares, span};
pub(super) use zoom::{Center, Zoom, center, point, zoom};

use crate::census::Shard;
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

/// `LO..HI` with both ends included, or one value.
pub(super) fn range(text: &str) -> Result<[u64; 2]> {
    let (low, high): (&str, &str) = text.split_once("..").unwrap_or((text, text));
    if low.trim().is_empty() || high.trim().is_empty() || high.starts_with('.') {
        refuse!("'{text}' is not a range; type both its ends, as in 3..600");
    }
    match [integer(low)?, integer(high)?] {
        [low, high] if low > high => refuse!("'{text}' is reversed; type {high}..{low}"),
        ends => Ok(ends),
    }
}

pub(super) fn shard(text: &str) -> Result<Shard> {
    match text.split_once('/').map(|(index, count)| (integer(index), integer(count))) {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => Ok(Shard { index, count }),
        _ => refuse!("'{text}' is not a shard; type I/N with I from 1 to N, as in 2/8"),
    }
}

/// Text in UTF-8, or in UTF-16 with its mark, as Windows saves it. Every line ends in a line feed.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<u16>>(),
        )
    };
    let text: String = match bytes {
        [0xFF, 0xFE, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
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
