//! `/v1/read`: what a field or a link says, so that the page needs no notation of its own.

use serde::Serialize;

use super::query::Query;
use super::reply::{Exact, Outcome, Reply};
use super::subject;
use crate::notation;
use crate::sweep::Ratio;

type Pair = [Exact<u64>; 2];

/// `None` was not asked for. A fraction is its numerator and denominator.
#[derive(Serialize)]
struct Reading {
    a3: Option<Exact<u64>>,
    b3: Option<Exact<u64>>,
    moves: Option<Vec<Pair>>,
    center: Option<[Pair; 2]>,
    zoom: Option<Pair>,
    at: Option<Pair>,
}

pub(super) fn read(mut query: Query) -> Outcome {
    let fraction = |ratio: Ratio| [ratio.numerator, ratio.denominator].map(Exact);
    let moves = query.optional("moves", subject::moves)?;
    let center = query.optional("center", |text| match moves {
        Some(_) => notation::point(text, "two numbers of pebbles, as in 8000,8000"),
        None => notation::center(text).map(|center| center.0),
    })?;
    let reading = Reading {
        a3: query.optional("a3", subject::a3)?.map(Exact),
        b3: query.optional("b3", subject::a3)?.map(Exact),
        moves: moves.map(|moves| moves.as_slice().iter().map(|vector| vector.map(Exact)).collect()),
        center: center.map(|center| center.map(fraction)),
        zoom: query.optional("zoom", notation::zoom)?.map(|zoom| fraction(zoom.0)),
        at: query.optional("at", notation::position)?.map(|at| at.map(Exact)),
    };
    query.finish().map(|()| Reply::json(&reading))
}
