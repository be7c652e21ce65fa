//! One exact number, or what is wrong with it.

use winnow::Parser;

use super::grammar::{Fault, fraction, number};
use super::spelling::plain;
use super::thousands::{ALL_MARKS, SPACES, ungrouped};
use crate::error::{Error, Result, refuse};
use crate::sweep::Ratio;

/// Only one number fits here, so a comma or a space can only mark thousands.
pub(crate) fn integer(text: &str) -> Result<u64> {
    plain_integer(ungrouped(&plain(text), ALL_MARKS).trim(), text)
}

/// The value of a `word` in plain spelling. A refusal quotes it as it was `typed`.
pub(super) fn plain_integer(word: &str, typed: &str) -> Result<u64> {
    match plain_ratio(word, typed)? {
        (ratio, false) => Ok(ratio.numerator),
        (_, true) => refuse!(
            "'{}' is a fraction, or has a thousands separator; type a whole number, such as 1500",
            typed.trim()
        ),
    }
}

/// The value, and whether it is written as a fraction: 1.0 and 2/2 are, 1 and 1.6e4 are not.
pub(super) fn ratio(text: &str) -> Result<(Ratio, bool)> {
    plain_ratio(ungrouped(&plain(text), SPACES).trim(), text)
}

fn plain_ratio(word: &str, typed: &str) -> Result<(Ratio, bool)> {
    let whole = number.parse(word).map(|numerator| (Ratio { numerator, denominator: 1 }, false));
    let reading = whole.or_else(|_| fraction.parse(word).map(|ratio| (ratio, true)));
    reading.map_err(|error| refusal(typed, error.into_inner()))
}

fn refusal(text: &str, fault: Fault) -> Error {
    let complaint: &str = match fault {
        Fault::LeadingZero => {
            "has a leading zero, as if after a thousands separator; type a number such as 1050 or 1_050"
        }
        Fault::Negative => "is negative; type numbers without a minus sign",
        Fault::TooLarge => "has too many digits; no limit is above 10^18, so type a shorter number",
        _ if text.contains(',') => {
            "has a comma, which could mark thousands, decimals or two numbers; type one number, such as 16000 or 16_000"
        }
        _ => "is not a number; type one such as 16000, 16e3 or 10^15+37",
    };
    Error::input(format!("'{}' {complaint}", text.trim()))
}
