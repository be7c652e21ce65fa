//! Periods or preperiods as colours on a log scale. The explorer's `tiles/scales.js` has the same rules.

use std::num::NonZeroU16;

use num_integer::Integer;

use super::color_range::ColorRange;
use crate::figure::colors::{self, Color};
use crate::figure::{Axis, Bar, Key, Style};
use crate::numerals;
use crate::one_pile::{Cycle, Game};
use crate::plots::shared::classes::{swatch, undecided_color};
use crate::sweep::Lattice;

pub(crate) const LEVELS_PER_DECADE: f64 = 1600.0;
/// The share of the lengths that may lie beyond each end of the main ramp. A few are far from the rest,
/// and a ramp that took them in would leave the rest in one colour.
pub(crate) const OUTLIERS: f64 = 0.05;
/// Where the longest are over twice its end, the ramp takes so much of the bar, and they get the rest.
pub(crate) const RAMP: f64 = 0.6;
/// The games of the line a₁ + a₂ = a₃ that give it its colours, where its own cells are not seen.
const GAMES_ON_THE_LINE: u64 = 300;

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
    longest: u128,
    /// Of games evenly spread along the line, which a sample or a small figure would lose.
    pub(super) on_the_line: Vec<u128>,
}

impl Shades {
    pub(super) fn push_row(&mut self, lengths: impl Iterator<Item = Option<u128>>) {
        let lengths =
            lengths.inspect(|length| self.longest = self.longest.max(length.unwrap_or(0)));
        let row: Vec<Option<Level>> = lengths.map(|length| length.map(Level::of)).collect();
        for level in row.iter().flatten().map(|level| usize::from(level.0.get())) {
            self.tally.resize(self.tally.len().max(level + 1), 0);
            self.tally[level] += 1;
        }
        self.rows.push(row);
    }

    /// Their cycles need no play.
    pub(super) fn add_the_line(&mut self, lattice: &Lattice, length: fn(Cycle) -> u128) {
        let Some([first, last]) = lattice.none_ends() else { return };
        let (a3, games): (u64, u64) = (lattice.a3(), last - first + 1);
        // Round steps would pick games with a common factor, whose periods are not typical.
        let step: u64 = (games.div_ceil(GAMES_ON_THE_LINE)..)
            .find(|step| step.gcd(&a3) == 1)
            .expect("there are primes");
        let cycle = |a1: u64| Game::new([a1, a3 - a1, a3]).ok()?.solve().cycle();
        let values = (0..games.div_ceil(step)).map(|index| first + index * step);
        self.on_the_line = values.filter_map(cycle).map(length).collect();
        self.longest = self.on_the_line.iter().copied().fold(self.longest, u128::max);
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
            Some(level) => scale.color_at(scale.share(Level::log(level.0.get().into())), style),
        })
    }
}

pub(crate) fn zero_color(style: &Style) -> Color {
    style.palette.pick(colors::CALM, 212)
}

