//! The search for certificates. It may guess as it likes, since the checks have the last word.

use super::edge::{EdgeCertificate, EdgeRows, ProvedEdge};
use super::fan::{FanCertificate, ProvedFan};
use super::offset::Offset;
use super::quadrant::{Cone, Quadrant};
use super::triangle::Triangle;
use super::witnesses::Witnesses;
use crate::error::Result;
use crate::two_pile::Vectors;
use crate::watch::Job;

const FIRST_SIZE: i64 = 1 << 10;
/// Its triangle takes 66 MB.
pub(crate) const LAST_SIZE: i64 = 1 << 15;
const EDGE_ROWS: usize = 1 << 14;

/// Doubles the size until a fan passes the check. If none does up to the `last`, gives the triangle that was played.
pub(super) fn prove_fan(
    mut triangle: Triangle,
    last: i64,
    job: &Job,
) -> Result<Result<ProvedFan, Triangle>> {
    for size in
        (FIRST_SIZE.ilog2()..=last.clamp(FIRST_SIZE, LAST_SIZE).ilog2()).map(|power| 1 << power)
    {
        triangle.play_to(size, job)?;
        if let Some(vectors) = walk(Quadrant::new(&triangle, job))? {
            match ProvedFan::check(FanCertificate { size, vectors }, triangle) {
                Ok(fan) => return Ok(Ok(fan)),
                Err(played) => triangle = played,
            }
        }
    }
    Ok(Err(triangle))
}

/// Goes from the x axis to the y axis, each time by the vector that holds furthest.
///
/// Only a vector along a wall holds on both sides of it, so these are the two axes and the walls
/// between. `None` if the walk comes to a cone on which no vector holds.
pub(super) fn walk(quadrant: Quadrant) -> Result<Option<Vec<Offset>>> {
    let (mut vectors, mut from) = (Vec::new(), 0);
    while from < quadrant.spokes {
        let cone = Cone { from, to: from + 1 };
        let Some((vector, to)) = furthest(quadrant, cone, quadrant.spokes)? else {
            return Ok(None);
        };
        vectors.push(vector);
        from = to;
    }
    Ok(Some(vectors))
}

/// The shortest vector that holds on the `cone` and as far towards the spoke `limit` as any does,
/// with the last spoke to which it holds. It has no negative entry.
pub(super) fn furthest(
    quadrant: Quadrant,
    mut cone: Cone,
    limit: i64,
) -> Result<Option<(Offset, i64)>> {
    let (mut witnesses, mut best) = (Witnesses::new(quadrant), None);
    let mut t: i64 = 1;
    while t <= quadrant.triangle.size() / 4 && cone.to <= limit {
        let ys = quadrant.widened(cone, t, quadrant.bound());
        match witnesses.find((t, ys), (cone, limit), |_| true)? {
            // A better vector must also hold where this one failed.
            Some((vector, to)) => (best, cone.to) = (Some((vector, to)), to + 1),
            None => t += 1,
        }
    }
    Ok(best)
}

/// The edge proofs beside the x axis and the y axis. The second is of the game with its piles exchanged.
pub(super) fn prove_edges(moves: &Vectors, job: &Job) -> Result<[Option<ProvedEdge>; 2]> {
    Ok([prove_edge(moves, job)?, prove_edge(&moves.transposed(), job)?])
}

/// Finds the steepest line that the order can be proved to reach, with the least v among equals.
fn prove_edge(moves: &Vectors, job: &Job) -> Result<Option<ProvedEdge>> {
    let Some(rows) = EdgeRows::play(moves, EDGE_ROWS, job)? else { return Ok(None) };
    let mut best: Option<EdgeCertificate> = None;
    for v in 1..EDGE_ROWS as i64 / 2 {
        job.check()?;
        let Some(mut pairs) = rows.last_pairs(v as usize) else { break };
        let least_u: Option<i64> = pairs.try_fold(0, |u, (row, earlier)| {
            (row.loses == earlier.loses).then(|| u.max(row.start - earlier.start))
        });
        if let Some(u) = least_u.filter(|u| best.is_none_or(|best| u * best.v < best.u * v)) {
            best = Some(EdgeCertificate { rows: EDGE_ROWS, u, v });
        }
    }
    Ok(best.and_then(|certificate| ProvedEdge::check(certificate, rows)))
}
