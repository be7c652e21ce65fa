//! Far positions and windows.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{GAME_1, GAME_2, GAME_3, SMALL_GAME, game, games};

use crate::sectors::reference::Board;
use crate::sectors::{Cover, Offset};
use crate::testing::seeded;
use crate::two_pile::Vectors;
use crate::watch::Job;

const HUGE: u64 = 10_u64.pow(18);
/// Most of such a square lies past the diagonals that a small game's proof plays.
const SIDE: u64 = 1800;

fn cover(moves: &Vectors) -> Cover {
    Cover::new(moves, &Job::new(&())).unwrap()
}

impl Cover {
    fn loses(&self, piles: [u64; 2]) -> Option<bool> {
        let mut loses = false;
        self.rows(piles, [1, 1])?.for_each_row(&Job::new(&()), |row| loses = row[0] == 1).unwrap();
        Some(loses)
    }

    /// By the rule of the game, from the outcomes that its moves leave.
    fn has_no_winning_move(&self, moves: &Vectors, [x, y]: [u64; 2]) -> bool {
        let mut legal = moves.as_slice().iter().filter(|&&[p, q]| p <= x && q <= y);
        legal.all(|[p, q]| !self.loses([x - p, y - q]).unwrap())
    }
}

/// Whether the window is covered. If it is, its rows must be as `loses` says.
fn is_covered(
    cover: &Cover,
    origin: [u64; 2],
    size: [u64; 2],
    loses: impl Fn([u64; 2]) -> bool,
) -> bool {
    let Some(rows) = cover.rows(origin, size) else { return false };
    let mut ys = origin[1]..origin[1] + size[1];
    let compare = |row: &[u64]| {
        let (y, mut expected) = (ys.next().unwrap(), vec![0; size[0].div_ceil(64) as usize]);
        for x in 0..size[0] {
            expected[x as usize / 64] |= u64::from(loses([origin[0] + x, y])) << (x % 64);
        }
        assert_eq!(row, expected, "row {y} of {size:?} at {origin:?}");
    };
    rows.for_each_row(&Job::new(&()), compare).unwrap();
    assert!(ys.is_empty());
    true
}

/// Holds all that is covered to plain play. Gives whether every window was covered.
fn assert_plain_play(moves: &Vectors, windows: &[([u64; 2], [u64; 2])]) -> bool {
    let (cover, board) = (cover(moves), Board::new(moves, SIDE as i64));
    let loses = |[x, y]: [u64; 2]| board.loses(Offset::new(x as i64, y as i64));
    for piles in (0..20_000).map(|i| [i * 7 % SIDE, i * 1013 % (SIDE - 1)]) {
        assert!(cover.loses(piles).is_none_or(|outcome| outcome == loses(piles)), "{piles:?}");
    }
    let covered = windows.iter().filter(|&&(origin, size)| is_covered(&cover, origin, size, loses));
    covered.count() == windows.len()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_proved_game_is_covered_and_is_plain_play(
        moves in games(0..7_u64, 3),
        windows in vec(([0..SIDE - 200, 0..SIDE - 200], [1..200_u64, 1..200_u64]), 12),
    ) {
        prop_assert!(assert_plain_play(&moves, &windows));
    }

    #[test]
    fn the_furthest_positions_obey_the_rules(
        moves in games(0..7_u64, 3),
        direction in [0..12_u64, 0..12_u64],
        size in [1..150_u64, 1..40_u64],
    ) {
        // Directions with small entries often run along a wall.
        let (cover, origin) = (cover(&moves), direction.map(|entry| entry * (HUGE / 11)));
        let loses = |piles| cover.has_no_winning_move(&moves, piles);
        prop_assert!(is_covered(&cover, origin, size, loses));
        prop_assert_eq!(cover.loses(origin), Some(loses(origin)));
    }
}

#[test]
fn moves_longer_than_a_word_are_played_in_a_window() {
    for moves in ["64,0 0,70", "130,0 65,3", "100,130"] {
        let windows = [([1100, 1300], [500, 400]), ([1500, 1400], [3, 300])];
        assert!(assert_plain_play(&game(moves), &windows), "{moves}");
    }
}

#[test]
fn the_outer_sectors_of_the_article_are_covered() {
    for moves in [GAME_2, GAME_3].map(game) {
        assert!(assert_plain_play(&moves, &[([1600, 0], [130, 500]), ([0, 1600], [500, 130])]));
        let (job, size) = (Job::new(&()), [100, 100]);
        for origin in [[HUGE, HUGE / 3], [HUGE / 4, HUGE]] {
            let cover = Cover::for_window(&moves, origin, size, 0, &job).unwrap();
            let loses = |piles| cover.has_no_winning_move(&moves, piles);
            assert!(is_covered(&cover, origin, size, loses));
            assert!(cover.rows(origin, [HUGE, HUGE]).is_none() && cover.loses([HUGE; 2]).is_none());
        }
    }
}

#[test]
fn what_no_certificate_covers_is_undecided() {
    let job = Job::new(&());
    for moves in [GAME_1, "1000000000000000000,1 1,1000000000000000000"].map(game) {
        let cover = Cover::new(&moves, &job).unwrap();
        assert!(cover.loses([HUGE, 5]).is_none());
    }
    let cover = cover(&game(SMALL_GAME));
    assert!(cover.loses([u64::MAX, 0]).is_none() && cover.rows([0, 0], [0, 5]).is_none());
    assert!(cover.rows([u64::MAX, 0], [5, 5]).is_none());
}

#[test]
fn an_edge_serves_moves_that_are_too_large_for_a_fan() {
    assert!(assert_plain_play(&game("2,300"), &[([1000, 0], [100, 1700])]));
}
