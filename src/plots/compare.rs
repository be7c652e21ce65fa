//! Two maps on the axes a₁/a₃ and a₂/a₃, and a third panel of where they differ.

use std::path::{Path, PathBuf};

use super::command::Command;
use super::pair_map::{self, Counts, PairMap, swatch};
use crate::error::Result;
use crate::figure::colors::{self, Color};
use crate::figure::{Figure, Key, Panel, Raster, Style, Swatch, text};
use crate::files::{Format, Target};
use crate::progress::Progress;
use crate::sweep::{Agreement, ClassMap, Comparison, Lattice, Sweep, Tally};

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
    command: Command,
    pub(crate) path: PathBuf,
    format: Format,
}

impl Compare {
    /// Without a `path`, the figure gets its default name.
    pub(crate) fn plan(self, path: Option<&Path>) -> Result<ComparePlan> {
        self.style.check()?;
        let [first, second] = self.sweeps.map(|sweep| match self.samples {
            Some(samples) => sweep.samples(samples).lattice(),
            None => sweep.lattice(),
        });
        let mut lattices: [Lattice; 2] = [first?, second?];
        let larger: usize = usize::from(lattices[1].a3 > lattices[0].a3);
        if lattices[larger].is_sampled()
            && self.samples.is_some_and(|samples| lattices[1 - larger].a3 - 1 > samples)
        {
            lattices[1 - larger] =
                Comparison::matched(&lattices[larger], lattices[1 - larger].clone());
        }

        let mut command: Command =
            Command::new("compare", lattices.iter().map(|lattice| lattice.a3));
        command.option("samples", self.samples);
        command.effort(&lattices);
        command.style(&self.style);
        let path: PathBuf = path.map_or_else(|| command.default_path(), Path::to_owned);
        let format: Format = Format::of(&path, &Format::FIGURES, "a figure")?;
        let plan: ComparePlan =
            ComparePlan { lattices, larger, style: self.style, command, path, format };

        let pairs: u64 = plan.lattices[larger].pairs();
        let tally: Tally = Tally {
            compared: pairs,
            identical: pairs,
            overlapping: pairs,
            chance_share: Some(1.0),
        };
        let figure: Figure =
            plan.figure(plan.lattices.each_ref().map(pair_map::largest_counts), tally);
        Lattice::check_memory(&plan.lattices, 1, figure.check()?)?;
        Ok(plan)
    }
}

fn color_of(agreement: Agreement) -> Color {
    match agreement {
        Agreement::Identical => colors::CALM,
        Agreement::SharesASum => colors::SKY,
        Agreement::Disjoint => colors::VERMILION,
        Agreement::Skipped => colors::UNDECIDED,
    }
}

impl ComparePlan {
    pub(crate) fn run(&self, progress: &dyn Progress) -> Result<([ClassMap; 2], Tally)> {
        let target: Target = Target::new(&self.path)?;
        let [first, second] =
            self.lattices.clone().map(|lattice| ClassMap::new(lattice, progress, None));
        let maps: [ClassMap; 2] = [first?, second?];
        let comparison: Comparison = Comparison::new(&maps[self.larger], &maps[1 - self.larger]);
        let tally: Tally = comparison.tally();

        let pairs: Vec<PairMap> = PairMap::all(&self.lattices, &self.style);
        let rasters: [Raster; 3] = [
            pairs[0].class_raster(&maps[0]),
            pairs[1].class_raster(&maps[1]),
            pairs[self.larger]
                .raster(|column, row| comparison.agreement(column, row).map(color_of)),
        ];
        let figure: Figure = self.figure(maps.each_ref().map(pair_map::counts), tally);
        target.write(|draft| figure.write(&rasters, self.format, &self.command.line(), draft))?;
        Ok((maps, tally))
    }

    fn figure(&self, counts: [Counts; 2], tally: Tally) -> Figure<'_> {
        let pairs: Vec<PairMap> = PairMap::all(&self.lattices, &self.style);
        let mut panels: Vec<Panel> = Vec::new();
        let mut captions: Vec<String> = tally.sentence().into_iter().collect();
        for (index, map) in pairs.iter().enumerate() {
            panels.push(map.panel(map.heading(), pair_map::class_key(counts[index]), true));
            captions.extend(pair_map::caption(&self.lattices[index], counts[index], true));
        }
        let swatches: Vec<Swatch> = vec![
            swatch(color_of(Agreement::Identical), "are identical", tally.identical),
            swatch(
                color_of(Agreement::SharesASum),
                "share a sum",
                tally.overlapping - tally.identical,
            ),
            swatch(
                color_of(Agreement::Disjoint),
                "share no sum",
                tally.compared - tally.overlapping,
            ),
            swatch(
                color_of(Agreement::Skipped),
                "not compared",
                self.lattices[self.larger].pairs() - tally.compared,
            ),
        ];
        let key: Key = Key { heading: "The two classes", bar: None, swatches };
        panels.push(pairs[self.larger].panel("Where they differ".into(), key, true));
        let [one, other]: [String; 2] =
            self.lattices.each_ref().map(|lattice| text::exact(lattice.a3));
        let title: String = format!("The period fractal for a₃ = {one} and a₃ = {other}");
        Figure { style: &self.style, title, panels, columns: 3, caption: captions.join("\n") }
    }
}

impl Tally {
    /// The agreement in words, unless nothing was compared.
    pub(crate) fn sentence(&self) -> Option<String> {
        let chance: f64 = 100.0 * self.chance_share?;
        let [compared, identical, overlapping]: [String; 3] =
            [self.compared, self.identical, self.overlapping].map(text::grouped);
        Some(format!(
            "Matched pairs: {compared}. Same class: {identical} ({}, where chance gives {chance:.1}%). Same class or a shared sum: {overlapping} ({}).",
            text::percent(self.identical, self.compared),
            text::percent(self.overlapping, self.compared),
        ))
    }
}
