//! What a sweep finds for one a₂.

use std::iter::repeat_n;

use super::counts::Totals;
use crate::one_pile::formula::{Games, Run};
use crate::one_pile::{Class, Cycle, Effort, Label, refutes};

/// What a sweep asks of each pair below one a₃, besides its class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) a3: u64,
    /// For each cycle.
    pub(crate) effort: Effort,
    pub(crate) cycles: bool,
    pub(crate) zones: bool,
}

/// For the games with these values of a₁. A list that was not asked for is empty.
#[derive(Debug)]
pub(crate) struct Answers<'a> {
    pub(crate) a1: &'a [u64],
    pub(crate) a2: u64,
    pub(crate) a3: u64,
    pub(crate) classes: Vec<Class>,
    /// `None` is undecided.
    pub(crate) cycles: Vec<Option<Cycle>>,
    /// Each label with how many games in a row have it. Those of class `none` have no zone.
    pub(crate) zones: Vec<(Option<Label>, usize)>,
    pub(crate) totals: Totals,
}

impl<'a> Answers<'a> {
    /// All that the formula says, with any cycles still undecided.
    pub(super) fn by_formula(games: Games<'a>, question: Question) -> Self {
        let Games { a1, a2, a3, .. } = games;
        let (mut classes, mut zones) = (Vec::with_capacity(a1.len()), Vec::new());
        let mut totals = Totals::default();
        games.for_each_run(|Run { length, class, label }| {
            classes.extend(repeat_n(class, length));
            totals.counts[class] += length as u64;
            if question.zones {
                zones.push((label, length));
            }
        });
        let cycles: Vec<Option<Cycle>> = vec![None; if question.cycles { a1.len() } else { 0 }];
        Self { a1, a2, a3, classes, cycles, zones, totals }
    }

    /// Brings the totals up to date once the games are played, from the classes that they had before.
    pub(super) fn recount(&mut self, by_formula: &[Class]) {
        let totals: &mut Totals = &mut self.totals;
        totals.undecided = self.cycles.iter().filter(|cycle| cycle.is_none()).count() as u64;
        for ((&a1, &played), &by_formula) in self.a1.iter().zip(&self.classes).zip(by_formula) {
            if played != by_formula {
                totals.counts[by_formula] -= 1;
                totals.counts[played] += 1;
                totals.disagreements.push((a1, self.a2));
                let is_exception: bool = refutes([a1, self.a2, self.a3], played);
                totals.exceptions.extend(is_exception.then_some((a1, self.a2)));
            }
        }
    }
}

/// What a sweep proved for one a₂.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) answers: &'a Answers<'a>,
    pub(super) classes: &'a [Option<Class>],
}

impl<'a> Row<'a> {
    /// The values of a₁ below this a₂, ascending. There may be none.
    pub fn a1(&self) -> &'a [u64] {
        self.answers.a1
    }

    /// The middle move of every game in the row.
    pub fn a2(&self) -> u64 {
        self.answers.a2
    }

    /// The largest move.
    pub fn a3(&self) -> u64 {
        self.answers.a3
    }

    /// The class for each a₁. None is undecided, so each is `Some`.
    pub fn classes(&self) -> &'a [Option<Class>] {
        self.classes
    }

    /// The cycle for each a₁, or `None` if it is undecided. Empty unless
    /// [`Sweep::with_cycles`](crate::Sweep::with_cycles) asked for them.
    pub fn cycles(&self) -> &'a [Option<Cycle>] {
        &self.answers.cycles
    }
}
