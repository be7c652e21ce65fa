//! What a sweep finds for one a₂.

use std::iter::repeat_n;

use super::counts::Totals;
use crate::one_pile::formula::{self, Games, Streak};
use crate::one_pile::{Class, Cycle, Disagreement, Effort, Label, Triple, is_on_the_line, refutes};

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
        let (mut totals, is_for_periods) = (Totals::default(), question.play == Play::ForPeriods);
        let keeps_zones: bool = question.zones || is_for_periods;
        games.for_each_streak(|Streak { length, class, label }| {
            classes.extend(repeat_n(class, length));
            totals.counts[class] += length as u64;
            if keeps_zones {
                zones.push((label, length));
            }
        });
        let labels = zones.iter().flat_map(|&(label, length)| repeat_n(label, length));
        let period = |(label, &a1)| certified([a1, a2, a3], label);
        let certified: Vec<Option<u64>> =
            if is_for_periods { labels.zip(a1).map(period).collect() } else { Vec::new() };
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

    /// Brings the totals up to date once the games are played, with those `disagreements` that are its own.
    pub(super) fn recount(&mut self, disagreements: &[Disagreement]) {
        let (a2, a3, totals): (u64, u64, &mut Totals) = (self.a2, self.a3, &mut self.totals);
        for &Disagreement { moves: moves @ [a1, row, _], played, by_formula } in disagreements {
            if row == a2 && self.a1.contains(&a1) {
                totals.counts[by_formula] -= 1;
                totals.counts[played] += 1;
                totals.disagreements.push((a1, a2));
                totals.exceptions.extend(refutes(moves, played).then_some((a1, a2)));
            }
        }
        let were_all_played: bool = self.certified.is_empty();
        for (index, _) in self.cycles.iter().enumerate().filter(|(_, cycle)| cycle.is_none()) {
            if were_all_played {
                let moves: Triple = [self.a1[index], a2, a3];
                self.certified.resize(self.a1.len(), None);
                self.certified[index] = certified(moves, formula::label(moves));
            }
            let has_no_period: bool = self.certified[index].is_none();
            totals.undecided_periods += u64::from(has_no_period);
            totals.undecided += u64::from(has_no_period || were_all_played);
        }
    }
}

/// The period of a game with this `label`, unless it is on the line or has no certificate.
fn certified(moves: Triple, label: Option<Label>) -> Option<u64> {
    label.filter(|_| !is_on_the_line(moves))?.certified_period(moves)
}

/// What a sweep proved for one a₂.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) answers: &'a Answers<'a>,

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

    /// The class for each a₁.
    pub fn classes(&self) -> &'a [Class] {
        &self.answers.classes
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
