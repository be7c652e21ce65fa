//! The cells of a panel in their place on the page, as pixels.

use std::ops::Range;

use image::RgbImage;
use rayon::prelude::*;

use super::cells::Cells;
use super::sketch::Rect;
use crate::error::Result;
use crate::watch::Job;

/// The most pixels in one embedded image. Readers of SVG refuse an attribute of 10 MB.
pub(super) const MAX_EMBEDDED: usize = 1_500_000;

pub(super) struct PlacedCells<'a> {
    pub(super) cells: &'a Cells<'a>,
    pub(super) area: Rect,
    pub(super) upward: bool,
}

impl PlacedCells<'_> {
    /// Copies the row `y`, from the top, of the map as an image of this `size`.
    pub(super) fn paint_row<'a>(
        &self,
        size: [usize; 2],
        y: usize,
        pixels: impl Iterator<Item = &'a mut [u8]>,
    ) {
        let y: usize = if self.upward { size[1] - 1 - y } else { y };
        for (pixel, color) in pixels.zip(self.cells.row(size, y)) {
            pixel[..3].copy_from_slice(&[color.red, color.green, color.blue]);
        }
    }

    /// The size of its image in SVG and PDF. It is enlarged by a whole factor, so cells stay crisp even in
    /// viewers that smooth every image.
    fn embedded_size(&self) -> [usize; 2] {
        [0, 1].map(|axis| {
            let (cells, pixels) = (self.cells.size[axis], self.area.pixels()[2 + axis]);
            if cells <= pixels + pixels.min(1024) {
                cells * (pixels / cells).max(1)
            } else {
                pixels
            }
        })
    }

    /// The rows of each strip of that image, with its place. They overlap, so that no seam shows even in
    /// a small view.
    pub(super) fn strips(&self) -> impl Iterator<Item = (Range<usize>, Rect)> {
        let [width, height] = self.embedded_size();
        let down = move |rows: usize| self.area.height * rows as f64 / height as f64;
        (0..height).step_by(MAX_EMBEDDED / width).map(move |top| {
            let rows: Range<usize> = top..height.min(top + MAX_EMBEDDED / width + 2 + height / 300);
            let area = Rect { y: self.area.y + down(top), height: down(rows.len()), ..self.area };
            (rows, area)
        })
    }

    pub(super) fn strip(&self, rows: Range<usize>, job: &Job) -> Result<RgbImage> {
        let size: [usize; 2] = self.embedded_size();
        let mut image = RgbImage::new(size[0] as u32, rows.len() as u32);
        image.par_chunks_mut(3 * size[0]).zip(rows).try_for_each(|(line, y)| {
            self.paint_row(size, y, line.chunks_mut(3));
            job.check()
        })?;
        Ok(image)
    }
}
