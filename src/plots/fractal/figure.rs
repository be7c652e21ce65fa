//! Sweeps as a labelled figure.

use super::maps::{Maps, Swept};
use super::shades::{LogScale, Shades};
use super::zone_map::ZoneMap;
use super::{Fractal, View};
use crate::figure::{Cells, Content, Extent, Figure, Key, Mark, Panel, Sizing, Style};
use crate::one_pile::Class;
use crate::plots::shared::zone_marks::{Frame, STOPPED};
use crate::plots::shared::{classes, pair_map};
use crate::sweep::{Counts, Lattice};
use crate::zones::Ranking;

impl Fractal {
    /// One for each map.
    fn scales(&self, swept: &[Swept]) -> Vec<LogScale> {
        let maps: Vec<&Shades> = swept.iter().map(|swept| &swept.shades).collect();
        match &self.color_ranges[..] {
            [] => LogScale::of_each(&maps),
            &[range] => vec![LogScale::given(range, &maps); maps.len()],
            ranges => ranges
                .iter()
                .zip(maps)
                .map(|(&range, map)| LogScale::given(range, &[map]))
                .collect(),
        }
    }

    /// The cells and outlines of each panel. `extents` says what the axes of a map cover.
    pub(crate) fn contents<'a>(
        &'a self,
        maps: &'a Maps,
        extents: impl Fn(&Lattice) -> [Extent; 2],
    ) -> Vec<Content<'a>> {
        let mut contents: Vec<Content> = Vec::new();
        for (index, (swept, scale)) in maps.swept.iter().zip(self.scales(&maps.swept)).enumerate() {
            let lattice: &Lattice = &swept.map.lattice;
            let frame = Frame { extents: extents(lattice), a3: lattice.a3() };
            for cells in self.cells(swept, scale) {
                let cells: Cells = cells.within(pair_map::span(lattice, frame.extents));
                let marks: Vec<Mark> = self.marks(frame, maps.outlines.get(index));
                contents.push(Content { cells: Some(cells.labelled(&swept.cell_texts)), marks });
            }
        }
        contents
    }

    /// One for each panel of a map.
    fn cells<'a>(&'a self, swept: &'a Swept, scale: LogScale) -> Vec<Cells<'a>> {
        let (Swept { map, shades, zones, .. }, palette) = (swept, self.style.palette);
        match self.view {
            View::Classes | View::Raw => {
                vec![pair_map::class_cells(map, move |class| classes::color(class, palette))]
            }
            View::BySum => (0..3)
                .map(|sum| pair_map::class_cells(map, classes::color_by_sum(sum, palette)))
                .collect(),
            View::Period | View::Preperiod => {
                let color = move |x: usize, y: usize| shades.color(&scale, x, y, &self.style);
                let on_the_line = shades.on_the_line.iter().map(|&it| scale.color(it, &self.style));
                let hairline = pair_map::hairline(&map.lattice, on_the_line.collect());
                vec![pair_map::cells(&map.lattice, color).with_hairline(hairline)]
            }
            View::Zones => {
                let hairline =
                    pair_map::hairline(&map.lattice, vec![classes::color(Class::NONE, palette)]);
                vec![
                    pair_map::cells(&map.lattice, |x, y| zones.color(x, y)).with_hairline(hairline),
                ]
            }
        }
    }

    /// What the caption says of the marks on every map. It calls outlines the largest only if the
    /// `rankings` show that.
    pub(crate) fn notes(&self, rankings: &[Ranking]) -> impl Iterator<Item = String> {
        let has_stopped: bool = rankings.iter().any(|ranking| !ranking.are_largest);
        let most: Option<usize> = rankings.iter().map(|ranking| ranking.zones.len()).max();
        let outlines = self.outlines.filter(|_| most != Some(0)).map(|_| match most.filter(|_| !has_stopped) {
            Some(1) => {
                "The white outline is the largest zone, which is the same for every a₃.".into()
            }
            Some(count) => format!(
                "The white outlines are the {count} largest zones, which are the same for every a₃."
            ),
            None => "The white outlines are zones, which are the same for every a₃.".into(),
        });
        let outlines = outlines.into_iter().chain(has_stopped.then(|| STOPPED.to_owned()));
        let length: &str = if self.view == View::Preperiod { "preperiod" } else { "period" };
        let labels =
            self.with_labels.then(|| format!("The number in a cell is the {length} of its game."));
        outlines.chain(labels).chain(self.mark_note())
    }

    /// Before the `maps` are swept, it has the largest keys and caption that there can be.
    pub(crate) fn figure(&self, lattices: &[Lattice], maps: &Maps) -> Figure<'_> {
        let swept: &[Swept] = &maps.swept;
        let (style, scales): (&Style, Vec<LogScale>) = (&self.style, self.scales(swept));
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = Vec::new();
        for (index, lattice) in lattices.iter().enumerate() {
            let swept: Option<&Swept> = swept.get(index);
            let counts: Counts = swept
                .map_or_else(|| pair_map::largest_counts(lattice), |swept| swept.map.totals.counts);
            let zeros: u64 = swept.map_or(lattice.pairs(), |swept| swept.shades.zeros());
            let undecided: u64 = match swept {
                _ if !self.view.shows_cycles() => 0,
                Some(swept) if self.view == View::Period => swept.map.totals.undecided_periods,
                Some(swept) => swept.map.undecided(),
                None => lattice.pairs(),
            };
            let panel = |key: Key| pair_map::panel(lattice, key, self.in_shares);
            let lined = |key: Key| panel(pair_map::hide_none_count(key, lattice));
            match self.view {
                View::Classes | View::Raw => panels.push(lined(classes::key(counts, style))),
                View::BySum => panels.extend((0..3).map(|sum| Panel {
                    heading: format!("{}: {}", pair_map::heading(lattice), classes::SUMS[sum]),
                    ..lined(classes::key_by_sum(counts, sum, style))
                })),
                View::Period | View::Preperiod => {
                    let scale = scales.get(index).copied();
                    let scale: LogScale =
                        scale.unwrap_or_else(|| LogScale::covering([].into_iter()));
                    let (name, zeros) = match self.view {
                        View::Period => (style.say("Period", "𝑝"), 0),
                        _ => (style.say("Preperiod", "n₀"), zeros),
                    };
                    let is_own: bool = scales.iter().any(|other| *other != scale);
                    let own = is_own.then(|| format!(", {}", pair_map::heading(lattice)));
                    let heading: String = name.to_owned() + &own.unwrap_or_default();
                    panels.push(panel(scale.key(&heading, zeros, undecided, style)));
                }
                View::Zones => {
                    let zones: Option<&ZoneMap> = swept.map(|swept| &swept.zones);
                    panels.push(lined(ZoneMap::key(zones, lattice, style)));
                }
            }
            captions.extend(pair_map::caption(lattice, undecided, lattices.len() > 1));
        }
        captions.dedup();
        captions.extend(self.notes(&maps.outlines));
        let game = "{a₁,\u{a0}a₂,\u{a0}a₃}";
        let title: String = match self.view {
            View::Period => format!("The period of {game}"),
            View::Preperiod => format!("The preperiod of {game}"),
            View::Zones => format!("The zone of {game}"),
            _ => format!("Which sums does the period of {game} divide?"),
        };
        let columns: Option<usize> = (self.view == View::BySum).then_some(3);
        Figure { style, title, panels, columns, sizing: Sizing::Free, caption: captions.join("\n") }
    }
}
