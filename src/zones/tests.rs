//! Zones against known corners, full solutions, and each other.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::{WHOLE, Zone, ZoneSearch};
use crate::one_pile::formula;
use crate::plane::{self, Vector};
use crate::sweep::Sweep;
use crate::testing::{near_boundaries, seeded};
use crate::watch::Job;

fn zones(window: [[u64; 2]; 2], top: u64) -> Vec<Zone> {
    ZoneSearch::new(window, top).unwrap().zones(&Job::new(&())).unwrap()
}

static LARGEST: LazyLock<Vec<Zone>> = LazyLock::new(|| zones([[0, WHOLE]; 2], 1000));

fn vector(text: &str) -> Vector {
    Vector(text.split(',').map(|x| x.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap())
}

fn edges(polygon: &[Vector]) -> impl Iterator<Item = (Vector, Vector)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// Positive if the point is to the left of the edge.
fn side((from, to): (Vector, Vector), point: Vector) -> i128 {
    from.cross(to).into_iter().zip(point.0).map(|(x, y)| x * i128::from(y)).sum::<i128>().signum()
}

/// `Some(true)` inside, and `Some(false)` on the outline.
fn locate(polygon: &[Vector], point: Vector) -> Option<bool> {
    let mut crossings = 0;
    for edge @ (from, to) in edges(polygon) {
        let [[dy0, dx0, _], [dy1, dx1, _]] = [from, to].map(|end| point.cross(end));
        if side(edge, point) == 0
            && dx0.signum() * dx1.signum() <= 0
            && dy0.signum() * dy1.signum() <= 0
        {
            return Some(false);
        }
        crossings += u32::from((dy0 < 0) != (dy1 < 0) && (side(edge, point) > 0) == (dy1 < 0));
    }
    (crossings % 2 == 1).then_some(true)
}

fn bounds(polygon: &[Vector]) -> [[f64; 2]; 2] {
    [0, 1].map(|axis| {
        let values = polygon.iter().map(|corner| corner.0[axis] as f64 / corner.0[2] as f64);
        [values.clone().fold(1.0, f64::min), values.fold(0.0, f64::max)]
    })
}

#[test]
fn known_zones_have_exactly_their_corners() {
    let small = zones([[WHOLE / 9, WHOLE / 8], [WHOLE / 100 * 63, WHOLE / 100 * 65]], 30);
    for row in include_str!("../../tests/data/zones.tsv").lines().skip(1) {
        let [label, share, corners] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let zone =
            LARGEST.iter().chain(&small).find(|zone| zone.label.0 == vector(label)).expect(label);
        let corners: Vec<_> = corners.split(' ').map(vector).collect();
        let mut polygons = zone.polygons.clone();
        let first = polygons[0].iter().position(|&corner| corner == corners[0]).unwrap_or(0);
        polygons[0].rotate_left(first);
        assert_eq!((polygons, zone.closed), (vec![corners], true), "{label}");
        let (over, under) = share.split_once('/').unwrap();
        assert!(
            (zone.share * under.parse::<f64>().unwrap() / over.parse::<f64>().unwrap() - 1.0).abs()
                < 1e-12
        );
    }
}

#[test]
fn the_largest_thousand_cover_86_percent() {
    assert_eq!(LARGEST.iter().filter(|zone| zone.closed).count(), 1000);
    assert!(LARGEST.iter().map(|zone| zone.share).sum::<f64>() > 0.86);
}

#[test]
fn every_lattice_point_of_every_polygon_has_the_class_of_its_full_solution() {
    for a3 in [293, 300, 840, 945] {
        let map = Sweep::new(a3).with_cycles().run().unwrap();
        let mut checked = 0;
        for (zone, polygon) in
            LARGEST.iter().flat_map(|zone| zone.polygons.iter().map(move |polygon| (zone, polygon)))
        {
            let [a1, a2] = bounds(polygon)
                .map(|[low, high]| (low * a3 as f64) as u64..=(high * a3 as f64).ceil() as u64);
            for moves @ [a1, a2, _] in a2.flat_map(|a2| a1.clone().map(move |a1| [a1, a2, a3])) {
                if let Some(class) =
                    map.class(a1, a2).filter(|_| locate(polygon, moves.into()).is_some())
                {
                    assert_eq!(zone.label.class(moves), class, "{moves:?}");
                    checked += 1;
                }
            }
        }
        assert!(checked > map.pairs() * 4 / 5);
    }
}

#[test]
fn no_two_polygons_overlap() {
    let polygons: Vec<_> = LARGEST
        .iter()
        .flat_map(|zone| &zone.polygons)
        .map(|corners| (corners, bounds(corners)))
        .collect();
    for (index, (one, box_one)) in polygons.iter().enumerate() {
        assert!(plane::area(one) > 0.0);
        let meets = |other: &[[f64; 2]; 2]| {
            (0..2)
                .all(|axis| box_one[axis][0] < other[axis][1] && other[axis][0] < box_one[axis][1])
        };
        for (other, _) in polygons[..index].iter().filter(|(_, other)| meets(other)) {
            for (one, other) in [(one, other), (other, one)] {
                let straddles = |edge, (from, to)| side(edge, from) * side(edge, to) < 0;
                for edge @ (from, to) in edges(one) {
                    assert!(
                        edges(other)
                            .all(|across| !(straddles(edge, across) && straddles(across, edge)))
                    );
                    assert!(
                        [from, from + to].iter().all(|&point| locate(other, point) != Some(true))
                    );
                }
            }
        }
    }
}

/// So no piece of it was missed.
fn assert_in_its_zone(moves: [u64; 3], zone: &Zone) {
    assert!(zone.closed && zone.polygons.len() == 1, "{moves:?}: {zone:?}");
    assert!(locate(&zone.polygons[0], moves.into()).is_some(), "{moves:?}: {zone:?}");
}

#[test]
fn every_game_of_a_whole_map_lies_in_the_zone_of_its_label() {
    let mut zones = std::collections::HashMap::new();
    for a3 in (3..60).chain([300, 601]) {
        for moves in (2..a3).flat_map(|a2| (1..a2).map(move |a1| [a1, a2, a3])) {
            if let Some(label) = formula::label(moves) {
                assert_in_its_zone(moves, zones.entry(label).or_insert_with(|| Zone::of(label)));
            }
        }
    }
}

#[test]
fn windows_on_the_edge_and_on_the_line_have_all_the_zones_asked_for() {
    let least = WHOLE / 1_000_000_000;
    let around = |middle: u64| [middle - least, middle + least];
    for window in [
        [[0, least], [WHOLE / 10 * 3, WHOLE / 10 * 4]],
        [[0, WHOLE / 50], [WHOLE / 100 * 30, WHOLE / 100 * 32]],
        [around(WHOLE / 1000 * 271), around(WHOLE / 1000 * 729)],
        [[0, least], [WHOLE - least, WHOLE]],
    ] {
        assert_eq!(zones(window, 300).iter().filter(|zone| zone.closed).count(), 300, "{window:?}");
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_game_near_any_boundary_lies_in_the_zone_of_its_label(moves in near_boundaries(10_u64.pow(12))) {
        formula::label(moves).inspect(|&label| assert_in_its_zone(moves, &Zone::of(label)));
    }

    /// There a corner may be too large, and the zone is then open.
    #[test]
    fn the_zone_of_a_huge_game_does_not_overflow(moves in near_boundaries(10_u64.pow(18))) {
        let zone = formula::label(moves).map(Zone::of);
        prop_assert!(zone.is_none_or(|zone| zone.closed || zone.label.entries()[2] > 1 << 56));
    }
}
