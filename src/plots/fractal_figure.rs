//! Sweeps as a labelled figure.

use std::io::{self, Write};

use super::View;
use super::pair_map::{self, Counts, PairMap};
use super::shades::{LogScale, Shades};
use crate::error::Result;
use crate::figure::{Figure, Key, Panel, Raster, Style};
use crate::files::Format;
use crate::sweep::{ClassMap, Lattice};

pub(super) struct FractalFigure<'a> {
    maps: Vec<PairMap<'a>>,
    view: View,
    style: &'a Style,
}

impl<'a> FractalFigure<'a> {
    pub(super) fn new(lattices: &'a [Lattice], view: View, style: &'a Style) -> Self {
        Self { maps: PairMap::all(lattices, style), view, style }
    }

    /// The bytes that drawing takes, or an error if the figure could be too large.
    pub(super) fn check(&self) -> Result<u128> {
        let largest = self
            .maps
            .iter()
            .map(|map| (pair_map::largest_counts(map.lattice), map.lattice.pairs()));
        self.figure(largest, LogScale::WIDEST).check()
    }

    /// `classes` and `shades` have an entry for each lattice.
    pub(super) fn write(
        &self,
        classes: &[ClassMap],
        shades: &[Shades],
        format: Format,
        command: &str,
        out: impl Write,
    ) -> io::Result<()> {
        let scale: LogScale = LogScale::covering(shades);
        let mut rasters: Vec<Raster> = Vec::new();
        for ((map, classes), shades) in self.maps.iter().zip(classes).zip(shades) {
            match self.view {
                View::Classes | View::Raw => rasters.push(map.class_raster(classes)),
                View::BySum => rasters.extend((0..3).map(|sum| map.sum_raster(classes, sum))),
                View::Period | View::Preperiod => {
                    rasters.push(map.raster(|column, row| shades.color(scale, column, row)))
                }
            }
        }
        let counts = classes.iter().map(pair_map::counts).zip(shades.iter().map(Shades::zeros));
        self.figure(counts, scale).write(&rasters, format, command, out)
    }

    /// `counts` gives each map's counts, and how many of its preperiods are 0.
    fn figure(&self, counts: impl Iterator<Item = (Counts, u64)>, scale: LogScale) -> Figure<'_> {
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = Vec::new();
        for (map, (counts, zeros)) in self.maps.iter().zip(counts) {
            let whole = |key: Key| -> Panel { map.panel(map.heading(), key, false) };
            match self.view {
                View::Classes | View::Raw => panels.push(whole(pair_map::class_key(counts))),
                View::BySum => panels.extend((0..3).map(|sum| map.sum_panel(counts, sum))),
                View::Period => panels.push(whole(scale.key("Period", 0, counts))),
                View::Preperiod => panels.push(whole(scale.key("Preperiod", zeros, counts))),
            }
            captions.extend(pair_map::caption(map.lattice, counts, self.maps.len() > 1));
        }
        let game: &str = "{a₁,\u{a0}a₂,\u{a0}a₃}";
        let title: String = match self.view {
            View::Period => format!("The period of {game}"),
            View::Preperiod => format!("The preperiod of {game}"),
            _ => format!("Which sums does the period of {game} divide?"),
        };
        let columns: usize = if self.view == View::BySum { 3 } else { panels.len() };
        Figure { style: self.style, title, panels, columns, caption: captions.join("\n") }
    }
}
