//! `sectors`: order and chaos on two piles, in one game or in one on each line of stdin.

use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::options::StyleArgs;
use super::reports::sectors::{ChoicesReport, SectorsReport};
use super::stderr::warn;
use super::{BAD_INPUT, FAILED, stdin, values};
use crate::error::{Error, Result, refuse};
use crate::plots::Picture;
use crate::{Sectors, Segmentation, limits, notation};

/// The most games that are searched before any is printed.
const BATCH: usize = 256;
/// The most that the search of one game holds.
const SEARCH_BYTES: u64 = 1 << 27;

const EXAMPLES: &str = "\
Examples:
  pebbleplot sectors 1,2 2,3 3,1
  pebbleplot sectors 1,9 8,3 9,1 2,7 10,10 --close-ups -o game.pdf
  pebbleplot sectors 1,2 2,3 3,1 --at 10^18,10^18";

/// Show where a two-pile game repeats and where no period is found, and prove the order for ever
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, as vectors: 3,0 0,3 or '(3,0),(0,3)'; or - for a game on each line of stdin
    #[arg(required = true)]
    moves: Vec<String>,
    /// The .png, .svg or .pdf to write; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Draw the piles below N, up to 20000 [default: so many that walls look thin]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    size: Option<u64>,
    /// Also show two places cell for cell
    #[arg(long)]
    close_ups: bool,
    /// Only tell who wins with these piles, and how: at once up to 10^18 where a proof reaches, and else by play
    #[arg(long, value_name = "X,Y", value_parser = notation::position, conflicts_with_all = ["output", "size", "close_ups", "style"])]
    at: Option<[u64; 2]>,
    /// Print only the summary
    #[arg(long, conflicts_with_all = ["output", "size", "close_ups", "style"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<ExitCode> {
        let status: u8 = if self.moves == ["-"] {
            self.each_line(console)?
        } else {
            self.answer(notation::vectors(&self.moves)?, None, console)?
        };
        Ok(ExitCode::from(status))
    }

    /// A bad line does not stop the others. Gives the worst exit status.
    fn each_line(&self, console: &Console) -> Result<u8> {
        if self.output.is_some() {
            refuse!(
                "a file shows one game; leave out -o to get one for each, or type the moves in place of '-'"
            );
        }
        // A bad option is no fault of any line.
        Drawing::new(self.game(vec![[1, 1]])?, Destination::OwnName)?;
        let mut worst: u8 = 0;
        for lines in stdin::batches(BATCH) {
            let read = |(number, line): (u64, String)| {
                Some((number, values::row_of_vectors(&line).transpose()?))
            };
            let games: Vec<(u64, Result<Vec<[u64; 2]>>)> =
                lines?.into_iter().filter_map(read).collect();
            let found: Vec<Option<Segmentation>> = self.search_together(&games);
            for ((number, moves), found) in games.into_iter().zip(found) {
                worst =
                    worst.max(match moves.and_then(|moves| self.answer(moves, found, console)) {
                        Err(error @ Error::Input { .. }) => {
                            warn(format_args!("error: line {number}: {error}"));
                            BAD_INPUT
                        }
                        status => status?,
                    });
            }
        }
        Ok(worst)
    }

    /// Most games take too little time to share among threads, so the threads share the games.
    fn search_together(&self, games: &[(u64, Result<Vec<[u64; 2]>>)]) -> Vec<Option<Segmentation>> {
        let search = |(_, moves): &(u64, Result<Vec<[u64; 2]>>)| {
            let moves: &Vec<[u64; 2]> = moves.as_ref().ok().filter(|_| self.at.is_none())?;
            Sectors::new(moves.clone()).ok()?.run().ok()
        };
        // With no more parts than there is room for, no more searches can be at work.
        let parts: usize = (limits::SCRATCH / SEARCH_BYTES) as usize;
        games
            .par_chunks(games.len().div_ceil(parts).max(1))
            .flat_map_iter(|part| part.iter().map(search))
            .collect()
    }

    fn game(&self, moves: Vec<[u64; 2]>) -> Result<Sectors> {
        let (size, with_close_ups, style) = (self.size, self.close_ups, self.style.style());
        Ok(Sectors { size, with_close_ups, style, ..Sectors::new(moves)? })
    }

    /// For one game, whose sectors may be `found` already. Gives the exit status.
    fn answer(
        &self,
        moves: Vec<[u64; 2]>,
        found: Option<Segmentation>,
        console: &Console,
    ) -> Result<u8> {
        let game: Sectors = self.game(moves)?;
        if let Some(at) = self.at {
            return position(&game, at, console);
        }
        let drawing =
            Drawing::new(game, Destination::unless(self.no_image, self.output.as_deref()))?;
        drawing.try_path(console)?;
        draw(&drawing, found, console).map(|()| 0)
    }
}

pub(super) fn draw(
    drawing: &Drawing<Sectors>,
    found: Option<Segmentation>,
    console: &Console,
) -> Result<()> {
    let search = || console.watch_search(|job| drawing.picture.compute(job));
    let mut found: Segmentation = found.map_or_else(search, Ok)?;
    if drawing.is_wanted() {
        console.report_before_files(&SectorsReport(&found));
    } else {
        console.report(&SectorsReport(&found));
    }
    drawing.paint_and_announce(&mut found, console).map(|()| console.release())
}

fn position(game: &Sectors, at @ [n1, n2]: [u64; 2], console: &Console) -> Result<u8> {
    let moves: &[[u64; 2]] = game.moves.as_slice();
    match console.watch(|job| game.at(n1, n2, job.watch)) {
        Ok(choices) => console.report(&ChoicesReport::new(moves, at, Some(choices))),
        Err(error @ Error::Undecided { .. }) => {
            console.report(&ChoicesReport::new(moves, at, None));
            warn(format_args!("{error}"));
            return Ok(FAILED);
        }
        Err(error) => return Err(error),
    }
    Ok(0)
}
