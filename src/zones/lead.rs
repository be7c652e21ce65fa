//! A place where zones may still be found, and how large they can be there.
//!
//! The formula tiles the plane with hexagons and gaskets. In a gasket the bound is exact. A hexagon has
//! about the share 6u³, where u is the formula's unit over a₃: that is a₁/a₃ outside the lenses, and
//! |a₃ − a₁ − a₂|/a₃ within. How far a hexagon can pass that is measured, not proved, and
//! `tests.rs` holds games near every boundary to the factors below.

use std::cmp::Ordering;

use crate::one_pile::Label;
use crate::one_pile::formula::{Filling, Gasket, Region};
use crate::plane::{Convex, Edge, Vector};

/// The most that a hexagon's share is of u³: at its label, at any of its games outside the lenses, and
/// at any within. The largest seen are 7.5, 18.1 and 68.9.
const AT_LABEL: f64 = 8.0;
const OUTSIDE: f64 = 20.0;
const IN_A_LENS: f64 = 80.0;
/// Outside, u varies less across a hexagon as a₁/a₂ gets small. Its factor is then at most 6, plus this
/// times a₁/a₂.
const SPREAD: f64 = 64.0;
/// Covers the rounding in the area of a zone.
const ROUNDING: f64 = 1.0 + 1e-11;

pub(super) struct Lead {
    /// No zone that it leads to has a larger share.
    pub(super) bound: f64,
    pub(super) place: Place,
}

pub(super) enum Place {
    Tiling {
        region: Convex,
        is_in_a_lens: bool,
    },
    /// The `region` lies within the gasket.
    Gasket {
        region: Convex,
        gasket: Gasket,
    },
    Zone(Label),
}

/// The corner of a `region` where u is largest, and that u.
fn coarsest(region: &Convex, is_in_a_lens: bool) -> (usize, f64) {
    let unit = |&Edge { from: [a, b, c], .. }: &Edge| {
        (if is_in_a_lens { (c - a - b).abs() } else { a }) as f64 / c as f64
    };
    let units = region.edges().iter().map(unit).enumerate();
    units.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a region has corners")
}

impl Lead {
    pub(super) fn tiling(region: Convex, is_in_a_lens: bool) -> Self {
        let ratios = region.edges().iter().map(|&Edge { from: [a, b, _], .. }| a as f64 / b as f64);
        let outside: f64 = OUTSIDE.min(6.0 + SPREAD * ratios.fold(0.0, f64::max));
        let factor: f64 = if is_in_a_lens { IN_A_LENS } else { ROUNDING * outside };
        let bound: f64 = factor * cube(coarsest(&region, is_in_a_lens).1);
        Self { bound, place: Place::Tiling { region, is_in_a_lens } }
    }

    fn gasket(region: Convex, gasket: Gasket) -> Self {
        Self { bound: ROUNDING * gasket.share(), place: Place::Gasket { region, gasket } }
    }

    fn hexagon(label: Label) -> Self {
        Self { bound: AT_LABEL / cube(label.entries()[2] as f64), place: Place::Zone(label) }
    }

    /// Takes the tile at the coarsest corner out of a `region`. Gives that tile and what is left, which
    /// is cut along the formula's own lines. `None` if its numbers are too large.
    pub(super) fn split_tiling(mut region: Convex, is_in_a_lens: bool) -> Option<Vec<Self>> {
        let place: [[i128; 3]; 3] = region.just_inside(coarsest(&region, is_in_a_lens).0);
        let Region { edges, filling } = Region::beside(place, !is_in_a_lens)?;
        let mut leads: Vec<Self> = Vec::new();
        for edge in edges {
            if !region.lies_within(edge) {
                leads.push(Self::tiling(region.clone().cut(-edge)?, is_in_a_lens));
                region = region.cut(edge)?;
            }
        }
        leads.push(match filling {
            Filling::Lens => Self::tiling(region, true),
            Filling::Hexagon(label) => Self::hexagon(label),
            Filling::Gasket(gasket) => Self::gasket(region, gasket),
        });
        Some(leads)
    }

    /// Those of the gasket's three corners and its middle that the `region` meets. `None` likewise.
    pub(super) fn split_gasket(region: Convex, gasket: Gasket) -> Option<Vec<Self>> {
        let mut leads: Vec<Self> = Vec::new();
        let mut middle: Option<Convex> = Some(region.clone());
        for corner in 0..3 {
            // A region may lie a billion corners deep, so the way there is taken in leaps.
            let holds = |times: &i64| {
                gasket.edge(corner, *times).is_some_and(|edge| region.lies_within(edge))
            };
            if let Some(times) = (0..60).map(|power| 1 << power).take_while(holds).last() {
                return Some(vec![Self::gasket(region, gasket.corner(corner, times)?)]);
            }
            let (edge, smaller): (Vector, Gasket) =
                (gasket.edge(corner, 1)?, gasket.corner(corner, 1)?);
            leads.extend(region.clone().cut(edge).map(|part| Self::gasket(part, smaller)));
            middle = middle.and_then(|middle| middle.cut(-edge));
        }
        let zone = Self { bound: ROUNDING * gasket.share(), place: Place::Zone(gasket.label()) };
        leads.extend(middle.map(|_| zone));
        Some(leads)
    }
}

/// `powi` may round differently on another system.
fn cube(number: f64) -> f64 {
    number * number * number
}

impl Ord for Lead {
    fn cmp(&self, other: &Self) -> Ordering {
        self.bound.total_cmp(&other.bound)
    }
}

impl PartialOrd for Lead {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Lead {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Lead {}
