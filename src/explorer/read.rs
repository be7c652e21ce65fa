//! `/v1/read`: what a field or a link says, so that the page needs no notation of its own.

use serde::Serialize;

use super::query::Query;
use super::reply::{Exact, Outcome, Reply};
use super::subject::{self, at_most};
use crate::error::{Result, refuse};
use crate::plots::fractal::marks::marked_game;
use crate::sectors::check_moves;
use crate::sweep::{Ratio, Sweep};
use crate::{limits, notation};

type ExactPair = [Exact<u64>; 2];

/// `None` was not asked for. A fraction is its numerator and denominator.
#[derive(Serialize)]
struct Reading {
    a3: Option<Exact<u64>>,
    b3: Option<Exact<u64>>,
    moves: Option<Vec<ExactPair>>,
    /// Whether the moves are small and few enough to search for sectors.
    searchable: Option<bool>,
    center: Option<[ExactPair; 2]>,
    zoom: Option<ExactPair>,
    at: Option<ExactPair>,
    /// A position, or the three moves of a game.
    go: Option<Vec<Exact<u64>>>,
}

pub(super) fn read(mut query: Query) -> Outcome {
    let fraction = |ratio: Ratio| [ratio.numerator, ratio.denominator].map(Exact);
    let moves = query.optional("moves", subject::moves)?;
    let center = query.optional("center", |text| match moves {
        Some(_) => notation::point(text, "two numbers of pebbles, as in 8000,8000"),
        None => notation::center(text).map(|center| center.0),
    })?;
    let a3: Option<u64> = query.optional("a3", subject::a3)?;
    let go = query
        .optional("go", |text| if moves.is_some() { position(text) } else { game(text, a3) })?;
    let reading = Reading {
        go: go.map(|numbers| numbers.into_iter().map(Exact).collect()),
        a3: a3.map(Exact),
        b3: query.optional("b3", subject::a3)?.map(Exact),
        searchable: moves.as_ref().map(|moves| check_moves(moves).is_ok()),
        moves: moves.map(|moves| moves.as_slice().iter().map(|vector| vector.map(Exact)).collect()),
        center: center.map(|center| center.map(fraction)),
        zoom: query.optional("zoom", notation::zoom)?.map(|zoom| fraction(zoom.0)),
        at: query.optional("at", notation::position)?.map(|at| at.map(Exact)),
    };
    query.finish().map(|()| Reply::json(&reading))
}

fn position(text: &str) -> Result<Vec<u64>> {
    let piles: Vec<u64> = notation::place(text)?;
    let [n1, n2] = piles[..] else {
        refuse!("'{text}' is no position; type the pebbles on each of two piles")
    };
    at_most(n1.max(n2), limits::PILE, "a pile").map(|()| piles)
}

/// A set of three moves, or of the two below this `a3`.
fn game(text: &str, a3: Option<u64>) -> Result<Vec<u64>> {
    let [a1, a2, a3] = marked_game(text, a3.unwrap_or_default())?;
    if !(0 < a1 && a1 < a2 && a2 < a3) {
        refuse!("'{text}' is not on the map, whose games have 0 < a1 < a2 < {a3}");
    }
    Sweep::check_a3(a3).map(|()| vec![a1, a2, a3])
}
