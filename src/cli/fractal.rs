//! `fractal`: the period fractal for one or more values of a₃.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::console::{Console, warn};
use super::notation::{self, Window};
use super::options::{StyleArgs, for_map};
use crate::error::{Result, refuse};
use crate::figure::{Style, text};
use crate::files::{CsvWriter, Format, Target};
use crate::one_pile::Effort;
use crate::plots::{Fractal, FractalPlan, View};
use crate::sweep::{Class, ClassMap, Sweep};

const EXAMPLES: &str = "\
Examples:
  pebbleplot fractal 1000
  pebbleplot fractal 293 300 -o both.pdf
  pebbleplot fractal 4001 --a1 1/5..1/3 --a2 0.6..0.75
  pebbleplot fractal 10^15+37 --samples 500
  pebbleplot fractal 300 --color-by preperiod --data 300.csv

With several A3, each of --a1, --a2, --step and --effort may be given once for each.";

/// Draw which sums of two moves the period of {a1, a2, A3} divides, for all a1 < a2 < A3
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The largest move, from 3 to 10^18; several give a figure each, or one figure with -o
    #[arg(required = true, value_name = "A3")]
    a3: Vec<String>,
    /// The .png, .svg or .pdf to write [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Write only the map: a palette PNG whose index is the class, with a pixel for each pair
    #[arg(long, conflicts_with_all = ["split", "labels"])]
    raw: bool,
    /// Draw a panel for each sum
    #[arg(long)]
    split: bool,
    /// A window of a1, ends included: 100..200, or shares of A3 such as 1/4..0.5
    #[arg(long, value_name = "LO..HI", value_parser = notation::window)]
    a1: Vec<Window>,
    /// A window of a2, likewise
    #[arg(long, value_name = "LO..HI", value_parser = notation::window)]
    a2: Vec<Window>,
    /// Take every K-th value from the start of each window
    #[arg(long, value_name = "K", value_parser = notation::integer)]
    step: Vec<u64>,
    /// Take about N values on the longer side, at an irregular step
    #[arg(long, value_name = "N", value_parser = notation::integer, conflicts_with = "step")]
    samples: Option<u64>,
    /// Steps of work for each pair, past which it is undecided [default: unlimited up to A3 = 65536, 250000 above]
    #[arg(long, value_name = "N", value_parser = notation::effort)]
    effort: Vec<Effort>,
    /// What the colours show
    #[arg(
        long,
        value_name = "WHAT",
        default_value = "class",
        alias = "colour-by",
        conflicts_with = "no_image"
    )]
    color_by: ColorBy,
    /// Also write a1,a2,a3,preperiod,period,class for every pair
    #[arg(long, value_name = "FILE.csv")]
    data: Option<PathBuf>,
    /// Write only the summary and any data
    #[arg(long, conflicts_with_all = ["output", "raw", "split", "labels"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ColorBy {
    Class,
    Period,
    Preperiod,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let (view, sweeps): (View, Vec<Sweep>) = (self.view()?, self.sweeps()?);
        let style: Style = self.style.into();
        let together: usize = if self.output.is_some() { sweeps.len() } else { 1 };
        let plan = |sweeps: &[Sweep]| -> Result<FractalPlan> {
            let fractal: Fractal = Fractal { sweeps: sweeps.to_vec(), view, style: style.clone() };
            if self.no_image {
                fractal.plan_without_image()
            } else {
                fractal.plan(self.output.as_deref())
            }
        };
        let plans: Vec<FractalPlan> = sweeps.chunks(together).map(plan).collect::<Result<_>>()?;
        if let Some(path) = &self.data {
            Format::of(path, &[Format::Csv], "the data")?;
        }
        Target::check_all(plans.iter().filter_map(FractalPlan::path))?;
        draw(&plans, self.data.as_deref(), console)
    }

    fn view(&self) -> Result<View> {
        Ok(match (self.color_by, self.raw, self.split) {
            (ColorBy::Class, true, _) => View::Raw,
            (ColorBy::Class, _, true) => View::BySum,
            (ColorBy::Class, ..) => View::Classes,
            (ColorBy::Period, false, false) => View::Period,
            (ColorBy::Preperiod, false, false) => View::Preperiod,
            _ => refuse!(
                "'--raw' and '--split' show classes; leave out --color-by, or use --data for the numbers"
            ),
        })
    }

    fn sweeps(&self) -> Result<Vec<Sweep>> {
        let values: Vec<u64> = notation::largest_moves(&self.a3)?;
        let sweep = |(index, &a3): (usize, &u64)| -> Result<Sweep> {
            Sweep::check_a3(a3)?;
            let mut sweep: Sweep = Sweep::new(a3);
            if let Some(window) = for_map("a1", &self.a1, index, values.len())? {
                sweep = sweep.a1(window.below(a3)?);
            }
            if let Some(window) = for_map("a2", &self.a2, index, values.len())? {
                sweep = sweep.a2(window.below(a3)?);
            }
            if let Some(step) = for_map("step", &self.step, index, values.len())? {
                sweep = sweep.step(step);
            }
            if let Some(effort) = for_map("effort", &self.effort, index, values.len())? {
                sweep = sweep.effort(effort);
            }
            Ok(self.samples.into_iter().fold(sweep, Sweep::samples))
        };
        values.iter().enumerate().map(sweep).collect()
    }
}

