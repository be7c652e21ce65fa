//! What is cheaper for the pairs of a tile together: filling pieces of zones, and playing in lanes.
//!
//! A piece costs a few walks and may decide the whole tile, or only its own pair. A game in the lanes
//! costs a round if it settles at once, or thousands. Neither shows beforehand. So they take turns:
//! each turn the lanes play longer, the pairs that they leave are worth more, and walks go on for as
//! long as they earn what they cost.

use std::collections::BTreeMap;

use fearless_simd::Level;
use num_integer::Integer;

use super::tile::{Answer, Question, Tile};
use super::{Budget, Solver};
use crate::one_pile::class::{Triple, is_on_the_line};
use crate::one_pile::lanes::{self, LaneEngine, WORD};
use crate::one_pile::walks::{Label, Walk};
use crate::watch::Job;

/// From this a₃ on, a short try with runs costs less than one round of the lanes.
const RUNS_FIRST_FROM: u64 = 1 << 15;

// Costs are counted in words of one lane. These were fitted to whole maps from 1000 to 16,384.

/// What a step of a walk costs.
const STEP: u64 = 140;
/// For each turn, about how many rounds an open pair would take, and how many the lanes then play.
const TURNS: [(u64, u64); 3] = [(12, 4), (48, 96), (256, u64::MAX)];
/// Walks and pieces may each lose this part of what the open pairs are worth, before they stop.
const STAKE: u64 = 48;
/// While pieces pay, a walk may cost as much as so many pairs are worth, up to a number of steps.
const LONGEST_WALK: (u64, u64) = (32, 8000);

impl Question {
    fn has_lanes(self) -> bool {
        self.a3 <= lanes::MAX_A3
    }

    /// Cuts the values of a side into the stretches that make the sides of tiles. A larger tile lets
    /// a piece fill more, and smaller ones are shared more evenly among threads.
    pub(crate) fn cut(self, values: &[u64]) -> Vec<&[u64]> {
        let is_sparse: bool = by_words(values).count() > values.len() / 8;
        let least: usize = match (self.cycles && self.has_lanes(), is_sparse || self.cycles) {
            (true, _) => 4,
            (false, true) => 64,
            (false, false) => (values.len() / 4).min(220),
        };
        let (mut stretches, mut start, mut end) = (Vec::new(), 0, 0);
        for word in by_words(values) {
            end += word.len();
            if end - start >= least || end == values.len() {
                stretches.push(&values[start..end]);
                start = end;
            }
        }
        stretches
    }
}

/// The stretches of values that have as many whole words.
fn by_words(values: &[u64]) -> impl Iterator<Item = &[u64]> {
    values.chunk_by(|x, y| x / WORD == y / WORD)
}

/// What a method has earned. Gains beyond the stake are not kept, so a lucky start pays for no long loss.
struct Account {
    balance: i64,
    stake: i64,
}

impl Account {
    fn new(stake: u64) -> Self {
        Self { balance: stake as i64, stake: stake as i64 }
    }

    fn book(&mut self, gain: i64) {
        self.balance = self.stake.min(self.balance + gain);
    }

    fn is_open(&self) -> bool {
        self.balance > 0
    }
}

impl Solver {
    /// Leaves the rest to [`answer`](Self::answer).
    pub(crate) fn solve_together(&mut self, tile: &mut Tile, job: &Job) {
        let question: Question = tile.question;
        let (a3, budget) = (question.a3, question.budget(job));
        match (question.cycles, question.has_lanes()) {
            (true, false) => {}
            (true, true) => {
                if a3 >= RUNS_FIRST_FROM {
                    self.by_short_runs(tile, budget.at_most(a3 / 512));
                }
                in_lanes(tile, u64::MAX, budget);
            }
            (false, true) if !question.zones => {
                // In a sparse tile, few pairs share their whole words, and most lanes are idle.
                let blocks: usize = by_words(tile.a1).count() * by_words(tile.a2).count();
                let idle = (4 * blocks).div_ceil(tile.a1.len() * tile.a2.len()) as u64;
                let round: u64 = 3 * a3 + 20 * WORD;
                for (expected, rounds) in TURNS {
                    self.by_walks(tile, Some(expected * idle * round / WORD), budget);
                    in_lanes(tile, rounds.saturating_mul(round), budget);
                }
            }
            (false, _) => self.by_walks(tile, None, budget),
        }
    }

    fn by_short_runs(&mut self, tile: &mut Tile, budget: Budget) {
        let open: Vec<usize> = tile.open_cells().collect();
        for cell in open.into_iter().take_while(|_| !budget.job.is_cancelled()) {
            if let Some(answer) = self.by_search(tile.moves(cell), true, budget) {
                tile.set(cell, answer);
            }
        }
    }

