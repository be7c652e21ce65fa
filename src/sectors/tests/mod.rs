//! Seeded tests against plain play, and known answers.

mod checks;
mod far;
mod kernels;
mod known;
mod results;

use proptest::collection::vec;
use proptest::prelude::*;

use super::edge::{EdgeCertificate, EdgeRows, ProvedEdge};
use super::fan::{FanCertificate, ProvedFan};
use super::offset::Offset;
use super::triangle::Triangle;
use crate::two_pile::Vectors;
use crate::watch::Job;

const GAME_1: &str = "3,0 0,3 2,5 5,2 5,5";
const GAME_2: &str = "1,9 8,3 9,1 2,7 10,10";
const GAME_3: &str = "2,9 8,3 8,1 2,7 10,10";
/// It has three sectors, and is proved at the first size.
const SMALL_GAME: &str = "1,2 2,3 3,1";

/// Games of up to so many `moves`, with entries from the strategy.
pub(super) fn games(
    entry: impl Strategy<Value = u64>,
    moves: usize,
) -> impl Strategy<Value = Vectors> {
    vec(proptest::array::uniform2(entry), 1..=moves)
        .prop_filter_map("a game", |moves| Vectors::new(moves).ok())
}

pub(super) fn played(moves: &Vectors, size: i64) -> Triangle {
    let mut triangle = Triangle::new(moves).unwrap();
    triangle.play_to(size, &Job::new(&())).unwrap();
    triangle
}

pub(super) fn checked_fan(moves: &Vectors, certificate: &FanCertificate) -> Option<ProvedFan> {
    ProvedFan::check(certificate.clone(), played(moves, certificate.size)).ok()
}

pub(super) fn checked_edge(moves: &Vectors, certificate: EdgeCertificate) -> Option<ProvedEdge> {
    ProvedEdge::check(
        certificate,
        EdgeRows::play(moves, certificate.rows, &Job::new(&())).unwrap()?,
    )
}

/// From a text such as `1,2 2,3`.
fn offsets(text: &str) -> Vec<Offset> {
    let offset = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap();
        Offset::new(x.parse().unwrap(), y.parse().unwrap())
    };
    text.split_whitespace().map(offset).collect()
}

fn game(text: &str) -> Vectors {
    Vectors::new(offsets(text).iter().map(|z| [z.x as u64, z.y as u64]).collect()).unwrap()
}
