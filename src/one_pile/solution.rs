//! Answers questions about a game from what was proved of it.

use std::ops::Range;

use super::certificate::certified_period;
use super::class::{Class, Triple};
use super::effort::{Effort, Meter};
use super::engine::Cycle;
use super::formula::{self, Label};
use super::played::disagreement;
use super::position::{Heap, Position};
use super::recurrence::Recurrence;
use super::runs;
use super::solver::{Budget, Solver};
use crate::error::Error;
use crate::watch::{Job, Watch};

/// Who wins at one pile, and how.
///
/// ```
/// use pebbleplot::{Game, Rules};
///
/// let solution = Game::new([1, 2, 3, 4])?.with_rules(Rules::Nim)?.solve();
/// assert_eq!(solution.pile(10_u64.pow(18) + 3).and_then(|pile| pile.nim_value), Some(3));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pile {
    /// Whether the player to move wins.
    pub first_player_wins: bool,
    /// The moves to a losing position, ascending.
    pub winning_moves: Vec<u64>,
    /// Present under [`Nim`](crate::Rules::Nim) and [`MisereNim`](crate::Rules::MisereNim) rules.
    pub nim_value: Option<u16>,
}

/// Some piles in a row, and those of them that lose.
pub(crate) struct Excerpt {
    pub(crate) piles: Range<u128>,
    pub(crate) losing: Vec<Range<u128>>,
}

/// What is known of every game with three moves under the ordinary rules, whatever the effort. It holds
/// for their nim values too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Classified {
    /// From the period if that is known, and else `by_formula`.
    pub(crate) class: Class,
    pub(crate) by_formula: Class,
    pub(crate) label: Option<Label>,
    pub(crate) certified_period: Option<u128>,
}

/// What [`Game::solve`](crate::Game::solve) proved about a game.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The game with the `stretch` divided out of its moves.
    game: Recurrence,
    stretch: u64,
    effort: Effort,
    /// The cycle of `game`, not yet stretched.
    cycle: Option<Cycle>,
    /// If there is none, whether that is for lack of effort rather than of memory.
    pub(crate) is_short_of_effort: bool,
    pub(crate) classified: Option<Classified>,
}

impl Solution {
    pub(super) fn new(game: &Recurrence, effort: Effort, job: &Job) -> Self {
        let (unsolved, mut solver) = (Self::unsolved(game, effort), Solver::default());
        let cycle: Option<Cycle> = solver.cycle(&unsolved.game, Budget::in_stages(effort, job));
        let solution = Self { cycle, is_short_of_effort: solver.is_short_of_effort, ..unsolved };
        let classified = game.as_triple_of_any_values().map(|moves: Triple| {
            let by_formula: Class = formula::class(moves);
            let played =
                solution.cycle().and_then(|cycle| disagreement(moves, cycle, by_formula, job));
            Classified {
                class: played.map_or(by_formula, |game| game.played),
                by_formula,
                label: formula::label(moves),
                certified_period: certified_period(moves),
            }
        });
        Self { classified, ..solution }
    }

    /// It knows only the piles that the `effort` reaches.
    pub(super) fn unsolved(game: &Recurrence, effort: Effort) -> Self {
        let (game, stretch) = game.clone().unstretched();
        Self { game, stretch, effort, cycle: None, is_short_of_effort: true, classified: None }
    }

    /// The preperiod and period, or `None` unless both are decided.
    pub fn cycle(&self) -> Option<Cycle> {
        self.cycle.map(|cycle| cycle.stretched(self.stretch))
    }

    /// The period, or `None` if it is undecided. It may be [certified](crate::Game::certified_period)
    /// although there is no [`cycle`](Self::cycle).
    pub fn period(&self) -> Option<u128> {
        self.cycle().map(|cycle| cycle.period).or_else(|| self.classified?.certified_period)
    }

    /// Whether play gave another class or period than the theorems.
    pub(crate) fn disagrees(&self) -> bool {
        self.classified.is_some_and(|known| {
            known.class != known.by_formula
                || known.certified_period.is_some_and(|it| Some(it) != self.period())
        })
    }

    /// Why there is no cycle.
    pub(crate) fn why_undecided(&self) -> String {
        if self.is_short_of_effort {
            format!("no repeat was found within {} steps", self.effort)
        } else {
            "as many piles as the largest move takes do not fit the memory limit, at any effort"
                .into()
        }
    }

    /// Who wins with `pebbles` on the pile. `None` if the cycle is undecided and the pile lies
    /// beyond what the same effort reaches.
    pub fn pile(&self, pebbles: u64) -> Option<Pile> {
        self.pile_in(pebbles, &Job::new(&()))
    }

    /// [`pile`](Self::pile), followed by a [`Watch`].
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn pile_watched(&self, pebbles: u64, watch: &dyn Watch) -> Result<Option<Pile>, Error> {
        let job = Job::new(watch);
        let pile: Option<Pile> = self.pile_in(pebbles, &job);
        job.check().map(|()| pile)
    }

    fn pile_in(&self, pebbles: u64, job: &Job) -> Option<Pile> {
        let position: Position = self.position(&[pebbles], job)?;
        Some(Pile {
            first_player_wins: position.first_player_wins(),
            winning_moves: position.winning_moves().map(|(_, taken)| taken).collect(),
            nim_value: self.game.has_nim_values().then_some(position.piles[0].value),
        })
    }

    pub(super) fn position(&self, piles: &[u64], job: &Job) -> Option<Position> {
        let moves: &[u64] = self.game.moves();
        let fold = |n: u64| self.cycle.map_or(n.into(), |cycle| cycle.fold(n.into()));
        let reached = piles.iter().flat_map(|pebbles| {
            [0].iter().chain(moves).filter_map(move |&x| (pebbles / self.stretch).checked_sub(x))
        });
        let mut reached: Vec<u128> = reached.map(fold).collect();
        reached.sort_unstable();
        let values: Vec<u16> =
            Solver::default().values(&self.game, &reached, Budget::in_stages(self.effort, job))?;
        let value = |n: u64| values[reached.partition_point(|&other| other < fold(n))];
        let heap = |&pebbles: &u64| {
            let pile: u64 = pebbles / self.stretch;
            let left = |x: u64| {
                pile.checked_sub(x).map(value).or_else(|| self.game.seeded_outcome(x - pile))
            };
            let options = moves.iter().filter_map(|&x| Some((x * self.stretch, left(x)?)));
            Heap { pebbles, value: value(pile), options: options.collect() }
        };
        Some(Position { piles: piles.iter().map(heap).collect() })
    }

    /// As many of the `piles` as hold the `most` losing intervals, unless the effort does not reach
    /// them. Their ends must be sums of moves, or ends of the cycle.
    pub(crate) fn excerpt(&self, piles: Range<u128>, most: usize, job: &Job) -> Option<Excerpt> {
        let stretch = u128::from(self.stretch);
        assert!(piles.start.is_multiple_of(stretch) && piles.end.is_multiple_of(stretch));
        let unstretched: Range<u128> = piles.start / stretch..piles.end / stretch;
        let (losing, end) =
            runs::losing(&self.game, unstretched, most, &mut Meter::new(self.effort, job))?;
        let losing = losing.into_iter().map(|run| run.start * stretch..run.end * stretch);
        Some(Excerpt { piles: piles.start..end * stretch, losing: losing.collect() })
    }
}
