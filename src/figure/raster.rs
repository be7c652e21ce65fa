//! The cells of a panel as pixels: enlarged by a whole factor, or shrunk by averaging.

use image::{GenericImageView, Rgba, RgbaImage};
use palette::LinSrgb;
use rayon::prelude::*;

use super::colors::Color;

/// Blocks of `shrink` cells a side become squares of `enlarge` pixels a side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zoom {
    pub(crate) shrink: usize,
    pub(crate) enlarge: usize,
}

impl Zoom {
    /// Brings `cells` near to `pixels`.
    pub(crate) fn fit(cells: usize, pixels: usize) -> Self {
        Self::fit_together(&[cells], pixels)[0]
    }

    /// Brings maps with these `sides` near to `pixels`, and nearer still to each other.
    pub(crate) fn fit_together(sides: &[usize], pixels: usize) -> Vec<Self> {
        let ratio =
            |large: usize, small: usize| -> usize { ((2 * large + small) / (2 * small)).max(1) };
        let aim_at = |target: usize| -> Vec<Self> {
            sides
                .iter()
                .map(|&cells| Self { shrink: ratio(cells, target), enlarge: ratio(target, cells) })
                .collect()
        };
        let misfit = |zooms: &Vec<Self>| -> f64 {
            let sizes = zooms
                .iter()
                .zip(sides)
                .map(|(zoom, cells)| (cells.div_ceil(zoom.shrink) * zoom.enlarge) as f64);
            let (least, most): (f64, f64) = sizes
                .fold((f64::MAX, 0.0), |(least, most), size| (size.min(least), size.max(most)));
            (most / least).powi(2) * (most / pixels as f64).max(pixels as f64 / least)
        };
        let candidates = (14..=28).map(|twentieths| aim_at((pixels * twentieths).div_ceil(20)));
        candidates
            .chain([aim_at(pixels)])
            .min_by(|one, other| misfit(one).total_cmp(&misfit(other)))
            .unwrap_or_default()
    }
}

/// An image that is viewed enlarged.
pub(crate) struct Raster {
    blocks: RgbaImage,
    enlarge: u32,
}

impl Raster {
    /// From the colour of each cell by column and row, with row 0 at the top or, if `upward`, at the
    /// bottom. Blocks are averaged in linear light, as the eye would from afar.
    pub(crate) fn new(
        [columns, rows]: [usize; 2],
        zoom: Zoom,
        upward: bool,
        color: impl Fn(usize, usize) -> Color + Sync,
    ) -> Self {
        let [width, height]: [usize; 2] = [columns, rows].map(|cells| cells.div_ceil(zoom.shrink));
        let cells =
            |block: usize, end: usize| block * zoom.shrink..end.min((block + 1) * zoom.shrink);
        let average = |x: usize, y: usize| -> Color {
            if zoom.shrink == 1 {
                return color(x, y);
            }
            let block =
                cells(y, rows).flat_map(|row| cells(x, columns).map(move |column| (column, row)));
            let sum: LinSrgb<f64> = block.fold(LinSrgb::default(), |sum, (column, row)| {
                sum + color(column, row).into_linear()
            });
            Color::from_linear(sum / (cells(x, columns).len() * cells(y, rows).len()) as f64)
        };
        let mut blocks: RgbaImage = RgbaImage::new(width as u32, height as u32);
        blocks.par_chunks_mut(4 * width).enumerate().for_each(|(y, line)| {
            for (x, pixel) in line.chunks_exact_mut(4).enumerate() {
                let Color { red, green, blue, .. } =
                    average(x, if upward { height - 1 - y } else { y });
                pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
            }
        });
        Self { blocks, enlarge: zoom.enlarge as u32 }
    }
}

impl GenericImageView for Raster {
    type Pixel = Rgba<u8>;

    fn dimensions(&self) -> (u32, u32) {
        (self.blocks.width() * self.enlarge, self.blocks.height() * self.enlarge)
    }

    fn get_pixel(&self, x: u32, y: u32) -> Rgba<u8> {
        self.blocks[(x / self.enlarge, y / self.enlarge)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::colors::{BLACK, WHITE};

    #[test]
    fn maps_of_nearly_one_size_get_one_zoom() {
        for sides in [[598, 601], [635, 637], [255, 259], [1348, 1352]] {
            let zooms = Zoom::fit_together(&sides, 900);
            assert_eq!(
                (zooms[0].shrink, zooms[0].enlarge),
                (zooms[1].shrink, zooms[1].enlarge),
                "{sides:?}"
            );
        }
    }

    #[test]
    fn a_block_is_averaged_in_linear_light_over_the_cells_it_has() {
        let raster = Raster::new([3, 2], Zoom { shrink: 2, enlarge: 1 }, false, |x, _| {
            [WHITE, BLACK][x % 2]
        });
        assert_eq!(raster.pixels().map(|(_, _, pixel)| pixel[0]).collect::<Vec<_>>(), [188, 255]);
    }
}
