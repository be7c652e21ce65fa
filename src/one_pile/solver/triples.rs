//! Which engine takes a game {a₁, a₂, a₃} by itself.

use super::tile::{Answer, Question};
use super::{Budget, Solver};
use crate::one_pile::class::{Class, Triple, is_on_the_line, nudged, reduced};
use crate::one_pile::effort::{Effort, Meter};
use crate::one_pile::recurrence::{Recurrence, Rules};
use crate::one_pile::walks::Label;
use crate::plane::Convex;
use crate::watch::Job;

/// The steps that walks get before the general search has its turn, and the most that are spent on
/// the zone of a game whose class is known.
const WALK_STEPS: u64 = 250_000;

/// The size of the games that stand in for one with no label, and their effort.
const NEARBY_A3: u64 = 10_u64.pow(16);
const NEARBY_STEPS: u64 = 8000;

impl Question {
    /// About how many bytes one [`Solver`] may hold.
    pub(crate) fn scratch_bytes(self) -> u64 {
        super::scratch_bytes(self.a3, self.effort)
    }

    pub(super) fn budget<'a>(self, job: &'a Job) -> Budget<'a> {
        Budget { effort: self.effort, job, in_stages: false }
    }
}

impl Solver {
    /// Decides one pair, with all the effort that the `question` allows.
    pub(crate) fn answer(
        &mut self,
        moves: Triple,
        question: Question,
        job: &Job,
    ) -> Option<Answer> {
        let budget: Budget = question.budget(job);
        // On the line a₁ + a₂ = a₃ most periods divide no sum, so that there is no walk to find.
        if question.cycles || is_on_the_line(moves) {
            let Some(answer) = self.by_search(moves, question.cycles, budget) else {
                return (!question.cycles).then(|| self.by_walk(moves, question.zones, budget))?;
            };
            let zone = question.zones.then(|| self.zone(moves, answer.class, budget)).flatten();
            return Some(Answer { zone, ..answer });
        }
        // Neither is sure to end, so they take turns, for longer each time.
        let mut steps: u64 = WALK_STEPS;
        loop {
            let turn: Budget = budget.at_most(steps);
            let answer: Option<Answer> = self
                .by_walk(moves, question.zones, turn)
                .or_else(|| self.by_search(moves, false, turn));
            if answer.is_some() || turn.effort == budget.effort {
                return answer;
            }
            steps = steps.saturating_mul(16);
        }
    }

    /// For a game by itself, whose `class` may be known from its period.
    pub(in crate::one_pile) fn class_and_zone(
        &mut self,
        moves: Triple,
        class: Option<Class>,
        budget: Budget,
    ) -> (Option<Class>, Option<Label>) {
        match class {
            Some(class) => (Some(class), self.zone(moves, class, budget)),
            None => self
                .by_walk(moves, true, budget)
                .map_or((None, None), |answer| (Some(answer.class), answer.zone)),
        }
    }

    /// The label that walks alone find.
    pub(crate) fn label(&mut self, moves: Triple, effort: Effort, job: &Job) -> Option<Label> {
        self.walks.prove(moves, true, &mut Meter::new(effort, job))?.label()
    }

    /// `None` unless walks find this `label` for the game. Then its piece, if it has one.
    pub(crate) fn piece(
        &mut self,
        moves: Triple,
        label: Label,
        effort: Effort,
        job: &Job,
    ) -> Option<Option<Convex>> {
        let walk = self.walks.prove(moves, true, &mut Meter::new(effort, job))?;
        (walk.label()? == label).then(|| self.walks.piece(walk))
    }

    fn zone(&mut self, moves: Triple, class: Class, budget: Budget) -> Option<Label> {
        (class != Class::NONE).then(|| self.by_walk(moves, true, budget.at_most(WALK_STEPS)))??.zone
    }

    fn by_walk(&mut self, moves: Triple, with_zone: bool, budget: Budget) -> Option<Answer> {
        let walk =
            self.walks.prove(moves, with_zone, &mut budget.begin([budget.effort]).meter())?;
        let zone =
            with_zone.then(|| walk.label().or_else(|| self.zone_nearby(moves, budget))).flatten();
        Some(Answer { class: walk.class, cycle: None, zone })
    }

    /// A game on a special line may close a loop before it shows a label. The piece of a game just
    /// off that line may still hold it.
    fn zone_nearby(&mut self, moves: Triple, budget: Budget) -> Option<Label> {
        let least: Triple = reduced(moves);
        let scale: u64 = (NEARBY_A3 / least[2]).max(1);
        nudged(least.map(|x| x * scale)).find_map(|nearby| {
            let walk = self.walks.prove(nearby, true, &mut budget.at_most(NEARBY_STEPS).meter())?;
            let label: Label = walk.label().filter(|label| label.class(moves).is_some())?;
            self.walks.piece(walk)?.contains(moves.into()).then_some(label)
        })
    }

    /// Without the cycle, the pass that finds the preperiod is saved.
    pub(super) fn by_search(
        &mut self,
        moves: Triple,
        with_cycle: bool,
        budget: Budget,
    ) -> Option<Answer> {
        let game =
            Recurrence::new(moves.to_vec(), Rules::Normal).expect("a tile holds valid moves");
        let (game, stretch) = game.unstretched();
        let (period, cycle) = if with_cycle {
            let cycle = self.cycle(&game, budget)?;
            (cycle.period, Some(cycle.stretched(stretch)))
        } else {
            (self.repeat(&game, budget)?.1.period, None)
        };
        Some(Answer { class: Class::of(moves, period * u128::from(stretch)), cycle, zone: None })
    }
}
