//! `article`: a short list of requests.

use std::path::PathBuf;

use super::console::{Console, STDOUT};
use super::drawing::{Destination, Drawing};
use super::options::StyleArgs;
use super::{fractal, grid, repeats, sectors};
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::plots::command::OUTPUT_FOLDER;
use crate::{Fractal, Grid, Repeats, Sectors, Sweep, View};

const GAMES: [[[u64; 2]; 5]; 3] = [
    [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]],
    [[1, 9], [8, 3], [9, 1], [2, 7], [10, 10]],
    [[2, 9], [8, 3], [8, 1], [2, 7], [10, 10]],
];
const BITMAP_SIDE: u64 = 16_000;
const REPEATS_SIDE: u64 = 450;
const OUTLINED_ZONES: u64 = 14;
/// A preview is the corner, cell for cell.
const PREVIEW_SIDE: u64 = 1000;

const EXAMPLES: &str = "\
Examples:
  pebbleplot article
  pebbleplot article -o figures --format pdf --no-words --print-width 12cm";

/// Draw every figure of István Miklós's article, and its three large bitmaps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The folder to write to
    #[arg(short, long, value_name = "DIR", default_value = OUTPUT_FOLDER)]
    output: PathBuf,
    /// The format of the labelled figures
    #[arg(long, default_value = "png", value_parser = ["png", "svg", "pdf"], ignore_case = true)]
    format: String,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        if self.output.as_os_str() == STDOUT {
            refuse!("the article is many files, and '-' takes one; name a folder");
        }
        let figure = |name: &str| -> PathBuf {
            self.output.join(name).with_extension(self.format.to_lowercase())
        };
        let style: Style = self.style.style();
        let both = Fractal::new(Sweep::new(293)).beside(Sweep::new(300)).style(style.clone());
        let outlined = Fractal { outlines: Some(OUTLINED_ZONES), ..both.clone() };
        let fractals = [
            Drawing::new(both.clone(), Destination::Path(&figure("figure-1")))?,
            Drawing::new(outlined, Destination::Path(&figure("figure-1-zones")))?,
            Drawing::new(both.view(View::BySum), Destination::Path(&figure("figure-1-by-sum")))?,
        ];
        let apart = "below the diagonal (left) and above it (right)";
        let mut pictures: Vec<(Grid, PathBuf)> = vec![
            (game_1(&[[12_000, 12_000]], 300, "near the diagonal", &style)?, figure("figure-2")),
            (game_1(&[[4000, 12_000], [12_000, 9000]], 180, apart, &style)?, figure("figure-3")),
        ];
        for (number, moves) in (1..).zip(GAMES) {
            let bitmap = Grid { size: [BITMAP_SIDE; 2], ..Grid::new(moves)? };
            let preview = Grid { size: [PREVIEW_SIDE; 2], ..bitmap.clone() };
            let whole: Grid = bitmap.clone().style(style.clone());
            pictures.push((whole, figure(&format!("game-{number}-whole"))));
            pictures.push((bitmap, self.output.join(format!("game-{number}.png"))));
            pictures.push((preview, self.output.join(format!("game-{number}-preview.png"))));
        }
        let grids =
            pictures.iter().map(|(grid, path)| Drawing::new(grid.clone(), Destination::Path(path)));
        let grids: Vec<Drawing<_>> = grids.collect::<Result<_>>()?;
        let of_game = |(number, moves): (u32, [[u64; 2]; 5])| {
            let game: Sectors = Sectors::new(moves)?.close_ups().style(style.clone());
            Drawing::new(game, Destination::Path(&figure(&format!("game-{number}-sectors"))))
        };
        let sectors: Vec<Drawing<Sectors>> =
            (1..).zip(GAMES).map(of_game).collect::<Result<_>>()?;
        let lines: Repeats = Repeats::new(GAMES[0])?.size(REPEATS_SIDE).style(style);
        let tinted = Drawing::new(lines, Destination::Path(&figure("figure-3-repeats")))?;

        tinted.try_path(console)?;
        fractals.iter().try_for_each(|drawing| drawing.try_path(console))?;
        grids.iter().try_for_each(|drawing| drawing.try_path(console))?;
        sectors.iter().try_for_each(|drawing| drawing.try_path(console))?;
        fractal::draw(&fractals, None, console)?;
        grid::draw(&grids, console)?;
        repeats::draw(&tinted, None, console)?;
        console.release();
        sectors.iter().try_for_each(|drawing| sectors::draw(drawing, None, console))
    }
}

/// A labelled figure of square windows of game 1.
fn game_1(origins: &[[u64; 2]], side: u64, place: &str, style: &Style) -> Result<Grid> {
    let title = format!("A = {{(3,0), (0,3), (2,5), (5,2), (5,5)}} {place}");
    let style =
        Style { title: style.title.clone().or(style.say(Some(title), None)), ..style.clone() };
    Ok(Grid { origins: origins.to_vec(), ..Grid::new(GAMES[0])? }.size(side, side).style(style))
}
