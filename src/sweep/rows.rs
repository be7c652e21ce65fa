//! The parallel sweep: a batch of rows is solved at a time, and they come out in ascending a₂.

use rayon::prelude::*;

use super::answers::{Answers, Play, Question};
use super::lattice::Lattice;
use super::play::Solvers;
use crate::error::{Error, Result};
use crate::one_pile::cut_for_lanes;
use crate::one_pile::formula::Games;
use crate::watch::Job;

/// Enough pairs to keep a thread busy between batches.
fn batch_pairs_per_thread(question: Question) -> usize {
    match (question.play, question.zones) {
        (Play::Nothing, false) => 1 << 22,
        (Play::Nothing, true) => 1 << 19,
        _ => Solvers::PAIRS_PER_THREAD,
    }
}

impl Lattice {
    /// Solves every pair, and hands each row to `take`.
    pub(crate) fn for_each_row<E: From<Error>>(
        &self,
        job: &Job,
        mut take: impl FnMut(Answers) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut solvers = Solvers::new(self);
        let most: usize = batch_pairs_per_thread(self.question) * solvers.len();
        let mut bands = cut_for_lanes(&self.a2).into_iter().peekable();
        job.watch.stage(Some(self.pairs()));
        while bands.peek().is_some() {
            let (mut batch, mut pairs): (Vec<(&[u64], u64)>, usize) = Default::default();
            while pairs < most
                && let Some(band) = bands.next()
            {
                batch.extend(band.iter().map(|&a2| (self.below(a2), a2)));
                pairs += band.iter().map(|&a2| self.below(a2).len()).sum::<usize>();
            }
            for row in self.solve(&batch, &mut solvers, job)? {
                job.check()?;
                take(row)?;
            }
        }
        Ok(())
    }

    /// Solves only these `pairs`, each as a row of its own.
    pub(crate) fn solve_pairs<'a>(
        &self,
        pairs: &'a [[u64; 2]],
        job: &Job,
    ) -> Result<Vec<Answers<'a>>> {
        let rows: Vec<(&[u64], u64)> = pairs.iter().map(|pair| (&pair[..1], pair[1])).collect();
        self.solve(&rows, &mut Solvers::new(self), job)
    }

    /// Each of the `rows` is its values of a₁, and its a₂.
    fn solve<'a>(
        &self,
        rows: &[(&'a [u64], u64)],
        solvers: &mut Solvers,
        job: &Job,
    ) -> Result<Vec<Answers<'a>>> {
        let gap: u64 = self.a1.windows(2).fold(1, |gap, pair| gap.max(pair[1] - pair[0]));
        let by_formula = |&(a1, a2): &(&'a [u64], u64)| -> Result<Answers<'a>> {
            job.check()?;
            Ok(Answers::by_formula(Games { a1, gap, a2, a3: self.a3() }, self.question))
        };
        let mut rows: Vec<Answers> = rows.par_iter().map(by_formula).collect::<Result<_>>()?;
        if self.question.play != Play::Nothing {
            solvers.play(&mut rows, job)?;
        } else {
            job.watch.advance(rows.iter().map(|row| row.a1.len() as u64).sum());
        }
        Ok(rows)
    }
}
