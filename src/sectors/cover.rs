//! The outcomes of far positions, wherever a certificate gives them.

use super::edge::ProvedEdge;
use super::fan::ProvedFan;
use super::far_rows::FarRows;
use super::offset::Offset;
use super::search::{prove_edges, prove_fan};
use super::triangle::Triangle;
use crate::error::Result;
use crate::two_pile::{Position, Vectors};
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

/// A proof that holds for the whole of some rectangle.
#[derive(Clone, Copy)]
pub(super) enum Proof<'a> {
    /// Each row has one outcome.
    Rows(&'a ProvedEdge),
    /// Each column has one outcome.
    Columns(&'a ProvedEdge),
    Fan(&'a ProvedFan),
}

impl Cover {
    /// With all that can be proved. Moves that are too large for a search just leave less covered.
    pub(crate) fn new(moves: &Vectors, job: &Job) -> Result<Self> {
        Self::until(moves, |_| false, job)
    }

    /// With enough for one position, if that can be proved.
    pub(crate) fn for_position(moves: &Vectors, piles: [u64; 2], job: &Job) -> Result<Self> {
        Self::until(moves, |cover| cover.position(piles).is_some(), job)
    }

    /// With enough for one window, if that can be proved.
    pub(crate) fn for_window(
        moves: &Vectors,
        origin: [u64; 2],
        size: [u64; 2],
        job: &Job,
    ) -> Result<Self> {
        Self::until(moves, |cover| cover.rows(origin, size).is_some(), job)
    }

    /// The edges come first, since they need no triangle.
    fn until(moves: &Vectors, is_enough: impl Fn(&Self) -> bool, job: &Job) -> Result<Self> {
        let mut cover = Self { moves: moves.clone(), edges: prove_edges(moves, job)?, fan: None };
        if !is_enough(&cover)
            && let Ok(triangle) = Triangle::new(moves)
        {
            cover.fan = prove_fan(triangle, job)?.ok();
        }
        Ok(cover)
    }

    /// Whether the player to move loses, or `None` if no certificate says.
    pub(crate) fn loses(&self, piles: [u64; 2]) -> Option<bool> {
        let position: Offset = on_the_board(piles)?;
        Some(match self.proof(position, position)? {
            Proof::Rows(edge) => edge.row_loses(position.y),
            Proof::Columns(edge) => edge.row_loses(position.x),
            Proof::Fan(fan) => fan.loses(position),
        })
    }

    /// The legal and the winning moves, or `None` unless all that they lead to is covered.
    pub(crate) fn position(&self, piles: [u64; 2]) -> Option<Position> {
        let mut position = Position { legal_moves: Vec::new(), winning_moves: Vec::new() };
        for &[x, y] in self.moves.as_slice() {
            if x <= piles[0] && y <= piles[1] {
                position.legal_moves.push([x, y]);
                if self.loses([piles[0] - x, piles[1] - y])? {
                    position.winning_moves.push([x, y]);
                }
            }
        }
        Some(position)
    }

    /// The rows of a window, or `None` unless it has cells and one certificate covers them all.
    pub(crate) fn rows(&self, origin: [u64; 2], size: [u64; 2]) -> Option<FarRows<'_>> {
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
