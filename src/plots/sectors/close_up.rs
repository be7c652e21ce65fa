//! Small windows of a game, cell for cell, that show what its sectors look like.

use std::f64::consts::FRAC_PI_2;

use crate::error::Result;
use crate::figure::{Cells, colors};
use crate::sectors::{SectorMap, Segmentation};
use crate::two_pile::{Field, Window};
use crate::watch::Job;

/// In cells.
pub(super) const SIDE: u64 = 150;

pub(crate) struct CloseUp {
    /// The index of the sector that it lies in.
    pub(super) sector: usize,
    pub(super) origin: [u64; 2],
    /// A bit for each cell, which is set if it loses.
    rows: Vec<Vec<u64>>,
}

/// The angles from the n₁ axis at which each sector starts and ends.
pub(super) fn angles(found: &Segmentation) -> Vec<[f64; 2]> {
    let borders = found.borders().iter().map(|border| border.slope.atan());
    let all: Vec<f64> = [0.0].into_iter().chain(borders).chain([FRAC_PI_2]).collect();
    all.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// The point at this `angle` whose larger coordinate is `reach`.
pub(super) fn along(angle: f64, reach: f64) -> [f64; 2] {
    let (y, x) = angle.sin_cos();
    [x, y].map(|part| reach * part / x.max(y))
}

impl CloseUp {
    /// In the widest sector that repeats, and in the widest that does not or else the next that does.
    /// Both lie so far out that they fit into their sectors, as far as those are known.
    pub(super) fn both(found: &Segmentation, job: &Job) -> Result<[Self; 2]> {
        let angles: Vec<[f64; 2]> = angles(found);
        let mut widest_first: Vec<usize> = (0..angles.len()).collect();
        let width = |sector: &usize| angles[*sector][1] - angles[*sector][0];
        widest_first.sort_by(|one, other| width(other).total_cmp(&width(one)));
        let (ordered, others): (Vec<usize>, Vec<usize>) =
            widest_first.iter().partition(|&&sector| !found.sectors()[sector].periods.is_empty());
        let first: usize = *ordered.first().unwrap_or(&widest_first[0]);
        let second: usize = *others.first().or(ordered.get(1)).unwrap_or(&first);
        let furthest: f64 = if found.is_proved() { 1e5 } else { found.size() as f64 / 2.0 };
        let close_up = |sector: usize, share: f64| -> Result<Self> {
            let usual: f64 = share * SectorMap::default_side(found) as f64;
            let reach: f64 = usual.max(3.0 * SIDE as f64 / width(&sector)).min(furthest);
            let middle: [f64; 2] = along(angles[sector][0].midpoint(angles[sector][1]), reach);
            let origin: [u64; 2] = middle.map(|pile| (pile as u64 / 50 * 50).saturating_sub(50));
            let rows = Field::new(found.moves(), Window::new(origin, [SIDE; 2])?)?.rows(job)?;
            Ok(Self { sector, origin, rows })
        };
        Ok([close_up(first, if first == second { 0.3 } else { 0.7 })?, close_up(second, 0.7)?])
    }

    pub(super) fn cells(&self) -> Cells<'_> {
        let loses = |x: usize, y: usize| self.rows[y][x / 64] >> (x % 64) & 1 == 1;
        Cells::new(
            [SIDE as usize; 2],
            move |x, y| if loses(x, y) { colors::WHITE } else { colors::BLACK },
        )
    }
}