/// Runs the plans in turn, with the pairs of them all in one file of `data`.
pub(super) fn draw(plans: &[FractalPlan], data: Option<&Path>, console: &Console) -> Result<()> {
    let target: Option<Target> = data.map(Target::new).transpose()?;
    let mut csv: Option<CsvWriter> = target.as_ref().map(CsvWriter::new).transpose()?;
    let mut unreported: Vec<(Vec<Report>, Vec<&Path>)> = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        let maps: Vec<ClassMap> = plan.run(csv.as_mut(), &console.indicator("about"))?;
        maps.iter().for_each(announce_exceptions);
        unreported.push((
            maps.iter().map(Report::new).collect(),
            plan.path().into_iter().chain(data).collect(),
        ));
        csv.take_if(|_| index + 1 == plans.len()).map(CsvWriter::commit).transpose()?;
        // A file is named only once it is in place.
        if csv.is_none() {
            unreported
                .drain(..)
                .try_for_each(|(reports, files)| console.report_drawn(&reports, &files))?;
        }
    }
    Ok(())
}

/// A counterexample is the most valuable thing a sweep can find, so not even `--quiet` hides it.
pub(super) fn announce_exceptions(map: &ClassMap) {
    for (a1, a2) in map.exceptions() {
        let a3: u64 = map.lattice.a3;
        warn(format_args!(
            "*** COUNTEREXAMPLE to Flammenkamp's conjecture: the period of {{{a1}, {a2}, {a3}}} divides no sum, yet a1 + a2 is not a3. See it with: pebbleplot period {a1},{a2},{a3} ***"
        ));
    }
}

#[derive(Serialize)]
struct Report {
    a3: u64,
    a1: [u64; 2],
    a2: [u64; 2],
    step: u64,
    sampled: bool,
    pairs: u64,
    #[serde(serialize_with = "by_name")]
    classes: [(Class, u64); 8],
    undecided: u64,
    exceptions: Vec<(u64, u64)>,
}

fn by_name<S: Serializer>(
    classes: &[(Class, u64); 8],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(classes.map(|(class, count)| (class.to_string(), count)))
}

impl Report {
    fn new(map: &ClassMap) -> Self {
        let [a1, a2]: [[u64; 2]; 2] = map.lattice.ends();
        Self {
            a3: map.lattice.a3,
            a1,
            a2,
            step: map.lattice.step,
            sampled: map.lattice.is_sampled(),
            pairs: map.pairs(),
            classes: Class::listed().map(|class| (class, map.count(class))),
            undecided: map.undecided(),
            exceptions: map.exceptions().to_vec(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun: &str = if self.pairs == 1 { "pair" } else { "pairs" };
        write!(out, "a3 = {}: {} {noun}", self.a3, text::grouped(self.pairs))?;
        if [self.a1, self.a2] != [[1, self.a3 - 1]; 2] {
            write!(
                out,
                " with a1 in {}..{} and a2 in {}..{}",
                self.a1[0], self.a1[1], self.a2[0], self.a2[1]
            )?;
        }
        if self.sampled {
            write!(out, ", sampled at a step of {}; counts are of the sample", self.step)?;
        }
        let counts =
            self.classes.iter().map(|(class, count)| format!("{class}: {}", text::grouped(*count)));
        writeln!(out, "\n  {}", counts.collect::<Vec<String>>().join("  "))?;
        if self.undecided > 0 {
            let share: String = text::percent(self.undecided, self.pairs);
            writeln!(
                out,
                "  undecided: {} ({share}), for lack of effort or memory",
                text::grouped(self.undecided)
            )?;
        }
        Ok(())
    }
}
