//! Solves a small rectangle of pairs, and picks the engine for each.

use std::collections::BTreeMap;
use std::ops::RangeFrom;

use fearless_simd::Level;
use num_integer::Integer;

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
        let mut pairs: Vec<[u64; 2]> = Vec::with_capacity(a1.len() * a2.len());
        for &a2 in a2 {
            pairs.extend(a1.iter().take_while(|&&a1| a1 < a2).map(|&a1| [a1, a2]));
        }
        let mut answers: Answers = Answers {
            classes: vec![None; pairs.len()],
            cycles: vec![None; if self.with_cycles { pairs.len() } else { 0 }],
        };
        if self.a3 <= lanes::MAX_A3 {
            if self.a3 >= RUNS_FIRST_FROM {
                self.one_by_one(
                    &pairs,
                    self.effort.min(Effort::steps(self.a3 / 512)),
                    &mut answers,
                );
            }
            self.in_lanes(&pairs, &mut answers);
        }
        self.one_by_one(&pairs, self.effort, &mut answers);
        answers
    }

    /// Games with a common factor are solved without it, in a batch for each factor.
    fn in_lanes(self, pairs: &[[u64; 2]], answers: &mut Answers) {
        let mut batches: BTreeMap<u64, Vec<u32>> = BTreeMap::new();
        let mut indices: RangeFrom<u32> = 0..;
        for row in pairs.chunk_by(|one, other| one[1] == other[1]) {
            let shared: u64 = row[0][1].gcd(&self.a3);
            for (&[a1, a2], index) in row.iter().zip(&mut indices) {
                // On the line a₁ + a₂ = a₃ most periods divide no sum: the lanes would wait in vain.
                if answers.classes[index as usize].is_none() && a1 + a2 != self.a3 {
                    let factor: u64 = if shared == 1 { 1 } else { shared.gcd(&(a1 % shared)) };
                    batches.entry(factor).or_default().push(index);
                }
            }
        }
        let engine: LaneEngine =
            LaneEngine { level: Level::new(), effort: self.effort, with_cycles: self.with_cycles };
        for (factor, batch) in batches {
            let games = batch.into_iter().map(|index| {
                let [a1, a2]: [u64; 2] = pairs[index as usize];
                (index as usize, [a1 / factor, a2 / factor, self.a3 / factor])
            });
            engine.solve(games, |index, proof| {
                answers.classes[index] = Some(Class::new(proof.divides));
                if let Some(cycle) = proof.cycle {
                    answers.cycles[index] = Some(cycle.stretched(factor));
                }
            });
        }
    }

    /// The general search, which assumes nothing of the period, on the pairs still undecided.
    fn one_by_one(self, pairs: &[[u64; 2]], effort: Effort, answers: &mut Answers) {
        for (index, &[a1, a2]) in pairs.iter().enumerate() {
            if answers.classes[index].is_some() {
                continue;
            }
            let moves: Triple = [a1, a2, self.a3];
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
