//! The sectors of a game as a labelled figure.

use super::Sectors;
use super::close_up::{CloseUp, SIDE, along, angles};
use super::legend::{self, DARK, Look};
use crate::error::Result;
use crate::figure::colors::{self, Color};
use crate::figure::{Cells, Content, Figure, Key, Mark, Panel, Sizing, Swatch};
use crate::files::Output;
use crate::plots::grid::figure::{panel, title};
use crate::sectors::{Evidence, SectorMap, Segmentation};

/// The most places on a side at which the cells are tested.
const MOST_TESTS: usize = 2048;
/// The lines of a hatching across the map.
const HATCHES: f64 = 60.0;
const SQUARE: [[f64; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

impl Sectors {
    pub(super) fn write_figure(&self, found: &Segmentation, output: Output) -> Result<()> {
        let side: u64 = self.size.unwrap_or_else(|| SectorMap::default_side(found));
        let close_ups = self.with_close_ups.then(|| CloseUp::both(found, output.job));
        let close_ups: Vec<CloseUp> = close_ups.transpose()?.into_iter().flatten().collect();
        let looks: Vec<Look> = legend::looks(found, &self.style);
        let figure: Figure = self.figure(found, side, &close_ups, &looks);
        figure.check()?;
        let pixels = figure.layout()?.maps[0].width as usize;
        let map = SectorMap::new(found, side, pixels.min(MOST_TESTS), output.job)?;
        let cells = Cells::new([map.pixels(); 2], |x, y| self.color(&map, &looks, x, y));
        let whole = Content { cells: Some(cells), marks: marks(found, side, &close_ups, &looks) };
        let contents =
            [whole].into_iter().chain(close_ups.iter().map(|close_up| close_up.cells().into()));
        figure.write(&Vec::from_iter(contents), output)
    }

    fn color(&self, map: &SectorMap, looks: &[Look], x: usize, y: usize) -> Color {
        match map.sector(x, y).map(|sector| &looks[sector]) {
            None => self.style.palette.adapt(DARK),
            Some(&Look { color, hatching: None, .. }) => color,
            Some(&Look { color, hatching: Some(([dx, dy], ink)), .. }) => {
                let spacing: f64 = (map.pixels() as f64 / HATCHES).round().max(4.0);
                let aside: f64 = x as f64 * dy - y as f64 * dx;
                if aside.rem_euclid(spacing) < (spacing / 4.0).round() { ink } else { color }
            }
        }
    }

    /// With its panels and no words, to try the layout with before the sectors are known.
    pub(super) fn blank_figure(&self) -> Figure<'_> {
        let count: usize = if self.with_close_ups { 3 } else { 1 };
        let square = |_| square([0, 0], self.size.unwrap_or(16_000), Key::default());
        // A is the name of a sector here.
        let title: String = title(&self.moves).replacen("A =", "The sectors of", 1);
        let panels: Vec<Panel> = (0..count).map(square).collect();
        Figure {
            style: &self.style,
            title,
            panels,
            columns: None,
            sizing: Sizing::Free,
            caption: String::new(),
        }
    }

    pub(crate) fn figure(
        &self,
        found: &Segmentation,
        side: u64,
        close_ups: &[CloseUp],
        looks: &[Look],
    ) -> Figure<'_> {
        let style = &self.style;
        let key = Key { list: legend::sentences(found, style), ..Key::default() };
        let mut panels: Vec<Panel> = vec![square([0, 0], side, key)];
        for (number, close_up) in (1..).zip(close_ups) {
            let swatch = |color: Color, words: &str, symbols: &str| Swatch {
                color,
                label: style.say(words, symbols).into(),
                count: None,
            };
            let key = Key::new(
                "",
                [
                    swatch(colors::BLACK, "the player to move wins", "𝑓 = 1"),
                    swatch(colors::WHITE, "the player to move loses", "𝑓 = 0"),
                ],
            );
            let is_ordered: bool = !found.sectors()[close_up.sector].periods.is_empty();
            let (name, what) = (
                &looks[close_up.sector].name,
                if is_ordered { "Order" } else { "No period found" },
            );
            let heading: String =
                style.say(format!("{number}. {what}, in {name}"), format!("{number} ⊂ {name}"));
            panels.push(Panel { heading, ..square(close_up.origin, SIDE, key) });
        }
        let caption: String = format!("{}\n{}", legend::verdict(found), legend::HOW_TO_READ);
        Figure { panels, caption, ..self.blank_figure() }
    }
}

fn square(origin: [u64; 2], side: u64, key: Key) -> Panel {
    panel(["n₁", "n₂"], origin, [side; 2], 1, key)
}

/// A proved border is a line, and a measured one is dashed. Labels that have no room are left out.
fn marks(found: &Segmentation, side: u64, close_ups: &[CloseUp], looks: &[Look]) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for (number, close_up) in (1..).zip(close_ups) {
        let middle: [f64; 2] = close_up.origin.map(|pile| (pile + SIDE / 2) as f64 / side as f64);
        marks.push(Mark::Label(number.to_string(), middle, SQUARE.into()));
    }
    for (index, border) in found.borders().iter().enumerate() {
        let ends: [[f64; 2]; 2] = [0.0, 1.0].map(|reach| along(border.slope.atan(), reach));
        marks.push(match border.evidence {
            Evidence::Proved => Mark::Lines(vec![ends.into()], colors::INK, 0.7),
            _ => Mark::Dashes([along(border.slope.atan(), 0.75), ends[1]]),
        });
        // Neighbours stand at different distances, since they may be close.
        let [x, y] = along(border.slope.atan(), [0.8, 0.92, 0.68][index % 3]);
        marks.push(Mark::Label(
            legend::short_slope(border),
            [x.clamp(0.08, 0.88), y.clamp(0.04, 0.96)],
            SQUARE.into(),
        ));
    }
    for (look, [from, to]) in looks.iter().zip(angles(found)) {
        let wedge = [[0.0, 0.0], along(from, 1.0), along(from.midpoint(to), 1.0), along(to, 1.0)];
        marks.push(Mark::Label(look.name.clone(), along(from.midpoint(to), 0.52), wedge.into()));
    }
    marks
}
