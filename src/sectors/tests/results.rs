//! Segmentations and their maps.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use proptest::prelude::*;
use serde_json::json;

use super::{GAME_2, GAME_3, SMALL_GAME, game, games, played};
use crate::error::Error;
use crate::sectors::reference::Board;
use crate::sectors::{Evidence, Offset, Sector, SectorMap, Segmentation};
use crate::testing::seeded;
use crate::two_pile::Vectors;
use crate::watch::{Job, Watch};

fn segmentation(moves: &Vectors) -> Segmentation {
    Segmentation::new(moves, &Job::new(&())).unwrap()
}

/// Reads the tile with the sides `u` and `w` from plain play, past the diagonals that a proof of size
/// 1024 has seen, and tries every shift on it.
fn assert_tile(sector: &Sector, board: &Board, u: Offset, w: Offset) {
    let (area, corner) = (u.cross(w), (520 / u.t() + 1) * u + (520 / w.t() + 1) * w);
    let class = |z: Offset| [z.cross(w), u.cross(z)].map(|part| part.rem_euclid(area));
    let around = (0..=u.x + w.x).flat_map(|x| (0..=u.y + w.y).map(move |y| Offset::new(x, y)));
    let tile = Vec::from_iter(around.filter(|&z| class(z) == [z.cross(w), u.cross(z)]));
    let loses: HashMap<_, _> = tile.iter().map(|&z| (class(z), board.loses(corner + z))).collect();
    let is_period = |&v: &Offset| tile.iter().all(|&z| loses[&class(z)] == loses[&class(z + v)]);

    let ([losers, cells], [a, b]) = (sector.share.unwrap(), sector.periods[..].try_into().unwrap());
    assert_eq!(loses.values().filter(|&&loses| loses).count() as u64 * cells, losers * area as u64);
    assert!(is_period(&a) && is_period(&b));
    assert_eq!(tile.iter().copied().filter(is_period).count() as i64 * a.cross(b), area);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn periods_and_shares_are_those_of_plain_play(moves in games(0..8_u64, 4)) {
        let found: Segmentation = segmentation(&moves);
        prop_assume!(found.size() == 1024);
        let board = Board::new(&moves, 2100);
        for (sector, pair) in found.sectors().iter().zip(found.certificate.as_ref().unwrap().vectors.windows(2)) {
            assert_tile(sector, &board, pair[0], pair[1]);
        }
    }

    /// At so small a size the measurement is often unsure, which it must then say in an orderly way.
    #[test]
    fn a_measurement_fills_the_quadrant_in_order(moves in games(0..11_u64, 6)) {
        let found = Segmentation::measured(&moves, &played(&moves, 2048), &Job::new(&())).unwrap();
        prop_assert_eq!(found.borders().len() + 1, found.sectors().len());
        prop_assert!(found.borders().is_sorted_by(|a, b| a.slope < b.slope));
        for border in found.borders() {
            prop_assert!(border.evidence != Evidence::Proved && border.error > 0.0 && border.error.is_finite());
        }
        prop_assert!(found.sectors().iter().all(|s| s.evidence != Evidence::Proved || s.proved_to.is_some()));
    }

    #[test]
    fn a_pixel_shows_a_sector_whose_periods_hold_there(moves in games(0..7_u64, 3)) {
        let (found, board) = (segmentation(&moves), Board::new(&moves, 1200));
        let map = SectorMap::new(&found, 600, 60, &Job::new(&())).unwrap();
        for (column, row) in (0..60).flat_map(|column| (0..60).map(move |row| (column, row))) {
            let Some(index) = map.sector(column, row) else { continue };
            let cell = Offset::new(10 * column as i64 + 5, 10 * row as i64 + 5);
            let holds = |&v: &Offset| board.repeats(cell, v) || board.repeats(cell, -v);
            prop_assert!(found.sectors()[index].periods.iter().all(holds));
        }
    }
}

#[test]
fn a_map_has_each_sector_in_its_place_and_none_in_a_wedge() {
    for (moves, middle) in [(SMALL_GAME, Some(1)), (GAME_2, None)] {
        let found: Segmentation = segmentation(&game(moves));
        let map =
            SectorMap::new(&found, SectorMap::default_side(&found), 100, &Job::new(&())).unwrap();
        let seen =
            [(99, 0), (99, 30), (99, 95), (25, 99)].map(|(column, row)| map.sector(column, row));
        assert_eq!((map.pixels(), seen), (100, [Some(0), Some(0), middle, Some(2)]));
    }
}

#[test]
fn the_json_of_a_proved_game() {
    let sector = |periods: [[i64; 2]; 2]| json!({"periods": periods, "losing": 0.5, "share": [1, 2], "evidence": "proved", "proved_to": null});
    let expected = json!({
        "moves": [[2, 3]],
        "proved": true,
        "size": 1024,
        "sectors": [sector([[1, 0], [0, 6]]), sector([[4, 0], [0, 1]])],
        "borders": [{"slope": 1.5, "error": 0.0, "fraction": [3, 2], "wall": [4, 6], "evidence": "proved"}],
        "certificate": {"size": 1024, "vectors": [[1, 0], [4, 6], [0, 1]]},
        "edges": [null, null],
    });
    assert_eq!(serde_json::to_value(segmentation(&game("2,3"))).unwrap(), expected);
}

#[test]
fn the_threads_change_nothing() {
    let on = |threads: usize| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let found: Segmentation = segmentation(&game(GAME_3));
            (SectorMap::new(&found, 2000, 100, &Job::new(&())).unwrap(), found)
        })
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn a_job_stops_at_any_stage() {
    /// Cancels once it has been asked so many times.
    struct Countdown(AtomicI64);

    impl Watch for Countdown {
        fn cancelled(&self) -> bool {
            self.0.fetch_sub(1, Relaxed) <= 0
        }
    }

    let (moves, never) = (game(GAME_2), Countdown(i64::MAX.into()));
    let found = Segmentation::new(&moves, &Job::new(&never)).unwrap();
    let looks: i64 = i64::MAX - never.0.into_inner();
    for allowed in [0, looks / 100, looks / 2, looks - 1] {
        let stopped = Segmentation::new(&moves, &Job::new(&Countdown(allowed.into())));
        assert!(matches!(stopped, Err(Error::Cancelled)));
    }
    let stopped = SectorMap::new(&found, 100, 100, &Job::new(&Countdown(50.into())));
    assert!(matches!(stopped, Err(Error::Cancelled)));
}

#[test]
fn what_is_too_large_is_refused() {
    let (job, many) = (Job::new(&()), Vectors::new((1..=65).map(|x| [x, 1]).collect()).unwrap());
    for moves in [game("257,1"), game("1,2 3,1000000000000000000"), many] {
        assert!(matches!(Segmentation::new(&moves, &job), Err(Error::Input { .. })));
    }
    let found: Segmentation = segmentation(&game(SMALL_GAME));
    for (side, pixels) in [(0, 10), (20_001, 10)] {
        assert!(matches!(SectorMap::new(&found, side, pixels, &job), Err(Error::Input { .. })));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_last_size_takes_little_more_than_its_triangle() {
    crate::testing::assert_memory(100 << 20, || drop(segmentation(&game(super::GAME_1))));
}
