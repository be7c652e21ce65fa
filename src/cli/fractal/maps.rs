//! The options that `fractal` and `compare` share: which games a map takes, and what is drawn over it.

use crate::cli::zoom;
use crate::error::Result;
use crate::notation::{self, for_map};
use crate::numerals::joined;
use crate::one_pile::Triple;
use crate::plots::command::Command;
use crate::plots::fractal::marks::marked_game;
use crate::sweep::{Center, Span, Sweep, Zoom};

#[derive(clap::Args)]
pub(in crate::cli) struct WindowArgs {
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
    /// Take every K-th value from the start of each window
    #[arg(long, value_name = "K", value_parser = notation::integer)]
    step: Vec<u64>,
    /// Take about N values on the longer side, at an irregular step
    #[arg(long, value_name = "N", value_parser = notation::integer, conflicts_with = "step")]
    pub(in crate::cli) samples: Option<u64>,
}

impl WindowArgs {
    /// For the map with this `index` among so many `maps`. The `samples` are left to the caller.
    pub(in crate::cli) fn sweep(&self, a3: u64, index: usize, maps: usize) -> Result<Sweep> {
        let spans =
            [for_map("--a1", &self.a1, index, maps)?, for_map("--a2", &self.a2, index, maps)?];
        let sweep: Sweep = match self.center.zip(for_map("--zoom", &self.zoom, index, maps)?) {
            Some((center, zoom)) => zoom::sweep(a3, center, zoom)?,
            None => Sweep::within(a3, spans)?,
        };
        Ok(for_map("--step", &self.step, index, maps)?.into_iter().fold(sweep, Sweep::step))
    }

    /// Adds them to a `command` as they were typed.
    pub(super) fn spell(&self, command: &mut Command) {
        command.spelt_out("a1", &self.a1, false);
        command.spelt_out("a2", &self.a2, false);
        command.option("center", self.center.map(|Center(shares)| joined(shares, ",")));
        command.spelt_out("zoom", self.zoom.iter().map(|zoom| zoom.0), false);
        command.spelt_out("step", &self.step, false);
        command.option("samples", self.samples);
    }
}

#[derive(clap::Args)]
pub(in crate::cli) struct MarkArgs {
    /// Draw the outlines of the N largest zones over the map
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    pub(in crate::cli) outlines: Option<u64>,
    /// Ring a game and outline its zone: 86,215 of the first map, or 86,215,300; other maps ring the nearest
    #[arg(long, value_name = "GAME")]
    mark: Option<String>,
}

impl MarkArgs {
    /// Where the first map has this `a3`.
    pub(in crate::cli) fn game(&self, a3: u64) -> Result<Option<Triple>> {
        self.mark.as_deref().map(|text| marked_game(text, a3)).transpose()
    }
}
