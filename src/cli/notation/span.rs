//! A window of a₁ or a₂: `100..200`, or in shares of a₃, `1/4..0.5`.

use std::ops::RangeInclusive;

use super::number::{Ratio, ratio};
use crate::error::{Result, refuse};
use crate::zones::WHOLE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    ends: [Ratio; 2],
    in_shares: bool,
}

pub(crate) fn span(text: &str) -> Result<Span> {
    let is_clear = |&(low, high): &(&str, &str)| -> bool {
        !low.trim().is_empty() && !high.trim().is_empty() && !high.starts_with('.')
    };
    let Some((low_text, high_text)) = text.split_once("..").filter(is_clear) else {
        refuse!("'{text}' is not a window; type both ends, as in 100..200 or 0.25..0.5");
    };
    let ((low, low_is_fraction), (high, high_is_fraction)) = (ratio(low_text)?, ratio(high_text)?);
    let in_shares: bool = low_is_fraction || high_is_fraction;
    if in_shares && [low, high].iter().any(|end| end.numerator > end.denominator) {
        refuse!(
            "'{text}' has a fraction, so both ends are shares of A3, yet one is above 1; type 0.5..1, or two whole numbers"
        );
    }
    let cross = |one: Ratio, other: Ratio| -> u128 {
        u128::from(one.numerator) * u128::from(other.denominator)
    };
    if cross(low, high) > cross(high, low) {
        refuse!("'{text}' is reversed; type {high_text}..{low_text}");
    }
    Ok(Span { ends: [low, high], in_shares })
}

/// A window whose ends are always shares, each as the nearest value below it for a₃ = [`WHOLE`].
pub(crate) fn shares(text: &str) -> Result<[u64; 2]> {
    let ends: [Ratio; 2] = span(text)?.ends;
    if ends[1].numerator > ends[1].denominator {
        refuse!("'{text}' has a share above 1; type a window such as 0.25..0.5");
    }
    Ok(ends.map(|end| {
        (u128::from(end.numerator) * u128::from(WHOLE) / u128::from(end.denominator)) as u64
    }))
}

impl Span {
    /// The values that it holds. Shares are rounded inward, and kept within 1..=a₃−1.
    pub(crate) fn below(self, a3: u64) -> Result<RangeInclusive<u64>> {
        let [low, high]: [Ratio; 2] = self.ends;
        if !self.in_shares {
            return Ok(low.numerator..=high.numerator);
        }
        let scaled = |end: Ratio| -> u128 { u128::from(end.numerator) * u128::from(a3) };
        let first: u64 = (scaled(low).div_ceil(low.denominator.into()) as u64).max(1);
        let last: u64 = ((scaled(high) / u128::from(high.denominator)) as u64).min(a3 - 1);
        if first > last {
            let [low, high]: [f64; 2] =
                self.ends.map(|end| end.numerator as f64 / end.denominator as f64);
            refuse!("the window '{low}..{high}' is empty for A3 = {a3}; widen it, or raise A3");
        }
        Ok(first..=last)
    }
}
