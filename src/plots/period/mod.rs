//! The sequence of one game on one pile, and who wins from some piles.

mod figure;

use std::io::Write;
use std::path::Path;

use super::Picture;
use super::command::Command;
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::games::{Findings, Inquiry};
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Effort, Game, Heap, Position, Rules};
use crate::watch::{Job, Watch};

/// The first terms of a game as numbered cards, with its period marked, and the moves from any piles.
/// [`Game`] gives the same as numbers.
///
/// ```
/// use pebbleplot::{Format, Period, Rules};
///
/// Period::new(1..=4).rules(Rules::Nim).terms(30).piles([23]).write(Format::Svg, Vec::new(), &())?;
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Period {
    pub(crate) moves: Vec<u64>,
    pub(crate) piles: Vec<u64>,
    pub(crate) inquiry: Inquiry,
    pub(crate) style: Style,
}

pub(crate) struct Solved {
    pub(crate) findings: Findings,
    /// `None` if there are no piles, or they are undecided.
    pub(crate) position: Option<Position>,
}

impl Period {
    /// The first 60 terms of the game with these moves, under the ordinary rules.
    pub fn new(moves: impl IntoIterator<Item = u64>) -> Self {
        let moves: Vec<u64> = moves.into_iter().collect();
        Self { moves, piles: Vec::new(), inquiry: Inquiry::default(), style: Style::new() }
    }

    /// Other rules.
    pub fn rules(self, rules: Rules) -> Self {
        Self { inquiry: Inquiry { rules, ..self.inquiry }, ..self }
    }

    /// How many cards there are, up to 2,000.
    pub fn terms(self, terms: u64) -> Self {
        Self { inquiry: Inquiry { terms, ..self.inquiry }, ..self }
    }

    /// The work past which the period is undecided.
    pub fn effort(self, effort: Effort) -> Self {
        Self { inquiry: Inquiry { effort, ..self.inquiry }, ..self }
    }

    /// Shows who wins with these piles, if a turn is a move on one of them.
    pub fn piles(self, piles: impl IntoIterator<Item = u64>) -> Self {
        Self { piles: piles.into_iter().collect(), ..self }
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all.
    ///
    /// # Errors
    /// If a setting is beyond its limit, the figure or its format cannot be made, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<()> {
        self.to_file(path.as_ref()).map(drop)
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(&self, format: Format, out: impl Write, watch: &dyn Watch) -> Result<()> {
        self.to_any_writer(format, out, watch).map(drop)
    }

    fn game(&self) -> Result<Game> {
        self.inquiry.game(self.moves.clone())
    }

    /// The part of the check that holds for any moves.
    pub(crate) fn check_piles(&self) -> Result<()> {
        let piles: usize = self.piles.len();
        if piles > limits::PILES {
            refuse!("there are {piles} piles, and the limit is {}; give fewer", limits::PILES);
        }
        if piles > 1 && !matches!(self.inquiry.rules, Rules::Normal | Rules::Nim) {
            refuse!(
                "several piles are played under the ordinary rules only, not misère or with a seed"
            );
        }
        Ok(())
    }

    /// Made-up values, to try the layout with before the game is solved.
    fn placeholder(&self, moves: &[u64]) -> Solved {
        let heap = |&pebbles: &u64| {
            let options = moves.iter().filter(|&&taken| taken <= pebbles).map(|&taken| (taken, 1));
            Heap { pebbles, value: 0, options: options.collect() }
        };
        let terms: Vec<u16> = vec![0; self.inquiry.terms as usize];
        let position = Position { piles: self.piles.iter().map(heap).collect() };
        Solved {
            findings: Findings { moves: moves.to_vec(), terms, solution: None },
            position: (!self.piles.is_empty()).then_some(position),
        }
    }
}

impl Picture for Period {
    type Data = Solved;

    fn check(&self) -> Result<()> {
        self.check_piles()?;
        let game: Game = self.game()?;
        if self.piles.len() * game.moves().len() > limits::OPTIONS {
            refuse!(
                "piles times moves is above the limit of {}; give fewer piles",
                limits::OPTIONS
            );
        }
        // Several piles are played by their nim values, which have a limit of their own.
        if self.piles.len() > 1 { game.with_rules(Rules::Nim).map(drop) } else { Ok(()) }
    }

    fn check_drawable(&self) -> Result<Formats> {
        if self.inquiry.terms > limits::DRAWN_TERMS {
            refuse!("a figure shows at most {} terms; try a smaller --terms", limits::DRAWN_TERMS);
        }
        self.style.check()?;
        self.figure(&self.placeholder(self.game()?.moves())).layout().map(|_| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let spelt: String = match self.game()?.moves() {
            // So many would not fit a command line, and can only be a range.
            moves @ [low, .., high] if moves.len() > limits::MOVES => format!("{low}..{high}"),
            moves => joined(moves, ","),
        };
        let mut command = Command::new("period", [spelt]);
        command.inquiry(&self.inquiry);
        command.option("terms", Some(self.inquiry.terms));
        command.spelt_out("pile", &self.piles, false);
        command.flag("no-period", !self.inquiry.with_period);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Solved> {
        let game: Game = self.game()?;
        let findings: Findings = self.inquiry.study(&game, job)?;
        let position: Option<Position> = match &self.piles[..] {
            [] => None,
            piles => game.position(piles, findings.solution.as_ref(), self.inquiry.effort, job)?,
        };
        Ok(Solved { findings, position })
    }

    fn paint(&self, solved: &mut Solved, output: Output) -> Result<()> {
        self.figure(solved).write(output)
    }
}
