//! `fractal`: the period fractal for one or more values of a₃.

pub(super) mod maps;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use self::maps::{MarkArgs, WindowArgs};
use super::console::Console;
use super::drawing::{Destination, Drawing, note_if_huge};
use super::options::StyleArgs;
use super::reports::map::{self, MapReport};
use super::table::{self, Table};
use super::values;
use crate::error::{Result, refuse};
use crate::files::format::has_extension;
use crate::files::{Format, Output, Target};
use crate::notation::{self, for_map};
use crate::one_pile::{Effort, Triple};
use crate::plots::Picture;
use crate::plots::animation::Animation;
use crate::plots::command::Command;
use crate::plots::fractal::color_range::ColorRange;
use crate::plots::fractal::maps::{Listener, Maps};
use crate::plots::fractal::{Fractal, View};
use crate::sweep::{Answers, ClassMap, Play, Sweep};

const EXAMPLES: &str = "\
Examples:
  pebbleplot fractal 1000
  pebbleplot fractal 293 300 -o both.pdf
  pebbleplot fractal 290..300 -o a3.gif
  pebbleplot fractal 4001 --a1 1/5..1/3 --a2 0.6..0.75
  pebbleplot fractal 10^15+37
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
    /// The .png, .svg or .pdf to write, or a .gif with a frame for each A3; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The frames a second of a .gif [default: 5]
    #[arg(long, value_name = "N", value_parser = values::decimal)]
    fps: Option<f64>,
    /// Write only the map: a palette PNG whose index is the class, with a pixel for each pair
    #[arg(long, conflicts_with_all = ["split", "style", "outlines", "mark"])]
    raw: bool,
    /// Draw a panel for each sum
    #[arg(long)]
    split: bool,
    #[command(flatten)]
    windows: WindowArgs,
    /// Label the axes in shares of A3
    #[arg(long, conflicts_with_all = ["raw", "no_image"])]
    shares: bool,
    /// Write each game's period in its cell, on a small map
    #[arg(long, conflicts_with_all = ["raw", "no_image"])]
    labels: bool,
    #[command(flatten)]
    marks: MarkArgs,
    /// Steps of play for each game, past which it is undecided; classes and most periods need none [default: unlimited up to A3 = 65536; above, more for fewer pairs]
    #[arg(long, value_name = "N", value_parser = notation::effort)]
    effort: Vec<Effort>,
    /// What the colours show
    #[arg(
        long,
        value_name = "WHAT",
        default_value = "class",
        value_parser = PossibleValuesParser::new(View::COLORINGS.map(|(name, _)| name)).try_map(|name| View::colored_by(&name)),
        alias = "colour-by",
        conflicts_with = "no_image"
    )]
    color_by: View,
    /// The periods or preperiods at the ends of the colours, such as 50..600; a third ends a red tail [default: fitted]
    #[arg(long, value_name = "LO..HI", value_parser = ColorRange::read, alias = "colour-range")]
    color_range: Vec<ColorRange>,
    /// Also write a1,a2,a3,preperiod,period,class for every pair; - is stdout
    #[arg(long, value_name = "FILE.csv")]
    data: Option<PathBuf>,
    /// Also play every game, as --data does, which tests the program against the theorems
    #[arg(long)]
    cycles: bool,
    /// Write only the summary and any data
    #[arg(long, conflicts_with_all = ["output", "raw", "split", "style", "outlines", "mark"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let (view, sweeps) = (self.view()?, self.sweeps()?);
        let mark: Option<Triple> = self.marks.game(sweeps[0].a3())?;
        let fractal = |sweeps: &[Sweep]| Fractal {
            sweeps: sweeps.to_vec(),
            view,
            in_shares: self.shares,
            with_labels: self.labels,
            outlines: self.marks.outlines,
            mark,
            color_ranges: self.color_range.clone(),
            // Counts and tables are of all games, unless the user asks for a sample.
            may_sample: !self.no_image && self.data.is_none(),
            style: self.style.style(),
        };
        let (output, data) = (self.output.as_deref(), self.data.as_deref());
        if let Some(gif) = output.filter(|path| has_extension(path, "gif")) {
            return self.animate(fractal(&sweeps), gif, console);
        }
        if self.fps.is_some() {
            refuse!("'--fps' is for an animation; add -o with a name that ends in .gif");
        }
        let maps_in_a_file: usize = if output.is_some() { sweeps.len() } else { 1 };
        let destination = Destination::unless(self.no_image, output);
        let drawings =
            sweeps.chunks(maps_in_a_file).map(|sweeps| Drawing::new(fractal(sweeps), destination));
        let drawings: Vec<Drawing<Fractal>> = drawings.collect::<Result<_>>()?;
        table::check_data(data, console)?;
        drawings.iter().try_for_each(|drawing| drawing.try_path(console))?;
        draw(&drawings, data, console)?;
        if self.raw {
            let sizes = sweeps
                .iter()
                .flat_map(Sweep::lattice)
                .map(|map| map.size().map(|side| side as u128));
            note_if_huge(sizes, "--samples gives an overview, and --a1 with --a2 a part", console);
        }
        Ok(())
    }

    fn animate(&self, frames: Fractal, path: &Path, console: &Console) -> Result<()> {
        let (games, has_several): (Command, bool) =
            (self.command_start(frames.play()), frames.sweeps.len() > 1);
        let mut animation: Animation =
            self.fps.into_iter().fold(Animation::new(frames), Animation::fps);
        animation.command_start = Some(games);
        let drawing = Drawing::new(animation, Destination::Path(path))?;
        table::check_data(self.data.as_deref(), console)?;
        let (target, command) = (Target::new(path)?, &drawing.picture.command()?.line());
        let table: Option<Table> = Table::new(self.data.as_deref(), &map::COLUMNS, true)?;
        let mut printer = Printer { console, table, waits_for_others: has_several };
        console.watch(|job| {
            target.write(|writer| {
                drawing.picture.paint_with(
                    Output { format: Format::Gif, command, writer, job },
                    &mut printer,
                )?;
                printer.table.iter_mut().try_for_each(Table::flush)
            })
        })?;
        drawing.announce(console);
        printer.table.map_or(Ok(()), |table| table.commit(console))
    }

    /// The games as they were typed, with their effort if they have to be played.
    fn command_start(&self, play: Play) -> Command {
        let mut command = Command::new("fractal", &self.a3);
        self.windows.spell(&mut command);
        command.spelt_out("effort", self.effort.iter().filter(|_| play != Play::Nothing), false);
        command
    }

    fn view(&self) -> Result<View> {
        Ok(match (self.color_by, self.raw, self.split) {
            (View::Classes, true, _) => View::Raw,
            (View::Classes, _, true) => View::BySum,
            (view, false, false) => view,
            _ => refuse!(
                "'--raw' and '--split' show classes; leave out --color-by, or use --data for the numbers"
            ),
        })
    }

    fn sweeps(&self) -> Result<Vec<Sweep>> {
        let largest_moves: Vec<u64> = values::largest_moves(&self.a3)?;
        let maps: usize = largest_moves.len();
        let sweep = |(index, &a3): (usize, &u64)| -> Result<Sweep> {
            let mut sweep: Sweep = self.windows.sweep(a3, index, maps)?;
            sweep = for_map("--effort", &self.effort, index, maps)?
                .into_iter()
                .fold(sweep, Sweep::effort);
            sweep = self.windows.samples.into_iter().fold(sweep, Sweep::samples);
            Ok(if self.cycles || self.data.is_some() { sweep.with_cycles() } else { sweep })
        };
        largest_moves.iter().enumerate().map(sweep).collect()
    }
}

