//! `/v1/sectors`: whether a game on two piles is proved regular, and where it repeats.

use serde::Serialize;

use super::query::Query;
use super::reply::{Outcome, Reply, css};
use super::subject;
use crate::error::Result;
use crate::figure::{Style, colors};
use crate::plots::sectors::legend::{self, Look};
use crate::sectors::{SectorMap, Segmentation};
use crate::two_pile::Vectors;
use crate::watch::Job;

/// On a side of the map: about as many as a screen has.
const PIXELS: usize = 1000;

#[derive(Serialize)]
struct Report {
    proved: bool,
    sectors: Vec<SectorLook>,
    slopes: Vec<f64>,
    legend: Vec<Line>,
    caption: String,
    map: Option<Runs>,
}

#[derive(Serialize)]
struct SectorLook {
    name: String,
    repeats: bool,
    color: String,
    /// For where the sector is only expected.
    pale: String,
    hatching: Option<Hatching>,
}

#[derive(Serialize)]
struct Hatching {
    along: [f64; 2],
    color: String,
}

#[derive(Serialize)]
struct Line {
    text: String,
    /// Its index, unless the line is about a border.
    sector: Option<usize>,
}

/// A [`SectorMap`] row by row, as each sector or none, and for how many pixels.
#[derive(Serialize)]
struct Runs {
    side: u64,
    pixels: usize,
    runs: Vec<(Option<usize>, usize)>,
}

impl Runs {
    fn new(found: &Segmentation, job: &Job) -> Result<Self> {
        let side: u64 = SectorMap::default_side(found);
        let map = SectorMap::new(found, side, PIXELS, job)?;
        let sectors =
            Vec::from_iter((0..PIXELS * PIXELS).map(|at| map.sector(at % PIXELS, at / PIXELS)));
        let runs = sectors.chunk_by(Option::eq).map(|run| (run[0], run.len()));
        Ok(Self { side, pixels: PIXELS, runs: runs.collect() })
    }
}

pub(super) fn sectors(mut query: Query, job: &Job) -> Outcome {
    let moves: Vectors = query.required("moves", subject::moves)?;
    let with_map: bool = query.switch("map")?;
    query.finish()?;
    let (found, style) = (Segmentation::new(&moves, job)?, Style::default());
    let looks = found.sectors().iter().zip(legend::looks(&found, &style));
    let sectors = looks.map(|(sector, Look { name, color, hatching })| SectorLook {
        name,
        repeats: !sector.periods.is_empty(),
        color: css(color),
        pale: css(colors::tint(color, 0.5)),
        hatching: hatching.map(|(along, color)| Hatching { along, color: css(color) }),
    });
    // Sectors and borders take turns.
    let lines = legend::sentences(&found, &style).into_iter().enumerate().map(|(index, line)| {
        Line { text: line.text, sector: index.is_multiple_of(2).then_some(index / 2) }
    });
    Ok(Reply::json(&Report {
        proved: found.is_proved(),
        sectors: sectors.collect(),
        slopes: found.borders().iter().map(|border| border.slope).collect(),
        legend: lines.collect(),
        caption: format!("{} {}", legend::verdict(&found), legend::HOW_TO_READ),
        map: with_map.then(|| Runs::new(&found, job)).transpose()?,
    }))
}
