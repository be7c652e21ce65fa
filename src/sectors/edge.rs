//! The check that a game repeats for ever beside the x axis, whatever happens further in.
//!
//! If every move takes from the second pile, then far to the right a row plays like a single pile.
//! This mirrors `nextEdge` and `edgeCheck` in `proofs/Pebble/TwoPiles/Statement.lean`. Change both
//! or neither. For the y axis, exchange the piles.

use serde::Serialize;

use super::offset::Offset;
use crate::error::Result;
use crate::two_pile::Vectors;
use crate::watch::Job;

/// The outcome of a row far to the right, and an x from which that is certain.
#[derive(Clone, Copy)]
pub(super) struct EdgeRow {
    pub(super) loses: bool,
    pub(super) start: i64,
}

/// The first rows of a game in which every move takes from the second pile.
pub(super) struct EdgeRows {
    rows: Vec<EdgeRow>,
    largest_entry: usize,
}

impl EdgeRows {
    /// `None` if no certificate of `count` rows can pass: a move lies along the axis, or is too long.
    pub(super) fn play(moves: &Vectors, count: usize, job: &Job) -> Result<Option<Self>> {
        let moves: &[[u64; 2]] = moves.as_slice();
        let largest_entry: u64 = moves.iter().flatten().copied().max().unwrap_or(0);
        if moves.iter().any(|&[_, q]| q == 0) || largest_entry >= count as u64 {
            return Ok(None);
        }
        let mut rows: Vec<EdgeRow> = Vec::with_capacity(count);
        for y in 0..count {
            job.check()?;
            let options = moves.iter().filter_map(|&[p, q]| {
                let row: EdgeRow = rows[y.checked_sub(q as usize)?];
                Some(EdgeRow { start: p as i64 + row.start, ..row })
            });
            // A winner needs one move to a loser to be certain, and a loser needs all its moves.
            let to_a_loser = options.clone().filter(|row| row.loses).map(|row| row.start).min();
            let start = to_a_loser.or_else(|| options.map(|row| row.start).max()).unwrap_or(0);
            rows.push(EdgeRow { loses: to_a_loser.is_none(), start });
        }
        Ok(Some(Self { rows, largest_entry: largest_entry as usize }))
    }

    /// Each of the last M rows, with the row `v` before it. `None` unless there is room for that.
    pub(super) fn last_pairs(
        &self,
        v: usize,
    ) -> Option<impl Iterator<Item = (&EdgeRow, &EdgeRow)>> {
        let first: usize = self.rows.len() - self.largest_entry;
        Some(self.rows[first..].iter().zip(&self.rows[first.checked_sub(v)?..]))
    }
}

/// The claim that the order beside the axis reaches a line that goes `u` along it for `v` away from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct EdgeCertificate {
    pub(crate) rows: usize,
    pub(crate) u: i64,
    pub(crate) v: i64,
}

/// A certificate that has passed the check, with the rows that it was checked against.
pub(super) struct ProvedEdge {
    certificate: EdgeCertificate,
    rows: Vec<EdgeRow>,
    /// B, in the proof: the outcomes are known where v·x ≥ u·y + B.
    intercept: i128,
}

impl ProvedEdge {
    /// The only way to get one.
    pub(super) fn check(certificate: EdgeCertificate, rows: EdgeRows) -> Option<Self> {
        let EdgeCertificate { u, v, .. } = certificate;
        let follows = |(row, earlier): (&EdgeRow, &EdgeRow)| {
            row.loses == earlier.loses && row.start - earlier.start <= u
        };
        let is_well_formed: bool = certificate.rows == rows.rows.len() && u >= 0 && v > 0;
        if !is_well_formed || !rows.last_pairs(v as usize)?.all(follows) {
            return None;
        }
        let starts = (0..).zip(&rows.rows).map(|(y, row)| Offset::new(row.start, y));
        let intercept: i128 = starts.map(|start| start.wide_cross(Offset::new(u, v))).max()?;
        Some(Self { certificate, rows: rows.rows, intercept })
    }

    pub(super) fn certificate(&self) -> EdgeCertificate {
        self.certificate
    }

    /// The direction of the line that the order reaches.
    pub(super) fn direction(&self) -> Offset {
        Offset::new(self.certificate.u, self.certificate.v)
    }

    /// Whether the position is known to have the outcome of its row.
    pub(super) fn covers(&self, position: Offset) -> bool {
        position.wide_cross(self.direction()) >= self.intercept
    }

    /// The outcome of any row, far to the right.
    pub(super) fn row_loses(&self, y: i64) -> bool {
        let v: i64 = self.certificate.v;
        let last_period: i64 = self.rows.len() as i64 - v;
        let same: i64 = if y < last_period { y } else { last_period + (y - last_period) % v };
        self.rows[same as usize].loses
    }
}
