//! What is reported of one game on one pile.

use std::fmt;

use serde::Serialize;

use super::options::GameArgs;
use crate::error::Result;
use crate::numerals::joined;
use crate::one_pile::{Classified, Cycle, Game, Label, Solution};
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
    class: Option<ClassReport>,
}

/// `None` is undecided.
#[derive(Serialize)]
struct PeriodReport {
    preperiod: Option<u128>,
    period: Option<u128>,
    divides: Option<Vec<[u64; 2]>>,
}

#[derive(Serialize)]
struct ClassReport {
    class: String,
    zone: Option<[i64; 3]>,
    /// Present only if play gave another.
    #[serde(skip_serializing_if = "Option::is_none")]
    class_by_formula: Option<String>,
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
        let classified: Option<Classified> =
            solution.as_ref().and_then(|solution| solution.classified);
        let period = solution.as_ref().map(Solution::cycle).map(|cycle| PeriodReport {
            preperiod: cycle.map(|cycle| cycle.preperiod),
            period: cycle.map(|cycle| cycle.period),
            divides: match classified {
                Some(Classified { class, .. }) => {
                    Some(sums(game.moves(), |sum, _| class.divides(sum)))
                }
                None => cycle.map(|cycle| {
                    sums(game.moves(), |_, sum| u128::from(sum).is_multiple_of(cycle.period))
                }),
            },
        });
        let class = classified.map(|Classified { class, by_formula, label }| ClassReport {
            class: class.to_string(),
            zone: label.map(Label::entries),
            class_by_formula: (class != by_formula).then(|| by_formula.to_string()),
        });
        Ok((Self { moves: game.moves().to_vec(), period, sequence, class }, solution))
    }

    pub(super) fn refutes_the_formula(&self) -> bool {
        self.class.as_ref().is_some_and(|report| report.class_by_formula.is_some())
    }

    pub(super) fn cycle(&self) -> Option<Cycle> {
        let report: &PeriodReport = self.period.as_ref()?;
        Some(Cycle { preperiod: report.preperiod?, period: report.period? })
    }
}

/// The first pairs of moves whose sum `is_divided`, by the pair's index and that sum.
fn sums(moves: &[u64], is_divided: impl Fn(usize, u64) -> bool) -> Vec<[u64; 2]> {
    let pairs = moves
        .iter()
        .enumerate()
        .flat_map(|(index, &x)| moves[index + 1..].iter().map(move |&y| [x, y]));
    let divided = pairs.enumerate().filter(|&(index, [x, y])| is_divided(index, x + y));
    divided.map(|(_, pair)| pair).take(MAX_SUMS).collect()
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
        if let Some(ClassReport { class, zone, class_by_formula }) = &self.class {
            let source: String = match (class_by_formula, self.cycle()) {
                (Some(other), _) => format!(", by play; the formula FAILED, with {other}"),
                (None, None) => ", by a formula that is not peer reviewed".into(),
                (None, Some(_)) => String::new(),
            };
            writeln!(out, "class      {class}{source}")?;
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
