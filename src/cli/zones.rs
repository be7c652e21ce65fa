//! `zones`: the fractal with no a₃.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::options::StyleArgs;
use super::values;
use crate::error::Result;
use crate::notation;
use crate::numerals::{grouped, joined};
use crate::plots::Picture;
use crate::plots::shared::zone_marks::STOPPED;
use crate::plots::zones::Zones;
use crate::plots::zones::figure::coverage;
use crate::zones::{Ranking, ZoneReport};

/// How many zones the summary lists, and how many corners of each.
const LISTED: usize = 10;
const LISTED_CORNERS: usize = 12;

const EXAMPLES: &str = "\
Examples:
  pebbleplot zones
  pebbleplot zones --top 200 --color-by zone --labels -o zones.pdf
  pebbleplot zones --top 300 --a1 0.2..0.3 --a2 0.45..0.55 --no-image --json";

/// Draw the fractal for every A3 at once, as exact polygons
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The .png, .svg or .pdf to write; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Find the N largest zones
    #[arg(long, value_name = "N", default_value_t = Zones::DEFAULT_TOP, value_parser = notation::integer)]
    top: u64,
    /// A window of a1/a3, such as 1/4..0.5
    #[arg(long, value_name = "LO..HI", default_value = "0..1", value_parser = values::shares)]
    a1: [u64; 2],
    /// A window of a2/a3
    #[arg(long, value_name = "LO..HI", default_value = "0..1", value_parser = values::shares)]
    a2: [u64; 2],
    /// What the colours show
    #[arg(long, value_name = "WHAT", default_value = "class", value_parser = ["class", "zone"], alias = "colour-by")]
    color_by: String,
    /// Write its label on each zone that has room
    #[arg(long)]
    labels: bool,
    /// Print only the summary
    #[arg(long, conflicts_with_all = ["output", "color_by", "labels", "style"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let zones = Zones {
            window: [self.a1, self.a2],
            top: self.top,
            by_zone: self.color_by == "zone",
            with_labels: self.labels,
            style: self.style.style(),
        };
        let drawing =
            Drawing::new(zones, Destination::unless(self.no_image, self.output.as_deref()))?;
        drawing.try_path(console)?;
        let mut ranking: Ranking = console.watch_search(|job| drawing.picture.compute(job))?;
        console.report_before_files(&RankingReport {
            covered: drawing.picture.covered(&ranking.zones),
            largest: ranking.are_largest,
            zones: ranking.zones.iter().map(ZoneReport::new).collect(),
        });
        drawing.paint_and_announce(&mut ranking, console)
    }
}

#[derive(Serialize)]
struct RankingReport {
    covered: f64,
    largest: bool,
    zones: Vec<ZoneReport<i64>>,
}

impl fmt::Display for RankingReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", coverage(self.zones.len(), self.covered, grouped))?;
        if !self.largest {
            writeln!(out, "{STOPPED}")?;
        }
        let listed: &[ZoneReport<i64>] = &self.zones[..self.zones.len().min(LISTED)];
        let Some(width) = listed.iter().map(|zone| joined(zone.label, ",").len().max(5)).max()
        else {
            return Ok(());
        };
        writeln!(out, "  {:width$}  share     corners p,q,r at (p/r, q/r)", "label")?;
        for ZoneReport { label, share, polygons, closed } in listed {
            let share: String = if *share < 1e-4 {
                format!("{share:.2e}")
            } else {
                format!("{:.2}%", 100.0 * share)
            };
            let corners = polygons[0].iter().take(LISTED_CORNERS).map(|corner| joined(corner, ","));
            let more: &str =
                if polygons.len() > 1 || polygons[0].len() > LISTED_CORNERS { " …" } else { "" };
            let open: &str = if *closed { "" } else { " (perhaps not all of it)" };
            writeln!(
                out,
                "  {:width$}  {share:8}  {}{more}{open}",
                joined(label, ","),
                joined(corners, " ")
            )?;
        }
        Ok(())
    }
}