/// The colour so far `along` the tail of a bar, from 0 to 1.
pub(crate) fn tail_color(along: f64) -> Color {
    colors::mix(colors::ramp(1.0), colors::RED, along.sqrt() as f32)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct LogScale {
    /// The logarithms at the two ends of the ramp.
    ends: [f64; 2],
    /// Whether any length lies below it.
    is_passed: bool,
    /// Whether any lies above the whole bar, as it may if that was given.
    is_topped: bool,
    /// The longest length, if it lies so far beyond the ramp that the bar has a tail for it.
    tail: Option<u128>,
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
        let mut longest: u128 = 1;
        for shades in maps {
            longest = longest.max(shades.longest);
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
        let least_high: f64 = (low as f64 + 1.0).log10() + 0.05;
        let high: u128 = rounded(log_at(last - outliers).max(least_high), f64::round);
        let tail: Option<u128> = Some(longest).filter(|&longest| longest > 2 * high);
        let high: u128 = if tail.is_some() {
            high
        } else {
            high.max(rounded((longest as f64).log10(), f64::ceil))
        };
        let ends: [f64; 2] = [low, high].map(|end| (end as f64).log10());
        Self {
            ends,
            is_passed: log_at(0) < ends[0] - 1.0 / LEVELS_PER_DECADE,
            is_topped: false,
            tail,
        }
    }

    /// The scale of this `range`, for all these `maps`.
    pub(super) fn given(range: ColorRange, maps: &[&Shades]) -> Self {
        let (ends, top) = (range.ends.map(f64::log10), range.tail.unwrap_or(range.ends[1]));
        let lowest = usize::from(Level::of(range.ends[0] as u128).0.get());
        let passes = |map: &&Shades| map.tally.iter().take(lowest).skip(2).any(|&pairs| pairs > 0);
        Self {
            ends,
            is_passed: maps.iter().any(passes),
            is_topped: maps.iter().any(|map| map.longest as f64 > top),
            tail: range.tail.map(|length| length as u128),
        }
    }

    /// How much of the bar the ramp takes.
    fn ramp_share(&self) -> f64 {
        if self.tail.is_some() { RAMP } else { 1.0 }
    }

    /// Where a length with this logarithm lies on the bar.
    fn share(&self, log: f64) -> f64 {
        let between = |low: f64, high: f64| ((log - low) / (high - low)).clamp(0.0, 1.0);
        let tail: f64 =
            self.tail.map_or(0.0, |longest| between(self.ends[1], (longest as f64).log10()));
        self.ramp_share() * between(self.ends[0], self.ends[1]) + (1.0 - RAMP) * tail
    }

    /// In grey the ramp starts dark enough to stay apart from zero, and leaves black to the tail.
    fn color_at(&self, share: f64, style: &Style) -> Color {
        let color: Color = match share / self.ramp_share() {
            along @ ..=1.0 => colors::ramp(along),
            _ => tail_color((share - RAMP) / (1.0 - RAMP)),
        };
        style.palette.pick(color, (185.0 * (1.0 - share)) as u8)
    }

    pub(super) fn color(&self, length: u128, style: &Style) -> Color {
        if length == 0 {
            zero_color(style)
        } else {
            self.color_at(self.share((length as f64).log10()), style)
        }
    }

    fn axis(&self) -> Axis {
        let parts: u32 = if self.tail.is_some() { 1 } else { 4 };
        let at = |part: u32| {
            self.ends[0] + f64::from(part) / f64::from(parts) * (self.ends[1] - self.ends[0])
        };
        // Ends that were given may have more than two digits.
        let length = |part: u32| match at(part) {
            log @ ..6.0 if part.is_multiple_of(parts) => 10_f64.powf(log).round() as u128,
            log => rounded(log, f64::round),
        };
        let mut lengths: Vec<u128> = (0..=parts).map(length).chain(self.tail).collect();
        lengths.dedup();
        let tick = |(index, &length): (usize, &u128)| {
            let sign: &str = match index {
                0 if self.is_passed => "≤\u{a0}",
                _ if self.is_topped && index + 1 == lengths.len() => "≥\u{a0}",
                _ => "",
            };
            let log: f64 = (length as f64).log10();
            let short =
                (log >= 6.0).then(|| numerals::scientific(rounded(log, f64::round))).flatten();
            (
                self.share(log),
                format!("{sign}{}", short.unwrap_or_else(|| numerals::spaced(length))),
            )
        };
        Axis::of_labels("", lengths.iter().enumerate().map(tick))
    }

    /// `zeros` counts the pairs whose length is 0.
    pub(super) fn key(&self, heading: &str, zeros: u64, undecided: u64, style: &Style) -> Key {
        let colors = (0..=32).map(|index| self.color_at(f64::from(index) / 32.0, style)).collect();
        let zeros = (zeros > 0).then(|| swatch(zero_color(style), style.say("zero", "0"), zeros));
        let undecided = (undecided > 0).then(|| {
            swatch(undecided_color(style.palette), style.say("undecided", "?"), undecided)
        });
        let bar = Some(Bar { colors, axis: self.axis() });
        Key { bar, ..Key::new(heading, zeros.into_iter().chain(undecided)) }
    }
}
