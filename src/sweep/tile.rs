//! Solves a small rectangle of pairs, and picks the engine for each.

use fearless_simd::Level;

use super::Class;
use crate::one_pile::lanes::{self, LaneEngine, Triple};
use crate::one_pile::{Cycle, Effort, Game, Solution};

/// From this a₃ on, a short try with runs costs less than one round of the lanes.
const RUNS_FIRST_FROM: u64 = 1 << 15;

/// What is known of some pairs. `None` is undecided.
#[derive(Default)]
pub(super) struct Answers {
    pub(super) classes: Vec<Option<Class>>,
    /// Empty unless cycles were asked for.
    pub(super) cycles: Vec<Option<Cycle>>,
}

/// How the pairs of one sweep are solved.
#[derive(Clone, Copy)]
pub(super) struct Solver {
    pub(super) a3: u64,
    pub(super) effort: Effort,
    pub(super) with_cycles: bool,
}

impl Solver {
    /// Cuts the values of a side into the stretches that make the sides of tiles.
    pub(super) fn cut(self, values: &[u64]) -> Vec<&[u64]> {
        if self.a3 <= lanes::MAX_A3 {
            values.chunk_by(|x, y| x / lanes::WORD == y / lanes::WORD).collect()
        } else {
            values.chunks(4).collect()
        }
    }

    /// The answers for all `a1 < a2` of two stretches from [`cut`](Self::cut), row by row.
    pub(super) fn solve(self, a1: &[u64], a2: &[u64]) -> Answers {
        let mut games: Vec<Triple> = Vec::with_capacity(a1.len() * a2.len());
        for &a2 in a2 {
            games.extend(a1.iter().take_while(|&&a1| a1 < a2).map(|&a1| [a1, a2, self.a3]));
        }
        let mut answers: Answers = Answers {
            classes: vec![None; games.len()],
            cycles: vec![None; if self.with_cycles { games.len() } else { 0 }],
        };
        if self.a3 <= lanes::MAX_A3 {
            if self.a3 >= RUNS_FIRST_FROM {
                self.one_by_one(
                    &games,
                    self.effort.min(Effort::steps(self.a3 / 512)),
                    &mut answers,
                );
            }
            self.in_lanes(&games, &mut answers);
        }
        self.one_by_one(&games, self.effort, &mut answers);
        answers
    }

    fn in_lanes(self, games: &[Triple], answers: &mut Answers) {
        // On the line a₁ + a₂ = a₃ most periods divide no sum, and the lanes would wait in vain.
        let suits = |&index: &usize| -> bool {
            answers.classes[index].is_none() && games[index][0] + games[index][1] != self.a3
        };
        let indices: Vec<usize> = (0..games.len()).filter(suits).collect();
        let batch: Vec<Triple> = indices.iter().map(|&index| games[index]).collect();
        let engine: LaneEngine =
            LaneEngine { level: Level::new(), effort: self.effort, with_cycles: self.with_cycles };
        engine.solve(&batch, &mut |index, proof| {
            answers.classes[indices[index]] = Some(Class::new(proof.divides));
            if self.with_cycles {
                answers.cycles[indices[index]] = proof.cycle;
            }
        });
    }

    /// The general search, which assumes nothing of the period, on the games still undecided.
    fn one_by_one(self, games: &[Triple], effort: Effort, answers: &mut Answers) {
        for (index, &moves) in games.iter().enumerate() {
            if answers.classes[index].is_some() {
                continue;
            }
            let game: Game = Game::new(moves).expect("a lattice holds valid moves");
            let period: Option<u128> = if self.with_cycles {
                answers.cycles[index] = game.solve_within(effort).cycle();
                answers.cycles[index].map(|cycle| cycle.period)
            } else {
                Solution::period_only(&game, effort)
            };
            answers.classes[index] = period.map(|period| Class::of(moves, period));
        }
    }
}
