//! `article`: a short list of requests.

use std::path::PathBuf;

use super::console::Console;
use super::{fractal, grid};
use crate::error::Result;
use crate::figure::Style;
use crate::files::Target;
use crate::plots::{Fractal, FractalPlan, Grid, GridPlan, OUTPUT_FOLDER, Resize, View};
use crate::sweep::Sweep;

const GAMES: [[[u64; 2]; 5]; 3] = [
    [[3, 0], [0, 3], [2, 5], [5, 2], [5, 5]],
    [[1, 9], [8, 3], [9, 1], [2, 7], [10, 10]],
    [[2, 9], [8, 3], [8, 1], [2, 7], [10, 10]],
];
const BITMAP_SIDE: u64 = 16_000;
const PREVIEW: Resize = Resize::Shrink { block: 16, contrast: true };

const EXAMPLES: &str = "\
Examples:
  pebbleplot article
  pebbleplot article -o figures --format pdf";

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
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let figure = |name: &str| -> PathBuf {
            self.output.join(name).with_extension(self.format.to_lowercase())
        };
        let figure_1: Fractal = Fractal::new(Sweep::new(293)).beside(Sweep::new(300));
        let fractals: [FractalPlan; 2] = [
            figure_1.plan(Some(&figure("figure-1")))?,
            figure_1.view(View::BySum).plan(Some(&figure("figure-1-by-sum")))?,
        ];
        let mut grids: Vec<GridPlan> = vec![
            game_1(&[[12_000, 12_000]], 300, "near the diagonal")?
                .plan(Some(&figure("figure-2")))?,
            game_1(
                &[[4000, 12_000], [12_000, 4000]],
                180,
                "below the diagonal (left) and above it (right)",
            )?
            .plan(Some(&figure("figure-3")))?,
        ];
        for (number, moves) in (1..).zip(GAMES) {
            let bitmap: Grid = Grid::new(moves)?.size(BITMAP_SIDE, BITMAP_SIDE);
            let preview: Grid = Grid { resize: Some(PREVIEW), ..bitmap.clone() };
            grids.push(bitmap.plan(Some(&self.output.join(format!("game-{number}.png"))))?);
            grids
                .push(preview.plan(Some(&self.output.join(format!("game-{number}-preview.png"))))?);
        }

        let grid_paths = grids.iter().map(|plan| plan.path.as_path());
        Target::check_all(fractals.iter().filter_map(FractalPlan::path).chain(grid_paths))?;
        fractal::draw(&fractals, None, console)?;
        grids.iter().try_for_each(|plan| grid::draw(plan, console))?;
        grid::note_if_huge(&grids, console);
        Ok(())
    }
}

/// A labelled figure of square windows of game 1.
fn game_1(origins: &[[u64; 2]], side: u64, place: &str) -> Result<Grid> {
    let title: String = format!("A = {{(3,0), (0,3), (2,5), (5,2), (5,5)}} {place}");
    let style: Style = Style { title: Some(title), ..Style::default() };
    Ok(Grid {
        origins: origins.to_vec(),
        axes: Some(style),
        ..Grid::new(GAMES[0])?.size(side, side)
    })
}
