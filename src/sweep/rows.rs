//! The parallel sweep: tiles are solved in any order, and rows come out in ascending a₂.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::counts::Counts;
use super::lattice::Lattice;
use crate::error::{Error, Result};
use crate::limits;
use crate::one_pile::{
    Answer, Answers, Class, Cycle, Label, Question, Solver, Tile, Triple, is_on_the_line,
};
use crate::watch::Job;

/// Enough to keep a thread busy between batches, and few enough to hold their cycles.
const BATCH_PAIRS_PER_THREAD: u64 = 1 << 18;
/// What a batch holds for a pair at most: its answer, in its tile and on the way there.
const BYTES_PER_PAIR: u64 = 2 * size_of::<Leftover>() as u64;

/// What a sweep proved for one a₂.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub(super) a1: &'a [u64],
    pub(super) a2: u64,
    pub(super) a3: u64,
    pub(super) answers: &'a Answers,
}

impl<'a> Row<'a> {
    /// The values of a₁ below this a₂, ascending. There may be none.
    pub fn a1(&self) -> &'a [u64] {
        self.a1
    }

    /// The middle move of every game in the row.
    pub fn a2(&self) -> u64 {
        self.a2
    }

    /// The largest move.
    pub fn a3(&self) -> u64 {
        self.a3
    }

    /// The class for each a₁, or `None` if it is undecided.
    pub fn classes(&self) -> &'a [Option<Class>] {
        &self.answers.classes
    }

    /// Likewise the cycles. Empty unless [`Sweep::with_cycles`](crate::Sweep::with_cycles) asked for them.
    pub fn cycles(&self) -> &'a [Option<Cycle>] {
        &self.answers.cycles
    }

    pub(crate) fn zones(&self) -> &'a [Option<Label>] {
        &self.answers.zones
    }

    /// All that is known of the pair with this index.
    pub(crate) fn answer(&self, index: usize) -> Option<Answer> {
        self.answers.get(index)
    }

    /// Adds the row to the `counts` of its map, and to its `exceptions`.
    pub(crate) fn add_to(&self, counts: &mut Counts, exceptions: &mut Vec<(u64, u64)>) {
        let in_row = Counts::of(self.classes());
        if in_row[Some(Class::NONE)] > 0 {
            exceptions.extend(self.exceptions());
        }
        *counts += in_row;
    }

    /// The pairs that refute Flammenkamp's conjecture.
    pub(super) fn exceptions(&self) -> impl Iterator<Item = (u64, u64)> {
        let (a2, a3) = (self.a2, self.a3);
        let pairs = self.a1.iter().zip(self.classes());
        let refuting = pairs.filter(move |&(&a1, &class)| refutes([a1, a2, a3], class));
        refuting.map(move |(&a1, _)| (a1, a2))
    }
}

/// Whether the period divides no sum, although the game is off the line a₁ + a₂ = a₃.
pub(crate) fn refutes(moves: Triple, class: Option<Class>) -> bool {
    class == Some(Class::NONE) && !is_on_the_line(moves)
}

/// A pair that its tile left open.
struct Leftover {
    tile: usize,
    cell: usize,
    answer: Option<Answer>,
}

