//! Periods or preperiods as colours on a log scale.

use super::pair_map::{Counts, swatch, undecided_swatch};
use crate::figure::colors::{self, Color};
use crate::figure::{Bar, Key, text};

/// The common logarithm of each pair's value, row by row: −∞ for 0, and NaN if it is undecided.
#[derive(Default)]
pub(super) struct Shades(Vec<Vec<f32>>);

impl Shades {
    pub(super) const BYTES_PER_PAIR: u64 = 4;

    pub(super) fn push_row(&mut self, values: impl Iterator<Item = Option<u128>>) {
        self.0.push(
            values
                .map(|value| value.map_or(f32::NAN, |value| (value as f64).log10() as f32))
                .collect(),
        );
    }

    fn all(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flatten().copied()
    }

    pub(super) fn zeros(&self) -> u64 {
        self.all().filter(|&log| log == f32::NEG_INFINITY).count() as u64
    }

    /// `None` outside a₁ < a₂.
    pub(super) fn color(&self, scale: LogScale, column: usize, row: usize) -> Option<Color> {
        self.0[row].get(column).map(|&log| match log {
            f32::NEG_INFINITY => colors::CALM,
            _ if log.is_nan() => colors::UNDECIDED,
            _ => colors::ramp(scale.share(log.into())),
        })
    }
}

/// The logarithms at the two ends of a colour bar.
#[derive(Clone, Copy)]
pub(super) struct LogScale {
    low: f64,
    high: f64,
}

impl LogScale {
    /// Has the widest labels of any scale.
    pub(super) const WIDEST: Self = Self { low: 18.2, high: 19.0 };

    /// One scale for all `maps`, so that their colours can be compared.
    pub(super) fn covering(maps: &[Shades]) -> Self {
        let logs = maps.iter().flat_map(Shades::all).filter(|log| log.is_finite()).map(f64::from);
        let (low, high): (f64, f64) =
            logs.fold((f64::MAX, 0.0), |(low, high), log| (log.min(low), log.max(high)));
        let low: f64 = low.min(high);
        // Any stretch of 0.7 decades holds two of the ticks at 1, 2 and 5.
        Self { low, high: high.max(low + 0.71) }
    }

    fn share(self, log: f64) -> f64 {
        (log - self.low) / (self.high - self.low)
    }

    fn ticks(self) -> Vec<(f64, String)> {
        let decades: f64 = self.high - self.low;
        let digits: &[u32] = if decades < 2.2 { &[1, 2, 5] } else { &[1] };
        let stride: usize = (decades * Bar::TICK_GAP).ceil() as usize;
        let tick = |digit: u32, exponent: u32| -> (f64, String) {
            let label: String = match digit {
                _ if self.high < 7.0 => text::grouped(u128::from(digit) * 10_u128.pow(exponent)),
                1 => text::power_of_ten(exponent),
                _ => format!("{digit}×{}", text::power_of_ten(exponent)),
            };
            (self.share(f64::from(exponent) + f64::from(digit).log10()), label)
        };
        let exponents = (self.low as u32..=self.high as u32)
            .filter(|&exponent| (exponent as usize).is_multiple_of(stride));
        let ticks =
            exponents.flat_map(|exponent| digits.iter().map(move |&digit| tick(digit, exponent)));
        ticks.filter(|(share, _)| (-1e-6..=1.0 + 1e-6).contains(share)).collect()
    }

    /// `zeros` counts the pairs whose value is 0.
    pub(super) fn key(self, heading: &'static str, zeros: u64, counts: Counts) -> Key {
        let bar: Bar = Bar {
            colors: (0..=32).map(|index| colors::ramp(f64::from(index) / 32.0)).collect(),
            ticks: self.ticks(),
        };
        let zeros = (zeros > 0).then(|| swatch(colors::CALM, "zero", zeros));
        Key {
            heading,
            bar: Some(bar),
            swatches: zeros.into_iter().chain(undecided_swatch(counts)).collect(),
        }
    }
}
