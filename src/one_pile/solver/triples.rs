//! Which engine takes which game {a₁, a₂, a₃} of a sweep.

use std::collections::BTreeMap;

use fearless_simd::Level;
use num_integer::Integer;

use super::tile::{Answer, Question, Tile};
use super::{Budget, Solver};
use crate::one_pile::class::{Class, Triple};
use crate::one_pile::lanes::{self, LaneEngine};
use crate::one_pile::recurrence::{Recurrence, Rules};
use crate::one_pile::walks::Label;
use crate::plane::Convex;
use crate::watch::Job;

/// From this a₃ on, a short try with runs costs less than one round of the lanes.
const RUNS_FIRST_FROM: u64 = 1 << 15;
/// The steps that walks get before the general search has its turn, and the most that are spent on
/// the zone of a game whose class is known.
const WALK_STEPS: u64 = 250_000;

pub(crate) fn knob(i: usize) -> u64 {
    static K: std::sync::LazyLock<Vec<u64>> = std::sync::LazyLock::new(|| {
        std::env::var("K")
            .unwrap_or("4,30,100,1,1,1,1,1".into())
            .split(',')
            .map(|x| x.parse().unwrap())
            .collect()
    });
    K[i]
}

impl Question {
    /// Cuts the values of a side into the stretches that make the sides of tiles.
    pub(crate) fn cut(self, values: &[u64]) -> Vec<&[u64]> {
        if self.a3 <= lanes::MAX_A3 {
            let side = lanes::WORD * if self.cycles { 1 } else { knob(0) };
            values.chunk_by(|x, y| x / side == y / side).collect()
        } else {
            values.chunks(64).collect()
        }
    }

    /// About how many bytes one [`Solver`] may hold.
    pub(crate) fn scratch_bytes(self) -> u64 {
        super::scratch_bytes(self.a3, self.effort)
    }

    fn budget<'a>(self, job: &'a Job) -> Budget<'a> {
        Budget { effort: self.effort, job, in_stages: false }
    }
}

fn is_on_the_line([a1, a2, a3]: Triple) -> bool {
    a1 + a2 == a3
}

impl Solver {
    /// Decides what is cheaper for many pairs together. The rest are left to [`answer`](Self::answer).
    pub(crate) fn solve_together(&mut self, tile: &mut Tile, job: &Job) {
        let question: Question = tile.question;
        let budget: Budget = question.budget(job);
        if !question.cycles {
            self.by_pieces(tile, budget);
        }
        if question.a3 <= lanes::MAX_A3 && !question.zones {
            if question.cycles && question.a3 >= RUNS_FIRST_FROM {
                for cell in tile.open_cells().collect::<Vec<usize>>() {
                    let short: Budget = budget.at_most(question.a3 / 512);
                    if let Some(answer) = self.by_search(tile.moves(cell), true, short) {
                        tile.set(cell, answer);
                    }
                }
            }
            in_lanes(tile, budget);
        }
    }

    fn by_pieces(&mut self, tile: &mut Tile, budget: Budget) {
        let mut credit: i64 = knob(1) as i64 * 100;
        for cell in tile.open_cells().collect::<Vec<usize>>() {
            if credit < 0 {
                break;
            }
            if !tile.is_open(cell) || is_on_the_line(tile.moves(cell)) {
                continue;
            }
            let mut meter = budget.at_most(credit as u64).meter();
            let before = tile.open;
            if let Some(walk) = self.walks.prove(tile.moves(cell), true, &mut meter) {
                tile.set(cell, Answer { class: walk.class, cycle: None, zone: walk.label() });
                if let Some(label) = walk.label()
                    && let Some((piece, size)) = self.walks.piece(walk, Convex::triangle())
                {
                    tile.fill(&piece, label);
                    credit -= size as i64;
                }
            }
            credit += (before - tile.open) as i64 * knob(2) as i64 - meter.spent() as i64;
        }
    }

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
                return self.by_walk(moves, question.zones, budget).filter(|_| !question.cycles);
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

    fn zone(&mut self, moves: Triple, class: Class, budget: Budget) -> Option<Label> {
        (class != Class::NONE).then(|| self.by_walk(moves, true, budget.at_most(WALK_STEPS)))??.zone
    }

    fn by_walk(&mut self, moves: Triple, with_zone: bool, budget: Budget) -> Option<Answer> {
        let walk = self.walks.prove(moves, with_zone, &mut budget.meter())?;
        Some(Answer {
            class: walk.class,
            cycle: None,
            zone: with_zone.then(|| walk.label()).flatten(),
        })
    }

    /// Without the cycle, the pass that finds the preperiod is saved.
    fn by_search(&mut self, moves: Triple, with_cycle: bool, budget: Budget) -> Option<Answer> {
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

/// Games with a common factor are solved without it, in a batch for each factor.
fn in_lanes(tile: &mut Tile, budget: Budget) {
    let mut batches: BTreeMap<[u64; 3], Vec<(usize, Triple)>> = BTreeMap::new();
    for cell in tile.open_cells() {
        let moves = tile.moves(cell);
        if !is_on_the_line(moves) {
            let factor = moves[2].gcd(&moves[1]).gcd(&moves[0]);
            let moves = moves.map(|x| x / factor);
            batches
                .entry([moves[0] / lanes::WORD, moves[1] / lanes::WORD, moves[2]])
                .or_default()
                .push((cell, moves));
        }
    }
    let engine = LaneEngine {
        level: Level::new(),
        effort: budget.effort,
        with_cycles: tile.question.cycles,
        job: budget.job,
    };
    for (key, batch) in batches {
        let factor = tile.question.a3 / key[2];
        engine.solve(batch.into_iter(), |cell, proof| {
            tile.set(
                cell,
                Answer {
                    class: proof.class,
                    cycle: proof.cycle.map(|cycle| cycle.stretched(factor)),
                    zone: None,
                },
            );
        });
    }
}
