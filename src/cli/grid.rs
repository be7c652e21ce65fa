//! `grid`: a window of a two-pile game.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::notation;
use super::options::StyleArgs;
use crate::error::{Result, refuse};
use crate::figure::{Style, text};
use crate::plots::{Grid, GridPlan, Resize};

/// Pillow raises an error above this many pixels.
const PILLOW_LIMIT: u128 = 178_956_970;

const EXAMPLES: &str = "\
Examples:
  pebbleplot grid 3,0 0,3 2,5 5,2 5,5
  pebbleplot grid '(1,9) (8,3) (9,1) (2,7) (10,10)' --size 16000 -o game.pbm
  pebbleplot grid 1,9 8,3 9,1 2,7 10,10 --size 160000 --shrink 100 --contrast
  pebbleplot grid 3,0 0,3 2,5 5,2 5,5 --origin 10^5,10^5 --size 300 --axes -o far.pdf";

/// Draw a two-pile game: black where the player to move wins, n1 across and n2 down
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, as vectors: 3,0 0,3 or '(3,0),(0,3)'
    #[arg(required = true)]
    moves: Vec<String>,
    /// The .png or .pbm to write; with --axes, .png, .svg or .pdf [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// How many positions to draw
    #[arg(long, value_name = "N|WxH", default_value = "1000", value_parser = notation::size)]
    size: [u64; 2],
    /// The position at the top left; with --axes, several give a panel each
    #[arg(long, value_name = "X,Y", default_value = "0,0", value_parser = notation::position)]
    origin: Vec<[u64; 2]>,
    /// Draw each cell as K × K pixels
    #[arg(long, value_name = "K", value_parser = notation::integer, conflicts_with_all = ["shrink", "contrast", "width"])]
    scale: Option<u64>,
    /// Draw each K × K block as one grey: 255 × the share of its cells that lose
    #[arg(long, value_name = "K", value_parser = notation::integer)]
    shrink: Option<u64>,
    /// With --shrink, stretch the greys from black to white
    #[arg(long, requires = "shrink")]
    contrast: bool,
    /// Draw a labelled figure
    #[arg(long)]
    axes: bool,
    /// Put n1 down and n2 across; --origin and --size still give n1 first
    #[arg(long)]
    transpose: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let style: Style = self.style.into();
        if !self.axes && style != Style::default() {
            refuse!(
                "'--width', '--title', '--no-legend' and '--font-scale' are for a labelled figure; add --axes"
            );
        }
        let shrink: Option<Resize> =
            self.shrink.map(|block| Resize::Shrink { block, contrast: self.contrast });
        let grid: Grid = Grid {
            origins: self.origin,
            size: self.size,
            resize: self.scale.map(Resize::Scale).or(shrink),
            transpose: self.transpose,
            axes: self.axes.then_some(style),
            ..Grid::new(notation::vectors(&self.moves)?)?
        };
        let plan: GridPlan = grid.plan(self.output.as_deref())?;
        draw(&plan, console)?;
        note_if_huge(&[plan], console);
        Ok(())
    }
}

pub(super) fn draw(plan: &GridPlan, console: &Console) -> Result<()> {
    let losing: Vec<u64> = plan.run(&console.indicator("about"))?;
    let grid: &Grid = &plan.grid;
    let report = |(&origin, losing): (&[u64; 2], u64)| -> Report {
        Report {
            moves: grid.moves.as_slice(),
            origin,
            width: grid.size[0],
            height: grid.size[1],
            losing,
        }
    };
    console.report_drawn(
        &grid.origins.iter().zip(losing).map(report).collect::<Vec<Report>>(),
        &[&plan.path],
    )
}

/// One note, however many of the bitmaps are huge.
pub(super) fn note_if_huge(plans: &[GridPlan], console: &Console) {
    let mut sizes =
        plans.iter().filter(|plan| plan.grid.axes.is_none()).map(|plan| plan.grid.pixels());
    if let Some([width, height]) = sizes.find(|[width, height]| width * height > PILLOW_LIMIT) {
        console.note(format_args!(
            "Pillow and some viewers refuse {width} × {height} pixels by default; `grid --shrink` gives an overview, and `--origin` with `--size` a part"
        ));
    }
}

/// Sizes are in cells, and give n₁ first.
#[derive(Serialize)]
struct Report<'a> {
    moves: &'a [[u64; 2]],
    origin: [u64; 2],
    width: u64,
    height: u64,
    losing: u64,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { origin: [x, y], width, height, losing, .. } = *self;
        let share: String = text::percent(losing, width * height);
        writeln!(
            out,
            "{width} × {height} positions from ({x},{y}): {} lose ({share})",
            text::grouped(losing)
        )
    }
}
