//! Two maps on the axes a₁/a₃ and a₂/a₃, and a third panel of where they differ.

use std::io::Write;

use super::classes::{self, swatch};
use super::command::Command;
use super::pair_map;
use crate::error::Result;
use crate::figure::colors::{self, Color};
use crate::figure::{Content, Figure, Key, Panel, Style};
use crate::files::Format;
use crate::numerals;
use crate::setting::Setting;
use crate::sweep::{Agreement, ClassMap, Comparison, Counts, Lattice, Sweep, Tally};
use crate::watch::Job;

pub(crate) struct Compare {
    /// Whole sweeps, with nothing set but their effort.
    pub(crate) sweeps: [Sweep; 2],
    pub(crate) samples: Option<u64>,
    pub(crate) style: Style,
}

/// A checked [`Compare`].
pub(crate) struct ComparePlan {
    lattices: [Lattice; 2],
    /// The index of the lattice with the larger a₃.
    larger: usize,
    style: Style,
    pub(crate) command: Command,
}

impl Compare {
    pub(crate) fn plan(self) -> Result<ComparePlan> {
        self.style.check()?;
        let [first, second] =
            self.sweeps.map(|sweep| self.samples.into_iter().fold(sweep, Sweep::samples).lattice());
        let mut lattices: [Lattice; 2] = [first?, second?];
        let larger = usize::from(lattices[1].a3() > lattices[0].a3());
        if lattices[larger].is_sampled()
            && self.samples.is_some_and(|samples| lattices[1 - larger].a3() - 1 > samples)
        {
            lattices[1 - larger] =
                Comparison::matched(&lattices[larger], lattices[1 - larger].clone());
        }

        let mut command = Command::new("compare", lattices.iter().map(Lattice::a3));
        command.option(Setting::Samples, self.samples);
        command.effort(&lattices);
        command.style(&self.style);
        let mut plan = ComparePlan { lattices, larger, style: self.style, command };

        let pairs: u64 = plan.lattices[larger].pairs();
        let tally = Tally {
            compared: pairs,
            identical: pairs,
            overlapping: pairs,
            chance_share: Some(1.0),
        };
        let bytes: u128 =
            plan.figure(plan.lattices.each_ref().map(pair_map::largest_counts), tally).check()?;
        Lattice::keep_memory(&mut plan.lattices, 1, bytes)?;
        Ok(plan)
    }
}

impl ComparePlan {
    /// The two maps, and how far they agree.
    pub(crate) fn sweep(&self, job: &Job) -> Result<([ClassMap; 2], Tally)> {
        let sweep = |index: usize| ClassMap::new(self.lattices[index].clone(), job, |_| Ok(()));
        let maps: [ClassMap; 2] = [sweep(0)?, sweep(1)?];
        let tally: Tally = self.comparison(&maps).tally(job)?;
        Ok((maps, tally))
    }

    pub(crate) fn write(
        &self,
        (maps, tally): &([ClassMap; 2], Tally),
        format: Format,
        out: impl Write,
        job: &Job,
    ) -> Result<()> {
        let comparison: Comparison = self.comparison(maps);
        let [first, second] = maps.each_ref().map(|map| {
            pair_map::class_cells(map, |class| classes::color(class, self.style.palette))
        });
        let differences = pair_map::cells(&self.lattices[self.larger], |column, row| {
            comparison.agreement(column, row).map(|agreement| self.color(agreement))
        });
        let contents: [Content; 3] = [first, second, differences].map(Content::from);
        let figure: Figure = self.figure(maps.each_ref().map(|map| map.totals.counts), *tally);
        figure.write(&contents, format, &self.command.line(), out, job)
    }

    fn comparison<'a>(&self, maps: &'a [ClassMap; 2]) -> Comparison<'a> {
        Comparison::new(&maps[self.larger], &maps[1 - self.larger])
    }

    fn color(&self, agreement: Agreement) -> Color {
        let (color, grey): (Color, u8) = match agreement {
            Agreement::Identical => (colors::CALM, 225),
            Agreement::SharesASum => (colors::SKY, 110),
            Agreement::Disjoint => (colors::VERMILION, 0),
            Agreement::Skipped => (colors::GREY, 170),
        };
        self.style.palette.pick(color, grey)
    }

    pub(super) fn figure(&self, counts: [Counts; 2], tally: Tally) -> Figure<'_> {
        let style: &Style = &self.style;
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = tally.sentence().into_iter().collect();
        for (lattice, counts) in self.lattices.iter().zip(counts) {
            panels.push(pair_map::panel(lattice, classes::key(counts, style), true));
            captions.extend(pair_map::caption(lattice, 0, true));
        }
        let larger: &Lattice = &self.lattices[self.larger];
        let Tally { compared, identical, overlapping, .. } = tally;
        let swatches = [
            (Agreement::Identical, "are identical", "𝑐 = 𝑐′", identical),
            (Agreement::SharesASum, "share a sum", "𝑐 ∩ 𝑐′ ≠ ∅", overlapping - identical),
            (Agreement::Disjoint, "share no sum", "𝑐 ∩ 𝑐′ = ∅", compared - overlapping),
            (Agreement::Skipped, "not compared", "?", larger.pairs() - compared),
        ];
        let swatches = swatches.map(|(agreement, words, symbols, count)| {
            swatch(self.color(agreement), style.say(words, symbols), count)
        });
        let key =
            Key { heading: style.say("The two classes", ""), bar: None, swatches: swatches.into() };
        let heading: String = style.say("Where they differ", "𝑐, 𝑐′").into();
        panels.push(Panel { heading, ..pair_map::panel(larger, key, true) });
        let [one, other] = self.lattices.each_ref().map(pair_map::heading);
        let title = format!("The period fractal for {one} and {other}");
        Figure { style, title, panels, columns: Some(3), scale: None, caption: captions.join("\n") }
    }
}

impl Tally {
    /// The agreement in words, unless nothing was compared.
    pub(crate) fn sentence(&self) -> Option<String> {
        let chance: f64 = 100.0 * self.chance_share?;
        let [compared, identical, overlapping]: [String; 3] =
            [self.compared, self.identical, self.overlapping].map(numerals::grouped);
        Some(format!(
            "Matched pairs: {compared}. Same class: {identical} ({}, where chance gives {chance:.1}%). Same class or a shared sum: {overlapping} ({}).",
            numerals::percent(self.identical, self.compared),
            numerals::percent(self.overlapping, self.compared),
        ))
    }
}
