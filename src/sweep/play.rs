//! Plays the games of some rows to their cycles, on as many threads as have room.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::answers::{Answers, Play};
use super::lattice::Lattice;
use crate::error::Result;
use crate::limits;
use crate::one_pile::{
    Class, Cycle, Disagreement, Effort, Pair, Solver, cut_for_lanes, scratch_bytes,
};
use crate::watch::Job;

/// Some games in a row, which no other thread has.
struct RowPart<'a> {
    a1: &'a [u64],
    others: [u64; 2],
    classes: &'a mut [Class],
    cycles: &'a mut [Option<Cycle>],
    /// Empty if all are to be played.
    certified: &'a [Option<u64>],
}

impl<'a> RowPart<'a> {
    fn of(Answers { a1, a2, a3, classes, cycles, certified, .. }: &'a mut Answers) -> Self {
        Self { a1, others: [*a2, *a3], classes, cycles, certified }
    }

    /// Takes off the games up to this a₁.
    fn split_off(&mut self, last: u64) -> Option<Self> {
        let count: usize = self.a1.partition_point(|&a1| a1 <= last);
        Some(Self {
            a1: self.a1.split_off(..count).filter(|a1| !a1.is_empty())?,
            others: self.others,
            classes: self.classes.split_off_mut(..count)?,
            cycles: self.cycles.split_off_mut(..count)?,
            certified: self.certified.split_off(..count).unwrap_or_default(),
        })
    }

    /// Adds those that have to be played.
    fn add_to(self, pairs: &mut Vec<Pair<'a>>) {
        let [a2, a3] = self.others;
        let games = self.a1.iter().zip(self.classes).zip(self.cycles);
        let all =
            games.map(move |((&a1, class), cycle)| Pair { moves: [a1, a2, a3], class, cycle });
        match self.certified {
            [] => pairs.extend(all),
            periods => pairs.extend(
                all.zip(periods).filter_map(|(pair, period)| period.is_none().then_some(pair)),
            ),
        }
    }
}

pub(super) struct Solvers {
    /// One for each thread that has room.
    solvers: Vec<Solver>,
    effort: Effort,
    /// The last a₁ of each column of groups. The games of a group are played together.
    columns: Vec<u64>,
}

impl Solvers {
    /// Enough to keep a thread busy, and few enough to hold their cycles.
    pub(super) const PAIRS_PER_THREAD: usize = 1 << 18;

    pub(super) fn new(lattice: &Lattice) -> Self {
        let question = lattice.question;
        let held = Self::PAIRS_PER_THREAD * (size_of::<Option<Cycle>>() + size_of::<Pair>());
        let scratch: u64 =
            scratch_bytes(question.a3, question.effort) * u64::from(question.play != Play::Nothing);
        let threads: usize = limits::threads(limits::SCRATCH, scratch + held as u64);
        Self {
            solvers: (0..threads).map(|_| Solver::default()).collect(),
            effort: question.effort,
            columns: cut_for_lanes(&lattice.a1).iter().map(|a1| a1[a1.len() - 1]).collect(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.solvers.len()
    }

    /// First each group together, and then what is left pair by pair: one such pair can cost more than
    /// many groups, so threads must be able to share them.
    pub(super) fn play(&mut self, rows: &mut [Answers], job: &Job) -> Result<()> {
        let (effort, left) = (self.effort, Mutex::new(Vec::new()));
        let groups: Vec<Vec<RowPart>> = self.groups(rows);
        self.share(groups.into_iter(), job, |solver, group| {
            let count: usize = group.iter().map(|row| row.a1.len()).sum();
            let mut pairs: Vec<Pair> = Vec::with_capacity(count);
            group.into_iter().for_each(|row| row.add_to(&mut pairs));
            solver.play_together(&mut pairs, effort, job);
            job.watch.advance((count - pairs.len()) as u64);
            left.lock().unwrap_or_else(PoisonError::into_inner).append(&mut pairs);
        })?;
        let mut left: Vec<Pair> = left.into_inner().unwrap_or_else(PoisonError::into_inner);
        let together: usize = (left.len() / (256 * self.len())).clamp(1, 16);
        self.share(left.chunks_mut(together), job, |solver, pairs| {
            pairs.iter_mut().for_each(|pair| solver.play(pair, effort, job));
            job.watch.advance(pairs.len() as u64);
        })?;
        let found = self.solvers.iter_mut().flat_map(|solver| solver.disagreements.drain(..));
        let mut disagreements: Vec<Disagreement> = found.collect();
        disagreements.sort_by_key(|game| game.moves);
        rows.par_iter_mut().for_each(|row| row.recount(&disagreements));
        Ok(())
    }

    /// Those with a small a₁ cost most, and come first.
    fn groups<'a>(&self, rows: &'a mut [Answers]) -> Vec<Vec<RowPart<'a>>> {
        let a2: Vec<u64> = rows.iter().map(|row| row.a2).collect();
        let bands: Vec<&[u64]> = cut_for_lanes(&a2);
        let mut rows: Vec<RowPart> = rows.iter_mut().map(RowPart::of).collect();
        let mut groups: Vec<Vec<RowPart>> = Vec::new();
        for &last in &self.columns {
            let mut rows = rows.iter_mut();
            for band in &bands {
                let group = rows.by_ref().take(band.len()).filter_map(|row| row.split_off(last));
                groups.extend(
                    Some(group.collect::<Vec<RowPart>>()).filter(|group| !group.is_empty()),
                );
            }
        }
        groups
    }

    /// Each solver takes the next task whenever it is free, so no more run at once than there are solvers.
    fn share<T: Send>(
        &mut self,
        tasks: impl Iterator<Item = T> + Send,
        job: &Job,
        run: impl Fn(&mut Solver, T) + Sync,
    ) -> Result<()> {
        let tasks = Mutex::new(tasks);
        let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        self.solvers.par_iter_mut().with_max_len(1).for_each(|solver| {
            while !job.is_cancelled()
                && let Some(task) = next()
            {
                run(solver, task);
            }
        });
        job.check()
    }
}
