//! Sweeps as a labelled figure.

use super::shades::{LogScale, Shades};
use super::zone_map::ZoneMap;
use super::zone_marks::Frame;
use super::{classes, pair_map};
use crate::figure::{Cells, Content, Figure, Key, Panel, Style, colors};
use crate::sweep::{Answers, ClassMap, Counts, Lattice};
use crate::zones::{Atlas, Zone};

/// What a [`Fractal`](crate::Fractal) shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// A colour for each of the eight classes.
    #[default]
    Classes,
    /// A panel for each sum, showing where the period divides it.
    BySum,
    /// The period, on a log scale.
    Period,
    /// The preperiod, on a log scale.
    Preperiod,
    /// No labels: a palette PNG with a pixel for each pair. Its index is the class's mask, or 8
    /// outside a₁ < a₂.
    Raw,
    /// A colour for each zone, the same in every picture.
    Zones,
}

impl View {
    pub(crate) fn shows_cycles(self) -> bool {
        matches!(self, Self::Period | Self::Preperiod)
    }
}

/// What a view keeps of a sweep besides its classes.
#[derive(Default)]
pub(super) struct Layers {
    shades: Shades,
    zones: ZoneMap,
}

/// A sweep that is done.
pub(crate) struct Swept {
    pub(crate) map: ClassMap,
    pub(super) layers: Layers,
}

/// The maps of one picture, and how they are shown.
#[derive(Clone)]
pub(super) struct FractalMaps {
    pub(super) lattices: Vec<Lattice>,
    pub(super) view: View,
    pub(super) in_shares: bool,
    /// The zones to outline.
    pub(super) outlines: Option<Atlas>,
    pub(super) style: Style,
}

impl FractalMaps {
    pub(super) fn keep(&self, row: &Answers, layers: &mut Layers) {
        let cycles = row.cycles.iter();
        match self.view {
            View::Period => {
                layers.shades.push_row(cycles.map(|cycle| Some(cycle.as_ref()?.period)))
            }
            View::Preperiod => {
                layers.shades.push_row(cycles.map(|cycle| Some(cycle.as_ref()?.preperiod)))
            }
            View::Zones => layers.zones.push_row(row, &self.style),
            View::Classes | View::BySum | View::Raw => {}
        }
    }

    pub(super) fn contents<'a>(
        &'a self,
        swept: &'a [Swept],
        scale: &'a LogScale,
        zones: &[Zone],
    ) -> Vec<Content<'a>> {
        let palette = self.style.palette;
        let of_one = |Swept { map, layers }: &'a Swept| -> Vec<Cells<'a>> {
            match self.view {
                View::Classes | View::Raw => {
                    vec![pair_map::class_cells(map, move |class| classes::color(class, palette))]
                }
                View::BySum => (0..3)
                    .map(|sum| pair_map::class_cells(map, classes::color_by_sum(sum, palette)))
                    .collect(),
                View::Period | View::Preperiod => {
                    vec![pair_map::cells(&map.lattice, |x, y| {
                        layers.shades.color(scale, x, y, &self.style)
                    })]
                }
                View::Zones => vec![pair_map::cells(&map.lattice, |x, y| layers.zones.color(x, y))],
            }
        };
        let outlined = |swept: &'a Swept| {
            let lattice: &Lattice = &swept.map.lattice;
            let frame = Frame { extents: pair_map::extents(lattice), a3: lattice.a3() };
            let outlines = move || self.outlines.map(|_| frame.outlines(zones, colors::WHITE, 1.0));
            of_one(swept)
                .into_iter()
                .map(move |cells| Content { cells: Some(cells), marks: Vec::from_iter(outlines()) })
        };
        swept.iter().flat_map(outlined).collect()
    }

    pub(super) fn scale(swept: &[Swept]) -> LogScale {
        LogScale::covering(swept.iter().map(|swept| &swept.layers.shades))
    }

    /// For a map that is not yet `swept`, it has the largest key and caption that there can be.
    pub(super) fn figure(&self, swept: &[Swept], scale: &LogScale) -> Figure<'_> {
        let style: &Style = &self.style;
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = Vec::new();
        for (index, lattice) in self.lattices.iter().enumerate() {
            let swept: Option<&Swept> = swept.get(index);
            let counts: Counts = swept
                .map_or_else(|| pair_map::largest_counts(lattice), |swept| swept.map.totals.counts);
            let zeros: u64 = swept.map_or(lattice.pairs(), |swept| swept.layers.shades.zeros());
            let undecided: u64 = match swept {
                _ if !self.view.shows_cycles() => 0,
                Some(swept) => swept.map.undecided(),
                None => lattice.pairs(),
            };
            let panel = |key: Key| pair_map::panel(lattice, key, self.in_shares);
            match self.view {
                View::Classes | View::Raw => panels.push(panel(classes::key(counts, style))),
                View::BySum => panels.extend((0..3).map(|sum| Panel {
                    heading: format!("{}: {}", pair_map::heading(lattice), classes::SUMS[sum]),
                    ..panel(classes::key_by_sum(counts, sum, style))
                })),
                View::Period => {
                    panels.push(panel(scale.key(style.say("Period", "𝑝"), 0, undecided, style)))
                }
                View::Preperiod => {
                    panels.push(panel(scale.key(
                        style.say("Preperiod", "n₀"),
                        zeros,
                        undecided,
                        style,
                    )));
                }
                View::Zones => {
                    panels.push(panel(ZoneMap::key(
                        swept.map(|swept| &swept.layers.zones),
                        lattice.pairs(),
                        style,
                    )));
                }
            }
            captions.extend(pair_map::caption(lattice, undecided, self.lattices.len() > 1));
        }
        captions.dedup();
        captions.extend(self.outlines.map(|atlas| {
            format!(
                "The white outlines are the {} largest zones, which are the same for every a₃.",
                atlas.top
            )
        }));
        let game = "{a₁,\u{a0}a₂,\u{a0}a₃}";
        let title: String = match self.view {
            View::Period => format!("The period of {game}"),
            View::Preperiod => format!("The preperiod of {game}"),
            View::Zones => format!("The zone of {game}"),
            _ => format!("Which sums does the period of {game} divide?"),
        };
        let columns: Option<usize> = (self.view == View::BySum).then_some(3);
        Figure { style, title, panels, columns, scale: None, caption: captions.join("\n") }
    }
}
