//! The checks pass right certificates and refuse wrong ones. `lean.rs` tries many more.

use super::{GAME_1, GAME_2, SMALL_GAME, checked_edge, checked_fan, game, offsets, played};
use crate::sectors::edge::EdgeCertificate;
use crate::sectors::fan::{FanCertificate, ProvedFan};
use crate::sectors::offset::Offset;

const SMALL_FAN: &str = "1,0 5,4 8,9 0,1";

#[test]
fn fans() {
    for (moves, size, vectors, passes) in [
        (SMALL_GAME, 1024, SMALL_FAN, true),
        ("0,3 3,0 3,3", 1024, "6,0 6,6 0,6", true),
        (SMALL_GAME, 1024, "1,0 5,4 0,1", false),
        (SMALL_GAME, 1024, "1,0 5,4 8,10 0,1", false),
        (SMALL_GAME, 1024, "1,0 8,9 5,4 0,1", false),
        (SMALL_GAME, 1024, "1,0 5,4 8,9", false),
        (SMALL_GAME, 1024, "0,0 0,0", false),
        (SMALL_GAME, 1024, "", false),
        (SMALL_GAME, 32, SMALL_FAN, false),
        ("1,2 2,3 3,2", 1024, SMALL_FAN, false),
        ("2,3", 1024, "1,0 2,3 0,1", false),
        ("1,0 0,1 9,0", 144, "2,0 9,7 1,1 7,9 0,2", true),
        ("1,0 0,1 9,0", 143, "2,0 9,7 1,1 7,9 0,2", false),
        (GAME_1, 1024, "6,0 0,6", false),
    ] {
        let certificate = FanCertificate { size, vectors: offsets(vectors) };
        assert_eq!(checked_fan(&game(moves), &certificate).is_some(), passes, "{moves}: {vectors}");
    }
}

#[test]
fn what_was_not_played_proves_nothing() {
    let certificate = FanCertificate { size: 1024, vectors: offsets("1,0 0,1") };
    assert!(ProvedFan::check(certificate, played(&game(SMALL_GAME), 512)).is_err());
}

#[test]
fn far_positions_reduce_as_in_lean() {
    let (certificate, far) =
        (FanCertificate { size: 1024, vectors: offsets(SMALL_FAN) }, 10_i64.pow(18));
    assert_eq!(certificate.reduce(Offset::new(far, far)), Offset::new(521, 495));
    assert_eq!(certificate.reduce(Offset::new(far, 7)), Offset::new(1016, 7));
}

#[test]
fn edges() {
    for (moves, rows, u, v, passes) in [
        (GAME_2, 1024, 53, 19, true),
        (SMALL_GAME, 64, 5, 4, true),
        (SMALL_GAME, 64, 4, 4, false),
        (SMALL_GAME, 64, 100, 5, false),
        (SMALL_GAME, 64, 5, 0, false),
        (SMALL_GAME, 6, 5, 4, false),
        ("0,3 3,0 3,3", 64, 100, 6, false),
    ] {
        let certificate = EdgeCertificate { rows, u, v };
        assert_eq!(checked_edge(&game(moves), certificate).is_some(), passes, "{certificate:?}");
    }
}
