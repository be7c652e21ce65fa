//! Zones against known corners, full solutions, and each other.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::lead::{Lead, Place};
use super::{Ranking, WHOLE, Zone, ZoneSearch};
use crate::one_pile::formula;
use crate::plane::{self, Convex, Vector};
use crate::sweep::Sweep;
use crate::testing::{near_boundaries, seeded};
use crate::watch::Job;

fn ranking(window: [[u64; 2]; 2], top: u64) -> Ranking {
    ZoneSearch::new(window, top).unwrap().run(&Job::new(&())).unwrap()
}

fn zones(window: [[u64; 2]; 2], top: u64) -> Vec<Zone> {
    ranking(window, top).zones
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
        assert_eq!(zones(window, 300).len(), 300, "{window:?}");
    }
}

#[test]
fn a_search_that_has_to_stop_says_so() {
    // Some fifty million zones here agree in their first eight digits.
    assert!(
        !ranking([[0, WHOLE / 1_000_000_000], [WHOLE / 10 * 3, WHOLE / 10 * 4]], 9).are_largest
    );
    // Those at a corner of a gasket are as alike, but come in order.
    let around = |middle: u64| [middle, middle + WHOLE / 1_000_000_000];
    assert!(ranking([around(WHOLE / 4), around(WHOLE / 2)], 9).are_largest);
}

/// Windows of many sizes: anywhere, on the edge a₁ = 0, and on the line.
fn windows() -> impl Strategy<Value = [[u64; 2]; 2]> {
    (0..3, 0.0..0.33, 0.35..1.0, [0.5..2.3, 0.5..2.3]).prop_map(|(kind, x, y, digits)| {
        let middle: [f64; 2] = [[x, y], [0.0, y], [x, 1.0 - x]][kind as usize];
        [0, 1].map(|axis| {
            let half = 0.1_f64.powf(digits[axis] * if kind == 0 { 3.0 } else { 1.0 });
            [-half, half].map(|by| ((middle[axis] + by).clamp(0.0, 1.0) * WHOLE as f64) as u64)
        })
    })
}

/// The plain way: the zones of many games that are spread over the window.
fn probed(window: [[u64; 2]; 2]) -> Vec<Zone> {
    let games = (1..20_000_u64).map(|index| {
        let [a1, a2] =
            [(0, 0xC13F_A9A9_02A6_328F_u64), (1, 0x91E1_0DA5_C79E_7B1D)].map(|(axis, turn)| {
                let [low, high] = window[axis];
                low + ((u128::from(high - low) * u128::from(index.wrapping_mul(turn))) >> 64) as u64
            });
        [a1, a2, WHOLE]
    });
    let labels = games.filter(|&[a1, a2, _]| 0 < a1 && a1 < a2).filter_map(formula::label);
    std::collections::BTreeSet::from_iter(labels).into_iter().map(Zone::of).collect()
}

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn no_longer_list_and_no_probe_has_a_larger_zone(window in windows(), top in 1..30_u64) {
        let (short, long) = (ranking(window, top), ranking(window, 50 * top));
        prop_assert!(short.are_largest && long.are_largest);
        let labels = |zones: &[Zone]| Vec::from_iter(zones.iter().map(Zone::label));
        prop_assert_eq!(labels(&short.zones), labels(&long.zones[..long.zones.len().min(top as usize)]));
        let least = long.zones.get(50 * top as usize - 1).map_or(0.0, Zone::share);
        let listed = labels(&long.zones);
        for zone in probed(window).iter().filter(|zone| zone.share > least) {
            prop_assert!(listed.contains(&zone.label()), "{:?}", zone);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_window_of_a_few_huge_games_has_their_zones(moves in near_boundaries(10_u64.pow(18))) {
        let [a1, a2, a3] = moves;
        let lattice = Sweep::new(a3).a1(a1..=a1).a2(a2..=a2).lattice().unwrap();
        let own = formula::label(moves).map(Zone::of).filter(|zone| zone.share > (a3 as f64).powi(-2));
        // Round a smaller zone, the search may well run until it has to stop.
        if let Some(own) = own {
            let found = ZoneSearch::around(&lattice, 1).unwrap().run(&Job::new(&())).unwrap();
            prop_assert!(!found.are_largest || found.zones[0].share >= own.share);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(10_000) })]

    #[test]
    fn a_game_near_any_boundary_lies_in_the_zone_of_its_label(moves in near_boundaries(10_u64.pow(12))) {
        formula::label(moves).inspect(|&label| assert_in_its_zone(moves, &Zone::of(label)));
    }

    /// From a tiny region round a game, which gives the lowest bounds that its zone can get.
    #[test]
    fn every_lead_to_a_zone_has_a_bound_that_it_keeps(moves in near_boundaries(10_u64.pow(7))) {
        prop_assume!(moves[0] + moves[1] != moves[2]);
        let [a, b, c] = moves.map(|x| (x << 30) as i64);
        let sides = [[c, 0, 1 - a], [-c, 0, a + 1], [0, c, 1 - b], [0, -c, b + 1]];
        let region = sides.map(Vector).into_iter().try_fold(Convex::triangle(), Convex::cut).unwrap();
        let (mut lead, mut bound) = (Lead::tiling(region, false), f64::MAX);
        // The last lead of a split is the tile itself, or the middle of a gasket if that is met.
        loop {
            bound = bound.min(lead.bound);
            let leads = match lead.place {
                Place::Tiling { region, is_in_a_lens } => Lead::split_tiling(region, is_in_a_lens),
                Place::Gasket { region, gasket } => Lead::split_gasket(region, gasket),
                Place::Zone(label) => {
                    prop_assert!(Zone::of(label).share <= bound, "{}", label);
                    break;
                }
            };
            lead = leads.unwrap().pop().unwrap();
        }
    }

    /// There a corner may be too large, and the zone is then open.
    #[test]
    fn the_zone_of_a_huge_game_does_not_overflow(moves in near_boundaries(10_u64.pow(18))) {
        let zone = formula::label(moves).map(Zone::of);
        prop_assert!(zone.is_none_or(|zone| zone.closed || zone.label.entries()[2] > 1 << 56));
    }
}
