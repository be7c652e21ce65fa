//! `fractal`: the period fractal for one or more values of a₃.

use std::path::{Path, PathBuf};

use super::console::Console;
use super::data::Data;
use super::map_report::{self, MapReport};
use super::notation::{self, Center, Span, Zoom};
use super::options::{StyleArgs, for_map};
use super::output::{self, Output};
use crate::error::{Result, refuse};
use crate::one_pile::Effort;
use crate::plots::{Fractal, FractalPlan, Swept, View};
use crate::sweep::{Answers, Sweep};

/// A zoom with more values on a side than the first is sampled at the second, unless a spacing is given.
const ZOOM_SAMPLES: [u64; 2] = [2048, 900];

const EXAMPLES: &str = "\
Examples:
  pebbleplot fractal 1000
  pebbleplot fractal 293 300 -o both.pdf
  pebbleplot fractal 4001 --a1 1/5..1/3 --a2 0.6..0.75
  pebbleplot fractal 10^15+37 --samples 500
  pebbleplot fractal 10^18 --center 1/4,1/2 --zoom 10^9 --shares --color-by zone
  pebbleplot fractal 300 --color-by preperiod --data 300.csv

With several A3, each of --a1, --a2, --zoom, --step and --effort may be given once for each.";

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
    #[arg(long, conflicts_with_all = ["split", "style"])]
    raw: bool,
    /// Draw a panel for each sum
    #[arg(long)]
    split: bool,
    /// A window of a1, ends included: 100..200, or shares of A3 such as 1/4..0.5
    #[arg(long, value_name = "LO..HI", value_parser = notation::span)]
    a1: Vec<Span>,
    /// A window of a2, likewise
    #[arg(long, value_name = "LO..HI", value_parser = notation::span)]
    a2: Vec<Span>,
    /// The middle of a square window, in shares of A3: 1/4,0.5
    #[arg(long, value_name = "X,Y", value_parser = notation::center, alias = "centre", requires = "zoom", conflicts_with_all = ["a1", "a2"])]
    center: Option<Center>,
    /// That window's side is 1/Z of A3; a large one is sampled
    #[arg(long, value_name = "Z", value_parser = notation::zoom, requires = "center")]
    zoom: Vec<Zoom>,
    /// Label the axes in shares of A3
    #[arg(long, conflicts_with_all = ["raw", "no_image"])]
    shares: bool,
    /// Draw the outlines of the N largest zones over the map
    #[arg(long, value_name = "N", value_parser = notation::integer, conflicts_with_all = ["raw", "no_image"])]
    outlines: Option<u64>,
    /// Take every K-th value from the start of each window
    #[arg(long, value_name = "K", value_parser = notation::integer)]
    step: Vec<u64>,
    /// Take about N values on the longer side, at an irregular step
    #[arg(long, value_name = "N", value_parser = notation::integer, conflicts_with = "step")]
    samples: Option<u64>,
    /// Steps of work for each period, past which it is undecided; classes need none [default: unlimited up to A3 = 65536, 250000 above]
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
    /// Also play each game to its period, as --data does, which tests the formula for its class
    #[arg(long)]
    cycles: bool,
    /// Write only the summary and any data
    #[arg(long, conflicts_with_all = ["output", "raw", "split", "style"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ColorBy {
    Class,
    Period,
    Preperiod,
    Zone,
}

impl ColorBy {
    pub(super) fn view(self) -> View {
        match self {
            Self::Class => View::Classes,
            Self::Period => View::Period,
            Self::Preperiod => View::Preperiod,
            Self::Zone => View::Zones,
        }
    }
}

