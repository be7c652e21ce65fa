//! Studies of single games on one pile, and of families of them.

mod polynomial;
mod verdict;

pub(crate) use self::polynomial::{Polynomial, Polynomials};
use crate::error::Result;
use crate::one_pile::{Cycle, Effort, Game, Rules, Solution};
use crate::watch::Job;

/// What is asked of each game.
#[derive(Clone, Debug)]
pub(crate) struct Inquiry {
    pub(crate) rules: Rules,
    pub(crate) terms: u64,
    pub(crate) with_period: bool,
    pub(crate) effort: Effort,
}

impl Default for Inquiry {
    fn default() -> Self {
        Self { rules: Rules::Normal, terms: 60, with_period: true, effort: Effort::DEFAULT }
    }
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

/// What is known of a game's [`Cycle`]. A period may be certified while the preperiod is undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lengths {
    /// `None` is undecided.
    pub preperiod: Option<u128>,
    /// Likewise.
    pub period: Option<u128>,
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
}
