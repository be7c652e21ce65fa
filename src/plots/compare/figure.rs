//! A comparison as a labelled figure.

use super::{Compare, Compared, matching};
use crate::figure::colors::{self, Color};
use crate::figure::{Cells, Content, Figure, Key, Panel, Sizing, Style};
use crate::numerals;
use crate::one_pile::Class;
use crate::plots::shared::classes::{self, swatch};
use crate::plots::shared::pair_map;
use crate::plots::shared::zone_marks::Frame;
use crate::sweep::{Agreement, ClassMap, Comparison, Counts, Differences, Lattice, Matching};

impl Compare {
    pub(super) fn contents<'a>(&'a self, compared: &'a Compared) -> Vec<Content<'a>> {
        let content = |(panel, index): (usize, usize)| {
            let lattice: &Lattice = &compared.maps[index].lattice;
            let frame = Frame { extents: pair_map::extents(lattice, true), a3: lattice.a3() };
            let cells: Cells = self.cells(&compared.maps, index, panel == 2);
            Content {
                cells: Some(cells.within(pair_map::span(lattice, frame.extents))),
                marks: self.fractal.marks(frame, compared.outlines.get(index)),
            }
        };
        [0, 1, self.larger()].into_iter().enumerate().take(self.panels()).map(content).collect()
    }

    /// Of the map with this `index`: its classes, or how they agree with the other's.
    fn cells<'a>(&'a self, maps: &'a [ClassMap; 2], index: usize, is_agreement: bool) -> Cells<'a> {
        let (map, matching): (&ClassMap, Matching) = (&maps[index], matching(maps, index));
        let color = |class: Class| classes::color(class, self.fractal.style.palette);
        if !is_agreement && !self.only_differences {
            return pair_map::class_cells(map, color);
        }
        pair_map::cells(&map.lattice, move |column, row| {
            Some(match matching.agreement(column, row)? {
                Agreement::SharesASum | Agreement::Disjoint if !is_agreement => {
                    color(map.row(row)[column])
                }
                agreement => self.color(agreement),
            })
        })
    }

    /// None is the colour of a class.
    fn color(&self, agreement: Agreement) -> Color {
        let (color, grey): (Color, u8) = match agreement {
            Agreement::Identical => (colors::CALM, 221),
            Agreement::SharesASum => (colors::LAVENDER, 135),
            Agreement::Disjoint => (colors::INDIGO, 34),
            Agreement::Skipped => (colors::GREY, 192),
        };
        self.fractal.style.palette.pick(color, grey)
    }

    /// Before anything is `compared`, it has the largest keys and caption that there can be.
    pub(crate) fn figure(
        &self,
        lattices: &[Lattice; 2],
        compared: Option<&Compared>,
    ) -> Figure<'_> {
        let style: &Style = &self.fractal.style;
        let pairs: u64 = lattices[self.larger()].pairs();
        let largest = Comparison {
            compared: pairs,
            identical: pairs,
            overlapping: pairs,
            chance_share: Some(1.0),
        };
        let comparison: Comparison = compared.map_or(largest, |compared| compared.comparison);
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = comparison.sentence(numerals::spaced).into_iter().collect();
        for (index, lattice) in lattices.iter().enumerate() {
            let most: Counts = pair_map::largest_counts(lattice);
            let key: Key = if self.only_differences {
                let most = Differences { differing: most, same: pairs, unmatched: pairs };
                self.key_of_differences(compared.map_or(most, |it| it.differences[index]))
            } else {
                let counts: Counts = compared.map_or(most, |it| it.maps[index].totals.counts);
                pair_map::hide_none_count(classes::key(counts, style), lattice)
            };
            panels.push(pair_map::panel(lattice, key, true));
            captions.extend(pair_map::caption(lattice, 0, true));
        }
        captions.extend(self.fractal.notes(compared.map_or(&[], |compared| &compared.outlines)));
        let [one, other] = lattices.each_ref().map(pair_map::heading);
        let title: String = if self.only_differences {
            format!("Where {one} and {other} differ")
        } else {
            panels.push(self.third_panel(lattices, comparison));
            format!("The period fractal for {one} and {other}")
        };
        let columns = Some(self.panels());
        Figure { style, title, panels, columns, sizing: Sizing::Free, caption: captions.join("\n") }
    }

    fn key_of_differences(&self, Differences { differing, same, unmatched }: Differences) -> Key {
        let style: &Style = &self.fractal.style;
        let mut key: Key = classes::key(differing, style);
        key.swatches.extend([
            swatch(self.color(Agreement::Identical), style.say("the same in both", "𝑐 = 𝑐′"), same),
            swatch(self.color(Agreement::Skipped), style.say("no match", "?"), unmatched),
        ]);
        key
    }

    fn third_panel(&self, lattices: &[Lattice; 2], comparison: Comparison) -> Panel {
        let style: &Style = &self.fractal.style;
        let larger: &Lattice = &lattices[self.larger()];
        let Comparison { compared, identical, overlapping, .. } = comparison;
        let swatches = [
            (Agreement::Identical, "are identical", "𝑐 = 𝑐′", identical),
            (Agreement::SharesASum, "share a sum", "𝑐 ∩ 𝑐′ ≠ ∅", overlapping - identical),
            (Agreement::Disjoint, "share no sum", "𝑐 ∩ 𝑐′ = ∅", compared - overlapping),
            (Agreement::Skipped, "not compared", "?", larger.pairs() - compared),
        ];
        let swatches = swatches.map(|(agreement, words, symbols, count)| {
            swatch(self.color(agreement), style.say(words, symbols), count)
        });
        let key = Key::new(style.say("The two classes", ""), swatches);
        let heading: String = style.say("Where they differ", "𝑐, 𝑐′").into();
        Panel { heading, ..pair_map::panel(larger, key, true) }
    }
}

impl Comparison {
    /// The agreement in words, unless nothing was compared.
    pub(crate) fn sentence(&self, number: fn(u64) -> String) -> Option<String> {
        let chance: f64 = 100.0 * self.chance_share?;
        let [compared, identical, overlapping]: [String; 3] =
            [self.compared, self.identical, self.overlapping].map(number);
        Some(format!(
            "Matched pairs: {compared}. Same class: {identical} ({}, where chance gives {chance:.1}%). Same class or a shared sum: {overlapping} ({}).",
            numerals::percent(self.identical, self.compared),
            numerals::percent(self.overlapping, self.compared),
        ))
    }
}