/// The part of the map with this `index`, of `maps` in all, that `--a1` and `--a2` leave.
pub(super) fn window(a3: u64, [a1, a2]: [&[Span]; 2], index: usize, maps: usize) -> Result<Sweep> {
    Sweep::check_a3(a3)?;
    let mut sweep = Sweep::new(a3);
    if let Some(span) = for_map("a1", a1, index, maps)? {
        sweep = sweep.a1(span.below(a3)?);
    }
    if let Some(span) = for_map("a2", a2, index, maps)? {
        sweep = sweep.a2(span.below(a3)?);
    }
    Ok(sweep)
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let (view, sweeps) = (self.view()?, self.sweeps()?);
        let together: usize = if self.output.is_some() { sweeps.len() } else { 1 };
        let drawing = |sweeps: &[Sweep]| -> Result<Drawing> {
            let style = self.style.style();
            let fractal = Fractal {
                sweeps: sweeps.to_vec(),
                view,
                in_shares: self.shares,
                outlines: self.outlines,
                style,
            };
            if self.no_image {
                return Ok(Drawing { plan: fractal.plan_without_image()?, output: None });
            }
            Drawing::new(&fractal, self.output.as_deref())
        };
        let drawings: Vec<Drawing> = sweeps.chunks(together).map(drawing).collect::<Result<_>>()?;
        output::check_csv_name(self.data.as_deref())?;
        drawings.iter().try_for_each(Drawing::check)?;
        draw(&drawings, self.data.as_deref(), console)?;
        let raw_maps =
            drawings.iter().filter(|_| self.raw).map(|drawing| drawing.plan.lattices()[0].size());
        let remedy = "`--samples` gives an overview, and `--a1` with `--a2` a part";
        output::note_if_huge(raw_maps.map(|size| size.map(|side| side as u128)), remedy, console);
        Ok(())
    }

    fn view(&self) -> Result<View> {
        Ok(match (self.color_by, self.raw, self.split) {
            (ColorBy::Class, true, _) => View::Raw,
            (ColorBy::Class, _, true) => View::BySum,
            (color_by, false, false) => color_by.view(),
            _ => refuse!(
                "'--raw' and '--split' show classes; leave out --color-by, or use --data for the numbers"
            ),
        })
    }

    fn sweeps(&self) -> Result<Vec<Sweep>> {
        let values: Vec<u64> = notation::largest_moves(&self.a3)?;
        let sweep = |(index, &a3): (usize, &u64)| -> Result<Sweep> {
            let mut sweep: Sweep = window(a3, [&self.a1, &self.a2], index, values.len())?;
            if let Some((center, zoom)) =
                self.center.zip(for_map("zoom", &self.zoom, index, values.len())?)
            {
                let [a1, a2] = center.ranges(zoom, a3)?;
                if (a1.end() - a1.start()).max(a2.end() - a2.start()) >= ZOOM_SAMPLES[0] {
                    sweep = sweep.samples(ZOOM_SAMPLES[1]);
                }
                sweep = sweep.a1(a1).a2(a2);
            }
            if self.cycles || self.data.is_some() {
                sweep = sweep.with_cycles();
            }
            if let Some(step) = for_map("step", &self.step, index, values.len())? {
                sweep = sweep.step(step);
            }
            if let Some(effort) = for_map("effort", &self.effort, index, values.len())? {
                sweep = sweep.effort(effort);
            }
            if let Some(samples) = self.samples {
                sweep = sweep.samples(samples);
            }
            Ok(sweep)
        };
        values.iter().enumerate().map(sweep).collect()
    }
}

/// A plan, and where its image goes if it has one.
pub(super) struct Drawing {
    plan: FractalPlan,
    output: Option<Output>,
}

impl Drawing {
    pub(super) fn new(fractal: &Fractal, path: Option<&Path>) -> Result<Self> {
        let plan: FractalPlan = fractal.plan()?;
        Ok(Self { output: Some(Output::new(path, plan.kind(), &plan.command())?), plan })
    }

    pub(super) fn check(&self) -> Result<()> {
        self.output.iter().try_for_each(Output::check)
    }
}

/// Runs the plans in turn, with the pairs of them all in one file of `data`.
pub(super) fn draw(drawings: &[Drawing], data: Option<&Path>, console: &Console) -> Result<()> {
    let mut data: Option<Data> =
        data.map(|path| Data::new(path, &map_report::COLUMNS)).transpose()?;
    for (index, Drawing { plan, output }) in drawings.iter().enumerate() {
        let mut swept: Vec<Swept> = Vec::new();
        for lattice in plan.lattices() {
            let write_row = |row: &Answers| {
                data.iter_mut().try_for_each(|data| map_report::write_row(row, data))
            };
            swept.push(console.watch(|job| plan.sweep(lattice, job, write_row))?);
            let report = MapReport::new(&swept[swept.len() - 1].map);
            if swept.len() < plan.lattices().len() || (data.is_some() && index + 1 < drawings.len())
            {
                console.found_early(&report);
            } else {
                console.found(&report);
            }
        }
        data.iter_mut().try_for_each(Data::flush)?;
        if let Some(output) = output {
            output.write(console, swept.len(), |format, draft, job| {
                plan.write(&swept, format, draft, job)
            })?;
        }
        if data.is_none() {
            console.release();
        }
    }
    data.map_or(Ok(()), |data| data.commit(console))
}
