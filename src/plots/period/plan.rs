//! A checked request for a [`Period`], and what is found of its game.

use super::Period;
use crate::error::{Result, refuse};
use crate::figure::{PAPER_FONT, Style};
use crate::files::Output;
use crate::games::{Findings, Inquiry};
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Game, Heap, Position, Rules};
use crate::plots::{Command, Plan};
use crate::watch::Job;

pub(crate) struct PeriodPlan {
    game: Game,
    pub(crate) piles: Vec<u64>,
    pub(crate) inquiry: Inquiry,
    pub(super) style: Style,
}

pub(crate) struct PeriodData {
    pub(crate) findings: Findings,
    /// `None` if there are no piles, or they are undecided.
    pub(crate) position: Option<Position>,
}

impl Period {
    /// What can be checked without the moves.
    pub(crate) fn check_piles(piles: &[u64], rules: &Rules) -> Result<()> {
        if piles.len() > limits::PILES {
            refuse!(
                "there are {} piles, and the limit is {}; give fewer",
                piles.len(),
                limits::PILES
            );
        }
        if piles.len() > 1 && !matches!(rules, Rules::Normal | Rules::Nim) {
            refuse!(
                "several piles are played under the ordinary rules only, not misère or with a seed"
            );
        }
        Ok(())
    }

    pub(crate) fn plan(self) -> Result<PeriodPlan> {
        let Self { moves, piles, inquiry, style } = self;
        Self::check_piles(&piles, &inquiry.rules)?;
        let game: Game = inquiry.game(moves)?;
        if piles.len() * game.moves().len() > limits::OPTIONS {
            refuse!(
                "piles times moves is above the limit of {}; give fewer piles",
                limits::OPTIONS
            );
        }
        if piles.len() > 1 {
            game.clone().with_rules(Rules::Nim).map(drop)?;
        }
        let mut plan =
            PeriodPlan { game, piles, inquiry, style: style.clone().unwrap_or_default() };
        if let Some(style) = style {
            if plan.inquiry.terms > limits::DRAWN_TERMS {
                refuse!([ManyTerms], "a figure shows at most {} terms", limits::DRAWN_TERMS);
            }
            style.check()?;
            let fits = |plan: &PeriodPlan| plan.figure(&plan.placeholder()).layout().map(drop);
            // Long numbers may need all of a wide page, in small type.
            if fits(&plan).is_err() && style.print_width.is_some() && style.font_scale.is_none() {
                plan.style.font_size = style.font_size.or(Some(PAPER_FONT));
            }
            fits(&plan)?;
        }
        Ok(plan)
    }
}

impl PeriodPlan {
    /// Data with made-up values, which hardly change the layout.
    fn placeholder(&self) -> PeriodData {
        let moves: &[u64] = self.game.moves();
        let heap = |&pebbles: &u64| {
            let options = moves.iter().filter(|&&taken| taken <= pebbles).map(|&taken| (taken, 1));
            Heap { pebbles, value: 0, options: options.collect() }
        };
        let terms: Vec<u16> = vec![0; self.inquiry.terms as usize];
        let position = Position { piles: self.piles.iter().map(heap).collect() };
        PeriodData {
            findings: Findings { moves: moves.to_vec(), terms, solution: None },
            position: (!self.piles.is_empty()).then_some(position),
        }
    }
}

impl Plan for PeriodPlan {
    type Data = PeriodData;

    fn command(&self) -> Command {
        let spelt: String = match self.game.moves() {
            // So many would not fit a command line, and can only be a range.
            moves @ [low, .., high] if moves.len() > limits::MOVES => format!("{low}..{high}"),
            moves => joined(moves, ","),
        };
        let mut command = Command::new("period", [spelt]);
        command.inquiry(&self.inquiry);
        command.option("terms", Some(self.inquiry.terms));
        command.resolved("pile", &self.piles, false);
        command.flag("no-period", !self.inquiry.with_period);
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<PeriodData> {
        let findings: Findings = self.inquiry.study(&self.game, job)?;
        let position: Option<Position> = match &self.piles[..] {
            [] => None,
            piles => {
                self.game.position(piles, findings.solution.as_ref(), self.inquiry.effort, job)?
            }
        };
        Ok(PeriodData { findings, position })
    }

    fn write(&self, data: &mut PeriodData, output: Output) -> Result<()> {
        self.figure(data).write(output)
    }
}
