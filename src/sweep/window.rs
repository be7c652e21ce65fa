//! Windows that are given in shares of a₃, and the values that they hold, exactly.

use std::fmt;
use std::ops::RangeInclusive;

use super::request::Sweep;
use crate::error::{Result, refuse};

/// A fraction whose denominator is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub(crate) numerator: u64,
    pub(crate) denominator: u64,
}

/// The ends of a window along one axis, in pebbles or in shares of a₃.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) ends: [Ratio; 2],
    pub(crate) in_shares: bool,
}

/// Two shares of a₃.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Center(pub(crate) [Ratio; 2]);

/// Above 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zoom(pub(crate) Ratio);

/// Always as a fraction, which in a window is a share.
impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.numerator, self.denominator)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ends {
            [low, high] if self.in_shares => write!(out, "{low}..{high}"),
            [low, high] => write!(out, "{}..{}", low.numerator, high.numerator),
        }
    }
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

impl Sweep {
    /// The part of the map that any `spans` of a₁ and a₂ leave.
    pub(crate) fn within(a3: u64, spans: [Option<Span>; 2]) -> Result<Self> {
        Self::check_a3(a3)?;
        let [a1, a2] = spans.map(|span| span.map_or(Ok(1..=a3 - 1), |span| span.below(a3)));
        Ok(Self::new(a3).a1(a1?).a2(a2?))
    }
}
