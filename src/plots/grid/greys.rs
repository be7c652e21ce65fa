//! A shrunk window that is held whole, for contrast or for a figure.

use std::ops::Range;

use crate::error::{Result, refuse};
use crate::limits;
use crate::two_pile::grey::{STEPS, WHITE};
use crate::two_pile::{Field, Filter};
use crate::watch::Job;

/// Smoothed greys are stretched as if they spanned at least so many levels. More would bring out what
/// the bell leaves of fine stripes.
pub(crate) const LEAST_SPREAD: u16 = 8;
/// The share of them that may lie beyond each end, so that a game's irregular start does not set the scale.
pub(crate) const OUTLIERS: f64 = 0.005;

/// Refuses to hold so many greys.
pub(super) fn check_count(greys: u128) -> Result<()> {
    if greys > limits::GREYS.into() {
        refuse!(
            "{greys} greys would be held at once, and the limit is {}; try a smaller --size, or larger blocks",
            limits::GREYS
        );
    }
    Ok(())
}

pub(crate) struct Greys {
    pub(crate) size: [usize; 2],
    /// Row by row.
    greys: Vec<u16>,
    /// The columns and rows whose greys have all their cells. The others are not typical.
    whole: [Range<usize>; 2],
    is_smoothed: bool,
    pub(crate) losing: u64,
}

/// The greys that black and white stand for, and whether any lies beyond each.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub(crate) ends: [u16; 2],
    pub(crate) is_passed: [bool; 2],
}

impl Greys {
    pub(crate) fn new(field: &Field, filter: Filter, job: &Job) -> Result<Self> {
        let sides: [(usize, usize, usize); 2] = match filter {
            Filter::Mean(block) => field.window.size().map(|cells| (cells, block, 0)),
            Filter::Bell(sides) => sides.map(|side| (side.shown, side.block, side.cut)),
        };
        let size: [usize; 2] = sides.map(|(cells, block, _)| cells.div_ceil(block));
        let whole: [Range<usize>; 2] = sides.map(|(cells, block, cut)| cut..(cells / block).max(1));
        let mut greys: Vec<u16> = Vec::with_capacity(size[0] * size[1]);
        let losing: u64 = filter.apply(field, job, &mut |row| {
            greys.extend_from_slice(row);
            Ok(())
        })?;
        Ok(Self { size, greys, whole, is_smoothed: matches!(filter, Filter::Bell(_)), losing })
    }

    pub(crate) fn row(&self, y: usize) -> &[u16] {
        &self.greys[y * self.size[0]..][..self.size[0]]
    }
}

impl Stretch {
    pub(crate) const NONE: Self = Self { ends: [0, WHITE], is_passed: [false; 2] };

    /// One for all these `windows`, so that they can be compared.
    pub(crate) fn covering(windows: &[Greys], job: &Job) -> Result<Self> {
        let mut tally: Vec<u64> = vec![0; usize::from(WHITE) + 1];
        let [mut darkest, mut lightest] = [WHITE, 0];
        for greys in windows {
            for y in 0..greys.size[1] {
                job.check()?;
                let row: &[u16] = greys.row(y);
                darkest = row.iter().copied().fold(darkest, u16::min);
                lightest = row.iter().copied().fold(lightest, u16::max);
                if greys.whole[1].contains(&y) {
                    row[greys.whole[0].clone()]
                        .iter()
                        .for_each(|&grey| tally[usize::from(grey)] += 1);
                }
            }
        }
        let is_smoothed: bool = windows[0].is_smoothed;
        let share: f64 = if is_smoothed { OUTLIERS } else { 0.0 };
        let outliers = (share * tally.iter().sum::<u64>() as f64) as u64;
        let past_the_outliers = || {
            let mut passed: u64 = 0;
            move |&count: &u64| {
                passed += count;
                passed > outliers
            }
        };
        let ends = [
            tally.iter().position(past_the_outliers()),
            tally.iter().rposition(past_the_outliers()),
        ];
        let [mut low, mut high] = ends.map(|end| end.expect("a window has a whole grey") as u16);
        let least: u16 = LEAST_SPREAD * STEPS;
        if is_smoothed && high - low < least {
            low = low.midpoint(high).saturating_sub(least / 2).min(WHITE - least);
            high = low + least;
        }
        let stretch = Self { ends: [low, high], is_passed: [darkest < low, lightest > high] };
        Ok(if low == high { Self::NONE } else { stretch })
    }

    /// With halves rounded up.
    pub(crate) fn level(self, grey: u16) -> u8 {
        let [low, high] = self.ends.map(u32::from);
        let above: u32 = u32::from(grey).clamp(low, high) - low;
        ((2 * 255 * above + high - low) / (2 * (high - low))) as u8
    }
}