    /// Walks from open pairs all over the tile, and fills their pieces, for as long as that pays. Each
    /// pair is `worth` what the lanes would spend on it, or without lanes, what its own walk would cost.
    fn by_walks(&mut self, tile: &mut Tile, worth: Option<u64>, budget: Budget) {
        let typical: u64 = worth.unwrap_or(100 * STEP);
        let [mut walks, mut pieces] =
            [(); 2].map(|()| Account::new(tile.open as u64 * typical / STAKE + 1));
        for cell in tile.scattered() {
            if tile.open == 0 || !walks.is_open() || (worth.is_none() && !pieces.is_open()) {
                return;
            }
            let Some(moves) = tile.open_pair(cell).filter(|&moves| !is_on_the_line(moves)) else {
                continue;
            };
            if budget.job.is_cancelled() {
                return;
            }
            let most: u64 =
                (pieces.balance.max(0) as u64 / 4).clamp(typical, LONGEST_WALK.0 * typical);
            let mut meter = budget.at_most(most / STEP).meter();
            let walk: Option<Walk> = self.walks.prove(moves, tile.question.zones, &mut meter);
            let cost = ((meter.spent() + 8) * STEP) as i64;
            let Some(walk) = walk else {
                walks.book(-cost);
                continue;
            };
            let wants_piece: bool = pieces.is_open() && meter.spent() <= LONGEST_WALK.1;
            let zone: Option<Label> =
                (tile.question.zones || wants_piece).then(|| walk.label()).flatten();
            // A pair that lacks the label that it is asked for gets another try by itself.
            if zone.is_some() || !tile.question.zones {
                tile.set(cell, Answer { class: walk.class, cycle: None, zone });
            }
            let (worth, mut gain) = (worth.map_or(cost, |worth| worth as i64), 0);
            if let Some(label) = zone.filter(|_| wants_piece) {
                let open: usize = tile.open;
                self.walks.piece(walk).inspect(|piece| tile.fill(piece, label));
                gain = (open - tile.open) as i64 * worth - 3 * (cost + 40 * STEP as i64);
                pieces.book(gain);
            }
            walks.book(worth - cost + gain.max(0));
        }
    }
}

/// Plays the open pairs up to the `horizon`, each without its common factor.
fn in_lanes(tile: &mut Tile, horizon: u64, budget: Budget) {
    if tile.open == 0 {
        return;
    }
    let horizon: u64 = horizon.min(budget.effort.positions());
    let engine = LaneEngine {
        job: budget.job,
        level: Level::new(),
        horizon,
        with_cycles: tile.question.cycles,
    };
    for ([factor, words, _], mut batch) in
        batches(tile).into_iter().take_while(|_| !budget.job.is_cancelled())
    {
        if words == 0 {
            // The shortest move of all lanes sets the work on a word.
            batch.sort_by_key(|&(_, [a1, ..])| a1.ilog2());
        }
        engine.solve(batch.into_iter(), |cell, proof| {
            let cycle = proof.cycle.map(|cycle| cycle.stretched(factor));
            tile.set(cell, Answer { class: proof.class, cycle, zone: None });
        });
    }
}

/// The open cells with their reduced moves, by common factor and by the whole words of a₁ and a₂.
/// On the line a₁ + a₂ = a₃ the lanes would wait in vain.
fn batches(tile: &Tile) -> BTreeMap<[u64; 3], Vec<(usize, Triple)>> {
    let a3: u64 = tile.question.a3;
    let mut batches: BTreeMap<[u64; 3], Vec<(usize, Triple)>> = BTreeMap::new();
    let mut coprime: Vec<(usize, Triple)> = Vec::new();
    let mut add = |factor: u64, games: &[(usize, Triple)]| {
        for games in games.chunk_by(|one, other| one.1[0] / WORD == other.1[0] / WORD) {
            let [a1, a2, _] = games[0].1;
            batches.entry([factor, a1 / WORD, a2 / WORD]).or_default().extend_from_slice(games);
        }
    };
    let in_column: Vec<u64> = tile.a1.iter().map(|a1| a1.gcd(&a3)).collect();
    for (row, &a2) in tile.a2.iter().enumerate() {
        let in_row: u64 = a2.gcd(&a3);
        for ((cell, &a1), &in_column) in tile.row(row).zip(tile.a1).zip(&in_column) {
            if tile.is_open(cell) && !is_on_the_line([a1, a2, a3]) {
                match if in_row == 1 || in_column == 1 { 1 } else { in_row.gcd(&in_column) } {
                    1 => coprime.push((cell, [a1, a2, a3])),
                    factor => add(factor, &[(cell, [a1, a2, a3].map(|x| x / factor))]),
                }
            }
        }
        add(1, &coprime);
        coprime.clear();
    }
    batches
}
