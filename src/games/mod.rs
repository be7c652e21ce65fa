//! Studies of single games on one pile, and of families of them.

mod family;
mod polynomial;
mod verdict;

use serde::Serialize;

pub(crate) use self::family::{Cycles, Family};
pub(crate) use self::polynomial::{Polynomial, Polynomials};
use crate::error::Result;
use crate::one_pile::{Classified, Cycle, Effort, Game, Rules, Solution};
use crate::watch::Job;

/// How many sums are listed.
const MOST_SUMS: usize = 1000;

/// What is asked of each game.
#[derive(Clone)]
pub(crate) struct Inquiry {
    pub(crate) rules: Rules,
    pub(crate) terms: u64,
    pub(crate) with_period: bool,
    pub(crate) effort: Effort,
}

impl Inquiry {
    pub(crate) fn game(&self, moves: Vec<u64>) -> Result<Game> {
        Game::check_terms(self.terms)?;
        Game::new(moves)?.with_rules(self.rules.clone())
    }

    pub(crate) fn study(&self, game: &Game, job: &Job) -> Result<Findings> {
        let terms: Vec<u16> = game.terms_watched(self.terms, job.watch)?;
        let solution = self.with_period.then(|| game.solve_watched(self.effort, job.watch));
        Ok(Findings { moves: game.moves().to_vec(), terms, solution: solution.transpose()? })
    }
}

/// `None` is undecided.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Lengths {
    pub(crate) preperiod: Option<u128>,
    pub(crate) period: Option<u128>,
}

pub(crate) struct Findings {
    pub(crate) moves: Vec<u64>,
    pub(crate) terms: Vec<u16>,
    /// Present if the period was looked for.
    pub(crate) solution: Option<Solution>,
}

impl Findings {
    pub(crate) fn cycle(&self) -> Option<Cycle> {
        self.solution.as_ref()?.cycle()
    }

    pub(crate) fn lengths(&self) -> Lengths {
        let period: Option<u128> = self.solution.as_ref().and_then(Solution::period);
        Lengths { preperiod: self.cycle().map(|cycle| cycle.preperiod), period }
    }

    pub(crate) fn disagrees(&self) -> bool {
        self.solution.as_ref().is_some_and(Solution::disagrees)
    }

    pub(crate) fn classified(&self) -> Option<Classified> {
        self.solution.as_ref()?.classified
    }

    /// The first pairs of moves whose sum the period divides, if the period or the class is known.
    pub(crate) fn sums_divided(&self) -> Option<Vec<[u64; 2]>> {
        let moves: &[u64] = &self.moves;
        if let (Some(Classified { class, .. }), &[a, b, c]) = (self.classified(), moves) {
            let pairs = (0..).zip([[a, b], [a, c], [b, c]]);
            return Some(
                pairs.filter(|&(sum, _)| class.divides(sum)).map(|(_, pair)| pair).collect(),
            );
        }
        let period: u128 = self.cycle()?.period;
        let residue = |x: u64| u128::from(x) % period;
        let mut by_residue: Vec<(u128, u64)> = moves.iter().map(|&y| (residue(y), y)).collect();
        by_residue.sort_unstable();
        let partners = |&x: &u64| {
            let wanted: u128 = (period - residue(x)) % period;
            let later = &by_residue[by_residue.partition_point(|&other| other <= (wanted, x))..];
            later.iter().take_while(move |other| other.0 == wanted).map(move |&(_, y)| [x, y])
        };
        Some(moves.iter().flat_map(partners).take(MOST_SUMS).collect())
    }
}
