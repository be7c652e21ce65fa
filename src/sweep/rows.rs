//! The parallel sweep: tiles are solved in any order, and rows come out in ascending a₂.

use rayon::prelude::*;

use super::tile::{Answers, Solver};
use super::{Class, Lattice};
use crate::error::Result;
use crate::one_pile::Cycle;
use crate::progress::Progress;

/// Enough to keep a thread busy between batches, and few enough to hold their cycles.
const BATCH_PAIRS_PER_THREAD: usize = 1 << 18;

/// The answers for one a₂, by ascending a₁. `None` is undecided.
pub(crate) struct Row<'a> {
    pub(crate) a1: &'a [u64],
    pub(crate) a2: u64,
    pub(crate) a3: u64,
    pub(crate) classes: Vec<Option<Class>>,
    /// Empty unless cycles were asked for.
    pub(crate) cycles: Vec<Option<Cycle>>,
}

impl Row<'_> {
    /// The pairs whose period divides no sum although they are off the line a₁ + a₂ = a₃.
    pub(super) fn exceptions(&self) -> impl Iterator<Item = (u64, u64)> {
        let none =
            self.a1.iter().zip(&self.classes).filter(|(_, class)| **class == Some(Class::NONE));
        none.map(|(&a1, _)| (a1, self.a2)).filter(|(a1, a2)| a1 + a2 != self.a3)
    }
}

/// Solves the lattice, and hands each row to `take`.
pub(super) fn for_each_row(
    lattice: &Lattice,
    with_cycles: bool,
    progress: &dyn Progress,
    mut take: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let solver: Solver = Solver { a3: lattice.a3, effort: lattice.effort, with_cycles };
    let columns: Vec<&[u64]> = solver.cut(&lattice.a1);
    let mut bands = solver.cut(&lattice.a2).into_iter().peekable();
    progress.start(lattice.pairs());
    while bands.peek().is_some() {
        let mut batch: Vec<&[u64]> = Vec::new();
        let mut pairs: usize = 0;
        while pairs < BATCH_PAIRS_PER_THREAD * rayon::current_num_threads()
            && let Some(band) = bands.next()
        {
            pairs += band.iter().map(|&a2| lattice.below(a2).len()).sum::<usize>();
            batch.push(band);
        }
        let solve_band = |&band: &&[u64]| -> Vec<Answers> {
            let reached: usize = columns.partition_point(|column| column[0] < band[band.len() - 1]);
            // Tiles differ widely in cost, so each may be stolen by itself.
            let tiles = columns[..reached]
                .par_iter()
                .with_max_len(1)
                .map(|column| solver.solve(column, band));
            tiles.inspect(|tile| progress.advance(tile.classes.len() as u64)).collect()
        };
        let solved: Vec<Vec<Answers>> = batch.par_iter().with_max_len(1).map(solve_band).collect();
        for (band, tiles) in batch.into_iter().zip(solved) {
            rows_of(lattice, band, &columns, &tiles).try_for_each(&mut take)?;
        }
    }
    Ok(())
}

/// Joins the tiles of a band into rows.
fn rows_of<'a>(
    lattice: &'a Lattice,
    band: &[u64],
    columns: &[&[u64]],
    tiles: &[Answers],
) -> impl Iterator<Item = Row<'a>> {
    let mut taken: Vec<usize> = vec![0; tiles.len()];
    band.iter().map(move |&a2| {
        let a1: &[u64] = lattice.below(a2);
        let mut row: Row = Row {
            a1,
            a2,
            a3: lattice.a3,
            classes: Vec::with_capacity(a1.len()),
            cycles: Vec::new(),
        };
        for ((tile, column), taken) in tiles.iter().zip(columns).zip(&mut taken) {
            let end: usize = *taken + column.partition_point(|&a1| a1 < a2);
            row.classes.extend_from_slice(&tile.classes[*taken..end]);
            row.cycles.extend_from_slice(tile.cycles.get(*taken..end).unwrap_or_default());
            *taken = end;
        }
        row
    })
}
