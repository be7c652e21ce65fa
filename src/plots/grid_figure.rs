//! Windows of a two-pile game as a labelled figure.

use super::greys::{Greys, block_size};
use super::pair_map::swatch;
use super::{Grid, Resize};
use crate::error::Result;
use crate::figure::{Axis, Bar, Figure, Key, Panel, Raster, Style, Zoom, colors, text};
use crate::files::{Format, Target};
use crate::progress::Progress;
use crate::two_pile::Field;

/// The moves that a title lists before it trails off.
const TITLE_MOVES: usize = 10;

pub(super) struct GridFigure<'a> {
    grid: &'a Grid,
    style: &'a Style,
    fields: &'a [Field],
    pub(super) zoom: Zoom,
}

impl<'a> GridFigure<'a> {
    pub(super) fn new(grid: &'a Grid, style: &'a Style, fields: &'a [Field]) -> Self {
        let longer: usize = grid.size[0].max(grid.size[1]) as usize;
        let zoom: Zoom = match grid.resize {
            None => Zoom::fit(longer, style.map_width()),
            Some(Resize::Scale(scale)) => Zoom { shrink: 1, enlarge: block_size(scale) },
            Some(Resize::Shrink { block, .. }) => {
                let shrink: usize = block_size(block).min(longer);
                Zoom { shrink, ..Zoom::fit(longer.div_ceil(shrink), style.map_width()) }
            }
        };
        Self { grid, style, fields, zoom }
    }

    /// The bytes that drawing takes, or an error if the figure is too large.
    pub(super) fn check(&self) -> Result<u128> {
        let keys = self.fields.iter().map(|_| self.key([0, u8::MAX], self.cells() / 2));
        let greys: u128 = u128::from(self.cells()) / (self.zoom.shrink as u128).pow(2);
        Ok(self.figure(keys.collect()).check()? + greys)
    }

    /// Returns the losing positions of each window.
    pub(super) fn write(
        &self,
        target: &Target,
        format: Format,
        command: &str,
        progress: &dyn Progress,
    ) -> Result<Vec<u64>> {
        let contrast: bool =
            matches!(self.grid.resize, Some(Resize::Shrink { contrast: true, .. }));
        let (mut rasters, mut keys, mut losing): (Vec<Raster>, Vec<Key>, Vec<u64>) =
            Default::default();
        for field in self.fields {
            let greys: Greys = Greys::new(field, self.zoom.shrink, contrast, progress)?;
            let zoom: Zoom = Zoom { shrink: 1, ..self.zoom };
            rasters
                .push(Raster::new(greys.size, zoom, false, |x, y| colors::grey(greys.row(y)[x])));
            keys.push(self.key(greys.range, greys.losing));
            losing.push(greys.losing);
        }
        target.write(|draft| self.figure(keys).write(&rasters, format, command, draft))?;
        Ok(losing)
    }

    fn cells(&self) -> u64 {
        self.grid.size[0] * self.grid.size[1]
    }

    /// `range` gives the levels that black and white stand for.
    fn key(&self, range: [u8; 2], losing: u64) -> Key {
        if self.zoom.shrink == 1 {
            let swatches = vec![
                swatch(colors::BLACK, "the player to move wins", self.cells() - losing),
                swatch(colors::WHITE, "the player to move loses", losing),
            ];
            return Key { swatches, ..Key::default() };
        }
        let [low, high]: [u64; 2] = range.map(u64::from);
        let ticks = (0..=2)
            .map(|half| (half as f64 / 2.0, text::percent(2 * low + half * (high - low), 2 * 255)));
        let bar: Bar = Bar { colors: vec![colors::BLACK, colors::WHITE], ticks: ticks.collect() };
        Key { heading: "Losing cells", bar: Some(bar), ..Key::default() }
    }

    fn figure(&self, keys: Vec<Key>) -> Figure<'_> {
        let panel = |(field, key): (&Field, Key)| -> Panel {
            let [across, vertical]: [Axis; 2] = [0, 1].map(|axis| {
                let (first, cells): (usize, usize) =
                    (field.window.origin()[axis], field.window.size()[axis]);
                let ends: [u64; 2] = [first as u64, (first + cells - 1) as u64];
                Axis {
                    label: self.grid.oriented(["n₁", "n₂"])[axis],
                    ends,
                    cells,
                    zoom: self.zoom,
                    shares_of: None,
                }
            });
            Panel { heading: String::new(), across, vertical, of_pairs: false, key }
        };
        let moves: &[[u64; 2]] = self.grid.moves.as_slice();
        let listed: Vec<String> =
            moves.iter().take(TITLE_MOVES).map(|[x, y]| format!("({x},{y})")).collect();
        let title: String = format!(
            "A = {{{}{}}}",
            listed.join(", "),
            if moves.len() > TITLE_MOVES { ", …" } else { "" }
        );
        let caption: String = match self.zoom.shrink {
            1 => String::new(),
            block => {
                format!("Each grey is the share of losing cells in a block of {block} × {block}.")
            }
        };
        let panels: Vec<Panel> = self.fields.iter().zip(keys).map(panel).collect();
        Figure { style: self.style, title, columns: panels.len(), panels, caption }
    }
}
