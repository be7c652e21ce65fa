//! The outcomes of far positions, wherever a certificate gives them.

use std::sync::Arc;

use super::edge::ProvedEdge;
use super::fan::ProvedFan;
use super::far_rows::{FarRows, Proof};
use super::offset::Offset;
use super::search::{prove_edges, prove_fan};
use super::triangle::Triangle;
use crate::error::Result;
use crate::two_pile::{Field, KnownRows, Vectors};
use crate::watch::Job;

/// A window may start at 10¹⁸ and be as large again. Sums of such piles still fit an `i64`.
const FURTHEST: u64 = 2 * 10_u64.pow(18);

/// The checked certificates of a game, and so the positions whose outcomes need no play.
pub(crate) struct Cover {
    moves: Vectors,
    /// Beside the x axis, and beside the y axis with the piles exchanged.
    edges: [Option<ProvedEdge>; 2],
    fan: Option<ProvedFan>,
}

impl Cover {
    /// With all that can be proved. Moves that are too large for a search just leave less covered.
    #[cfg(test)]
    pub(super) fn new(moves: &Vectors, job: &Job) -> Result<Self> {
        Self::of_edges(moves, job)?.with_fan(super::LAST_SIZE, job)
    }

    /// With enough for one window, if a search up to the size `search` proves that. The edges come first,
    /// since they need no search.
    pub(crate) fn for_window(
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        search: i64,
        job: &Job,
    ) -> Result<Self> {
        let edges = Self::of_edges(moves, job)?;
        if edges.rows(origin, size).is_some() { Ok(edges) } else { edges.with_fan(search, job) }
    }

    fn of_edges(moves: &Vectors, job: &Job) -> Result<Self> {
        Ok(Self { moves: moves.clone(), edges: prove_edges(moves, job)?, fan: None })
    }

    fn with_fan(self, search: i64, job: &Job) -> Result<Self> {
        let Ok(triangle) = Triangle::new(&self.moves) else { return Ok(self) };
        Ok(Self { fan: prove_fan(triangle, search, job)?.ok(), ..self })
    }

    /// A window as a [`Field`], if it is covered.
    pub(crate) fn field(
        self: Arc<Self>,
        [x, y]: [u64; 2],
        size: [u64; 2],
    ) -> Result<Option<Field>> {
        if self.rows([x, y], size).is_none() {
            return Ok(None);
        }
        let known: KnownRows = Box::new(move |rows, take, job| {
            let band = self.rows([x, y + rows.start as u64], [size[0], rows.len() as u64]);
            band.expect("a part of a covered window is covered").for_each_row(job, take)
        });
        Field::known(size, known).map(Some)
    }

    /// The rows of a window, or `None` unless it has cells and one certificate covers them all.
    pub(super) fn rows(&self, origin: [u64; 2], size: [u64; 2]) -> Option<FarRows<'_>> {
        let last = |pile: usize| origin[pile].checked_add(size[pile].checked_sub(1)?);
        let (first, last) = (on_the_board(origin)?, on_the_board([last(0)?, last(1)?])?);
        Some(FarRows::new(&self.moves, self.proof(first, last)?, first, last))
    }

    /// For the rectangle with these corners. An edge covers it if it covers the corner furthest from it.
    fn proof(&self, first: Offset, last: Offset) -> Option<Proof<'_>> {
        let covering = |axis: usize, corner: Offset| {
            self.edges[axis].as_ref().filter(|edge| edge.covers(corner))
        };
        let by_rows = covering(0, Offset::new(first.x, last.y)).map(Proof::Rows);
        let by_columns = covering(1, Offset::new(first.y, last.x)).map(Proof::Columns);
        by_rows.or(by_columns).or(self.fan.as_ref().map(Proof::Fan))
    }
}

fn on_the_board([x, y]: [u64; 2]) -> Option<Offset> {
    (x.max(y) <= FURTHEST).then(|| Offset::new(x as i64, y as i64))
}
