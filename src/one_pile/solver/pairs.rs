//! The cycles of a sweep's games: together in the lanes where they can be, and else one by one.

use std::collections::BTreeMap;

use fearless_simd::Level;
use num_integer::Integer;

use super::{Budget, Solver};
use crate::one_pile::class::{Class, Triple, is_on_the_line};
use crate::one_pile::effort::Effort;
use crate::one_pile::engine::Cycle;
use crate::one_pile::lanes::{self, LaneEngine, WORD};
use crate::one_pile::played::{Disagreement, disagreement};
use crate::one_pile::recurrence::{Recurrence, Rules};
use crate::watch::Job;

/// From this a₃ on, a short try with runs costs less than one round of the lanes.
const RUNS_FIRST_FROM: u64 = 1 << 15;

/// A game of a sweep, and where its answers go.
pub(crate) struct Pair<'a> {
    pub(crate) moves: Triple,
    /// By the formula, until the game is played.
    pub(crate) class: &'a mut Class,
    pub(crate) cycle: &'a mut Option<Cycle>,
}

impl Pair<'_> {
    #[inline(always)]
    fn settle(&mut self, cycle: Cycle, disagreements: &mut Vec<Disagreement>, job: &Job) {
        if let Some(game) = disagreement(self.moves, cycle, *self.class, job) {
            *self.class = game.played;
            disagreements.push(game);
        }
        *self.cycle = Some(cycle);
    }
}

/// Cuts the values of a side into the stretches whose pairs are best played together.
pub(crate) fn cut_for_lanes(values: &[u64]) -> Vec<&[u64]> {
    const LEAST: usize = 4;
    let (mut stretches, mut start, mut end) = (Vec::new(), 0, 0);
    for word in values.chunk_by(|x, y| x / WORD == y / WORD) {
        end += word.len();
        if end - start >= LEAST || end == values.len() {
            stretches.push(&values[start..end]);
            start = end;
        }
    }
    stretches
}

impl Solver {
    /// Plays `pairs` of one a₃ in the lanes, and keeps those that are left for [`play`](Self::play).
    pub(crate) fn play_together(&mut self, pairs: &mut Vec<Pair>, effort: Effort, job: &Job) {
        let Some(a3) = pairs.first().map(|pair| pair.moves[2]).filter(|&a3| a3 <= lanes::MAX_A3)
        else {
            return;
        };
        if a3 >= RUNS_FIRST_FROM {
            let short: Effort = effort.min(Effort::steps(a3 / 512));
            let wanted = pairs.iter_mut().take_while(|_| !job.is_cancelled());
            wanted.for_each(|pair| self.play(pair, short, job));
            pairs.retain(|pair| pair.cycle.is_none());
        }
        let engine = LaneEngine { job, level: Level::new(), horizon: effort.positions() };
        for ([factor, words, _], mut batch) in batches(pairs) {
            if words == 0 {
                // The shortest move of all lanes sets the work on a word.
                batch.sort_by_key(|&(_, [a1, ..])| a1.ilog2());
            }
            engine.solve(batch.into_iter(), |index, cycle| {
                pairs[index].settle(cycle.stretched(factor), &mut self.disagreements, job);
            });
        }
        pairs.retain(|pair| pair.cycle.is_none());
    }

    /// Assumes nothing of the period.
    pub(crate) fn play(&mut self, pair: &mut Pair, effort: Effort, job: &Job) {
        let game = Recurrence::new(pair.moves.to_vec(), Rules::Normal);
        let (game, stretch) = game.expect("a sweep has valid moves").unstretched();
        if let Some(cycle) = self.cycle(&game, Budget { effort, job, in_stages: false }) {
            pair.settle(cycle.stretched(stretch), &mut self.disagreements, job);
        }
    }
}

/// The index of each pair with its reduced moves, by common factor and by the whole words of a₁ and
/// a₂. On the line a₁ + a₂ = a₃ the lanes would wait in vain.
fn batches(pairs: &[Pair]) -> BTreeMap<[u64; 3], Vec<(usize, Triple)>> {
    let mut batches: BTreeMap<[u64; 3], Vec<(usize, Triple)>> = BTreeMap::new();
    let mut indices = 0..;
    for row in pairs.chunk_by(|one, other| one.moves[1] == other.moves[1]) {
        let shared: u64 = row[0].moves[1].gcd(&row[0].moves[2]);
        for (pair, index) in row.iter().zip(&mut indices) {
            if !is_on_the_line(pair.moves) {
                let factor: u64 =
                    if shared == 1 { 1 } else { shared.gcd(&(pair.moves[0] % shared)) };
                let moves: Triple =
                    if factor == 1 { pair.moves } else { pair.moves.map(|x| x / factor) };
                let key: [u64; 3] = [factor, moves[0] / WORD, moves[1] / WORD];
                batches.entry(key).or_default().push((index, moves));
            }
        }
    }
    batches
}
