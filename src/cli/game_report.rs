//! What is reported of one game on one pile.

use std::fmt;

use serde::Serialize;

use super::options::GameArgs;
use crate::error::Result;
use crate::numerals::joined;
use crate::one_pile::{Cycle, Game, Label, Solution};
use crate::watch::Job;

/// How many sums are listed in JSON, and how many in the summary.
const MAX_SUMS: usize = 1000;
const SHOWN_SUMS: usize = 12;

#[derive(Serialize)]
pub(super) struct GameReport {
    pub(super) moves: Vec<u64>,
    /// Absent unless it was looked for.
    #[serde(flatten)]
    period: Option<PeriodReport>,
    pub(super) sequence: Vec<u16>,
    /// Present for three moves under the ordinary rules.
    #[serde(flatten)]
    walk: Option<WalkReport>,
}

/// `None` is undecided.
#[derive(Serialize)]
struct PeriodReport {
    preperiod: Option<u128>,
    period: Option<u128>,
    divides: Option<Vec<[u64; 2]>>,
}

#[derive(Serialize)]
struct WalkReport {
    class: Option<String>,
    zone: Option<[i64; 3]>,
}

impl GameReport {
    /// The report, and the solution if one was looked for.
    pub(super) fn new(
        game: &Game,
        args: &GameArgs,
        with_period: bool,
        job: &Job,
    ) -> Result<(Self, Option<Solution>)> {
        let sequence: Vec<u16> = game.terms_watched(args.terms, job.watch)?;
        let solution: Option<Solution> =
            with_period.then(|| game.solve_watched(args.effort, job.watch)).transpose()?;
        let period = solution.as_ref().map(Solution::cycle).map(|cycle| PeriodReport {
            preperiod: cycle.map(|cycle| cycle.preperiod),
            period: cycle.map(|cycle| cycle.period),
            divides: cycle.map(|cycle| sums_divided(game.moves(), cycle.period)),
        });
        let walk = solution.as_ref().and_then(|solution| solution.class_and_zone(job)).map(
            |(class, zone)| WalkReport {
                class: class.map(|class| class.to_string()),
                zone: zone.map(Label::entries),
            },
        );
        Ok((Self { moves: game.moves().to_vec(), period, sequence, walk }, solution))
    }

    pub(super) fn cycle(&self) -> Option<Cycle> {
        let report: &PeriodReport = self.period.as_ref()?;
        Some(Cycle { preperiod: report.preperiod?, period: report.period? })
    }
}

/// The first pairs of moves whose sum the period divides.
fn sums_divided(moves: &[u64], period: u128) -> Vec<[u64; 2]> {
    let pairs = moves
        .iter()
        .enumerate()
        .flat_map(|(index, &x)| moves[index + 1..].iter().map(move |&y| [x, y]));
    pairs.filter(|[x, y]| u128::from(x + y).is_multiple_of(period)).take(MAX_SUMS).collect()
}

impl fmt::Display for GameReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "moves      {{{}}}", joined(&self.moves, ", "))?;
        if let Some(PeriodReport { preperiod, period, divides }) = &self.period {
            for (name, length) in [("preperiod", preperiod), ("period", period)] {
                writeln!(
                    out,
                    "{name:<10} {}",
                    length.map_or("undecided".into(), |length| length.to_string())
                )?;
            }
            if let Some(sums) = divides {
                let shown = sums.iter().take(SHOWN_SUMS).map(|[x, y]| format!("{x}+{y}"));
                let shown: String =
                    joined(shown.chain((sums.len() > SHOWN_SUMS).then(|| "…".into())), ", ");
                writeln!(
                    out,
                    "divides    {}",
                    if sums.is_empty() { "no sum of two moves" } else { &shown }
                )?;
            }
        }
        if let Some(WalkReport { class, zone }) = &self.walk {
            writeln!(out, "class      {}", class.as_deref().unwrap_or("undecided"))?;
            zone.iter()
                .try_for_each(|label| writeln!(out, "zone       ({})", joined(label, ", ")))?;
        }
        if let Some(&largest) = self.sequence.iter().max() {
            writeln!(
                out,
                "sequence   {}",
                joined(&self.sequence, if largest < 10 { "" } else { " " })
            )?;
        }
        Ok(())
    }
}
