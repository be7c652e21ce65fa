//! A square window by its centre and zoom, both read exactly.

use std::ops::RangeInclusive;

use super::number::{Ratio, ratio};
use crate::error::{Result, refuse};

/// Two shares of a₃.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Center(pub(crate) [Ratio; 2]);

/// Above 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zoom(pub(crate) Ratio);

/// Two fractions. An error says what is `wanted`.
pub(crate) fn point(text: &str, wanted: &str) -> Result<[Ratio; 2]> {
    let inner: &str = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let separator: char = if inner.contains(';') { ';' } else { ',' };
    let [x, y] = inner.split(separator).collect::<Vec<&str>>()[..] else {
        refuse!("'{text}' is not a point; type {wanted}");
    };
    Ok([ratio(x)?.0, ratio(y)?.0])
}

pub(crate) fn center(text: &str) -> Result<Center> {
    let shares: [Ratio; 2] = point(text, "two shares of A3, as in 1/4,0.5")?;
    if shares.iter().any(|share| share.numerator > share.denominator) {
        refuse!("'{text}' has a share above 1; type a1/A3 and a2/A3, as in 1/4,0.5");
    }
    Ok(Center(shares))
}

pub(crate) fn zoom(text: &str) -> Result<Zoom> {
    match ratio(text)?.0 {
        Ratio { numerator: 0, .. } => refuse!("a zoom of '0' has no window; type one such as 10^4"),
        zoom => Ok(Zoom(zoom)),
    }
}

impl Center {
    /// The values of a₁ and of a₂ within half of 1/`zoom` of the centre, cut to 1..=a₃−1.
    pub(crate) fn ranges(self, Zoom(zoom): Zoom, a3: u64) -> Result<[RangeInclusive<u64>; 2]> {
        // The whole part of a₃ × over / under, and what remains.
        let scaled = |over: u128, under: u64| {
            let (product, under) = (u128::from(a3) * over, u128::from(under));
            ((product / under) as i128, product % under, under)
        };
        let (side, side_rest, side_under) = scaled(zoom.denominator.into(), zoom.numerator);
        let ranges = self.0.map(|share| {
            let (twice, rest, under) = scaled(2 * u128::from(share.numerator), share.denominator);
            let sum: i128 =
                twice + side + i128::from(rest * side_under >= (side_under - side_rest) * under);
            let difference: i128 = twice - side + i128::from(rest * side_under > side_rest * under);
            (difference + 1).div_euclid(2).clamp(1, a3.into()) as u64
                ..=(sum / 2).min((a3 - 1).into()) as u64
        });
        if ranges.iter().any(RangeInclusive::is_empty) {
            refuse!("that window holds no pair for A3 = '{a3}'; lower --zoom, or raise A3");
        }
        Ok(ranges)
    }
}
