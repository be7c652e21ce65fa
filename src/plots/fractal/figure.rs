//! Sweeps as a labelled figure.

use super::View;
use super::plan::{FractalData, FractalPlan, Swept};
use super::shades::LogScale;
use super::zone_map::ZoneMap;
use crate::figure::{Cells, Content, Figure, Key, Panel, Style, colors};
use crate::plots::shared::zone_marks::Frame;
use crate::plots::shared::{classes, pair_map};
use crate::sweep::{Counts, Lattice};

fn scale(swept: &[Swept]) -> LogScale {
    LogScale::covering(swept.iter().map(|swept| &swept.shades))
}

impl FractalPlan {
    pub(super) fn contents<'a>(&'a self, data: &'a FractalData) -> Vec<Content<'a>> {
        let (swept, scale) = (&data.maps, scale(&data.maps));
        let palette = self.style.palette;
        let of_one = |Swept { map, shades, zones }: &'a Swept| -> Vec<Cells<'a>> {
            match self.view {
                View::Classes | View::Raw => {
                    vec![pair_map::class_cells(map, move |class| classes::color(class, palette))]
                }
                View::BySum => (0..3)
                    .map(|sum| pair_map::class_cells(map, classes::color_by_sum(sum, palette)))
                    .collect(),
                View::Period | View::Preperiod => {
                    vec![pair_map::cells(&map.lattice, move |x, y| {
                        shades.color(&scale, x, y, &self.style)
                    })]
                }
                View::Zones => vec![pair_map::cells(&map.lattice, |x, y| zones.color(x, y))],
            }
        };
        let outlined = |swept: &'a Swept| {
            let lattice: &Lattice = &swept.map.lattice;
            let frame = Frame { extents: pair_map::extents(lattice), a3: lattice.a3() };
            let outlines =
                move || self.outlines.map(|_| frame.outlines(&data.outlines, colors::WHITE, 1.0));
            of_one(swept)
                .into_iter()
                .map(move |cells| Content { cells: Some(cells), marks: Vec::from_iter(outlines()) })
        };
        swept.iter().flat_map(outlined).collect()
    }

    /// For a map that is not yet `swept`, it has the largest key and caption that there can be.
    pub(crate) fn figure(&self, swept: &[Swept]) -> Figure<'_> {
        let (style, scale): (&Style, LogScale) = (&self.style, scale(swept));
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = Vec::new();
        for (index, lattice) in self.lattices.iter().enumerate() {
            let swept: Option<&Swept> = swept.get(index);
            let counts: Counts = swept
                .map_or_else(|| pair_map::largest_counts(lattice), |swept| swept.map.totals.counts);
            let zeros: u64 = swept.map_or(lattice.pairs(), |swept| swept.shades.zeros());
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
                        swept.map(|swept| &swept.zones),
                        lattice.pairs(),
                        style,
                    )));
                }
            }
            captions.extend(pair_map::caption(lattice, undecided, self.lattices.len() > 1));
        }
        captions.dedup();
        captions.extend(self.outlines.map(|search| {
            format!(
                "The white outlines are the {} largest zones, which are the same for every a₃.",
                search.top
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
