//! Puts the measurement and the edge proofs together, as sectors and borders that fill the quadrant.

use super::edge::ProvedEdge;
use super::ends::Estimate;
use super::measure::{Measurement, Spread};
use super::offset::Offset;
use super::parts::{Border, Evidence, Sector};
use super::pattern::Pattern;
use super::quadrant::Quadrant;
use crate::error::Result;

const X_AXIS: Estimate = Estimate { ray: 0.0, error: 0.0 };
const Y_AXIS: Estimate = Estimate { ray: 1.0, error: 0.0 };

/// The sectors of a game without a fan proof, and the borders between them.
#[derive(Default)]
pub(super) struct Outline {
    pub(super) sectors: Vec<Sector>,
    pub(super) borders: Vec<Border>,
    /// What was measured for each border.
    estimates: Vec<Estimate>,
}

impl Outline {
    pub(super) fn new(quadrant: Quadrant, edges: &[Option<ProvedEdge>; 2]) -> Result<Self> {
        let Measurement { spreads, walls } = Measurement::new(quadrant)?;
        let mut outline = Self::default();
        for (gap, wall) in walls.into_iter().enumerate() {
            quadrant.job.check()?;
            let (before, after) = (spreads[..gap].last(), spreads.get(gap));
            let ends = [before.map(|spread| spread.high), after.map(|spread| spread.low)];
            outline.fill_gap(quadrant, ends, wall);
            if let Some(spread) = after {
                outline.sectors.push(sector(quadrant, spread)?);
            }
        }
        for (edge, transposed) in edges.iter().zip([false, true]) {
            if let Some(edge) = edge {
                outline.apply_edge(edge, transposed, quadrant)?;
            }
        }
        Ok(outline)
    }

    /// Adds what lies between the `ends` of two spreads, where `None` is an axis.
    fn fill_gap(&mut self, quadrant: Quadrant, ends: [Option<Estimate>; 2], wall: Option<Offset>) {
        let (low, high) = (ends[0].unwrap_or(X_AXIS), ends[1].unwrap_or(Y_AXIS));
        let (both, is_inner) = (low.merged(high), ends.iter().all(Option::is_some));
        if is_inner && let Some(border) = wall.and_then(|wall| Border::along(wall, both)) {
            self.add_border(Border { wall, ..border }, both);
        } else if low.is_clear_of(high) {
            for end in ends.into_iter().flatten() {
                self.add_border(Border::measured(end, Evidence::Measured), end);
            }
            self.sectors.push(Sector::counted(Vec::new(), quadrant.triangle, [low.ray, high.ray]));
        } else if is_inner {
            self.add_border(Border::measured(both, Evidence::Undecided), both);
        }
    }

    fn add_border(&mut self, border: Border, estimate: Estimate) {
        self.borders.push(border);
        self.estimates.push(estimate);
    }

    /// An edge proof says how far the order reaches at least. The outer sector counts as proved only
    /// if that is where it was seen to end, and even then its border is no more than measured.
    fn apply_edge(
        &mut self,
        edge: &ProvedEdge,
        transposed: bool,
        quadrant: Quadrant,
    ) -> Result<()> {
        let Some(last) = self.borders.len().checked_sub(1) else { return Ok(()) };
        let (sector, index, direction) = match transposed {
            false => (&mut self.sectors[0], 0, edge.direction()),
            true => (&mut self.sectors[last + 1], last, edge.direction().transposed()),
        };
        let pattern = Pattern::of_edge(edge, transposed, quadrant.job)?;
        let border: &mut Border = &mut self.borders[index];
        // A slope that a wall or the other edge has given stays as it is.
        let reached: Option<Border> = match border.fraction {
            Some([y, x]) => (Offset::new(x, y).cross(direction) == 0).then(|| border.clone()),
            None => Border::along(direction, self.estimates[index])
                .map(|along| Border { evidence: border.evidence, ..along }),
        };
        if let Some(reached) = reached {
            (*sector, *border) = (Sector::with_pattern(&pattern, Evidence::Proved), reached);
        }
        if sector.periods == pattern.periods.shortest() {
            sector.proved_to = Some(direction);
        }
        Ok(())
    }
}

fn sector(quadrant: Quadrant, spread: &Spread) -> Result<Sector> {
    let (periods, cone) = (spread.streak.periods.shortest(), spread.streak.cone);
    let [from, middle, to] = [cone.from, cone.middle(), cone.to].map(|spoke| quadrant.ray(spoke));
    Ok(match periods[..] {
        [u, w] => {
            let pattern = Pattern::on_ray(quadrant.triangle, [u, w], middle, quadrant.job)?;
            Sector::with_pattern(&pattern, Evidence::Measured)
        }
        _ => Sector::counted(periods, quadrant.triangle, [from, to]),
    })
}