/// Prints each map as it is found, and writes its rows to any table.
struct Printer<'a> {
    console: &'a Console,
    table: Option<Table<'a>>,
    /// Whether a map's files come only after other maps.
    waits_for_others: bool,
}

impl Listener for Printer<'_> {
    fn row(&mut self, row: &Answers) -> Result<()> {
        self.table.iter_mut().try_for_each(|table| map::write_row(row, table))
    }

    fn map(&mut self, map: &ClassMap) {
        let report = MapReport::new(map);
        self.console.report_before_files(&report);
        if self.waits_for_others {
            self.console.preview(&report);
        }
    }
}

/// Draws them in turn, with the pairs of them all in one file of `data`.
pub(super) fn draw(
    drawings: &[Drawing<Fractal>],
    data: Option<&Path>,
    console: &Console,
) -> Result<()> {
    let table: Option<Table> = Table::new(data, &map::COLUMNS, drawings[0].is_wanted())?;
    let waits_for_others: bool =
        drawings[0].picture.sweeps.len() > 1 || (data.is_some() && drawings.len() > 1);
    let mut printer = Printer { console, table, waits_for_others };
    for drawing in drawings {
        let mut maps: Maps =
            console.watch(|job| drawing.picture.compute_with(job, &mut printer))?;
        // A table that fails must show before any picture is replaced.
        printer.table.iter_mut().try_for_each(Table::flush)?;
        drawing.paint_and_announce(&mut maps, console)?;
        if data.is_none() {
            console.release();
        }
    }
    printer.table.map_or(Ok(()), |table| table.commit(console))
}
