//! A comparison as a labelled figure.

use super::Compare;
use crate::figure::colors::{self, Color};
use crate::figure::{Content, Figure, Key, Panel, Sizing, Style};
use crate::numerals;
use crate::plots::shared::classes::{self, swatch};
use crate::plots::shared::pair_map;
use crate::sweep::{Agreement, ClassMap, Comparison, Counts, Lattice, Matching};

impl Compare {
    pub(super) fn contents<'a>(&'a self, maps: &'a [ClassMap; 2]) -> [Content<'a>; 3] {
        let matching: Matching = self.matching(maps);
        let [first, second] = maps.each_ref().map(|map| {
            pair_map::class_cells(map, |class| classes::color(class, self.style.palette))
        });
        let differences = pair_map::cells(&maps[self.larger()].lattice, move |column, row| {
            matching.agreement(column, row).map(|agreement| self.color(agreement))
        });
        let lattices = [0, 1, self.larger()].map(|index| &maps[index].lattice);
        let mut spans = lattices
            .into_iter()
            .map(|lattice| pair_map::span(lattice, pair_map::extents(lattice, true)));
        [first, second, differences].map(|cells| cells.within(spans.next().expect("three")).into())
    }

    /// None is the colour of a class.
    fn color(&self, agreement: Agreement) -> Color {
        let (color, grey): (Color, u8) = match agreement {
            Agreement::Identical => (colors::CALM, 221),
            Agreement::SharesASum => (colors::LAVENDER, 135),
            Agreement::Disjoint => (colors::INDIGO, 34),
            Agreement::Skipped => (colors::GREY, 192),
        };
        self.style.palette.pick(color, grey)
    }

    pub(crate) fn figure(
        &self,
        lattices: &[Lattice; 2],
        counts: [Counts; 2],
        comparison: Comparison,
    ) -> Figure<'_> {
        let style: &Style = &self.style;
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = comparison.sentence(numerals::spaced).into_iter().collect();
        for (lattice, counts) in lattices.iter().zip(counts) {
            let key: Key = pair_map::with_the_line(classes::key(counts, style), lattice);
            panels.push(pair_map::panel(lattice, key, true));
            captions.extend(pair_map::caption(lattice, 0, true));
        }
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
        panels.push(Panel { heading, ..pair_map::panel(larger, key, true) });
        let [one, other] = lattices.each_ref().map(pair_map::heading);
        let title = format!("The period fractal for {one} and {other}");
        Figure {
            style,
            title,
            panels,
            columns: Some(3),
            sizing: Sizing::Free,
            caption: captions.join("\n"),
        }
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
