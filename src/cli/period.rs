//! `period`: the sequence of one game on one pile.

use std::fmt;
use std::process::ExitCode;

use serde::Serialize;

use super::console::Console;
use super::progress::warn;
use super::{FAILED, notation};
use crate::error::{Result, refuse};
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Cycle, Effort, Game, Pile, Rules, Solution};

/// How many sums are listed in JSON, and how many in the summary.
const MAX_SUMS: usize = 1000;
const SHOWN_SUMS: usize = 12;

const EXAMPLES: &str = "\
Examples:
  pebbleplot period 2,5,7
  pebbleplot period '{1, 2, 3, 4}' --pile 23
  pebbleplot period 1,4,10 --nim --terms 100
  pebbleplot period 1,6,7 --seed 0000110";

/// Prove the period and preperiod of one game on one pile
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves: 2,5,7 or 2 5 7 or '{2, 5, 7}'
    #[arg(required = true)]
    moves: Vec<String>,
    /// How many values of the sequence to give
    #[arg(long, value_name = "N", default_value = "60", value_parser = notation::integer)]
    terms: u64,
    /// Tell who wins with N pebbles, and how
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    pile: Option<u64>,
    /// Use nim values in place of outcomes
    #[arg(long)]
    nim: bool,
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// The outcomes of the positions that end with -1, left to right; earlier ones are 1
    #[arg(long, value_name = "BITS", conflicts_with_all = ["nim", "misere"])]
    seed: Option<String>,
    /// Steps of work, past which the period is undecided [default: 10^8]
    #[arg(long, value_name = "N", value_parser = notation::effort)]
    effort: Option<Effort>,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<ExitCode> {
        let rules: Rules = match (&self.seed, self.nim, self.misere) {
            (Some(seed), ..) => Rules::Seeded(notation::bits(seed)?),
            (None, false, false) => Rules::Normal,
            (None, false, true) => Rules::Misere,
            (None, true, false) => Rules::Nim,
            (None, true, true) => Rules::MisereNim,
        };
        let game: Game = Game::new(notation::set(&self.moves)?)?.with_rules(rules)?;
        if let Some(pile) = self.pile.filter(|&pile| pile > limits::PILE) {
            refuse!(
                "--pile '{pile}' is above the limit of 10^18; subtract a multiple of the period"
            );
        }
        let sequence: Vec<u16> = console.watch(|job| game.terms_watched(self.terms, job.watch))?;

        let effort: Effort = self.effort.unwrap_or(Game::DEFAULT_EFFORT);
        let solution: Solution =
            console.watch_search(|job| game.solve_watched(effort, job.watch))?;
        let cycle: Option<Cycle> = solution.cycle();
        let walk = console.watch_search(|job| solution.class_and_zone(job));
        let answer = |pile: u64| -> Result<PileReport> {
            Ok(PileReport::new(
                pile,
                console.watch_search(|job| solution.pile_watched(pile, job.watch))?,
            ))
        };
        console.report(&Report {
            moves: game.moves(),
            preperiod: cycle.map(|cycle| cycle.preperiod),
            period: cycle.map(|cycle| cycle.period),
            sequence,
            divides: cycle.map(|cycle| sums_divided(game.moves(), cycle.period)),
            walk: walk.map(|(class, zone)| WalkReport {
                class: class.map(|class| class.to_string()),
                zone: zone.map(|label| label.0.0),
            }),
            pile: self.pile.map(answer).transpose()?,
        });
        if cycle.is_some() {
            return Ok(ExitCode::SUCCESS);
        }
        if !solution.is_short_of_effort {
            warn(format_args!(
                "undecided: a window of the largest move does not fit the memory limit, at any effort"
            ));
        } else {
            warn(format_args!(
                "undecided: no repeat was found within {effort} steps; more --effort may find one"
            ));
        }
        Ok(ExitCode::from(FAILED))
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

/// `None` is undecided.
#[derive(Serialize)]
struct Report<'a> {
    moves: &'a [u64],
    preperiod: Option<u128>,
    period: Option<u128>,
    sequence: Vec<u16>,
    divides: Option<Vec<[u64; 2]>>,
    #[serde(flatten)]
    walk: Option<WalkReport>,
    #[serde(flatten)]
    pile: Option<PileReport>,
}

/// For three moves under the ordinary rules.
#[derive(Serialize)]
struct WalkReport {
    class: Option<String>,
    zone: Option<[i64; 3]>,
}

#[derive(Serialize)]
struct PileReport {
    pile: u64,
    first_player_wins: Option<bool>,
    winning_moves: Option<Vec<u64>>,
}

impl PileReport {
    fn new(pile: u64, answer: Option<Pile>) -> Self {
        let (first_player_wins, winning_moves) =
            answer.map(|answer| (answer.first_player_wins, answer.winning_moves)).unzip();
        Self { pile, first_player_wins, winning_moves }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "moves      {{{}}}", joined(self.moves, ", "))?;
        for (name, value) in [("preperiod", self.preperiod), ("period", self.period)] {
            writeln!(
                out,
                "{name:<10} {}",
                value.map_or("undecided".into(), |value| value.to_string())
            )?;
        }
        match self.divides.as_deref() {
            None => {}
            Some([]) => writeln!(out, "divides    no sum of two moves")?,
            Some(sums) => {
                let shown: String =
                    joined(sums.iter().take(SHOWN_SUMS).map(|[x, y]| format!("{x}+{y}")), ", ");
                writeln!(
                    out,
                    "divides    {shown}{}",
                    if sums.len() > SHOWN_SUMS { ", …" } else { "" }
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
        self.pile.iter().try_for_each(|pile| writeln!(out, "{pile}"))
    }
}

impl fmt::Display for PileReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "pile       {}: ", self.pile)?;
        match self.first_player_wins.zip(self.winning_moves.as_deref()) {
            None => write!(out, "undecided"),
            Some((false, _)) => write!(out, "the first player loses"),
            Some((true, [])) => write!(out, "the first player wins, having no move"),
            Some((true, moves)) => {
                write!(out, "the first player wins by taking {}", joined(moves, " or "))
            }
        }
    }
}
