//! The sectors and borders of a game, each with how well it is known.

use num_integer::Integer;
use serde::Serialize;

use super::ends::Estimate;
use super::offset::Offset;
use super::pattern::Pattern;
use super::triangle::Triangle;

/// How well a sector or a border is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Evidence {
    /// It follows for ever from a certificate that passed its check.
    Proved,
    /// It is so as far as the game was played.
    Measured,
    /// Of a border: what lies there is too thin to tell a wall from a wedge.
    Undecided,
}

/// A wedge of the quadrant, between two borders or axes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sector {
    /// The two shortest vectors, one for stripes, or none if no period was found.
    pub periods: Vec<Offset>,
    /// The share of its positions that lose.
    pub losing: f64,
    /// The same as a fraction in lowest terms, where there are two periods.
    pub share: Option<[u64; 2]>,
    /// How well all this is known.
    pub evidence: Evidence,
    /// If an edge proof holds for this sector: the direction up to which it does, from the axis.
    pub proved_to: Option<Offset>,
}

impl Sector {
    pub(super) fn with_pattern(pattern: &Pattern, evidence: Evidence) -> Self {
        let [losers, cells] = pattern.share;
        let (periods, losing) = (pattern.periods.shortest(), losers as f64 / cells as f64);
        Self { periods, losing, share: Some(pattern.share), evidence, proved_to: None }
    }

    /// With fewer than two periods there is no tile, so the losers between two rays are counted on
    /// the outer eighth of the diagonals.
    pub(super) fn counted(periods: Vec<Offset>, triangle: &Triangle, rays: [f64; 2]) -> Self {
        let (mut losers, mut cells): (u64, i64) = (0, 0);
        for t in triangle.size() / 8 * 7..triangle.size() {
            let [first, last] = rays.map(|ray| (ray * t as f64) as i64);
            losers += triangle.diagonal(t).count_losers(first..last + 1);
            cells += last + 1 - first;
        }
        let losing: f64 = losers as f64 / cells as f64;
        Self { periods, losing, share: None, evidence: Evidence::Measured, proved_to: None }
    }
}

/// Where two sectors meet. The axes are no borders, so a slope is never vertical.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Border {
    /// n₂/n₁.
    pub slope: f64,
    /// How far off the slope may be. It is 0 only if the border is proved.
    pub error: f64,
    /// The slope as a fraction in lowest terms, if a wall or an edge proof gives one.
    pub fraction: Option<[i64; 2]>,
    /// The vector by which the border itself repeats, if one was found.
    pub wall: Option<Offset>,
    /// How well all this is known.
    pub evidence: Evidence,
}

/// A measured ray stays this far from the y axis, so that its slope and error are finite in JSON.
const STEEPEST_RAY: f64 = 1.0 - 1e-6;

impl Border {
    pub(super) fn proved(wall: Offset) -> Self {
        let (slope, fraction) = (wall.y as f64 / wall.x as f64, Some(lowest_terms(wall)));
        Self { slope, error: 0.0, fraction, wall: Some(wall), evidence: Evidence::Proved }
    }

    pub(super) fn measured(estimate: Estimate, evidence: Evidence) -> Self {
        let slope_at = |ray: f64| ray.min(STEEPEST_RAY) / (1.0 - ray.min(STEEPEST_RAY));
        let slope: f64 = slope_at(estimate.ray);
        let [low, high] = [-estimate.error, estimate.error].map(|off| slope_at(estimate.ray + off));
        Self { slope, error: (high - slope).max(slope - low), fraction: None, wall: None, evidence }
    }

    /// Takes the slope of a `direction` that the `estimate` allows, and keeps its error.
    pub(super) fn along(direction: Offset, estimate: Estimate) -> Option<Self> {
        let is_allowed: bool =
            direction.x > 0 && direction.y > 0 && estimate.allows(direction.ray());
        is_allowed.then(|| Self {
            slope: direction.y as f64 / direction.x as f64,
            fraction: Some(lowest_terms(direction)),
            ..Self::measured(Estimate { ray: direction.ray(), ..estimate }, Evidence::Measured)
        })
    }
}

fn lowest_terms(direction: Offset) -> [i64; 2] {
    [direction.y, direction.x].map(|entry| entry / direction.x.gcd(&direction.y))
}
