//! Exact numbers: 16000, 16_000, 16e3, 1.6e4, 10^15+37, and for shares 0.25 and 1/3.

use super::spelling::plain;
use super::thousands::{joined_up, without_spaces};
use crate::error::{Result, refuse};
use crate::sweep::Ratio;

/// Why a text is not the number that was wanted.
enum Fault {
    Malformed,
    LeadingZero,
    Fractional,
    Negative,
    TooLarge,
}

type Reading<T> = std::result::Result<T, Fault>;

/// Where only one number fits, so that a comma or a space can only mark thousands.
pub(crate) fn integer(text: &str) -> Result<u64> {
    explained(text, sum(&plain(&joined_up(text))))
}

/// The value, and whether it is written as a fraction: 1.0 and 2/2 are, 1 and 1.6e4 are not.
pub(super) fn ratio(text: &str) -> Result<(Ratio, bool)> {
    let number: String = plain(&without_spaces(text));
    let reading: Reading<(Ratio, bool)> = match (number.split_once('/'), sum(&number)) {
        (Some((over, under)), _) => sum(over).and_then(|numerator| match sum(under)? {
            0 => Err(Fault::Malformed),
            denominator => Ok((Ratio { numerator, denominator }, true)),
        }),
        (None, Err(Fault::Fractional)) => decimal(&number).map(|ratio| (ratio, true)),
        (None, whole) => whole.map(|numerator| (Ratio { numerator, denominator: 1 }, false)),
    };
    explained(text, reading)
}

fn explained<T>(text: &str, reading: Reading<T>) -> Result<T> {
    let text: &str = text.trim();
    match reading {
        Ok(value) => Ok(value),
        Err(Fault::LeadingZero) => refuse!(
            "'{text}' has a leading zero, as if after a thousands separator; type a number such as 1050 or 1_050"
        ),
        Err(Fault::Fractional) => refuse!(
            "'{text}' is a fraction, or has a thousands separator; type a whole number, such as 1500"
        ),
        Err(Fault::Negative) => refuse!("'{text}' is negative; type numbers without a minus sign"),
        Err(Fault::TooLarge) => refuse!(
            "'{text}' has too many digits; no limit is above 10^18, so type a shorter number"
        ),
        Err(Fault::Malformed) if text.contains(',') => {
            refuse!(
                "'{text}' has a comma, which could mark thousands, decimals or two numbers; type one number, such as 16000 or 16_000"
            )
        }
        Err(Fault::Malformed) => {
            refuse!("'{text}' is not a number; type one such as 16000, 16e3 or 10^15+37")
        }
    }
}

/// A term, or a power plus or minus a term. Without the power, 2-7 could mean a range.
fn sum(text: &str) -> Reading<u64> {
    let is_sign = |&(at, _): &(usize, &str)| -> bool { !text[..at].ends_with(['e', 'E', '^']) };
    let value: u128 = match text.match_indices(['+', '-']).find(is_sign) {
        None => term(text)?,
        Some((0, "-"))
            if text[1..].starts_with(|next: char| next.is_ascii_digit() || next == '.') =>
        {
            return Err(Fault::Negative);
        }
        Some((at, _)) if !text[..at].contains(['^', 'e', 'E']) => return Err(Fault::Malformed),
        Some((at, "+")) => term(&text[..at])?.saturating_add(term(&text[at + 1..])?),
        Some((at, _)) => {
            term(&text[..at])?.checked_sub(term(&text[at + 1..])?).ok_or(Fault::Negative)?
        }
    };
    value.try_into().or(Err(Fault::TooLarge))
}

fn term(text: &str) -> Reading<u128> {
    let text: String = text.replacen("*10^", "e", 1);
    if let Some((base, exponent)) = text.split_once('^').filter(|&(base, _)| base != "0") {
        let exponent: u32 = digits(exponent)?.try_into().or(Err(Fault::TooLarge))?;
        return u128::from(digits(base)?).checked_pow(exponent).ok_or(Fault::TooLarge);
    }
    if let Some((over, under)) = text.split_once('/') {
        return digits(over).and(digits(under)).and(Err(Fault::Fractional));
    }
    let Ratio { numerator, denominator } = decimal(&text)?;
    // Even 1.000 is refused, since it is a thousand in much of Europe.
    if numerator % denominator != 0 || (text.contains('.') && !text.contains(['e', 'E'])) {
        return Err(Fault::Fractional);
    }
    Ok((numerator / denominator).into())
}

/// Digits with an optional point and exponent.
fn decimal(text: &str) -> Reading<Ratio> {
    let (mantissa, exponent): (&str, &str) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i16 = exponent.parse().or(Err(Fault::Malformed))?;
    let (whole, decimals): (&str, &str) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Malformed);
    }
    let whole: u64 = if whole.is_empty() && !decimals.is_empty() { 0 } else { digits(whole)? };
    let decimals: &str = decimals.trim_end_matches('0');
    let significand: u64 = format!("{whole}{decimals}").parse().or(Err(Fault::TooLarge))?;
    let shift = i64::from(exponent) - decimals.len() as i64;
    let power: u64 = 10_u64.checked_pow(shift.unsigned_abs() as u32).ok_or(Fault::TooLarge)?;
    Ok(match shift {
        ..0 => Ratio { numerator: significand, denominator: power },
        _ => Ratio {
            numerator: significand.checked_mul(power).ok_or(Fault::TooLarge)?,
            denominator: 1,
        },
    })
}

/// Digits, with single underscores between them.
fn digits(text: &str) -> Reading<u64> {
    if !text
        .split('_')
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err(Fault::Malformed);
    }
    if text.len() > 1 && text.starts_with('0') {
        return Err(Fault::LeadingZero);
    }
    text.replace('_', "").parse().or(Err(Fault::TooLarge))
}