impl Lattice {
    /// Solves every pair, and hands each row to `take`.
    pub(crate) fn for_each_row<E: From<Error>>(
        &self,
        job: &Job,
        mut take: impl FnMut(&Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let question: Question = self.question;
        let mut solvers: Vec<Solver> = self.solvers();
        let columns: Vec<&[u64]> = question.cut(&self.a1);
        let reached = |band: &[u64]| columns.partition_point(|a1| a1[0] < band[band.len() - 1]);
        let mut bands = question.cut(&self.a2).into_iter().peekable();
        let mut answers = Answers::default();
        job.watch.stage(Some(self.pairs()));
        while bands.peek().is_some() {
            let (mut batch, mut tiles): (Vec<&[u64]>, Vec<Tile>) = Default::default();
            let mut pairs: u64 = 0;
            while pairs < BATCH_PAIRS_PER_THREAD * solvers.len() as u64
                && let Some(band) = bands.next()
            {
                job.check()?;
                pairs += band.iter().map(|&a2| self.below(a2).len() as u64).sum::<u64>();
                tiles.extend(
                    columns[..reached(band)].iter().map(|a1| Tile::new(question, a1, band)),
                );
                batch.push(band);
            }
            solve(&mut tiles, &mut solvers, question, job)?;
            let mut tiles: &[Tile] = &tiles;
            for band in batch {
                let across: &[Tile];
                (across, tiles) = tiles.split_at(reached(band));
                for (row, &a2) in band.iter().enumerate() {
                    job.check()?;
                    answers.clear();
                    across.iter().for_each(|tile| answers.extend(&tile.answers, tile.row(row)));
                    take(&Row { a1: self.below(a2), a2, a3: question.a3, answers: &answers })?;
                }
            }
        }
        Ok(())
    }

    /// Solves only these `pairs`, each as a tile of its own.
    pub(crate) fn solve_pairs(&self, pairs: &[[u64; 2]], job: &Job) -> Result<Vec<Option<Answer>>> {
        let tiles = pairs.iter().map(|pair| Tile::new(self.question, &pair[..1], &pair[1..]));
        let mut tiles: Vec<Tile> = tiles.collect();
        solve(&mut tiles, &mut self.solvers(), self.question, job)?;
        Ok(tiles.iter().map(|tile| tile.answers.get(0)).collect())
    }

    /// One for each thread that has room.
    fn solvers(&self) -> Vec<Solver> {
        let each: u64 = self.question.scratch_bytes() + BATCH_PAIRS_PER_THREAD * BYTES_PER_PAIR;
        (0..limits::at_once(self.memory_kept, each.into())).map(|_| Solver::default()).collect()
    }
}

/// First each tile together, and then what is left pair by pair: one such pair can cost more than
/// many tiles, so threads must be able to share them.
fn solve(tiles: &mut [Tile], solvers: &mut [Solver], question: Question, job: &Job) -> Result<()> {
    // Those with a small a₁ cost most, and must not be left for the end.
    let mut by_a1: Vec<&mut Tile> = tiles.iter_mut().collect();
    by_a1.sort_by_cached_key(|tile| tile.moves(0)[0]);
    share(by_a1.into_iter(), solvers, job, |solver, tile| {
        let pairs: usize = tile.open;
        solver.solve_together(tile, job);
        job.watch.advance((pairs - tile.open) as u64);
    })?;
    let mut leftovers: Vec<Leftover> = Vec::new();
    for (index, tile) in tiles.iter().enumerate() {
        job.check()?;
        leftovers.extend(tile.open_cells().map(|cell| Leftover {
            tile: index,
            cell,
            answer: None,
        }));
    }
    let together: usize = (leftovers.len() / (256 * solvers.len())).clamp(1, 16);
    share(leftovers.chunks_mut(together), solvers, job, |solver, leftovers| {
        for Leftover { tile, cell, answer } in &mut *leftovers {
            let moves: Triple = tiles[*tile].moves(*cell);
            *answer = solver.answer(moves, question, job);
            announce(moves, answer.map(|answer| answer.class), job);
        }
        job.watch.advance(leftovers.len() as u64);
    })?;
    for Leftover { tile, cell, answer } in leftovers {
        if let Some(answer) = answer {
            tiles[tile].set(cell, answer);
        }
    }
    Ok(())
}

/// Only the general search can find that no sum is divided, so every counterexample comes by here.
pub(super) fn announce(moves: Triple, class: Option<Class>, job: &Job) {
    if refutes(moves, class) {
        job.watch.counterexample(moves);
    }
}

/// Each solver takes the next task whenever it is free, so no more run at once than there are solvers.
fn share<T: Send>(
    tasks: impl Iterator<Item = T> + Send,
    solvers: &mut [Solver],
    job: &Job,
    run: impl Fn(&mut Solver, T) + Sync,
) -> Result<()> {
    let tasks = Mutex::new(tasks);
    let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
    solvers.par_iter_mut().with_max_len(1).for_each(|solver| {
        while !job.is_cancelled()
            && let Some(task) = next()
        {
            run(solver, task);
        }
    });
    job.check()
}
