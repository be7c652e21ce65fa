//! Which sector's periods hold where, by a test of the game's cells.
//!
//! Nothing is filled in from the slopes, so walls, early disorder and ragged borders show.

use rayon::prelude::*;

use super::offset::Offset;
use super::search::LAST_SIZE;
use super::segmentation::Segmentation;
use super::triangle::Triangle;
use crate::error::{Result, refuse};
use crate::watch::Job;

/// Its triangle takes about 110 MB.
const LONGEST_SIDE: u64 = 20_000;
const LARGEST_PATCH: i64 = 64;
/// The diagonals that are played past the last patch, for the periods that are tested forwards.
const SPARE_DIAGONALS: i64 = 512;

/// A square of the quadrant, with its corner at the empty piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SectorMap {
    pixels: usize,
    /// Row by row from the n₁ axis.
    sectors: Vec<Option<u16>>,
}

impl SectorMap {
    /// A side in cells at which the walls look thin, and that stays within what was measured.
    pub(crate) fn default_side(segmentation: &Segmentation) -> u64 {
        let side: i64 = (4 * segmentation.size()).min(LAST_SIZE / 2);
        (side - side % 1000) as u64
    }

    pub(crate) fn check_side(side: u64) -> Result<()> {
        if !(1..=LONGEST_SIDE).contains(&side) {
            refuse!("--size must be from 1 to {LONGEST_SIDE}, not '{side}'");
        }
        Ok(())
    }

    /// Of a square with a `side` of so many cells, and so many `pixels`.
    pub(crate) fn new(
        segmentation: &Segmentation,
        side: u64,
        pixels: usize,
        job: &Job,
    ) -> Result<Self> {
        Self::check_side(side)?;
        let (side, count) = (side as i64, pixels as i64);
        let mut triangle = Triangle::new(segmentation.moves())?;
        let patch: i64 = (2 * triangle.largest_entry()).max(side / count).min(LARGEST_PATCH);
        triangle.play_to(2 * side + patch + SPARE_DIAGONALS, job)?;

        job.watch.stage(Some(pixels as u64));
        let tester = Tester { segmentation, triangle: &triangle, patch };
        let centre = |pixel: usize| (2 * pixel as i64 + 1) * side / (2 * count);
        let mut sectors: Vec<Option<u16>> = vec![None; pixels * pixels];
        sectors.par_chunks_mut(pixels).enumerate().try_for_each(|(row, sectors)| {
            for (column, sector) in sectors.iter_mut().enumerate() {
                job.check()?;
                *sector = tester.sector_at(Offset::new(centre(column), centre(row)));
            }
            job.watch.advance(1);
            Result::<()>::Ok(())
        })?;
        Ok(Self { pixels, sectors })
    }

    pub(crate) fn pixels(&self) -> usize {
        self.pixels
    }

    /// The index of the sector whose periods hold at a pixel, if any do. Row 0 lies on the n₁ axis.
    pub(crate) fn sector(&self, column: usize, row: usize) -> Option<usize> {
        self.sectors[row * self.pixels..][..self.pixels][column].map(usize::from)
    }
}

struct Tester<'a> {
    segmentation: &'a Segmentation,
    triangle: &'a Triangle,
    /// A patch has so many diagonals, and so many cells on each.
    patch: i64,
}

impl Tester<'_> {
    /// Tries the sector that the slopes put here, and then its neighbours, since a border may run
    /// beside its ray. The nearer of them comes first.
    fn sector_at(&self, cell: Offset) -> Option<u16> {
        let (sectors, borders) = (self.segmentation.sectors(), self.segmentation.borders());
        let above = |slope: f64| (cell.y as f64 - slope * cell.x as f64) / (1.0 + slope);
        let here: usize = borders.iter().take_while(|border| above(border.slope) > 0.0).count();
        let before = here.checked_sub(1).map(|index| (index, above(borders[index].slope)));
        let after = borders.get(here).map(|border| (here + 1, -above(border.slope)));
        let neighbours = match (before, after) {
            (Some((_, far)), Some((_, near))) if near < far => [after, before],
            _ => [before, after],
        };
        let holds = |&index: &usize| {
            let periods: &[Offset] = &sectors[index].periods;
            !periods.is_empty()
                && periods.iter().all(|&v| self.repeats(cell, v) || self.repeats(cell, -v))
        };
        let neighbours = neighbours.into_iter().flatten().map(|(index, _)| index);
        [here].into_iter().chain(neighbours).find(holds).map(|index| index as u16)
    }

    /// Whether z and z − `vector` have one outcome all over the patch around a cell.
    fn repeats(&self, cell: Offset, vector: Offset) -> bool {
        let first: i64 = (cell.t() - self.patch / 2).max(0);
        (first..first + self.patch).all(|t| {
            let y: i64 = cell.y + (t - cell.t() - self.patch) / 2;
            let (here, there) = self.triangle.pair(t, vector);
            here.first_difference(there, y.max(0)..(y + self.patch).min(t + 1)).is_none()
        })
    }
}
