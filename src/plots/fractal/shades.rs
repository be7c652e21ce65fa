//! Periods or preperiods as colours on a log scale.

use std::num::NonZeroU16;

use crate::figure::colors::{self, Color};
use crate::figure::{Axis, Bar, Key, Style};
use crate::numerals;
use crate::plots::shared::classes::{swatch, undecided_color};

const LEVELS_PER_DECADE: f64 = 1600.0;
/// The share of the lengths that may lie beyond each end of the scale. A few are far from the rest,
/// and a scale that took them in would leave the rest in one colour.
const OUTLIERS: f64 = 0.05;

/// A length on a log scale: 1 for the length 0, and from 2 up for the others.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Level(NonZeroU16);

impl Level {
    const ZERO: Self = Self(NonZeroU16::MIN);

    fn of(length: u128) -> Self {
        Self(
            NonZeroU16::MIN
                .saturating_add(((length as f64).log10() * LEVELS_PER_DECADE + 1.5) as u16),
        )
    }

    fn log(level: usize) -> f64 {
        (level as f64 - 2.0) / LEVELS_PER_DECADE
    }
}

/// The length for each pair of a map, row by row. `None` is undecided.
#[derive(Default)]
pub(super) struct Shades {
    rows: Vec<Vec<Option<Level>>>,
    /// How many pairs have each level.
    tally: Vec<u64>,
}

impl Shades {
    /// Twice what is held, which leaves room to draw.
    pub(super) const BYTES_PER_PAIR: u64 = 4;

    pub(super) fn push_row(&mut self, lengths: impl Iterator<Item = Option<u128>>) {
        let row: Vec<Option<Level>> = lengths.map(|length| length.map(Level::of)).collect();
        for level in row.iter().flatten().map(|level| usize::from(level.0.get())) {
            self.tally.resize(self.tally.len().max(level + 1), 0);
            self.tally[level] += 1;
        }
        self.rows.push(row);
    }

    pub(super) fn zeros(&self) -> u64 {
        self.tally.get(1).copied().unwrap_or(0)
    }

    /// `None` outside a₁ < a₂.
    pub(super) fn color(
        &self,
        scale: &LogScale,
        column: usize,
        row: usize,
        style: &Style,
    ) -> Option<Color> {
        self.rows[row].get(column).map(|&level| match level {
            None => undecided_color(style.palette),
            Some(Level::ZERO) => zero_color(style),
            Some(level) => ramp(scale.share(Level::log(level.0.get().into())), style),
        })
    }
}

pub(crate) fn zero_color(style: &Style) -> Color {
    style.palette.pick(colors::CALM, 212)
}

/// In grey it starts dark enough to stay apart from zero.
fn ramp(share: f64, style: &Style) -> Color {
    style.palette.pick(colors::ramp(share), (185.0 * (1.0 - share)) as u8)
}

/// The logarithms at the two ends of a colour bar, and whether any length lies beyond each.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LogScale {
    ends: [f64; 2],
    is_passed: [bool; 2],
}

/// The nearest whole number with two significant digits, by a way of rounding.
fn rounded(log: f64, round: fn(f64) -> f64) -> u128 {
    let zeros = (log - 1.0).max(0.0) as u32;
    (round(10_f64.powf(log - f64::from(zeros))) as u128).max(1) * 10_u128.pow(zeros)
}

impl LogScale {
    /// A scale for each of the `maps`. They share one, so that their colours can be compared, unless that
    /// would leave some map less than half of it.
    pub(super) fn of_each(maps: &[&Shades]) -> Vec<Self> {
        let shared = Self::covering(maps.iter().copied());
        let own: Vec<Self> = maps.iter().map(|&map| Self::covering([map].into_iter())).collect();
        let length = |scale: &Self| scale.ends[1] - scale.ends[0];
        let suits_all: bool = own.iter().all(|own| 2.0 * length(own) >= length(&shared));
        if suits_all { vec![shared; maps.len()] } else { own }
    }

    pub(super) fn covering<'a>(maps: impl Iterator<Item = &'a Shades>) -> Self {
        let mut tally: Vec<u64> = Vec::new();
        for shades in maps {
            tally.resize(tally.len().max(shades.tally.len()), 0);
            tally.iter_mut().zip(&shades.tally).skip(2).for_each(|(sum, count)| *sum += count);
        }
        let total: u64 = tally.iter().sum();
        let log_at = |rank: u64| -> f64 {
            let mut passed: u64 = 0;
            let has_rank = |&count: &u64| {
                passed += count;
                passed > rank
            };
            tally.iter().position(has_rank).map_or(0.0, Level::log)
        };
        let (outliers, last) = ((OUTLIERS * total as f64) as u64, total.saturating_sub(1));
        let low: u128 = rounded(log_at(outliers), f64::round);
        let high: u128 =
            rounded(log_at(last - outliers).max((low as f64 + 1.0).log10() + 0.05), f64::round);
        let ends: [f64; 2] = [low, high].map(|end| (end as f64).log10());
        let slack: f64 = 1.0 / LEVELS_PER_DECADE;
        Self { ends, is_passed: [log_at(0) < ends[0] - slack, log_at(last) > ends[1] + slack] }
    }

    fn share(&self, log: f64) -> f64 {
        ((log - self.ends[0]) / (self.ends[1] - self.ends[0])).clamp(0.0, 1.0)
    }

    fn axis(&self) -> Axis {
        let at =
            |quarter: u32| self.ends[0] + f64::from(quarter) / 4.0 * (self.ends[1] - self.ends[0]);
        let mut lengths: Vec<u128> =
            (0..=4).map(|quarter| rounded(at(quarter), f64::round)).collect();
        lengths.dedup();
        let tick = |(index, &length): (usize, &u128)| {
            let sign: &str = match self.is_passed {
                [true, _] if index == 0 => "≤\u{a0}",
                [_, true] if index == lengths.len() - 1 => "≥\u{a0}",
                _ => "",
            };
            let short: Option<String> =
                numerals::scientific(length).filter(|_| self.ends[1] >= 6.0);
            let number: String = short.unwrap_or_else(|| numerals::spaced(length));
            (self.share((length as f64).log10()), format!("{sign}{number}"))
        };
        Axis::of_labels("", lengths.iter().enumerate().map(tick))
    }

    /// `zeros` counts the pairs whose length is 0.
    pub(super) fn key(&self, heading: &str, zeros: u64, undecided: u64, style: &Style) -> Key {
        let colors = (0..=32).map(|index| ramp(f64::from(index) / 32.0, style)).collect();
        let zeros = (zeros > 0).then(|| swatch(zero_color(style), style.say("zero", "0"), zeros));
        let undecided = (undecided > 0).then(|| {
            swatch(undecided_color(style.palette), style.say("undecided", "?"), undecided)
        });
        let bar = Some(Bar { colors, axis: self.axis() });
        Key { bar, ..Key::new(heading, zeros.into_iter().chain(undecided)) }
    }
}
