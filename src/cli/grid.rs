//! `grid`: a window of a two-pile game.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing, note_if_huge};
use super::options::StyleArgs;
use crate::error::Result;
use crate::notation;
use crate::numerals;
use crate::one_pile::Effort;
use crate::plots::Picture;
use crate::plots::grid::{Grid, Resize, Windows};

const EXAMPLES: &str = "\
Examples:
  pebbleplot grid 3,0 0,3 2,5 5,2 5,5
  pebbleplot grid '(1,9) (8,3) (9,1) (2,7) (10,10)' --size 16000 -o game.pbm
  pebbleplot grid 1,9 8,3 9,1 2,7 10,10 --size 160000 --smooth 100 --contrast
  pebbleplot grid 3,0 0,3 2,5 5,2 5,5 --origin 10^5,10^5 --size 300 --axes -o far.pdf";

/// Draw a two-pile game: black where the player to move wins, n1 across and n2 down
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, as vectors: 3,0 0,3 or '(3,0),(0,3)'
    #[arg(required = true)]
    moves: Vec<String>,
    /// The .png or .pbm to write; with --axes, .png, .svg or .pdf; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// How many positions to draw
    #[arg(long, value_name = "N|WxH", default_value = "1000", value_parser = notation::size)]
    size: [u64; 2],
    /// The position at the top left, up to 10^18 where a proof reaches; with --axes, several give a panel each
    #[arg(long, value_name = "X,Y", default_value = "0,0", value_parser = notation::position)]
    origin: Vec<[u64; 2]>,
    /// Steps of work to prove a period along one far pile, where no certificate of `sectors` covers the window
    #[arg(long, value_name = "N", default_value = "10^8", value_parser = notation::effort)]
    effort: Effort,
    /// Draw each cell as K × K pixels
    #[arg(long, value_name = "K", value_parser = notation::integer, conflicts_with_all = ["shrink", "contrast", "width", "print_width"])]
    scale: Option<u64>,
    /// Draw each K × K block as one grey: 255 × the share of its cells that lose
    #[arg(long, value_name = "K", value_parser = notation::integer)]
    shrink: Option<u64>,
    /// Likewise, but weigh the cells round each block too, so that no false stripes show
    #[arg(long, value_name = "K", value_parser = notation::integer, conflicts_with_all = ["scale", "shrink"])]
    smooth: Option<u64>,
    /// With --shrink or --smooth, stretch the greys from black to white, as --axes does
    #[arg(long)]
    contrast: bool,
    /// With --axes, let black be 0% and white 100%, whatever the greys
    #[arg(long, conflicts_with = "contrast")]
    no_contrast: bool,
    /// Draw a labelled figure
    #[arg(long)]
    axes: bool,
    /// With --axes, ring this position, and draw an arrow for each winning move
    #[arg(long, value_name = "X,Y", value_parser = notation::position, requires = "axes")]
    mark: Option<[u64; 2]>,
    /// Put n1 down and n2 across; --origin and --size still give n1 first
    #[arg(long)]
    transpose: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let grid = Grid {
            origins: self.origin,
            size: self.size,
            resize: self
                .scale
                .map(Resize::Scale)
                .or(self.shrink.map(Resize::Shrink))
                .or(self.smooth.map(Resize::Smooth)),
            contrast: (self.contrast || self.no_contrast).then_some(self.contrast),
            transpose: self.transpose,
            effort: self.effort,
            mark: self.mark,
            axes: self.axes.then_some(self.style.only_with("--axes", self.axes)?),
            ..Grid::new(notation::vectors(&self.moves)?)?
        };
        let drawing = Drawing::new(grid, Destination::always(self.output.as_deref()))?;
        drawing.try_path(console)?;
        draw(&[drawing], console)
    }
}

pub(super) fn draw(drawings: &[Drawing<Grid>], console: &Console) -> Result<()> {
    for drawing in drawings {
        let mut windows: Windows = console.watch(|job| drawing.picture.compute(job))?;
        drawing.paint(&mut windows, console)?;
        let Grid { ref moves, ref origins, size: [width, height], .. } = drawing.picture;
        for (&origin, losing) in origins.iter().zip(windows.losing) {
            console.report_before_files(&WindowReport {
                moves: moves.as_slice(),
                origin,
                width,
                height,
                losing,
            });
        }
        drawing.announce(console);
        console.release();
    }
    let bitmaps =
        drawings.iter().map(|drawing| &drawing.picture).filter(|grid| grid.axes.is_none());
    let remedy =
        "`pebbleplot grid` gives an overview with --smooth, and a part with --origin and --size";
    note_if_huge(bitmaps.map(Grid::pixels), remedy, console);
    Ok(())
}

/// Sizes are in cells, and give n₁ first.
#[derive(Serialize)]
struct WindowReport<'a> {
    moves: &'a [[u64; 2]],
    origin: [u64; 2],
    width: u64,
    height: u64,
    losing: u64,
}

impl fmt::Display for WindowReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { origin: [x, y], width, height, losing, .. } = *self;
        let share: String = numerals::percent(losing, width * height);
        writeln!(
            out,
            "{width} × {height} positions from ({x},{y}): {} lose ({share})",
            numerals::grouped(losing)
        )
    }
}
