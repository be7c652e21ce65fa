//! Zones as a labelled figure.

use super::Zones;
use crate::figure::colors::{self, Color};
use crate::figure::{Content, Extent, Figure, Key, Mark, Panel, Sizing, Style, Swatch};
use crate::numerals;
use crate::one_pile::Class;
use crate::plots::shared::classes::{self, zone_key};
use crate::plots::shared::pair_map;
use crate::plots::shared::zone_marks::{Frame, STOPPED};
use crate::zones::{Ranking, WHOLE, Zone};

/// As in "3 zones cover 48.3%".
pub(crate) fn coverage(zones: usize, share: f64, number: fn(u64) -> String) -> String {
    let verb: &str = if zones == 1 { "zone covers" } else { "zones cover" };
    let share: String = numerals::percent((share * 1e9).ceil() as u64, 1_000_000_000);
    format!("{} {verb} {share}", number(zones as u64))
}

impl Zones {
    /// The share of the window's part of the triangle.
    pub(crate) fn covered(&self, zones: &[Zone]) -> f64 {
        self.frame().covered(zones)
    }

    pub(super) fn content(&self, zones: &[Zone]) -> Content<'static> {
        let (frame, palette) = (self.frame(), self.style.palette);
        let mut marks: Vec<Mark> = vec![Mark::Area(vec![frame.triangle()], self.gap_color())];
        if self.by_zone {
            marks.extend(frame.by_zone(zones, palette));
        } else {
            marks.extend(frame.by_class(zones, palette));
        }
        marks.extend(frame.the_line());
        marks.extend(frame.labels(if self.with_labels { zones } else { &[] }));
        Content { cells: None, marks }
    }

    fn frame(&self) -> Frame {
        Frame { extents: self.window.map(|ends| Extent { ends, margins: [0.0; 2] }), a3: WHOLE }
    }

    fn gap_color(&self) -> Color {
        self.style.palette.pick(colors::grey(222), 238)
    }

    /// Without a `ranking`, it has the largest key and caption that there can be.
    pub(crate) fn figure(&self, ranking: Option<&Ranking>) -> Figure<'_> {
        let style: &Style = &self.style;
        let zones: Option<&[Zone]> = ranking.map(|ranking| &ranking.zones[..]);
        let swatch = |color: Color, label: String| Swatch { color, label, count: None };
        let mut key: Key = if self.by_zone {
            let has_stopped: bool = ranking.is_some_and(|ranking| !ranking.are_largest);
            let heading: &str = if has_stopped { "Some zones" } else { "The largest zones" };
            zone_key(heading, zones.map(|zones| zones.iter().map(|zone| zone.label)), style)
        } else {
            let sums = [1, 2, 4].map(|mask| Class::ALL[mask]);
            let swatches = sums.map(|class| {
                swatch(classes::color(class, style.palette), classes::name(class, style))
            });
            classes::divides_key(swatches, style)
        };
        key.swatches.push(swatch(self.gap_color(), style.say("not covered", "?").into()));

        let extents: [Extent; 2] = self.frame().extents;
        let (longer, pixels) =
            (extents[0].length().max(extents[1].length()), style.map_width(1) as f64);
        let cells: [usize; 2] =
            extents.map(|extent| (pixels * extent.length() / longer).ceil() as usize);
        let (count, covered) =
            zones.map_or((self.top as usize, 0.5), |zones| (zones.len(), self.covered(zones)));
        let whole: &str = if self.window == [[0, WHOLE]; 2] {
            "the triangle"
        } else {
            "the games in this window"
        };
        let mut caption = format!("{} of {whole}.", coverage(count, covered, numerals::spaced));
        if !ranking.is_some_and(|ranking| ranking.are_largest) {
            caption += &format!(" {STOPPED}");
        }
        if self.frame().the_line().is_some() {
            caption += " The dashed line is a₁\u{a0}+\u{a0}a₂\u{a0}=\u{a0}a₃.";
        }
        let panels = vec![Panel { key, ..pair_map::plane(extents, Some(WHOLE), cells, 0.0) }];
        let title: String = "The period fractal for every a₃ at once".into();
        Figure { style, title, panels, columns: None, sizing: Sizing::Free, caption }
    }
}
