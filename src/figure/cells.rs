//! The cells of a map as pixels: repeated where they are larger, and averaged where they are smaller.

use std::f64::consts::FRAC_1_SQRT_2;
use std::ops::Range;

use super::colors::{self, Color};
use super::mark::Point;
use super::sketch::{Align, Rect, Sketch};
use super::text;

/// From so many rules on a side, cells have borders.
const LARGE: f64 = 9.0;

/// Where the cells start and end along each axis, from 0 to 1.
pub(crate) type Coverage = [[f64; 2]; 2];

/// A line of single cells that must show at any scale.
pub(crate) struct Hairline {
    /// From 0 to 1 across the cells.
    pub(crate) ends: [Point; 2],
    /// Of its equal parts, from the first end to the last.
    pub(crate) colors: Vec<Color>,
    /// Whether it is among the cells, which a sample may miss.
    pub(crate) has_cells: bool,
}

pub(crate) struct Cells<'a> {
    /// Columns and rows.
    pub(super) size: [usize; 2],
    /// By column, and by row from the start of the vertical axis.
    color: Box<dyn Fn(usize, usize) -> Color + Sync + 'a>,
    pub(super) span: Coverage,
    /// Drawn between cells that are large.
    border: Option<Color>,
    /// For each row, the text in its first cells.
    labels: &'a [Vec<String>],
    hairline: Option<Hairline>,
    /// Whether a pixel takes the colour of the cell in its middle, however many lie under it.
    pub(super) is_unmixed: bool,
}

/// The whole factor that brings `small` nearest to `large`, and at least 1.
pub(crate) fn whole_factor(large: usize, small: usize) -> usize {
    ((2 * large + small) / (2 * small)).max(1)
}

impl<'a> Cells<'a> {
    pub(crate) fn new(size: [usize; 2], color: impl Fn(usize, usize) -> Color + Sync + 'a) -> Self {
        let (color, span) = (Box::new(color), [[0.0, 1.0]; 2]);
        Self { size, color, span, border: None, labels: &[], hairline: None, is_unmixed: false }
    }

    pub(crate) fn within(self, span: Coverage) -> Self {
        Self { span, ..self }
    }

    pub(crate) fn bordered(self, border: Option<Color>) -> Self {
        Self { border, ..self }
    }

    pub(crate) fn labelled(self, labels: &'a [Vec<String>]) -> Self {
        Self { labels, ..self }
    }

    pub(crate) fn with_hairline(self, hairline: Option<Hairline>) -> Self {
        Self { hairline, ..self }
    }

    /// Draws the borders, hairline and labels of cells that fill this `area`. No label is larger than the `font`.
    pub(super) fn draw(&self, sketch: &mut Sketch, area: Rect, upward: bool, font: f64) {
        let cell = [area.width / self.size[0] as f64, area.height / self.size[1] as f64];
        let (right, bottom) = (area.x + area.width, area.y + area.height);
        let y = |row: f64| if upward { bottom - row * cell[1] } else { area.y + row * cell[1] };
        if let Some(color) = self.border.filter(|_| cell[0].min(cell[1]) >= LARGE * sketch.rule) {
            // On whole pixels, so that they are crisp.
            let width: f64 = (sketch.rule / 2.0).ceil();
            let crisp = |at: f64| (at - width / 2.0).round() + width / 2.0;
            let columns = (1..self.size[0]).map(|column| crisp(area.x + column as f64 * cell[0]));
            let rows = (1..self.size[1]).map(|row| crisp(y(row as f64)));
            let down = columns.map(|x| vec![[x, area.y], [x, bottom]]);
            let lines = down.chain(rows.map(|y| vec![[area.x, y], [right, y]]));
            sketch.lines(lines, color, width / sketch.rule);
        }
        // A diagonal of cells so many pixels wide is plain to see.
        let least: f64 = sketch.rule.max(2.0);
        let is_lost = |hairline: &&Hairline| !hairline.has_cells || cell[0].min(cell[1]) < least;
        if let Some(Hairline { ends: [from, to], colors, .. }) =
            self.hairline.as_ref().filter(is_lost)
        {
            let pixel = |part: usize| {
                let along: f64 = part as f64 / colors.len() as f64;
                let [x, up] = [0, 1].map(|axis| from[axis] + along * (to[axis] - from[axis]));
                [area.x + x * area.width, y(up * self.size[1] as f64)]
            };
            for (part, &color) in colors.iter().enumerate() {
                sketch.crisp_line([part, part + 1].map(pixel), color, least * FRAC_1_SQRT_2);
            }
        }
        let widest: f64 = text::widest(self.labels.iter().flatten(), 1.0);
        let font: f64 = font.min(0.85 * cell[0] / widest).min(0.7 * cell[1]);
        for (row, labels) in self.labels.iter().enumerate() {
            for (column, label) in labels.iter().enumerate() {
                let place = [area.x + (column as f64 + 0.5) * cell[0], y(row as f64 + 0.5)];
                let ink: Color = colors::ink_on((self.color)(column, row));
                sketch.text_in(ink, label, place, font, Align::Middle);
            }
        }
    }

    /// The cells, of so many, that lie under one of so many `pixels`.
    fn under(&self, pixel: usize, pixels: usize, cells: usize) -> Range<usize> {
        let at = |halves: usize| (halves as u64 * cells as u64 / (2 * pixels as u64)) as usize;
        if cells <= pixels || self.is_unmixed {
            let cell: usize = at(2 * pixel + 1);
            return cell..cell + 1;
        }
        at(2 * pixel)..at(2 * pixel + 2)
    }

    /// The row `y` of the image of this `size`.
    pub(super) fn row(&self, size: [usize; 2], y: usize) -> impl Iterator<Item = Color> {
        let rows: Range<usize> = self.under(y, size[1], self.size[1]);
        let mut latest: (Range<usize>, Color) = Default::default();
        (0..size[0]).map(move |x| {
            let columns: Range<usize> = self.under(x, size[0], self.size[0]);
            if columns != latest.0 {
                latest = (columns.clone(), self.average(columns, rows.clone()));
            }
            latest.1
        })
    }

    fn average(&self, columns: Range<usize>, rows: Range<usize>) -> Color {
        if columns.len() * rows.len() == 1 {
            return (self.color)(columns.start, rows.start);
        }
        colors::mean(
            rows.flat_map(|row| columns.clone().map(move |column| (self.color)(column, row))),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::colors::{BLACK, WHITE};

    #[test]
    fn cells_are_repeated_or_averaged_in_linear_light() {
        let cells = Cells::new([3, 2], |x, _| [WHITE, BLACK][x % 2]);
        let levels = |size| cells.row(size, 0).map(|color| color.red).collect::<Vec<_>>();
        assert_eq!(levels([2, 1]), [255, 188]);
        assert_eq!(levels([6, 4]), [255, 255, 0, 0, 255, 255]);
    }
}
