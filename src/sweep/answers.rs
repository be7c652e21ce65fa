//! What a sweep finds for one a₂.

use std::iter::repeat_n;

use super::counts::Totals;
use crate::one_pile::formula::{self, Games, Run};
use crate::one_pile::{Class, Cycle, Effort, Label, disagrees, is_on_the_line, refutes};

/// Which games of a sweep are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Play {
    Nothing,
    /// Those whose period has no certificate.
    ForPeriods,
    /// All of them.
    ForCycles,
}

/// What a sweep asks of each pair below one a₃, besides its class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) a3: u64,
    /// For each cycle.
    pub(crate) effort: Effort,
    pub(crate) play: Play,
    pub(crate) zones: bool,
}

/// For the games with these values of a₁. A list that was not asked for is empty.
#[derive(Debug)]
pub(crate) struct Answers<'a> {
    pub(crate) a1: &'a [u64],
    pub(crate) a2: u64,
    pub(crate) a3: u64,
    pub(crate) classes: Vec<Class>,
    /// `None` is undecided, or was not played.
    pub(crate) cycles: Vec<Option<Cycle>>,
    /// The periods that need no play. Those on the line have a whole cycle in its place.
    pub(super) certified: Vec<Option<u64>>,
    /// Each label with how many games in a row have it. Those of class `none` have no zone.
    pub(crate) zones: Vec<(Option<Label>, usize)>,
    pub(crate) totals: Totals,
}

impl<'a> Answers<'a> {
    /// All that the formula says, with any cycles still undecided.
    pub(super) fn by_formula(games: Games<'a>, question: Question) -> Self {
        let Games { a1, a2, a3, .. } = games;
        let (mut classes, mut zones) = (Vec::with_capacity(a1.len()), Vec::new());
        let (mut totals, mut certified) = (Totals::default(), Vec::new());
        games.for_each_run(|Run { length, class, label }| {
            if question.play == Play::ForPeriods {
                let period = |&a1: &u64| {
                    label.filter(|_| !is_on_the_line([a1, a2, a3]))?.certified_period([a1, a2, a3])
                };
                certified.extend(a1[classes.len()..][..length].iter().map(period));
            }
            classes.extend(repeat_n(class, length));
            totals.counts[class] += length as u64;
            if question.zones {
                zones.push((label, length));
            }
        });
        let cycles: Vec<Option<Cycle>> =
            vec![None; if question.play == Play::Nothing { 0 } else { a1.len() }];
        Self { a1, a2, a3, classes, cycles, certified, zones, totals }
    }

    /// `None` is undecided.
    pub(crate) fn periods(&self) -> impl ExactSizeIterator<Item = Option<u128>> {
        self.cycles.iter().enumerate().map(|(index, cycle)| match cycle {
            Some(cycle) => Some(cycle.period),
            None => self.certified[index].map(u128::from),
        })
    }

    /// Likewise, if every game was played.
    pub(crate) fn preperiods(&self) -> impl Iterator<Item = Option<u128>> {
        self.cycles.iter().map(|cycle| cycle.map(|cycle| cycle.preperiod))
    }

    /// Brings the totals up to date once the games are played, from the classes that they had before.
    pub(super) fn recount(&mut self, by_formula: &[Class]) {
        let (a2, a3, totals): (u64, u64, &mut Totals) = (self.a2, self.a3, &mut self.totals);
        let were_all_played: bool = self.certified.is_empty();
        for (index, (&a1, &by_formula)) in self.a1.iter().zip(by_formula).enumerate() {
            let (moves, played) = ([a1, a2, a3], self.classes[index]);
            match self.cycles[index] {
                Some(cycle) if disagrees(moves, cycle.period, played, by_formula) => {
                    totals.counts[by_formula] -= 1;
                    totals.counts[played] += 1;
                    totals.disagreements.push((a1, a2));
                    totals.exceptions.extend(refutes(moves, played).then_some((a1, a2)));
                }
                Some(_) => {}
                None => {
                    if were_all_played {
                        self.certified.resize(self.a1.len(), None);
                        self.certified[index] =
                            formula::label(moves).and_then(|label| label.certified_period(moves));
                    }
                    let has_no_period: bool = self.certified[index].is_none();
                    totals.undecided_periods += u64::from(has_no_period);
                    totals.undecided += u64::from(has_no_period || were_all_played);
                }
            }
        }
    }
}

/// What a sweep proved for one a₂.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) answers: &'a Answers<'a>,
    pub(super) classes: &'a [Option<Class>],
    pub(super) play: Play,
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
        if self.play == Play::ForCycles { &self.answers.cycles } else { &[] }
    }

    /// The period for each a₁, or `None` if it is undecided. There are none unless
    /// [`Sweep::with_periods`](crate::Sweep::with_periods) or `with_cycles` asked for them.
    pub fn periods(&self) -> impl ExactSizeIterator<Item = Option<u128>> + use<'a> {
        self.answers.periods()
    }
}
